package ui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"

	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// command is something that the menu or a key does from any screen.
type command struct {
	text string
	// key is a function key, one to press with Ctrl, or empty.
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

// mainMenu holds every command. The menu, the keys and Help all come from it.
type mainMenu struct {
	*shell
	button *kit.Button
	// groups are in the menu.
	groups [][]command
	// shortcuts holds the commands that have a key, in the menu or not.
	shortcuts []command
	// forGrownUps are those behind a young child's gate.
	forGrownUps []command
}

func newMainMenu(sh *shell, s *session.Session, bar *topBar, round *roundControls, lists *listsDialog, cues *sounds, speech *speech) *mainMenu {
	m := &mainMenu{shell: sh, button: bar.menu}
	saves := &savesDialog{shell: sh, saves: s.Saves}
	progress := &progressDialog{shell: sh, profile: s.Profile, modes: s.Modes, now: s.Now}
	backup := &backupDialog{shell: sh, store: s.Store, now: s.Now, switchTo: s.Saves.SwitchPlayer}
	settings := &settingsDialog{shell: sh, profile: s.Profile, preferences: s.Preferences, pictured: s.Library.Languages, speech: speech}
	ways := &waysDialog{prompter: round.prompts, openLists: lists.open, openProgress: progress.open}
	bar.menu.OnTap = m.open
	bar.ways.OnTap = ways.open
	soundKey, fullScreenKey := systemKeys(runtime.GOOS)
	openSettings := command{say.T("Settings"), fyne.KeyComma, settings.open}
	fullScreen := command{say.T("Full screen"), fullScreenKey, func() { m.frame.SetFullScreen(!m.frame.FullScreen()) }}
	quit := command{say.T("Quit"), fyne.KeyQ, m.quit}
	m.forGrownUps = []command{openSettings, fullScreen, quit}
	m.groups = [][]command{{
		{say.T("Ways to play"), fyne.KeyG, ways.open},
		{say.T("New word or give up"), fyne.KeyN, round.onNewWord},
		{say.T("Saved rounds"), fyne.KeyR, saves.open},
		{say.T("Your progress"), fyne.KeyI, func() { progress.open(statisticsPage) }},
	}, {
		{say.T("Your word lists"), fyne.KeyE, lists.open},
		{say.T("Open a word file"), fyne.KeyO, lists.outsideFolders(lists.importer().openFile)},
		{say.T("Paste words or a code"), fyne.KeyV, lists.outsideFolders(lists.importer().paste)},
		{say.T("Back up or restore"), "", backup.open},
	}, {
		openSettings,
		fullScreen,
		{say.T("Help"), fyne.KeyF1, func() { showHelp(m.stage, m.shortcuts, m.app.Metadata().Version) }},
		quit,
	}}
	m.bind([]command{
		{say.T("Choose a category"), fyne.KeyK, m.presser(bar.category)},
		{say.T("Choose a level"), fyne.KeyL, m.presser(bar.level)},
		{say.T("Choose a player"), fyne.KeyP, m.presser(bar.player)},
		{say.T("Put this round aside"), fyne.KeyS, round.askPutAside},
		{say.T("Sound on or off"), soundKey, func() { m.try(cues.toggle()) }},
		{say.T("Hear the word or the clue"), fyne.KeyF2, speech.onRequest},
		{say.T("Pause the timer"), fyne.KeyF8, m.presser(bar.pause)},
		{say.T("Undo, in a class's match"), fyne.KeyZ, m.presser(bar.undo)},
		{say.T("The teacher's controls"), fyne.KeyF9, m.presser(bar.controls)},
		{say.T("Open the menu"), fyne.KeyF10, m.open},
	})
	m.bind(modeCommands(s, round.prompts))
	m.bind(slices.Concat(m.groups...))
	m.stage.BindPlace(m.system.commaKey(), settings.open)
	return m
}

// systemKeys returns the keys that differ from one system to another. macOS keeps Cmd+M and F11 for itself.
func systemKeys(system string) (sound, fullScreen fyne.KeyName) {
	if system == "darwin" {
		return fyne.KeyU, fyne.KeyF
	}
	return fyne.KeyM, fyne.KeyF11
}

func modeCommands(s *session.Session, prompts *prompter) []command {
	var commands []command
	for _, mode := range s.Modes {
		commands = append(commands, command{mode.About().Title, fyne.KeyName(mode.About().Shortcut), func() { prompts.start(mode, s.Suggested()) }})
	}
	return commands
}

// presser returns a function that presses a button if it is on the screen.
func (m *mainMenu) presser(button *kit.Button) func() {
	return func() {
		if m.stage.Shows(button) {
			button.OnTap()
		}
	}
}

func (m *mainMenu) bind(commands []command) {
	for _, c := range commands {
		if c.key == "" {
			continue
		}
		m.shortcuts = append(m.shortcuts, c)
		if !c.isFunctionKey() {
			m.stage.Bind(c.key, c.do)
		}
	}
}

// onKey takes the keys that a screen has no use for.
func (m *mainMenu) onKey(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		m.stage.Unfocus()
		m.frame.SetFullScreen(false)
	}
	if i := slices.IndexFunc(m.shortcuts, func(c command) bool { return c.isFunctionKey() && c.key == key }); i >= 0 {
		m.shortcuts[i].do()
	}
}

func (m *mainMenu) open() {
	var sections []kit.Section
	for _, group := range m.groups {
		section := kit.Section{}
		for _, c := range group {
			section.Choices = append(section.Choices, kit.Choice{Text: c.text, Hint: c.keys(), Do: c.do})
		}
		sections = append(sections, section)
	}
	m.stage.Menu(m.button, 1, sections...)
}

// grownUps returns the commands that a young child's gate leads to. Their keys don't work there.
func (m *mainMenu) grownUps() (section kit.Section) {
	for _, c := range m.forGrownUps {
		section.Choices = append(section.Choices, kit.Choice{Text: c.text, Do: c.do})
	}
	return section
}
