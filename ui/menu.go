package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/say"
	"hangman/ui/internal/kit"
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
		{say.T("Choose a category"), fyne.KeyK, press(w.play.bar.category)},
		{say.T("Choose a level"), fyne.KeyL, press(w.play.bar.level)},
		{say.T("Choose a player"), fyne.KeyP, press(w.play.bar.player)},
		{say.T("Pause the timer"), fyne.KeyF8, press(w.play.bar.pause)},
		{say.T("Open the menu"), fyne.KeyF10, w.showMenu},
	}
}

func (w *window) menuCommands() []commandGroup {
	return []commandGroup{
		{say.T("Ways to play"), []command{
			{say.T("Classic game"), fyne.KeyB, w.leaveMode},
			{say.T("Daily word"), fyne.KeyD, w.showCalendar},
			{say.T("Evil host"), "", w.askEvil},
			{say.T("The computer guesses"), "", w.askLength},
			{say.T("Two players"), "", w.askDuel},
			{say.T("Classroom"), "", func() { w.askLesson(w.session.Category()) }},
			{say.T("Challenge a friend"), "", w.askChallenge},
			{say.T("Play a friend's code"), "", w.askCode},
		}},
		{say.T("Your words"), []command{
			{say.T("Open a word file"), fyne.KeyO, w.openFile},
			{say.T("Paste words or a code"), fyne.KeyV, w.paste},
			{say.T("Your word lists"), fyne.KeyE, w.showLists},
		}},
		{say.T("This round"), []command{
			{say.T("New word or give up"), fyne.KeyN, w.onNewWord},
			{say.T("Put this round aside"), fyne.KeyS, w.askPutAside},
			{say.T("Saved rounds"), fyne.KeyR, w.showSaves},
		}},
		{say.T("Your progress"), []command{
			{say.T("Statistics"), fyne.KeyI, func() { w.showProgress(statisticsPage) }},
			{say.T("Leaderboard"), "", func() { w.showProgress(leaderboardPage) }},
			{say.T("Achievements"), "", func() { w.showProgress(achievementsPage) }},
			{say.T("Back up or restore"), "", w.showBackup},
		}},
		{say.T("The game"), []command{
			{say.T("Settings"), fyne.KeyComma, w.showSettings},
			{say.T("Sound on or off"), fyne.KeyM, w.toggleSound},
			{say.T("Full screen"), fyne.KeyF11, w.toggleFullScreen},
			{say.T("Help"), fyne.KeyF1, w.showHelp},
			{say.T("About"), "", w.showAbout},
			{say.T("Quit"), fyne.KeyQ, w.frame.Close},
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
