package paint

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"hangman/internal/alphabet"
)

// Placed is one of the pieces of a line, in its place from the left.
type Placed struct {
	// Index is where the piece comes as the line is read.
	Index int
	// Backwards is set within a run from right to left, where a bracket faces the other way.
	Backwards bool
}

// Arrange puts the pieces of a line in order from the left, by the core of Unicode's
// bidirectional algorithm. Its first letter gives the line its direction.
func Arrange(pieces []alphabet.Direction) []Placed {
	base := alphabet.LeftToRight
	if i := slices.IndexFunc(pieces, func(d alphabet.Direction) bool { return d == alphabet.LeftToRight || d == alphabet.RightToLeft }); i >= 0 {
		base = pieces[i]
	}
	runs := resolve(pieces, base)
	levels := make([]int, len(pieces))
	order := make([]Placed, len(pieces))
	for i, run := range runs {
		switch {
		case run == alphabet.RightToLeft && pieces[i] != alphabet.Digits:
			levels[i] = 1
		case run == alphabet.RightToLeft || base == alphabet.RightToLeft:
			levels[i] = 2
		}
		order[i] = Placed{i, levels[i] == 1}
	}
	for level := 2; level > 0; level-- {
		for start, end := 0, 0; start < len(order); start = end + 1 {
			for end = start; end < len(order) && levels[end] >= level; {
				end++
			}
			slices.Reverse(order[start:end])
		}
	}
	return order
}

// resolve gives digits the direction of what is before them, and neutral pieces that of both their neighbours, or else the line's.
func resolve(pieces []alphabet.Direction, base alphabet.Direction) []alphabet.Direction {
	runs := append(slices.Clone(pieces), base)
	before := base
	since := 0 // Where the neutral pieces after it start.
	for i, piece := range runs {
		switch piece {
		case alphabet.Neutral:
			runs[i] = base
			continue
		case alphabet.Digits:
			runs[i] = before
		default:
		}
		if runs[i] == before {
			for neutral := since; neutral < i; neutral++ {
				runs[neutral] = before
			}
		}
		before = runs[i]
		since = i + 1
	}
	return runs[:len(pieces)]
}

// Facing returns a piece's text as it is drawn.
func (p Placed) Facing(text string) string {
	if p.Backwards && alphabet.DirectionOf(text) == alphabet.Neutral {
		return bidi.ReverseString(text)
	}
	return text
}

// pairBrackets makes a bracket close in the direction of the text that it opened after.
func pairBrackets(texts []string, directions []alphabet.Direction) {
	var before, opened alphabet.Direction
	for i, text := range texts {
		switch {
		case directions[i] == alphabet.LeftToRight || directions[i] == alphabet.RightToLeft:
			before = directions[i]
		case strings.ContainsAny(text, ")]") && opened == alphabet.RightToLeft:
			directions[i] = opened
			before = opened
		}
		if strings.ContainsAny(text, "([") {
			opened = before
		}
	}
}

// fromTheLeft cuts a line into texts that Fyne draws rightly one after another. Fyne
// shapes a word in either direction, but sets the runs of a line from left to right.
func fromTheLeft(line string) []string {
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= 'א' && alphabet.DirectionOf(string(r)) == alphabet.RightToLeft }) {
		return []string{line}
	}
	var texts []string
	var directions []alphabet.Direction
	for _, r := range line {
		direction := alphabet.DirectionOf(string(r))
		last := len(texts) - 1
		if last >= 0 && (direction == directions[last] || unicode.In(r, unicode.Mark, unicode.Join_Control)) {
			texts[last] += string(r)
		} else {
			texts = append(texts, string(r))
			directions = append(directions, direction)
		}
	}
	pairBrackets(texts, directions)
	var placed []string
	for _, p := range Arrange(directions) {
		placed = append(placed, p.Facing(texts[p.Index]))
	}
	return placed
}
