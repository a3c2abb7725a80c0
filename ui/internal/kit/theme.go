// Package kit holds the game's look and its general widgets: buttons, menus and
// dialogs that grow with the window and work from the keyboard.
package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hangman/internal/paint"
)

// The colours that the game's own widgets use.
const (
	Background = theme.ColorNameBackground
	Ink        = theme.ColorNameForeground
	Card       = theme.ColorNameButton
	Border     = theme.ColorNameInputBorder
	Muted      = theme.ColorNamePlaceHolder
	Spent      = theme.ColorNameDisabledButton // Behind what is used up.
	Accent     = theme.ColorNamePrimary
	OnAccent   = theme.ColorNameForegroundOnPrimary
	Good       = theme.ColorNameSuccess
	OnGood     = theme.ColorNameForegroundOnSuccess
	Bad        = theme.ColorNameError
	Hover      = theme.ColorNameHeaderBackground
	Track      = theme.ColorNameSeparator // The empty part of a meter, and the line under a letter that is found.
)

type palette map[fyne.ThemeColorName]uint32

var palettes = map[Look]palette{
	Light: {
		Background: 0xf7f3ea, Ink: 0x1f2d3a, Card: 0xffffff, Border: 0xd6ccb8, Muted: 0x55626f, Spent: 0xe9e3d5,
		Accent: 0x2457c5, OnAccent: 0xffffff, Good: 0x157056, OnGood: 0xffffff, Bad: 0xab3a16, Hover: 0xeaf0fc,
		Track: 0xd6ccb8,
	},
	Dark: {
		Background: 0x151a21, Ink: 0xeceff3, Card: 0x232b35, Border: 0x3d4856, Muted: 0xa6b1be, Spent: 0x1a2028,
		Accent: 0x82afff, OnAccent: 0x10151c, Good: 0x5cd0a8, OnGood: 0x10151c, Bad: 0xff9a70, Hover: 0x2e3a4b,
		Track: 0x3d4856,
	},
	Contrast: {
		Background: 0x000000, Ink: 0xffffff, Card: 0x000000, Border: 0xffffff, Muted: 0xe0e0e0, Spent: 0x262626,
		Accent: 0xffe600, OnAccent: 0x000000, Good: 0x5cffb0, OnGood: 0x000000, Bad: 0xffb08f, Hover: 0x1a1a33,
		Track: 0x666666,
	},
}

// sameAs gives the colours of Fyne's own widgets.
var sameAs = map[fyne.ThemeColorName]fyne.ThemeColorName{
	theme.ColorNameInputBackground:   Card,
	theme.ColorNameMenuBackground:    Card,
	theme.ColorNameOverlayBackground: Background,
	theme.ColorNameDisabled:          Muted,
	theme.ColorNameHyperlink:         Accent,
	theme.ColorNameForegroundOnError: OnGood,
}

// Look is a set of colours.
type Look string

// The looks. System is Light or Dark, as the desktop is.
const (
	System   Look = "system"
	Light    Look = "light"
	Dark     Look = "dark"
	Contrast Look = "contrast"
)

// Theme is Fyne's default theme in the game's colours, at a size that suits the window.
type Theme struct {
	fyne.Theme
	Look Look
	zoom float32
}

// NewTheme returns a theme that follows the system.
func NewTheme() *Theme { return &Theme{Theme: theme.DefaultTheme(), Look: System, zoom: 1} }

// Color is for Fyne.
func (t *Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	look := t.Look
	if palettes[look] == nil {
		look = Light
		if variant == theme.VariantDark {
			look = Dark
		}
	}
	if own, ok := sameAs[name]; ok {
		name = own
	}
	if code, ok := palettes[look][name]; ok {
		return paint.RGB(code)
	}
	if look == Light {
		return t.Theme.Color(name, theme.VariantLight)
	}
	return t.Theme.Color(name, theme.VariantDark)
}

const (
	textSize                    = 15
	zoomName fyne.ThemeSizeName = "zoom"
)

// Size is for Fyne.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case zoomName:
		return t.zoom
	case theme.SizeNameText:
		return t.rounded(textSize + 1)
	case theme.SizeNameInputRadius, theme.SizeNameInnerPadding:
		return t.rounded(9)
	case theme.SizeNameModalBlurRadius:
		return 0 // A blur is slow without a graphics card.
	}
	return t.rounded(t.Theme.Size(name))
}

// rounded scales a size to whole units: with fractions, Fyne's text field thinks that its text overflows.
func (t *Theme) rounded(size float32) float32 { return float32(math.Round(float64(size * t.zoom))) }

// Color returns a colour of the current theme.
func Color(name fyne.ThemeColorName) color.Color { return theme.Color(name) }

// Zoom scales a length that suits a window of 1000×680 to the window as it is.
func Zoom(length float32) float32 { return length * theme.Size(zoomName) }

// Style says how text looks. Its Size is scaled by Zoom.
type Style struct {
	Size  float32
	Bold  bool
	Color fyne.ThemeColorName
	Align fyne.TextAlign
}

// The usual styles of text.
var (
	Body    = Style{Size: textSize, Color: Ink}
	Strong  = Style{Size: textSize, Color: Ink, Bold: true}
	Note    = Style{Size: 14, Color: Muted}
	Caption = Style{Size: 13.5, Color: Muted, Bold: true}
	Heading = Style{Size: 22, Color: Ink, Bold: true}
)

// Centred returns the style with its text centred.
func (s Style) Centred() Style {
	s.Align = fyne.TextAlignCenter
	return s
}

// Right returns the style with its text at the right.
func (s Style) Right() Style {
	s.Align = fyne.TextAlignTrailing
	return s
}

// In returns the style in another colour.
func (s Style) In(name fyne.ThemeColorName) Style {
	s.Color = name
	return s
}

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Font returns the style as it is under the current theme and zoom.
func (s Style) Font() paint.Font {
	return paint.Font{Size: Zoom(s.Size), Bold: s.Bold, Color: Color(s.Color), Align: s.Align}
}

// DrawCard draws the raised, bordered panel that groups things.
func DrawCard(p *paint.Painter, area paint.Area) {
	p.Box(area, Zoom(12), Color(Card), Color(Border), Hairline())
}

// Hairline returns the width of a border.
func Hairline() float32 { return max(1, Zoom(1.3)) }
