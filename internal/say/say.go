// Package say translates the game's sentences. The English text is the key, and
// stands as a literal in the call, where a test finds it and checks that every
// language has it. Players' own text is only ever an argument, never a format.
package say

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed *.json
var embedded embed.FS

// catalogue is one language's JSON file.
type catalogue struct {
	language     language.Tag
	translations map[string]forms
}

// forms holds a translation's plural forms, by name. One that has only "other" is a plain string in the file.
type forms map[string]string

func (f *forms) UnmarshalJSON(text []byte) error {
	var only string
	if json.Unmarshal(text, &only) == nil {
		*f = forms{"other": only}
		return nil
	}
	return json.Unmarshal(text, (*map[string]string)(f))
}

// chosen is the whole program's catalogue, like the system language that it follows. It is nil for English.
var chosen atomic.Pointer[catalogue]

var untranslated = &catalogue{language: language.English}

func current() *catalogue { return cmp.Or(chosen.Load(), untranslated) }

// Use switches to the language of a locale, such as "fr-CA", or to English if there is no translation.
func Use(locale string) {
	c, _ := load(embedded, locale) // A test checks that each embedded file loads.
	chosen.Store(c)
}

// load reads the catalogue of a locale's language from a folder of files such as fr.json.
func load(dir fs.FS, locale string) (*catalogue, error) {
	code, _ := language.Make(locale).Base()
	text, err := fs.ReadFile(dir, code.String()+".json")
	if err != nil {
		return nil, err
	}
	c := &catalogue{language: language.Make(code.String())}
	if err := json.Unmarshal(text, &c.translations); err != nil {
		return nil, err
	}
	return c, nil
}

// Language returns the code of the language in use.
func Language() string { return current().language.String() }

// T translates a text.
func T(english string) string { return cmp.Or(current().translations[english]["other"], english) }

// Later marks a text that is made before the language is known. Whoever shows it calls T.
func Later(english string) string { return english }

// F translates a format, and fills it in as fmt.Sprintf does.
func F(english string, args ...any) string { return fmt.Sprintf(T(english), args...) }

// N translates a text that depends on a count, given its English singular and plural.
// The plural is the key, and the translation has each form that its language needs:
//
//	"%s words": {"one": "%s słowo", "few": "%s słowa", "many": "%s słów"}
//
// A missing form falls back on "other". With no args, the count replaces the first %s,
// if there is one. With args, the form is a format for the count, as a string, and then the args.
func N(count int, one, other string, args ...any) string {
	english := other
	if untranslated.pluralForm(count) == "one" {
		english = one
	}
	c := current()
	format := cmp.Or(c.translations[other][c.pluralForm(count)], c.translations[other]["other"], english)
	if len(args) == 0 {
		return strings.Replace(format, "%s", Number(count), 1)
	}
	return fmt.Sprintf(format, append([]any{Number(count)}, args...)...)
}

// formNames are those of Unicode's CLDR.
var formNames = []string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// pluralForm names the form that the language uses for a count.
func (c *catalogue) pluralForm(count int) string {
	return formNames[plural.Cardinal.MatchPlural(c.language, max(count, -count), 0, 0, 0, 0)]
}

// Number writes a number with the language's sign between its thousands.
func Number(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return message.NewPrinter(current().language).Sprint(n)
}

// Error is an error that is translated when it is read, so it can be a constant.
type Error string

func (e Error) Error() string { return T(string(e)) }

// Errorf translates a format, and makes an error of it as fmt.Errorf does.
func Errorf(english string, args ...any) error { return fmt.Errorf(T(english), args...) }
