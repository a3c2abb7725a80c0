package ui

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hangman/internal/ink"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// podium ends a match: each team's step rises, the last team's first, and then the winners get a trophy and confetti.
type podium struct {
	teams    session.Podium
	trophies []pictureSlot
	motion   kit.Motion
}

const podiumTime = 4 * time.Second

func newPodium(teams session.Podium, animate bool) fyne.CanvasObject {
	p := &podium{teams: teams, trophies: make([]pictureSlot, len(teams))}
	var description []string
	for _, team := range teams {
		description = append(description, team.Name+": "+say.N(team.Points, "%s point", "%s points"))
	}
	picture := kit.NewIllustration(strings.Join(description, ", "), p.draw)
	if animate {
		p.motion.Start(podiumTime, picture)
	}
	return kit.Sized(320, picture)
}

func (s *podium) draw(p *paint.Painter) {
	area := p.Area()
	if area.Width == 0 { // Not laid out yet.
		return
	}
	p.Fill(area, kit.Zoom(16), paint.RGB(0x1f3a34))
	drawConfetti(p, area.Inset(kit.Zoom(12), kit.Zoom(12)), s.motion.Between(0.35, 1))

	// The best stands in the middle, and the others to its left and right by turns.
	var order []int
	for i := range s.teams {
		if i%2 == 0 {
			order = append(order, i)
		} else {
			order = append([]int{i}, order...)
		}
	}
	area.CutTop(kit.Zoom(10))
	area = area.Middle(min(area.Width-margin(), kit.Zoom(230)*float32(len(order))), area.Height)
	width := area.Width / float32(len(order))
	for _, i := range order {
		s.drawStep(p, area.CutLeft(width).Inset(kit.Zoom(5), 0), i)
	}
}

func (s *podium) drawStep(p *paint.Painter, area paint.Area, i int) {
	team, colors, all := s.teams[i], ink.Colors(), area.Height
	place := slices.IndexFunc(s.teams, func(other session.Team) bool { return other.Points == team.Points })
	start := 0.25 * float32(len(s.teams)-1-place) / float32(len(s.teams))
	risen := s.motion.Between(start, start+0.15)
	step := area.CutBottom(all * (0.26 + risen*0.26/float32(place+1)))
	fill := colors[ink.Chalk]
	if place == 0 && risen == 1 {
		fill = colors[ink.Sun]
	}
	p.Fill(step.Inset(0, kit.Zoom(4)), kit.Zoom(10), fill)
	dark := paint.Font{Size: min(kit.Zoom(38), step.Width/3.4), Bold: true, Color: paint.RGB(0x1f2d3a), Align: fyne.TextAlignCenter}
	step = step.Middle(step.Width, kit.Zoom(68))
	p.Text(say.Number(team.Points), step.CutTop(kit.Zoom(46)), dark)
	dark.Size = min(kit.Zoom(15), step.Width/9)
	p.Paragraph(say.N(team.Solved, "%s word solved", "%s words solved"), step, dark)

	name := paint.Font{Size: min(kit.Zoom(30), area.Width/5), Bold: true, Color: colors[ink.Chalk], Align: fyne.TextAlignCenter}
	p.Paragraph(team.Name, area.CutBottom(all*0.16), name)
	if place == 0 && team.Points > 0 && s.motion.Share() > 0.4 {
		s.trophies[i].put(p, "trophy", area.Square())
	}
}

// drawConfetti lets it fall from the top, each piece to a place of its own, where it stays.
func drawConfetti(p *paint.Painter, area paint.Area, fallen float32) {
	if fallen == 0 {
		return
	}
	random, colors := rand.New(rand.NewPCG(1, 2)), ink.Colors()
	roles := []ink.Role{ink.Berry, ink.Carrot, ink.Sun, ink.Leaf, ink.Water}
	for i := range 130 {
		x, y, angle := random.Float32(), random.Float32(), random.Float64()*math.Pi+float64(fallen)*9
		sin, cos := math.Sincos(angle)
		centre := fyne.NewPos(area.X+area.Width*x, area.Y+area.Height*y*fallen*(2-fallen))
		arm := fyne.NewPos(float32(cos)*kit.Zoom(4), float32(sin)*kit.Zoom(4))
		if isClear := x < 0.1 || x > 0.9 || y < 0.3; isClear { // Of the names.
			p.Line(centre.Subtract(arm), centre.Add(arm), kit.Zoom(4), colors[roles[i%len(roles)]])
		}
	}
}
