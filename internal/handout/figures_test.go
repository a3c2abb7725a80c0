package handout

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"html/template"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hangman/extraparts"
	"hangman/internal/ink"
	"hangman/internal/pictures"
)

var update = flag.Bool("update", false, "write figures.json again")

// thousandths rounds a length. The nudge keeps a round one from falling either way with the processor.
func thousandths(length float64) int { return int(math.Round(length*1000 + 0.013)) }

func hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// pathOf writes a walk for SVG, where Y runs down and an arc is less than a whole turn.
func pathOf(p ink.Path) string {
	at := func(share float64) string {
		return fmt.Sprint(thousandths(p.At(share).X), " ", thousandths(1-p.At(share).Y))
	}
	if p.Turn == 0 {
		return "M" + at(0) + "L" + at(1)
	}
	path, radius, clockwise := "M"+at(0), thousandths(p.Length/math.Abs(p.Turn)), 0
	if p.Turn < 0 {
		clockwise = 1
	}
	pieces := math.Ceil(math.Abs(p.Turn) / 2.2)
	for i := 1.0; i <= pieces; i++ {
		path += fmt.Sprintf("A%d %d 0 0 %d %s", radius, radius, clockwise, at(i/pieces))
	}
	return path
}

// svgOf has one element for each run of strokes that look alike.
func svgOf(drawing func(*fyne.Container)) template.HTML {
	easel := ink.NewEasel()
	easel.Draw(drawing, 0)
	var svg, last string
	for _, stroke := range easel.Strokes() {
		start := fmt.Sprintf("<path pathLength='1' stroke='%s' stroke-width='%d' d='", hex(ink.Colors()[stroke.Role]), thousandths(stroke.Width))
		if start == last {
			svg = svg[:len(svg)-len("'/>")]
		} else {
			svg += start
		}
		svg += pathOf(stroke.Path) + "'/>"
		last = start
	}
	return template.HTML(svg)
}

func TestThePageHasTheWindowsFigures(t *testing.T) {
	test.NewTempApp(t)
	figures := map[string]figure{}
	for _, f := range extraparts.Figures() {
		drawn := figure{Backdrop: template.CSS(hex(f.Backdrop)), Scene: svgOf(f.Scene), Glum: svgOf(f.Glum), Cheer: svgOf(f.Cheer)}
		for _, part := range f.Parts {
			drawn.Parts = append(drawn.Parts, svgOf(part))
		}
		figures[f.Name] = drawn
	}
	var want bytes.Buffer
	encoder := json.NewEncoder(&want)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(figures); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile("figures.json", want.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if file("figures.json") != want.String() {
		t.Error("a figure has changed: run go test ./internal/handout -run Figures -update")
	}
}

func TestEveryPictureCanStandInThePageAsItIs(t *testing.T) {
	for _, name := range pictures.Names("en") {
		address := pictureAddress(name.Picture)
		if !json.Valid([]byte(`"`+address+`"`)) || strings.Contains(strings.ToLower(address), "script") || strings.Contains(address, "<!--") {
			t.Errorf("%s would need escaping", name.Picture)
		}
	}
}
