package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/ink"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/ui/internal/kit"
	"hangman/ui/internal/sound"
)

// figure returns the one that the player has chosen.
func (w *window) figure() extraparts.Figure {
	name := w.session.Player().Settings.Figure
	return w.figures[max(0, slices.IndexFunc(w.figures, func(f extraparts.Figure) bool { return f.Name == name }))]
}

// setting returns a row of options for one field of the settings. A choice applies at once.
func setting[Value comparable](w *window, field func(*store.Settings) *Value, options ...kit.Option[Value]) *fyne.Container {
	now := w.session.Player().Settings
	return kit.Options(*field(&now), func(value Value) {
		w.try(w.session.ChangeSettings(func(s *store.Settings) { *field(s) = value }))
	}, options...)
}

func (w *window) showSettings() {
	var options []kit.Option[string]
	for _, figure := range w.figures {
		options = append(options, option(figure.Title, figure.Name))
	}
	figures, pictures := setting(w, func(s *store.Settings) *string { return &s.Figure }, options...), kit.Grid(len(w.figures))
	for i, object := range figures.Objects {
		if button, ok := object.(fyne.Tappable); ok {
			pictures.Add(kit.Sized(100, kit.NewProxy(thumbnail(w.figures[i]), button)))
		}
	}
	d := w.stage.NewDialog(say.F("Settings for %s", w.session.Player().Name), 740)
	d.Open(kit.Column(
		kit.Field(say.T("Figure"), kit.Stack(5, pictures, figures)),
		kit.Field(say.T("Theme"), setting(w, func(s *store.Settings) *string { return &s.Theme },
			option(say.T("System"), string(kit.System)), option(say.T("Light"), string(kit.Light)), option(say.T("Dark"), string(kit.Dark)),
			option(say.T("Contrast"), string(kit.Contrast)))),
		kit.Field(say.T("Letter keys"), setting(w, func(s *store.Settings) *string { return &s.KeyLayout },
			option(say.T("A to Z"), "alphabetical"), option("QWERTY", "qwerty"), option("AZERTY", "azerty"), option("QWERTZ", "qwertz"))),
		kit.Field(say.T("Accents, from the next word"), setting(w, func(s *store.Settings) *bool { return &s.StrictAccents },
			option(say.T("E finds É too"), false), option(say.T("Strict: É has its own key"), true))),
		kit.Field(say.T("Animation and sound"), kit.Grid(2,
			setting(w, func(s *store.Settings) *bool { return &s.Animation }, option(say.T("Animated"), true), option(say.T("Still"), false)),
			setting(w, func(s *store.Settings) *bool { return &s.Muted }, option(say.T("Sound"), false), option(say.T("Silent"), true)))),
	), d.Closer(say.T("Done"), kit.Primary, nil))
}

// thumbnail shows a figure with all its parts.
func thumbnail(figure extraparts.Figure) fyne.CanvasObject {
	easel := ink.NewEasel()
	easel.Draw(figure.Scene, 0)
	for _, part := range figure.Parts {
		easel.Draw(part, 0)
	}
	return paint.NewPicture(func(p *paint.Painter) {
		p.Fill(p.Area(), kit.Zoom(10), figure.Backdrop)
		p.Put(easel, p.Area().Inset(kit.Zoom(4), kit.Zoom(4)))
	})
}

func (w *window) toggleSound() {
	w.try(w.session.ChangeSettings(func(s *store.Settings) { s.Muted = !s.Muted }))
	w.sound(sound.Hit)
}
