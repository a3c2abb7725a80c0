package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// settingsDialog changes the player's settings.
type settingsDialog struct {
	*shell
	profile *profile.Profile
	// preferences says what is in force, where a setting follows the system.
	preferences func() library.Preferences
	// pictured returns the languages that the pictures have names in.
	pictured func() []alphabet.Language
	speech   *speech
}

// setting returns a row of options for one field of the settings. A choice applies at once.
func setting[Value comparable](d *settingsDialog, field func(*profile.Settings) *Value, options ...kit.Option[Value]) *fyne.Container {
	now := d.profile.Settings
	return kit.Options(*field(&now), func(value Value) {
		d.try(d.profile.ChangeSettings(func(s *profile.Settings) { *field(s) = value }))
	}, options...)
}

func (d *settingsDialog) open() {
	dialog := d.stage.NewDialog(say.F("Settings for %s", d.profile.Player.Name), 740)
	dialog.Open(kit.Column(
		figurePicker(d.shell, d.profile, true),
		kit.Field(say.T("Theme"), setting(d, func(s *profile.Settings) *string { return &s.Theme },
			option(say.T("System"), string(kit.System)), option(say.T("Light"), string(kit.Light)), option(say.T("Dark"), string(kit.Dark)),
			option(say.T("Contrast"), string(kit.Contrast)))),
		kit.Field(say.T("Letters"), setting(d, func(s *profile.Settings) *profile.Letters { return &s.Letters },
			option(say.T("CAPITALS"), profile.Capitals), option(say.T("As written"), profile.AsWritten), option(say.T("small"), profile.Small))),
		kit.Field(say.T("Letter keys"), setting(d, func(s *profile.Settings) *string { return &s.KeyLayout },
			option(say.T("A to Z"), "alphabetical"), option("QWERTY", "qwerty"), option("AZERTY", "azerty"), option("QWERTZ", "qwertz"))),
		kit.Field(say.T("Accents, from the next word"), setting(d, func(s *profile.Settings) *bool { return &s.StrictAccents },
			option(say.T("E finds É too"), false), option(say.T("Strict: É has its own key"), true))),
		kit.Field(say.T("English spelling"), d.spelling()),
		kit.Field(say.T("Translate pictures into"), d.ownLanguage()),
		kit.Field(say.T("Animation and sound"), kit.Grid(2,
			setting(d, func(s *profile.Settings) *bool { return &s.Animation }, option(say.T("Animated"), true), option(say.T("Still"), false)),
			setting(d, func(s *profile.Settings) *bool { return &s.Muted }, option(say.T("Sound"), false), option(say.T("Silent"), true)))),
		kit.Field(say.T("Voice"), d.voice()),
	), dialog.Closer(say.T("Done"), kit.Primary, nil))
}

func (d *settingsDialog) spelling() fyne.CanvasObject {
	chosen := profile.American
	if d.preferences().British {
		chosen = profile.British
	}
	return kit.Options(chosen, func(spelling string) {
		d.try(d.profile.ChangeSettings(func(s *profile.Settings) { s.Spelling = spelling }))
	}, option(say.T("American: color"), profile.American), option(say.T("British: colour"), profile.British))
}

func (d *settingsDialog) ownLanguage() fyne.CanvasObject {
	own, _ := alphabet.Lookup(d.preferences().Language)
	return d.languages.picker(d.pictured(), own, func(l alphabet.Language) {
		d.try(d.profile.ChangeSettings(func(s *profile.Settings) { s.Language = l.Code }))
	})
}

// voice offers its setting or, if the language in play has no voice, says how to get one.
func (d *settingsDialog) voice() fyne.CanvasObject {
	language, _ := alphabet.Lookup(d.speech.session.View().Alphabet.Language())
	if advice := d.speech.advice(cmp.Or(language, alphabet.English())); advice != "" {
		return kit.NewLabel(advice, kit.Note)
	}
	return setting(d, func(s *profile.Settings) *bool { return &s.VoiceOnRequest },
		option(say.T("Says each word at the end"), false), option(say.T("Only when asked"), true))
}
