package term

import (
	"strings"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/session"
)

// The whole figure, and under it the miss that draws each character, counted from 0.
const (
	wholeFigure = `
  +------+
  |      |
  |    (o_o)
  |    o/|\o
  |      |
  |    _/ \_
 =+=========`
	drawnBy = `
  +------+
  |      |
  |    06760
  |    82138
  |      1
  |    94 59
 =+=========`
)

const freeFigure = `
   *  \(^o^)/  *
         |
   *    / \    *`

// figure draws the gallows and a part for each miss, or the freed figure after a win.
func figure(v session.View) string {
	if v.State == game.Won && v.EndsFigure() {
		return freeFigure
	}
	rows, order := strings.Split(wholeFigure, "\n"), strings.Split(drawnBy, "\n")
	for y, row := range rows {
		cells := []byte(row)
		for x, part := range order[y] {
			if unicode.IsDigit(part) && int(part-'0') >= v.Drawn() {
				cells[x] = ' '
			}
		}
		rows[y] = strings.TrimRight(string(cells), " ")
	}
	return strings.Join(rows, "\n")
}
