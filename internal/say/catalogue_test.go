package say

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add an empty entry to the translations for each new text, and drop the unused")

func TestNoTextIsMissingInAnyLanguage(t *testing.T) {
	code := scanSource(t)
	for other, call := range code.plurals {
		checkForms(t, untranslated, other, call, forms{"one": call.one, "other": other})
	}
	files, _ := fs.Glob(embedded, "*.json") // The pattern is valid.
	for _, file := range files {
		c, err := load(embedded, strings.TrimSuffix(file, ".json"))
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		if *update {
			c.translations = updated(c, code)
			write(t, file, c.translations)
		}
		for text := range code.texts {
			got := c.translations[text]["other"]
			if got == "" || !slices.Equal(verbs(got), verbs(text)) {
				t.Errorf("%s: %q is %q, want a translation with the verbs %v", c.language, text, got, verbs(text))
			}
		}
		for other, call := range code.plurals {
			checkForms(t, c, other, call, c.translations[other])
		}
		for text := range c.translations {
			if _, isPlural := code.plurals[text]; !isPlural && !code.texts[text] {
				t.Errorf("%s: %q is not used", c.language, text)
			}
		}
	}
}

func checkForms(t *testing.T, c *catalogue, other string, call pluralCall, forms forms) {
	t.Helper()
	needed := wholeNumberForms(c)
	for name := range needed {
		if forms[name] == "" {
			t.Errorf("%s: %q lacks the form %q", c.language, other, name)
		}
	}
	for name, form := range forms {
		got, want := verbs(form), verbs(other)
		if needed[name] == 1 && !slices.Contains(got, "%[1]s") { // A form for a single number may spell it out.
			want = slices.DeleteFunc(want, func(verb string) bool { return verb == "%[1]s" })
		}
		switch {
		case !slices.Contains(formNames, name):
			t.Errorf("%s: %q has the form %q, want one of %v", c.language, other, name, formNames)
		case form == "" || !slices.Equal(got, want):
			t.Errorf("%s: form %q of %q is %q, want a translation with the verbs %v", c.language, name, other, form, want)
		case !call.hasArgs && strings.Contains(form, "%["):
			t.Errorf("%s: form %q of %q is %q, want a plain %%s, as the call has no arguments", c.language, name, other, form)
		}
	}
}

// wholeNumberForms says how many of the counts up to 200 take each of a language's plural forms.
func wholeNumberForms(c *catalogue) map[string]int {
	forms := map[string]int{}
	for count := range 201 {
		forms[c.pluralForm(count)]++
	}
	return forms
}

var verbPattern = regexp.MustCompile(`%(?:\[(\d)\])?(.?)`)

// verbs returns a format's verbs, each with the index of its argument.
func verbs(format string) []string {
	var found []string
	argument := 1
	for _, match := range verbPattern.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if index, err := strconv.Atoi(match[1]); err == nil {
			argument = index
		}
		found = append(found, "%["+strconv.Itoa(argument)+"]"+match[2])
		argument++
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// updated returns a catalogue's translations of just the texts that the code has, with "" for those that it lacks.
func updated(c *catalogue, code source) map[string]forms {
	kept := map[string]forms{}
	for text := range code.texts {
		kept[text] = forms{"other": c.translations[text]["other"]}
	}
	for other := range code.plurals {
		kept[other] = forms{"other": c.translations[other]["other"]}
		for name := range wholeNumberForms(c) {
			kept[other][name] = c.translations[other][name]
		}
	}
	return kept
}

// MarshalJSON writes what UnmarshalJSON reads.
func (f forms) MarshalJSON() ([]byte, error) {
	if len(f) == 1 {
		return json.Marshal(f["other"])
	}
	return json.Marshal(map[string]string(f))
}

func write(t *testing.T, path string, translations map[string]forms) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := errors.Join(encoder.Encode(translations), os.WriteFile(path, text.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// source is the English that the code passes to this package.
type source struct {
	texts   map[string]bool
	plurals map[string]pluralCall // By the English plural.
}

type pluralCall struct {
	one     string
	hasArgs bool
}

var (
	playerFacing = regexp.MustCompile(`^\.\./\.\./(ui|internal/phrase|internal/modes|internal/term)/`)
	tools        = regexp.MustCompile(`^\.\./\.\./ui/internal/(speed|xscreen|platform|voice)/`)
	looksEnglish = regexp.MustCompile(`^[A-Z][a-z]|[a-z]{2} [a-z]`)
)

// scanSource reads all the code. It fails the test where a player would see English that is not passed to this package.
func scanSource(t *testing.T) source {
	code := source{texts: map[string]bool{}, plurals: map[string]pluralCall{}}
	passed := map[string]bool{}
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".cache" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		path = filepath.ToSlash(path)
		isShown := playerFacing.MatchString(path) && !tools.MatchString(path)
		ast.Inspect(file, func(node ast.Node) bool {
			if field, ok := node.(*ast.Field); ok && field.Tag != nil { // A command's or a flag's.
				tag, _ := literal(field.Tag)
				passed[tag] = true
				for _, name := range []string{"help", "group"} {
					if text, ok := reflect.StructTag(tag).Lookup(name); ok && !tools.MatchString(path) {
						code.texts[text] = true
					}
				}
			}
			for _, text := range code.add(node) {
				passed[text] = true
			}
			text, isLiteral := literal(node)
			isName := text == "Cmd+"
			if isLiteral && isShown && looksEnglish.MatchString(text) && !passed[text] && !isName {
				t.Errorf("%s: %q is not translated", files.Position(node.Pos()), text)
			}
			return !isLiteral
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// add records and returns the English in a node, if that is a call to this package.
func (s source) add(node ast.Node) []string {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	switch types.ExprString(call.Fun) {
	case "say.T", "say.F", "say.Later", "say.Error", "say.Errorf":
		if text, ok := literal(call.Args[0]); ok {
			s.texts[text] = true
			return []string{text}
		}
	case "say.N":
		one, _ := literal(call.Args[1])
		if other, ok := literal(call.Args[2]); ok {
			s.plurals[other] = pluralCall{one: one, hasArgs: len(call.Args) > 3}
			return []string{one, other}
		}
	}
	return nil
}

// literal returns the value of a string literal, or of several that are added together.
func literal(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(node.Value)
		return text, err == nil && node.Kind == token.STRING
	case *ast.BinaryExpr:
		left, leftOK := literal(node.X)
		right, rightOK := literal(node.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
