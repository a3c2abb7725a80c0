package ui

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/wordlist"
	"hangman/ui/internal/kit"
)

// sectionRow has a section's tick, its first words, a button that swaps them with their clues, and its language.
func (p *preview) sectionRow(section wordlist.Section, folder string, onTick func()) fyne.CanvasObject {
	wanted := p.page.wants(section)
	tick := tickBox(section.Name, &wanted, func() {
		p.page.wanted[section.Name] = wanted
		onTick()
	})
	about, language := kit.Stack(0), kit.Stack(0)
	fill := func() {
		now := p.page.corrected(section)
		about.Objects = []fyne.CanvasObject{kit.NewLine(section.Name, kit.Strong), kit.NewLine(aboutSection(now), kit.Note)}
		if changes := p.changesIn(now, folder); changes != "" {
			about.Objects = append(about.Objects, warningLabel(changes))
		} else if twin := p.twinOf(now.Entries); twin != "" {
			about.Objects = append(about.Objects, kit.NewLine(say.F("You have these words already, in %s.", twin), kit.Note))
		}
		language.Objects = []fyne.CanvasObject{p.languages.picker(alphabet.Languages(), now.Language, func(l alphabet.Language) {
			p.page.languages[section.Name] = l
		})}
	}
	fill()
	swap := kit.NewButton(say.F("Swap words and clues in %s", section.Name), kit.Plain, func() {
		p.page.swapped[section.Name] = !p.page.swapped[section.Name]
		delete(p.page.languages, section.Name)
		fill()
		p.dialog.Refresh()
	})
	swap.Mark, swap.Off = paint.Swap, !section.CanSwap()
	return kit.Row([]float32{0, 3, 0, 1}, tick, about, swap, language)
}

// changesIn says how a section differs from a folder's list of the same name, or returns "".
func (p *preview) changesIn(section wordlist.Section, folder string) string {
	old := p.session.Library.StoredAs(folder, section.Name)
	if old == nil || old.Size() > mostCompared {
		return ""
	}
	changes := old.ChangesIn(section.Entries, cmp.Or(section.Choices, p.draft.Choices))
	var parts []string
	if changes.Added != nil {
		parts = append(parts, say.F("New: %s", firstWords(changes.Added)))
	}
	if changes.Gone != nil {
		parts = append(parts, say.F("Missing: %s", firstWords(changes.Gone)))
	}
	if changes.Reworded != nil {
		parts = append(parts, say.F("Another clue: %s", firstWords(changes.Reworded)))
	}
	if changes.OtherChoices {
		parts = append(parts, say.T("Other choices of how it is played"))
	}
	if parts == nil {
		return ""
	}
	return say.F("It differs from %s.", old.Name) + " " + strings.Join(parts, " · ")
}

func firstWords(entries []game.Entry) string {
	const room = 36 // Characters. A longer line would shrink.
	var first []string
	for _, entry := range entries[:min(len(entries), 4)] {
		if first != nil && utf8.RuneCountInString(strings.Join(first, ", ")+entry.Text) > room {
			break
		}
		first = append(first, entry.Text)
	}
	if len(first) < len(entries) {
		first = append(first, "…")
	}
	return legible(session.View{}, strings.Join(first, ", "))
}

func aboutSection(section wordlist.Section) string {
	about := phrase.Words(len(section.Entries)) + ": " + firstWords(section.Entries)
	if section.IsAside {
		return say.F("It looks like a cover or like marks. %s", about)
	}
	return about
}
