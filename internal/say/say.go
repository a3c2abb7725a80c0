// Package say translates the game's sentences. The English text is the key, and
// stands as a literal in the call, where a test finds it and checks that every
// language has it. Players' own text is only ever an argument, never a format.
package say

import (
	"embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed *.json
var files embed.FS

type tongue struct {
	code      string
	tag       language.Tag
	sentences map[string]string
}

// current is the whole program's, like the system language that it follows. It is nil for English.
var current atomic.Pointer[tongue]

// Use switches to the language of a locale, such as "fr-CA", or to English if there is no translation.
func Use(locale string) {
	base, _ := language.Make(locale).Base()
	t := &tongue{code: base.String(), tag: language.Make(base.String())}
	if text, err := files.ReadFile(t.code + ".json"); err != nil || json.Unmarshal(text, &t.sentences) != nil {
		t = nil
	}
	current.Store(t)
}

func now() tongue {
	if t := current.Load(); t != nil {
		return *t
	}
	return tongue{code: "en", tag: language.English}
}

// Language returns the code of the language in use.
func Language() string { return now().code }

// T translates a text.
func T(english string) string {
	if translated := now().sentences[english]; translated != "" {
		return translated
	}
	return english
}

// Later marks a text that is made before the language is known. Whoever shows it calls T.
func Later(english string) string { return english }

// F translates a format, and fills it in as fmt.Sprintf does.
func F(english string, args ...any) string { return fmt.Sprintf(T(english), args...) }

// N translates the form that suits a count, and puts the count in place of its %s, if it has one.
func N(count int, one, many string) string {
	if plural.Cardinal.MatchPlural(now().tag, max(count, -count), 0, 0, 0, 0) == plural.One {
		many = one
	}
	return strings.Replace(T(many), "%s", Number(count), 1)
}

// Number writes a number with the language's sign between its thousands.
func Number(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return message.NewPrinter(now().tag).Sprint(n)
}

// Error is an error that is translated when it is read, so it can be a constant.
type Error string

func (e Error) Error() string { return T(string(e)) }

// Errorf translates a format, and makes an error of it as fmt.Errorf does.
func Errorf(english string, args ...any) error { return fmt.Errorf(T(english), args...) }
