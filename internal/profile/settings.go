package profile

import (
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/store"
)

// Settings are a player's choices. A front end falls back on its default for a value that it does not know.
type Settings struct {
	Theme         string `json:"theme"`
	Figure        string `json:"figure"`
	KeyLayout     string `json:"keyLayout"`
	StrictAccents bool   `json:"strictAccents"`
	Animation     bool   `json:"animation"`
	Muted         bool   `json:"muted"`
	// Letters says how they are shown.
	Letters Letters `json:"letters,omitempty"`
	// VoiceOnRequest keeps the voice from saying a word by itself at the end of a round.
	VoiceOnRequest bool `json:"voiceOnRequest,omitempty"`
	// Face is the ID of the picture that stands for a young child. It is empty for any other player.
	Face string `json:"face,omitempty"`
	// Spelling is American or British, and Language the code of the player's own. Each is empty to follow the system.
	Spelling string `json:"spelling,omitempty"`
	Language string `json:"language,omitempty"`
	// RecentLanguages has the codes of those last picked, the latest first, with spaces between.
	RecentLanguages string `json:"recentLanguages,omitempty"`
	// Category and Level are those that the window last had.
	Category string     `json:"category"`
	Level    game.Level `json:"level"`
	Rounds
}

// The values of Settings.Spelling.
const (
	American = "american"
	British  = "british"
)

// Letters is a way to show a word's letters.
type Letters string

// The ways.
const (
	Capitals  Letters = ""
	AsWritten Letters = "written"
	Small     Letters = "small"
)

// IsYoung reports whether the player is a young child.
func (s Settings) IsYoung() bool { return s.Face != "" }

// Rounds holds the IDs of the rounds where a player left off.
type Rounds struct {
	InWindow   int64 `json:"round"`
	InTerminal int64 `json:"terminalRound"`
	// AtHome is the round for the window to go back to from another mode.
	AtHome int64 `json:"classicRound"`
}

func defaultSettings() Settings {
	return Settings{Theme: "system", Figure: "hangman", KeyLayout: "alphabetical", Animation: true, Level: game.Normal}
}

func settingsKey(player int64) store.Key { return store.Key{Owner: player, Name: "settings"} }

// SettingsOf returns any player's settings.
func (p *Profile) SettingsOf(player int64) (Settings, error) {
	settings := defaultSettings()
	_, err := store.Read(p.store, settingsKey(player), &settings)
	return settings, err
}

// ChangeSettings changes the player's settings as they stand in the file, so that it
// undoes nothing that another window has set. Those that touch the rules apply from the next round.
func (p *Profile) ChangeSettings(change func(*Settings)) error {
	return p.Do(func() error {
		settings, err := store.Change(p.store, settingsKey(p.Player.ID), defaultSettings(), change)
		if err == nil {
			p.Settings = settings
		}
		return err
	})
}

// NoteLanguage puts a language first among the recent ones.
func (p *Profile) NoteLanguage(code string) error {
	const most = 5
	return p.ChangeSettings(func(s *Settings) {
		others := slices.DeleteFunc(strings.Fields(s.RecentLanguages), func(other string) bool { return other == code })
		s.RecentLanguages = strings.Join(append([]string{code}, others[:min(len(others), most-1)]...), " ")
	})
}

// Machine is what the window remembers that is no one player's.
type Machine struct {
	Player     int64 `json:"player"`
	Width      int   `json:"width"`
	Height     int   `json:"height"`
	FullScreen bool  `json:"fullScreen"`
	Welcomed   bool  `json:"welcomed"`
}

var machineKey = store.Key{Owner: store.Machine, Name: "machine"}

// Machine returns what the window remembers of itself.
func (p *Profile) Machine() (m Machine, err error) {
	_, err = store.Read(p.store, machineKey, &m)
	return m, err
}

// ChangeMachine changes what the window remembers of itself.
func (p *Profile) ChangeMachine(change func(*Machine)) error {
	_, err := store.Change(p.store, machineKey, Machine{}, change)
	return err
}
