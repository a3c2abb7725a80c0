package ui

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// languageChooser offers languages by their own names, with a search, and the player's recent ones first.
type languageChooser struct {
	stage   *kit.Stage
	profile *profile.Profile
	// hasFont reports whether the computer can draw a language's letters.
	hasFont func(alphabet.Language) bool
}

func hasFont(l alphabet.Language) bool { return kit.MissingScript(l.Native) == "" }

// name returns a language's own name, if that can be drawn.
func (c languageChooser) name(l alphabet.Language) string {
	if c.hasFont(l) {
		return l.Native
	}
	return l.Title()
}

// recent returns those of some languages that the player last picked, the latest first.
func (c languageChooser) recent(among []alphabet.Language) (recent []alphabet.Language) {
	for code := range strings.FieldsSeq(c.profile.Settings.RecentLanguages) {
		if l, _ := alphabet.Lookup(code); slices.Contains(among, l) && c.hasFont(l) {
			recent = append(recent, l)
		}
	}
	return recent
}

// picker returns a dropdown that opens the chooser.
func (c languageChooser) picker(among []alphabet.Language, chosen alphabet.Language, onPick func(alphabet.Language)) *kit.Button {
	button := kit.NewButton(c.name(chosen), kit.Dropdown, nil)
	button.OnTap = func() {
		c.open(among, chosen, func(picked alphabet.Language) {
			chosen = picked
			button.Text = c.name(picked)
			button.Refresh()
			onPick(picked)
		})
	}
	return button
}

func (c languageChooser) open(among []alphabet.Language, chosen alphabet.Language, onPick func(alphabet.Language)) {
	d := &languageDialog{
		languageChooser: c, all: slices.Clone(among), chosen: chosen, onPick: onPick,
		dialog: c.stage.NewDialog(say.T("Choose a language"), 860), find: kit.NewEntry(say.T("Type to find a language")),
	}
	slices.SortFunc(d.all, func(a, b alphabet.Language) int { return cmp.Compare(searchable(c.name(a)), searchable(c.name(b))) })
	d.dialog.Tall = true // So that it holds still during a search.
	d.find.OnChanged = func(string) { d.show() }
	d.find.OnEnter = d.onEnter
	d.show()
	c.stage.Focus(d.find)
}

// languageDialog is the chooser while it is open.
type languageDialog struct {
	languageChooser
	dialog *kit.Dialog
	find   *kit.Entry
	all    []alphabet.Language
	chosen alphabet.Language
	onPick func(alphabet.Language)
}

// matches returns the languages that the search finds: first those with a name that starts so.
func (d *languageDialog) matches() []alphabet.Language {
	search := searchable(strings.TrimSpace(d.find.Text))
	var starting, holding []alphabet.Language
	for _, l := range d.all {
		names := searchable(strings.Join([]string{"", l.Native, l.Name, l.Title(), l.Code}, " "))
		if strings.Contains(" "+names, " "+search) {
			starting = append(starting, l)
		} else if strings.Contains(names, search) {
			holding = append(holding, l)
		}
	}
	return append(starting, holding...)
}

func (d *languageDialog) show() {
	body := kit.Column(d.find)
	matches := d.matches()
	if recent := d.recent(d.all); d.find.Text == "" && len(recent) > 0 {
		body.Add(caption(say.T("Recent")))
		body.Add(d.grid(recent))
		body.Add(caption(say.T("All languages")))
	}
	body.Add(d.grid(matches))
	switch {
	case len(matches) == 0:
		body.Add(kit.NewLabel(say.T("No language has that in its name."), kit.Note))
	case slices.ContainsFunc(matches, func(l alphabet.Language) bool { return !d.hasFont(l) }):
		body.Add(kit.NewLabel(say.T("For a language that has no font here, install one such as Noto Sans, and start the game again."), kit.Note))
	}
	d.dialog.Open(body, d.dialog.Closer(say.T("Cancel"), kit.Plain, nil))
}

func (d *languageDialog) grid(languages []alphabet.Language) fyne.CanvasObject {
	grid := kit.Grid(5)
	for _, l := range languages {
		button := kit.NewButton(d.name(l), kit.Plain, func() { d.pick(l) })
		button.Chosen = l == d.chosen
		if !d.hasFont(l) {
			button.Off = true
			button.Footnote = say.T("No font")
		} else if !strings.EqualFold(l.Title(), l.Native) {
			button.Footnote = l.Title()
		}
		grid.Add(kit.Sized(48, button))
	}
	return grid
}

func (d *languageDialog) onEnter() {
	matches := d.matches()
	if i := slices.IndexFunc(matches, d.hasFont); i >= 0 && d.find.Text != "" {
		d.pick(matches[i])
	}
}

func (d *languageDialog) pick(l alphabet.Language) {
	d.dialog.Close()
	_ = d.profile.NoteLanguage(l.Code) // It is only a convenience, and the next move reports a store that fails.
	d.onPick(l)
}
