package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hangman/internal/paint"
)

// Label is plain text that wraps, and shrinks if it is given too little room.
type Label struct {
	widget.BaseWidget
	Text  string
	Style Style
	// OneLine makes the label as wide as its text, and never wraps it.
	OneLine bool
}

// NewLabel returns a label that wraps.
func NewLabel(text string, style Style) *Label {
	l := &Label{Text: text, Style: style}
	l.ExtendBaseWidget(l)
	return l
}

// NewLine returns a label of one line.
func NewLine(text string, style Style) *Label {
	l := NewLabel(text, style)
	l.OneLine = true
	return l
}

// HeightFor makes the label Flexible.
func (l *Label) HeightFor(width float32) float32 {
	switch {
	case l.Text == "":
		return 0
	case l.OneLine:
		return l.Style.Font().LineHeight()
	}
	return l.Style.Font().Height(l.Text, width)
}

// CreateRenderer is for Fyne.
func (l *Label) CreateRenderer() fyne.WidgetRenderer {
	return paint.NewRenderer(l, func(p *paint.Painter) {
		switch {
		case p.Size.Width == 0: // Not laid out yet.
		case l.OneLine:
			p.Text(l.Text, p.Area(), l.Style.Font())
		default:
			p.Paragraph(l.Text, p.Area(), l.Style.Font())
		}
	}, func() fyne.Size {
		if l.OneLine {
			return fyne.NewSize(l.Style.Font().Width(l.Text), l.HeightFor(0))
		}
		return fyne.Size{}
	})
}

// AccessibilityLabel is for screen readers.
func (l *Label) AccessibilityLabel() string { return l.Text }

// AccessibilityRole is for screen readers.
func (l *Label) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Illustration is a drawing that says something, with the words that a screen reader says in its place.
type Illustration struct {
	widget.BaseWidget
	Description string
	draw        func(*paint.Painter)
}

// NewIllustration returns a drawing with its description.
func NewIllustration(description string, draw func(*paint.Painter)) *Illustration {
	i := &Illustration{Description: description, draw: draw}
	i.ExtendBaseWidget(i)
	return i
}

// CreateRenderer is for Fyne.
func (i *Illustration) CreateRenderer() fyne.WidgetRenderer { return paint.NewRenderer(i, i.draw, nil) }

// AccessibilityLabel is for screen readers.
func (i *Illustration) AccessibilityLabel() string { return i.Description }

// AccessibilityRole is for screen readers.
func (i *Illustration) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }
