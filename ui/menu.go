package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/kit"
)

// command is something that a key does from any screen.
type command struct {
	text string
	// key is a function key, or else one to press with Ctrl.
	key fyne.KeyName
	do  func()
}

func (c command) isFunctionKey() bool { return len(c.key) > 1 }

// keys names what to press: "F1" or "Ctrl+N".
func (c command) keys() string {
	if c.key == "" || c.isFunctionKey() {
		return string(c.key)
	}
	return kit.Shortcut(c.key)
}

type commandGroup struct {
	heading  string
	commands []command
}

// barCommands press the buttons of the top bar.
func (w *window) barCommands() []command {
	return []command{
		{"Choose a category", fyne.KeyK, w.play.bar.category.OnTap},
		{"Choose a level", fyne.KeyL, w.play.bar.level.OnTap},
		{"New word", fyne.KeyN, w.onNewWord},
		{"Choose a player", fyne.KeyP, w.showPlayerMenu},
		{"Open the menu", fyne.KeyF10, w.showMenu},
	}
}

func (w *window) menuCommands() []commandGroup {
	return []commandGroup{
		{"Your progress", []command{
			{"Statistics", fyne.KeyI, func() { w.showProgress(statisticsPage) }},
			{"Leaderboard", "", func() { w.showProgress(leaderboardPage) }},
			{"Achievements", "", func() { w.showProgress(achievementsPage) }},
			{"Put this round aside", fyne.KeyS, w.askPutAside},
			{"Saved rounds", fyne.KeyO, w.showSaves},
			{"Back up or restore", "", w.showBackup},
		}},
		{"The game", []command{
			{"Settings", fyne.KeyComma, w.showSettings},
			{"Full screen", fyne.KeyF11, w.toggleFullScreen},
			{"Help", fyne.KeyF1, w.showHelp},
			{"About", "", w.showAbout},
			{"Quit", fyne.KeyQ, w.frame.Close},
		}},
	}
}

// shortcuts returns every command that has a key. The menu, the keys and Help all come from these.
func (w *window) shortcuts() []command {
	all := w.barCommands()
	for _, group := range w.menuCommands() {
		all = append(all, group.commands...)
	}
	return slices.DeleteFunc(all, func(c command) bool { return c.key == "" })
}

func (w *window) bindShortcuts() {
	for _, c := range w.shortcuts() {
		if !c.isFunctionKey() {
			w.stage.Bind(c.key, c.do)
		}
	}
}

// onKey takes the keys that a screen has no use for.
func (w *window) onKey(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		w.stage.Unfocus()
		w.frame.SetFullScreen(false)
	}
	for _, c := range w.shortcuts() {
		if c.isFunctionKey() && c.key == key {
			c.do()
		}
	}
}

func (w *window) showMenu() {
	var sections []kit.Section
	for _, group := range w.menuCommands() {
		section := kit.Section{Heading: group.heading}
		for _, c := range group.commands {
			section.Choices = append(section.Choices, kit.Choice{Text: c.text, Hint: c.keys(), Do: c.do})
		}
		sections = append(sections, section)
	}
	w.stage.Menu(w.play.bar.menu, 1, sections...)
}
