package modes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/handout"
)

// markBook has a column for each homework, and a row for each pupil: their name, and the words that they got right at the first attempt.
type markBook struct {
	columns []string
	rows    [][]string
}

func (b *markBook) add(h handout.Homework, marks []handout.Mark) {
	b.columns = append(b.columns, fmt.Sprintf("%s %s (%d)", h.Title, h.Day, len(h.Words)))
	column := len(b.columns)
	for i := range b.rows {
		b.rows[i] = append(b.rows[i], "")
	}
	for _, mark := range handout.FirstAttempts(marks) {
		i := slices.IndexFunc(b.rows, func(row []string) bool { return strings.EqualFold(row[0], mark.Pupil) && row[column] == "" })
		if i < 0 { // Someone new, or a namesake.
			i = len(b.rows)
			b.rows = append(b.rows, append([]string{mark.Pupil}, make([]string, column)...))
		}
		b.rows[i][column] = strconv.Itoa(mark.Right())
	}
}

func (b *markBook) sorted() [][]string {
	slices.SortStableFunc(b.rows, func(x, y []string) int { return strings.Compare(strings.ToLower(x[0]), strings.ToLower(y[0])) })
	return b.rows
}
