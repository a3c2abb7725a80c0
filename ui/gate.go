package ui

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"
	"unicode"

	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// gateTime is how long the gate waits before it gives a child their game back.
const gateTime = 30 * time.Second

// gate asks two sums, which need no language. Their four digits and then OK are a chance of one in a few
// hundred thousand for random clicks. It tells nothing until the end, and anything amiss just closes it.
type gate struct {
	dialog *kit.Dialog
	sums   *kit.Label
	// factors are each from 4 to 9, so each product has two digits.
	factors [2][2]int
	typed   string
}

func openGate(sh *shell, random *rand.Rand, passed func()) {
	g := &gate{dialog: sh.stage.NewDialog(say.T("For grown-ups"), 480), sums: kit.NewLabel("", kit.Heading.Sized(26).Centred())}
	for i := range g.factors {
		g.factors[i] = [2]int{4 + random.IntN(6), 4 + random.IntN(6)}
	}
	digits := kit.Grid(5)
	for _, digit := range "1234567890" {
		digits.Add(kit.NewButton(string(digit), kit.Plain, func() { g.onRune(digit) }))
	}
	g.dialog.OnRune = g.onRune
	back := g.dialog.Closer(say.T("Back"), kit.Plain, nil)
	back.Before = paint.Erase
	g.dialog.Open(kit.Column(g.sums, digits), back, kit.NewButton(say.T("OK"), kit.Primary, func() {
		if len(g.typed) == len(g.answer())/2 { // It may come between the answers.
			return
		}
		g.dialog.Close()
		if g.typed == g.answer() {
			passed()
		}
	}))
	g.show()
	sh.clock.after(gateTime, g.dialog.Close)
}

func (g *gate) answer() (digits string) {
	for _, pair := range g.factors {
		digits += strconv.Itoa(pair[0] * pair[1])
	}
	return digits
}

func (g *gate) onRune(r rune) {
	switch {
	case r == ' ' && g.typed != "": // It may stand between the answers.
	case r > unicode.MaxASCII || !unicode.IsDigit(r) || len(g.typed) == len(g.answer()):
		g.dialog.Close()
	default:
		g.typed += string(r)
		g.show()
	}
}

func (g *gate) show() {
	places := g.typed + "____"
	a, b := g.factors[0], g.factors[1]
	g.sums.Text = fmt.Sprintf("%d × %d = %s\n%d × %d = %s", a[0], a[1], places[:2], b[0], b[1], places[2:4])
	g.dialog.Refresh()
}
