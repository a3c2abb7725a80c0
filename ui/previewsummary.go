package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// offers are what the summary has had so far. A part that no longer applies
// is turned off and not taken away, so that the rows below it hold still.
type offers struct {
	swap bool
	// split is the last text of the button that saves several lists.
	split string
	// twin is the last list that had the same words.
	twin string
}

// twinLabel names the list that has these entries already. Once they differ it says that, in the same place.
func (p *preview) twinLabel(entries []game.Entry) fyne.CanvasObject {
	if twin := p.twinOf(entries); twin != "" {
		p.offered.twin = twin
		return warningLabel(say.F("You have these words already, in %s.", twin))
	}
	if p.offered.twin == "" {
		return kit.Column()
	}
	return kit.NewLabel(say.F("These words now differ from those in %s.", p.offered.twin), kit.Strong.Sized(14))
}

// mostCompared is the size up to which lists are compared. A longer one would take too long to load.
const mostCompared = 10_000

// twinOf names the list that has these entries already, if one does.
func (p *preview) twinOf(entries []game.Entry) string {
	if len(entries) > mostCompared {
		return ""
	}
	if twin := p.session.Library.Twin(entries); twin != nil {
		return twin.Name
	}
	return ""
}

// tallyOf counts the words, and those among them that stand apart as doubts.
func tallyOf(list wordlist.List) fyne.CanvasObject {
	text := phrase.Tally(list)
	if doubted := len(list.Entries) - len(list.Undoubted()); doubted > 0 {
		text += " · " + say.N(doubted, "%s word to check", "%s words to check")
	}
	return caption(text)
}

// summary is the tally, with the changes that take one click.
func (p *preview) summary(list wordlist.List) fyne.CanvasObject {
	canSwap, splitText := list.ClueColumn > 0, splitLabel(list)
	p.offered.swap = p.offered.swap || canSwap
	p.offered.split = cmp.Or(splitText, p.offered.split)

	var row []fyne.CanvasObject
	if p.offered.swap {
		swap := kit.NewButton(say.T("Swap words and clues"), kit.Plain, func() { p.setColumns(list.ClueColumn, list.WordColumn) })
		swap.Off = !canSwap
		row = append(row, swap)
	}
	if p.offered.split != "" {
		split := kit.NewButton(p.offered.split, kit.Plain, p.onSaveFolder)
		split.Off = splitText == ""
		row = append(row, split)
	}
	if len(row) == 1 {
		return kit.Row([]float32{1, 0}, tallyOf(list), row[0])
	}
	return kit.Column(kit.Grid(2, row...), tallyOf(list))
}

// splitLabel names the button that saves a list as several, or returns "" if nothing divides it.
func splitLabel(list wordlist.List) string {
	switch {
	case list.Sheet != "" && len(list.Sheets) > 1: // The other sheets may have weeks of their own, and are not yet read.
		return say.T("Save all sheets as lists")
	case len(list.Sections) > 1:
		return say.F("Save as %d lists", len(list.Sections))
	}
	return ""
}
