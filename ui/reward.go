package ui

import (
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// reward shows what a round has earned: the points count up, their reasons follow one by one, and then a badge arrives.
type reward struct {
	*kit.Illustration
	motion *kit.Motion
	view   session.View
	badge  pictureSlot
}

func newReward(motion *kit.Motion) *reward {
	r := &reward{motion: motion}
	r.Illustration = kit.NewIllustration("", r.draw)
	return r
}

func (r *reward) show(v session.View) {
	r.view = v
	r.Description = phrase.Earned(v)
}

func (r *reward) draw(p *paint.Painter) {
	area, v := p.Area(), r.view
	if area.Width == 0 { // Not laid out yet.
		return
	}
	if len(v.Achievements) > 0 {
		area = area.Middle(kit.Zoom(580), area.Height)
		r.drawBadge(p, area.CutRight(min(kit.Zoom(270), area.Width*0.48)))
		area.CutRight(kit.Gap())
	}
	if v.Scored && v.State == game.Won && !v.CaughtUp {
		r.drawPoints(p, area)
	} else if v.Question == nil {
		p.Paragraph(phrase.Points(v), area, kit.Strong.In(kit.Muted).Centred().Font())
	}
}

func (r *reward) drawPoints(p *paint.Painter, area paint.Area) {
	big, small := kit.Heading.Sized(32).Right().Font(), kit.Note.Sized(13).Font()
	reasons := phrase.Reasons(r.view.Tally)
	var widest float32
	for _, reason := range reasons {
		widest = max(widest, small.Width(reason))
	}
	numberWidth := big.Width("+" + say.Number(r.view.Points))
	area = area.Middle(numberWidth+kit.Gap()*1.5+widest, area.Height)
	counted := r.motion.Between(0.3, 0.8)
	p.Text("+"+say.Number(int(float32(r.view.Points)*counted)), area.CutLeft(numberWidth), big)
	area.CutLeft(kit.Gap() * 1.5)

	area = area.Middle(area.Width, small.LineHeight()*float32(len(reasons)))
	height := area.Height / float32(max(1, len(reasons)))
	for i, reason := range reasons {
		if line := area.CutTop(height); counted*float32(len(reasons)) > float32(i) {
			p.Text(reason, line, small)
		}
	}
}

func (r *reward) drawBadge(p *paint.Painter, area paint.Area) {
	arrived := r.motion.Between(0.7, 1)
	if arrived == 0 {
		return
	}
	all := r.view.Achievements
	area = area.Middle(area.Width, kit.Zoom(54))
	area.Y += (1 - arrived) * (1 - arrived) * area.Height / 2
	p.Box(area, kit.Zoom(12), kit.Color(kit.Card), kit.Color(kit.Good), 2*kit.Hairline())
	area = area.Inset(kit.Zoom(9), kit.Zoom(5))
	r.badge.put(p, all[0].Picture, area.CutLeft(area.Height*0.9))
	area.CutLeft(kit.Zoom(7))
	heading := say.T("Achievement")
	if len(all) > 1 {
		heading = say.N(len(all), "%s achievement", "%s achievements")
	}
	for _, lock := range (profile.Totals{}).FigureLocks() {
		if slices.ContainsFunc(all, func(a profile.Achievement) bool { return a.Title == lock.Title }) {
			heading = say.T("A new figure is in Settings")
		}
	}
	p.Text(strings.ToUpper(heading), area.CutTop(area.Height*0.42), kit.Caption.Sized(11.5).Font())
	var titles []string
	for _, achievement := range all {
		titles = append(titles, achievement.Title)
	}
	p.Paragraph(strings.Join(titles, ", "), area, kit.Strong.Font())
}
