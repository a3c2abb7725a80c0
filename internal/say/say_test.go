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
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add an empty entry to the translations for each new text, and drop the unused")

// texts returns the English that the code passes to this package, and where
// the window's code has what looks like English outside such a call.
func texts(t *testing.T) (passed map[string]bool, strays []string) {
	t.Helper()
	passed, files := map[string]bool{}, token.NewFileSet()
	shown := regexp.MustCompile(`^\.\./\.\./(ui|ui/internal/kit|internal/phrase)/`)
	english := regexp.MustCompile(`^[A-Z][a-z]|[a-z]{2} [a-z]`)
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if name := filepath.Base(path); name == ".cache" || name == ".git" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if text, ok := literal(node); ok && shown.MatchString(filepath.ToSlash(path)) && english.MatchString(text) &&
				!passed[text] && !strings.HasPrefix(text, "Hangman") && text != "Cmd+" {
				strays = append(strays, files.Position(node.Pos()).String()+": "+text)
			} else if ok {
				return false
			}
			for _, argument := range englishArguments(node) {
				if text, ok := literal(argument); ok {
					passed[text] = true
				}
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return passed, strays
}

func englishArguments(node ast.Node) []ast.Expr {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	switch name := types.ExprString(call.Fun); {
	case name == "say.N":
		return call.Args[1:]
	case slices.Contains([]string{"say.T", "say.F", "say.Later", "say.Error", "say.Errorf"}, name):
		return call.Args[:1]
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

// slots returns which argument goes with which verb in a format, and how many items a list has.
func slots(format string) []string {
	found, next := []string{strconv.Itoa(strings.Count(format, "|"))}, 1
	for _, verb := range regexp.MustCompile(`%(?:\[(\d)\])?(.?)`).FindAllStringSubmatch(format, -1) {
		if verb[2] == "%" {
			continue
		}
		if index, err := strconv.Atoi(verb[1]); err == nil {
			next = index
		}
		found, next = append(found, strconv.Itoa(next)+verb[2]), next+1
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestNoTextIsMissingInAnyLanguage(t *testing.T) {
	english, strays := texts(t)
	for _, stray := range strays {
		t.Errorf("not translated: %s", stray)
	}
	for _, code := range []string{"es", "fr", "de"} {
		Use(code)
		sentences, kept := maps.Clone(now().sentences), map[string]string{}
		for text := range english {
			kept[text] = sentences[text]
			if delete(sentences, text); kept[text] == "" || !slices.Equal(slots(kept[text]), slots(text)) {
				t.Errorf("%s: %q is %q", code, text, kept[text])
			}
		}
		for text := range sentences {
			t.Errorf("%s: %q is not used", code, text)
		}
		if *update {
			write(t, code+".json", kept)
		}
	}
	Use("en")
}

func write(t *testing.T, path string, sentences map[string]string) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := errors.Join(encoder.Encode(sentences), os.WriteFile(path, text.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestCounts(t *testing.T) {
	defer Use("en")
	for locale, want := range map[string]string{
		"en-GB": "0 words, 1 word, 12,400 words",
		"ja":    "0 words, 1 word, 12,400 words",
		"fr-CA": "0 mot, 1 mot, 12\u00a0400 mots",
		"es":    "0 palabras, 1 palabra, 12.400 palabras",
		"de_AT": "0 Wörter, 1 Wort, 12.400 Wörter",
	} {
		Use(locale)
		var got []string
		for _, n := range []int{0, 1, 12400} {
			got = append(got, N(n, "%s word", "%s words"))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: %q", locale, got)
		}
	}
}
