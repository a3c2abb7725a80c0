package modes

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// young is the game of a child who can't read yet: short picture words, which can't be lost.
// Its rounds are a series for each language, so the one that was left is taken up again.
type young struct{ session *session.Session }

var faces = []string{"turtle", "fox", "cat", "dog", "rabbit", "panda", "lion", "frog", "owl", "unicorn", "robot", "butterfly"}

// The wrong keys start to fade after some misses, and a few misses later they are all gone.
const (
	freeMisses = 2
	fadeSteps  = 3
)

func (*young) About() session.About {
	return session.About{Name: profile.Young, Title: say.T("A young child"), IsMatch: true, ForYoung: true, Shelf: session.NoShelf}
}

func (y *young) language() alphabet.Language {
	language, _ := alphabet.Lookup(y.session.Preferences().Language)
	return language
}

func (y *young) Deal() error {
	s := y.session
	category := library.ShortPictures(y.language())
	var entry game.Entry
	err := s.Profile.Do(func() (err error) {
		entry, err = s.Library.Deal(s.Profile.Player.ID, category, s.Random)
		return err
	})
	if err != nil {
		return err
	}
	preferences := s.Preferences()
	preferences.StrictAccents = false
	setup := category.Setup(entry, game.Relaxed, preferences)
	setup.Entry.Clue = ""
	setup.FreeClue = true
	setup.NoHints = true
	return s.Begin(store.Round{
		Mode: profile.Young, Category: category.Key, Title: category.Title, Uncounted: true,
		Series: profile.Young + "/" + category.Language.Code, Turn: s.Profile.Totals.InMode(profile.Young).Played,
	}, setup)
}

// faded returns the wrong keys that are gone. They go in an order of the round's own.
func faded(r store.Round) string {
	setup := r.Game.Setup()
	word := setup.Alphabet().Spell(setup.Answer())
	wrong := slices.DeleteFunc([]rune(setup.Keys), func(key rune) bool { return strings.ContainsRune(word, key) })
	rand.New(rand.NewPCG(uint64(r.ID), 0)).Shuffle(len(wrong), func(i, j int) { wrong[i], wrong[j] = wrong[j], wrong[i] })
	steps := min(max(0, r.Game.Misses()-freeMisses), fadeSteps)
	return string(wrong[:len(wrong)*steps/fadeSteps])
}

// Play lets no move lose: a key that has faded does nothing, and nor does anything but a key or the word.
func (y *young) Play(move game.Move) error {
	round := y.session.Round()
	_, turn := round.Game.Play(move)
	if turn.Result == game.GaveUp || turn.Result == game.Miss && (turn.Key == 0 || strings.ContainsRune(faded(round), turn.Key)) {
		return nil
	}
	return y.session.Advance(round, move)
}

func (y *young) Describe(v *session.View) {
	player := y.session.Profile
	album := player.Totals.Album
	v.Heading = player.Player.Name
	v.Child = &session.Child{Face: cmp.Or(player.Settings.Face, faces[0]), Faded: faded(y.session.Round()), Stars: len(album.Stars), Album: album.Stickers}
	v.Unused = slices.DeleteFunc(v.Unused, func(key rune) bool { return strings.ContainsRune(v.Child.Faded, key) })
	v.Next.Label = say.T("Next word")
	if v.Over() && len(album.Stars) == 0 && len(album.Stickers) > 0 {
		v.Child.Stars = profile.WordsForASticker
		v.Child.Sticker = album.Stickers[len(album.Stickers)-1]
	}
}

// Ask adds a young child or, if one is playing, changes their face and language.
func (y *young) Ask(*library.Category) (*session.Prompt, error) {
	s := y.session
	var name string
	face, language := cmp.Or(s.Profile.Settings.Face, faces[0]), y.language()
	parts := []session.Part{
		session.PickPicture{Label: say.T("Face"), Value: &face, Among: faces},
		session.PickLanguage{Label: say.T("Language"), Value: &language, Among: s.Library.Languages()},
	}
	apply := func(settings *profile.Settings) {
		settings.Face = face
		settings.Language = language.Code
	}
	if s.Profile.Settings.IsYoung() {
		return &session.Prompt{Title: s.Profile.Player.Name, Parts: parts, Actions: []session.Action{
			cancel(),
			{Label: say.T("No longer a young child"), Do: session.Then(func() error { return y.change(growUp) })},
			primary(say.T("Save"), func() error { return y.change(apply) }),
		}}, nil
	}
	add := func() error {
		if err := s.Profile.Add(name); err != nil {
			return err
		}
		if err := s.Join(name); err != nil {
			return err
		}
		return y.change(func(settings *profile.Settings) {
			apply(settings)
			settings.Figure = "snowman"
			settings.Letters = profile.Small
			settings.KeyLayout = "alphabetical"
			settings.Muted = false
		})
	}
	return &session.Prompt{
		Title: say.T("Add a young child"),
		Parts: append([]session.Part{
			note(say.T("A game for a child who can't read yet: big pictures, short words, a voice and stickers, and no losing. " +
				"All else is behind the button for grown-ups, which asks two sums.")),
			session.Field{Label: say.T("Name"), Value: &name},
		}, parts...),
		Actions: []session.Action{cancel(), primary(say.T("Add"), add)},
	}, nil
}

func growUp(settings *profile.Settings) {
	settings.Face = ""
	settings.InWindow = 0
}

// change applies new settings, and shows the round that they call for.
func (y *young) change(settings func(*profile.Settings)) error {
	if err := y.session.Profile.ChangeSettings(settings); err != nil {
		return err
	}
	return y.session.Saves.Reopen()
}
