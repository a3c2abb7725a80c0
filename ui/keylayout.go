package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// typewriters holds the rows of each layout that the settings offer.
var typewriters = map[string][]string{
	"qwerty": {"qwertyuiop", "asdfghjkl", "zxcvbnm"},
	"azerty": {"azertyuiop", "qsdfghjklm", "wxcvbn"},
	"qwertz": {"qwertzuiop", "asdfghjkl", "yxcvbnm"},
}

// keyRows deals the letters into rows. A typewriter's rows take a language's own
// letters at their ends. It has no place for other scripts, which stay alphabetical.
func keyRows(letters, layout string, size fyne.Size) [][]rune {
	const mostExtras = 20
	usual := strings.Join(typewriters[layout], "")
	extras := slices.DeleteFunc([]rune(letters), func(r rune) bool { return strings.ContainsRune(usual, r) })
	if usual == "" || len([]rune(letters))-len(extras) != len(usual) || len(extras) > mostExtras {
		return evenRows([]rune(letters), size)
	}
	var rows [][]rune
	for _, row := range typewriters[layout] {
		rows = append(rows, []rune(row))
	}
	for _, extra := range extras {
		shortest := 0
		for i, row := range rows {
			if len(row) <= len(rows[shortest]) {
				shortest = i
			}
		}
		rows[shortest] = append(rows[shortest], extra)
	}
	return rows
}

// evenRows deals the letters into the number of rows that makes their keys largest.
func evenRows(letters []rune, size fyne.Size) [][]rune {
	columns, best := len(letters), float32(0)
	for rows := 1; rows <= len(letters); rows++ {
		n := (len(letters) + rows - 1) / rows
		if side := min(size.Width/float32(n)/1.25, size.Height/float32(rows)); side > best {
			columns, best = n, side
		}
	}
	return slices.Collect(slices.Chunk(letters, columns))
}
