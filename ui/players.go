package ui

import (
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
)

func (w *window) showPlayerMenu() {
	players, err := w.session.Players()
	if !w.check(err) {
		return
	}
	section := kit.Section{Heading: say.T("Who is playing?")}
	for _, player := range players {
		section.Choices = append(section.Choices, kit.Choice{
			Text: player.Name, Chosen: player.ID == w.session.Player().ID,
			Do: func() {
				if player.ID != w.session.Player().ID {
					w.try(w.session.SwitchPlayer(player.Name))
				}
			},
		})
	}
	w.stage.Menu(w.play.bar.player, 1, section, kit.Section{Choices: []kit.Choice{
		{Text: say.T("Add a player"), Do: w.askNewPlayer},
		{Text: say.T("Rename or delete"), Do: func() { w.showPlayers(w.stage.NewDialog(say.T("Players"), 560)) }},
	}})
}

func (w *window) askNewPlayer() {
	w.stage.Ask(kit.Question{
		Title: say.T("Add a player"), Note: say.T("Each player has their own rounds, score and settings."), Button: say.T("Add"),
		Try: func(name string) string { return complaint(w.session.AddPlayer(name)) }, Then: w.render,
	})
}

func (w *window) showPlayers(d *kit.Dialog) {
	players, err := w.session.Players()
	if !w.check(err) {
		return
	}
	again := func() {
		w.render()
		w.showPlayers(d)
	}
	rows := kit.Column()
	for _, player := range players {
		rows.Add(kit.Row([]float32{1, 0, 0}, kit.NewLine(player.Name, kit.Strong),
			kit.NewButton(say.T("Rename"), kit.Plain, func() { w.askRename(player, again) }),
			kit.NewButton(say.T("Delete"), kit.Danger, func() { w.askDeletePlayer(player, again) })))
	}
	d.Open(rows, d.Closer(say.T("Done"), kit.Primary, nil))
}

func (w *window) askRename(player store.Player, then func()) {
	w.stage.Ask(kit.Question{
		Title: say.T("Rename the player"), Suggestion: player.Name, Button: say.T("Rename"), Then: then,
		Try: func(name string) string { return complaint(w.session.RenamePlayer(player.ID, name)) },
	})
}

func (w *window) askDeletePlayer(player store.Player, then func()) {
	w.stage.Confirm(say.T("Delete this player?"),
		say.F("All the rounds, points and achievements of %s will be gone for good.", player.Name),
		say.T("Keep"), say.T("Delete for good"), func() {
			if w.check(w.session.DeletePlayer(player.ID)) {
				then()
			}
		})
}
