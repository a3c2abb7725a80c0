// Package pictures holds drawings of things that a child knows, and their names in many
// languages. A picture goes by its ID, which rounds store, so an ID never changes.
// Each file is parsed when it is first needed.
package pictures

import (
	"embed"
	"io/fs"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"
)

// The drawings are apart from the rest, so that the terminal's program is linked without them.
var (
	//go:embed data/svg
	drawings embed.FS
	//go:embed data/pictures.txt data/names
	data embed.FS
)

// British is the locale of the names in British English. Every other locale is a language's code.
const British = "en-GB"

// SVG returns a picture's drawing, or nil if there is no such picture.
func SVG(id string) []byte {
	svg, _ := drawings.ReadFile("data/svg/" + id + ".svg")
	return svg
}

// Emoji returns the character that a picture is a drawing of, or "" if there is no such picture.
func Emoji(id string) string { return index()[id].emoji }

// Theme returns the name of the group that a picture is in, such as "animals".
func Theme(id string) string { return index()[id].theme }

type picture struct {
	emoji, theme string
	// cues are English words that a clue may hold if it is about the picture.
	cues []string
}

var index = sync.OnceValue(func() map[string]picture {
	all := map[string]picture{}
	for cells := range rows("data/pictures.txt") {
		all[cells[0]] = picture{emoji: cells[1], theme: cells[2], cues: strings.Fields(cells[3])}
	}
	return all
})

// Name is what one language calls a picture.
type Name struct {
	Picture, Text string
	// ambiguous is set if the text has other common senses.
	ambiguous bool
}

// locales holds, for each, the function that returns its names.
var locales = sync.OnceValue(func() map[string]func() []Name {
	all := map[string]func() []Name{}
	files, _ := fs.Glob(data, "data/names/*.txt") // Only a malformed pattern fails.
	for _, file := range files {
		all[strings.TrimSuffix(path.Base(file), ".txt")] = sync.OnceValue(func() (names []Name) {
			for cells := range rows(file) {
				names = append(names, Name{Picture: cells[0], Text: cells[1], ambiguous: strings.Contains(cells[2], "?")})
			}
			return names
		})
	}
	return all
})

// Has reports whether the pictures have names in a locale.
func Has(locale string) bool { return locales()[locale] != nil }

// Names returns the names in a locale, if it has any. Callers must not change them.
func Names(locale string) []Name {
	if !Has(locale) {
		return nil
	}
	return locales()[locale]()
}

// NameOf returns a picture's name in a locale, or "" if it has none.
func NameOf(id, locale string) string {
	names := Names(locale)
	if i := slices.IndexFunc(names, func(n Name) bool { return n.Picture == id }); i >= 0 {
		return names[i].Text
	}
	return ""
}

// rows yields the cells of each line of a file, with empty ones for those that it leaves off.
func rows(file string) iter.Seq[[4]string] {
	return func(yield func([4]string) bool) {
		text, _ := data.ReadFile(file) // It is part of the program.
		for line := range strings.Lines(string(text)) {
			var cells [4]string
			copy(cells[:], strings.Split(strings.TrimSpace(line), "\t"))
			if line[0] != '#' && !yield(cells) {
				return
			}
		}
	}
}
