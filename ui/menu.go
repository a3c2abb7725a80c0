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
	press := func(button *kit.Button) func() {
		return func() {
			if w.stage.Shows(button) {
				button.OnTap()
			}
		}
	}
	return []command{
		{"Choose a category", fyne.KeyK, press(w.play.bar.category)},
		{"Choose a level", fyne.KeyL, press(w.play.bar.level)},
		{"Choose a player", fyne.KeyP, press(w.play.bar.player)},
		{"Pause the timer", fyne.KeyF8, press(w.play.bar.pause)},
		{"Open the menu", fyne.KeyF10, w.showMenu},
	}
}

func (w *window) menuCommands() []commandGroup {
	return []commandGroup{
		{"Ways to play", []command{
			{"Classic game", fyne.KeyB, w.leaveMode},
			{"Two players", "", w.askDuel},
			{"Classroom", "", func() { w.askLesson(w.session.Category()) }},
			{"Challenge a friend", "", w.askChallenge},
			{"Play a friend's code", "", w.askCode},
		}},
		{"Your words", []command{
			{"Open a word file", fyne.KeyO, func() { w.stage.PickFile(w.importFile) }},
			{"Paste words or a code", fyne.KeyV, w.paste},
			{"Your word lists", fyne.KeyE, w.showLists},
		}},
		{"This round", []command{
			{"New word or give up", fyne.KeyN, w.onNewWord},
			{"Put this round aside", fyne.KeyS, w.askPutAside},
			{"Saved rounds", fyne.KeyR, w.showSaves},
		}},
		{"Your progress", []command{
			{"Statistics", fyne.KeyI, func() { w.showProgress(statisticsPage) }},
			{"Leaderboard", "", func() { w.showProgress(leaderboardPage) }},
			{"Achievements", "", func() { w.showProgress(achievementsPage) }},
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
