package paint

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Font says how text is set. Text is always plain: nothing in it is markup.
type Font struct {
	Size  float32
	Bold  bool
	Color color.Color
	Align fyne.TextAlign
}

// SmallestText is the size that text never shrinks below.
const SmallestText = 9

// Width returns how wide a line of text is.
func (f Font) Width(text string) float32 { return f.measure(text).Width }

// LineHeight returns the distance from one line to the next.
func (f Font) LineHeight() float32 { return floor(floor(f.Size) * 1.38) }

// Sizes are whole numbers, since Fyne caches each text at each size that it meets.
func (f Font) measure(text string) fyne.Size {
	return fyne.MeasureText(text, max(1, floor(f.Size)), fyne.TextStyle{Bold: f.Bold})
}

// Wrap breaks text into lines that fit a width: between words, or within one that is too long.
func (f Font) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", float32(0)
		for word := range strings.SplitSeq(paragraph, " ") {
			if wide := used + f.Width(" ") + f.Width(word); line != "" && wide <= width {
				line, used = line+" "+word, wide
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			for n := f.bytesThatFit(word, width); n < len(word); n = f.bytesThatFit(word, width) {
				lines = append(lines, word[:n])
				word = word[n:]
			}
			line, used = word, f.Width(word)
		}
		lines = append(lines, line)
	}
	return lines
}

// bytesThatFit returns how many bytes of text fit a width: one character at least.
func (f Font) bytesThatFit(text string, width float32) int {
	if f.Width(text) <= width {
		return len(text)
	}
	used := float32(0)
	for i, r := range text {
		used += f.Width(string(r))
		if used > width && i > 0 {
			return i
		}
	}
	return len(text)
}

// Height returns how tall text is, once wrapped to a width.
func (f Font) Height(text string, width float32) float32 {
	return float32(len(f.Wrap(text, width))) * f.LineHeight()
}

// Text draws one line, centred from top to bottom. If it is too wide it shrinks
// by up to a quarter, and past that it ends in an ellipsis.
func (p *Painter) Text(text string, area Area, f Font) {
	p.parts = append(p.parts, Part{Text: text, Area: area})
	least := max(SmallestText, f.Size*0.75)
	for f.Size-1 >= least && f.Width(text) > area.Width+1 {
		f.Size--
	}
	if f.Width(text) > area.Width+1 {
		text = text[:f.bytesThatFit(text, area.Width-f.Width("…"))] + "…"
	}
	p.line(text, area, f)
}

// Paragraph draws wrapped text, centred from top to bottom. It shrinks until it fits.
func (p *Painter) Paragraph(text string, area Area, f Font) {
	p.parts = append(p.parts, Part{Text: text, Area: area})
	for f.Size-1 >= SmallestText && f.Height(text, area.Width) > area.Height+1 {
		f.Size--
	}
	lines := f.Wrap(text, area.Width)
	y := area.Centre().Y - float32(len(lines))*f.LineHeight()/2
	for i, line := range lines {
		p.line(line, NewArea(area.X, y+float32(i)*f.LineHeight(), area.Width, f.LineHeight()), f)
	}
}

func (p *Painter) line(text string, area Area, f Font) {
	if text == "" {
		return
	}
	size := f.measure(text)
	at := fyne.NewPos(area.X, area.Centre().Y-size.Height/2)
	switch f.Align {
	case fyne.TextAlignCenter:
		at.X += (area.Width - size.Width) / 2
	case fyne.TextAlignTrailing:
		at.X += area.Width - size.Width
	}
	for _, piece := range fromTheLeft(text) {
		shape := next[canvas.Text](p)
		shape.Text = piece
		shape.Color = f.Color
		shape.TextSize = max(1, floor(f.Size))
		shape.TextStyle = fyne.TextStyle{Bold: f.Bold}
		Area{at, f.measure(piece)}.Place(shape)
		at.X += f.Width(piece)
	}
}
