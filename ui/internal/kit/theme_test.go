package kit

import (
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hangman/internal/paint"
)

// luminance is that of WCAG 2.
func luminance(code uint32) float64 {
	linear := func(channel uint8) float64 {
		c := float64(channel) / 255
		if c <= 0.04045 {
			return c / 12.92
		}
		return math.Pow((c+0.055)/1.055, 2.4)
	}
	c := paint.RGB(code)
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextHasEnoughContrast(t *testing.T) {
	pairs := [][2]fyne.ThemeColorName{{OnAccent, Accent}, {OnGood, Good}}
	for _, text := range []fyne.ThemeColorName{Ink, Muted, Good, Bad, Accent} {
		for _, behind := range []fyne.ThemeColorName{Background, Card, Spent, Hover} {
			pairs = append(pairs, [2]fyne.ThemeColorName{text, behind})
		}
	}
	for look, colors := range palettes {
		want := 4.5
		if look == Contrast {
			want = 7
		}
		for _, pair := range pairs {
			a, b := luminance(colors[pair[0]])+0.05, luminance(colors[pair[1]])+0.05
			if ratio := max(a/b, b/a); ratio < want {
				t.Errorf("%s: %s on %s is %.2f:1, want at least %v:1", look, pair[0], pair[1], ratio, want)
			}
		}
	}
}

func TestTheThemeFollowsTheSystemUnlessToldOtherwise(t *testing.T) {
	for _, c := range []struct {
		look    Look
		variant fyne.ThemeVariant
		want    Look
	}{{System, theme.VariantLight, Light}, {System, theme.VariantDark, Dark}, {Light, theme.VariantDark, Light}} {
		th := NewTheme()
		th.Look = c.look
		if got, want := th.Color(Background, c.variant), paint.RGB(palettes[c.want][Background]); got != want {
			t.Errorf("%s on variant %d has the background %v, want %v", c.look, c.variant, got, want)
		}
	}
}
