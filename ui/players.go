package ui

import (
	"strings"

	"hangman/internal/pictures"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

// playersDialog switches, adds, renames and deletes players.
type playersDialog struct {
	*shell
	profile  *profile.Profile
	store    *store.Store
	switchTo func(player string) error
	// askYoung adds a young child, or changes the one who is playing.
	askYoung func()
	dialog   *kit.Dialog
}

// openMenu drops the players down from a button, with any more sections below them.
func (p *playersDialog) openMenu(from *kit.Button, more ...kit.Section) {
	players, err := p.profile.Players()
	if !p.check(err) {
		return
	}
	section := kit.Section{Heading: say.T("Who is playing?")}
	for _, player := range players {
		isPlaying := player.ID == p.profile.Player.ID
		settings, _ := p.profile.SettingsOf(player.ID) // Without them, the name stands alone.
		name := strings.TrimSpace(pictures.Emoji(settings.Face) + " " + player.Name)
		section.Choices = append(section.Choices, kit.Choice{Text: name, Chosen: isPlaying, Do: func() {
			if !isPlaying {
				p.try(p.switchTo(player.Name))
			}
		}})
	}
	young := say.T("Add a young child")
	if p.profile.Settings.IsYoung() {
		young = say.T("Face and language")
	}
	p.stage.Menu(from, 1, append([]kit.Section{section, {Choices: []kit.Choice{
		{Text: say.T("Add a player"), Do: p.onAdd},
		{Text: young, Do: p.askYoung},
		{Text: say.T("Rename or delete"), Do: p.open},
	}}}, more...)...)
}

func (p *playersDialog) open() {
	p.dialog = p.stage.NewDialog(say.T("Players"), 560)
	p.fill()
}

func (p *playersDialog) fill() {
	p.render()
	players, err := p.profile.Players()
	if !p.check(err) {
		return
	}
	rows := kit.Column()
	for _, player := range players {
		rows.Add(kit.Row([]float32{1, 0, 0}, kit.NewLine(player.Name, kit.Strong),
			kit.NewButton(say.T("Rename"), kit.Plain, func() { p.onRename(player) }),
			kit.NewButton(say.T("Delete"), kit.Danger, func() { p.onDelete(player) })))
	}
	rows.Add(trashRows(p.shell, p.store, store.PlayerKind, p.fill))
	p.dialog.Open(rows, p.dialog.Closer(say.T("Done"), kit.Primary, nil))
}

func (p *playersDialog) onAdd() {
	p.stage.Ask(kit.Question{
		Title: say.T("Add a player"), Note: say.T("Each player has their own rounds, score and settings."), Button: say.T("Add"), Then: p.render,
		Try: func(name string) string {
			if err := p.profile.Add(name); err != nil {
				return complaint(err)
			}
			return complaint(p.switchTo(name))
		},
	})
}

func (p *playersDialog) onRename(player store.Player) {
	p.stage.Ask(kit.Question{
		Title: say.T("Rename the player"), Suggestion: player.Name, Button: say.T("Rename"), Then: p.fill,
		Try: func(name string) string { return complaint(p.profile.Rename(player, name)) },
	})
}

// onDelete has another player take over from the one who is playing: a new one, if need be.
func (p *playersDialog) onDelete(player store.Player) {
	p.stage.Confirm(say.T("Delete this player?"),
		say.F("%s, with all their rounds, points and achievements, can be brought back for %d days.", player.Name, store.TrashDays),
		say.T("Keep"), say.T("Delete"), func() {
			err := p.profile.Delete(player)
			if err == nil && player.ID == p.profile.Player.ID {
				err = p.switchTo("")
			}
			if p.check(err) {
				p.fill()
			}
		})
}
