package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hangman/extraparts"
	"hangman/internal/ink"
	"hangman/internal/kit"
	"hangman/internal/paint"
	"hangman/internal/store"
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
	previews := kit.Grid(len(w.figures))
	var figures []kit.Option[string]
	for _, figure := range w.figures {
		previews.Add(kit.Sized(100, thumbnail(figure)))
		figures = append(figures, option(figure.Title, figure.Name))
	}
	d := w.stage.NewDialog("Settings for "+w.session.Player().Name, 740)
	d.Open(kit.Column(
		kit.Field("Figure", kit.Stack(5, previews, setting(w, func(s *store.Settings) *string { return &s.Figure }, figures...))),
		kit.Field("Theme", setting(w, func(s *store.Settings) *string { return &s.Theme },
			option("System", string(kit.System)), option("Light", string(kit.Light)), option("Dark", string(kit.Dark)))),
		kit.Field("Letter keys", setting(w, func(s *store.Settings) *string { return &s.KeyLayout },
			option("A to Z", "alphabetical"), option("QWERTY", "qwerty"), option("AZERTY", "azerty"), option("QWERTZ", "qwertz"))),
		kit.Field("Accents, from the next word", setting(w, func(s *store.Settings) *bool { return &s.StrictAccents },
			option("E finds É too", false), option("Strict: É has its own key", true))),
		kit.Field("Animation", setting(w, func(s *store.Settings) *bool { return &s.Animation },
			option("On", true), option("Off", false))),
	), d.Closer("Done", kit.Primary, nil))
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
