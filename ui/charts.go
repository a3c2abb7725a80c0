package ui

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

var chartText = kit.Caption.Sized(12).Centred()

// meter is a bar that shows a share.
func meter(have, of int) fyne.CanvasObject {
	return kit.Sized(8, paint.NewPicture(func(p *paint.Painter) { drawMeter(p, p.Area(), float32(have)/float32(max(1, of)), kit.Good) }))
}

// drawProgressBar draws what is done as a full bar, and what is begun as dots.
func drawProgressBar(p *paint.Painter, bar paint.Area, progress session.Progress) {
	all := float32(max(1, progress.All))
	drawMeter(p, bar, float32(progress.Done)/all, kit.Good)
	whole := bar.Width
	bar.CutLeft(whole * float32(progress.Done) / all)
	begun := bar.CutLeft(whole * float32(progress.Begun) / all)
	for pitch := max(2*bar.Height, kit.Zoom(12)); begun.Width >= pitch; {
		p.Disc(begun.CutLeft(pitch).Centre(), bar.Height/4, kit.Color(kit.Good))
	}
}

func drawMeter(p *paint.Painter, bar paint.Area, share float32, color fyne.ThemeColorName) {
	p.Fill(bar, bar.Height/2, kit.Color(kit.Track))
	p.Fill(bar.CutLeft(bar.Width*share), bar.Height/2, kit.Color(color))
}

// bar is one bar of a chart.
type bar struct {
	share        float32 // Of the chart's height.
	above, below string
	// hollow marks a miss, so that it is not told by colour alone.
	hollow bool
}

func drawBars(p *paint.Painter, area paint.Area, bars []bar, below kit.Style) {
	pitch := min(area.Width/float32(len(bars)), kit.Zoom(58))
	line := chartText.Font().LineHeight()
	crowded := slices.ContainsFunc(bars, func(b bar) bool { return chartText.Font().Width(b.above)*0.8 > pitch })
	area.CutTop(kit.Zoom(3))
	for _, b := range bars {
		column := area.CutLeft(pitch)
		label := column.CutBottom(below.Font().LineHeight())
		shape := column.CutBottom(max(kit.Zoom(3), (column.Height-line)*b.share)).Inset(pitch*0.1, 0)
		radius := min(shape.Height/2, shape.Width/4, kit.Zoom(5))
		if b.hollow {
			p.Box(shape, radius, nil, kit.Color(kit.Bad), kit.Hairline()*1.4)
			p.Text(b.below, label, below.In(kit.Bad).Font())
		} else {
			p.Fill(shape, radius, kit.Color(kit.Good))
			p.Text(b.below, label, below.Font())
		}
		if !crowded {
			p.Text(b.above, column.CutBottom(line), chartText.Font())
		}
	}
}

func missesChart(t profile.Totals) fyne.CanvasObject {
	most := max(1, slices.Max(t.WinsByMisses[:]))
	var bars []bar
	var words []string
	for misses, wins := range t.WinsByMisses {
		bars = append(bars, bar{share: float32(wins) / float32(most), above: say.Number(wins), below: fmt.Sprint(misses)})
		words = append(words, say.N(misses, "%s miss", "%s misses")+": "+say.N(wins, "%s win", "%s wins"))
	}
	return kit.NewIllustration(strings.Join(words, ", "), func(p *paint.Painter) {
		drawBars(p, p.Area(), bars, kit.Body.Sized(13).Centred())
	})
}

// winRateChart has a point of a moving average for each period, from the first round to the last.
func winRateChart(t profile.Totals) fyne.CanvasObject {
	periods, rates := t.Periods, t.WinRates()
	var words []string
	for _, rate := range rates {
		words = append(words, phrase.Record(rate))
	}
	return kit.NewIllustration(strings.Join(words, ", "), func(p *paint.Painter) {
		font, area := chartText.Font(), p.Area()
		axis := area.CutLeft(font.Width("100%") + kit.Zoom(4))
		dates := area.CutBottom(font.LineHeight())
		area = area.Inset(kit.Zoom(6), font.LineHeight()/2)
		y := func(percent int) float32 { return area.Y + area.Height*float32(100-percent)/100 }
		for _, percent := range []int{0, 50, 100} {
			p.Fill(paint.NewArea(area.X, y(percent), area.Width, 1), 0, kit.Color(kit.Track))
			p.Text(fmt.Sprintf("%d%%", percent), paint.NewArea(axis.X, y(percent), axis.Width, 0), chartText.Right().Font())
		}
		var points []fyne.Position
		for i, rate := range rates {
			points = append(points, fyne.NewPos(area.X+area.Width*(float32(i)+0.5)/float32(len(periods)), y(rate.Percent())))
		}
		p.Lines(kit.Zoom(2.5), kit.Color(kit.Good), points...)
		for _, point := range points {
			p.Disc(point, kit.Zoom(4), kit.Color(kit.Good))
		}
		p.Text(phrase.Date(periods[len(periods)-1].To), dates.CutRight(dates.Width/2), chartText.Right().Font())
		font.Align = fyne.TextAlignLeading
		p.Text(phrase.Date(periods[0].From), dates, font)
	})
}
