package kit

import (
	"io"
	"log"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// systemFonts is the same index that Fyne falls back on for what its own fonts lack. Fyne gives no way to ask it.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.UseSystemFonts(""); err != nil {
		return nil
	}
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
})

// LoadFonts has Fyne parse the two fonts that the game uses. It may run on another
// goroutine, as long as no other text is measured or drawn meanwhile.
func LoadFonts() {
	for _, bold := range []bool{true, false} {
		fyne.MeasureText("A", textSize, fyne.TextStyle{Bold: bold})
	}
}

// MissingScript names the script of the first letter in text that no font can draw. It is empty if all can be.
func MissingScript(text string) string { return missingScript(text, systemHas) }

func missingScript(text string, has func(rune) bool) string {
	for _, r := range text {
		if !unicode.IsLetter(r) || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) || has(r) { // Fyne bundles those three.
			continue
		}
		for name, script := range unicode.Scripts {
			if unicode.Is(script, r) {
				return name
			}
		}
	}
	return ""
}

func systemHas(r rune) bool {
	fonts := systemFonts()
	if fonts == nil {
		return false
	}
	fonts.SetScript(language.LookupScript(r))
	face := fonts.ResolveFace(r) // If no font has the letter, this is any font.
	if face == nil {
		return false
	}
	_, ok := face.NominalGlyph(r)
	return ok
}
