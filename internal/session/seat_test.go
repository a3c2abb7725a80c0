package session_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/modes"
	"hangman/internal/session"
)

// seeds gives each session other random numbers, and each run of the tests the same.
var seeds atomic.Uint64

// seat is a session with the real modes, driven as a front end drives it.
type seat struct {
	*session.Session
	t testing.TB
}

func worldIn(folder string) session.World {
	return session.World{Folder: folder, Now: time.Now, Random: rand.New(rand.NewPCG(seeds.Add(1), 0)), NewModes: modes.All}
}

// sit opens a window's session on a data folder.
func sit(t testing.TB, folder string) seat {
	t.Helper()
	return sitAt(t, folder, nil)
}

// sitAt is sit with a clock that shows whatever now points to.
func sitAt(t testing.TB, folder string, now *time.Time) seat {
	t.Helper()
	world := worldIn(folder)
	world.InWindow = true
	if now != nil {
		world.Now = func() time.Time { return *now }
	}
	p := open(t, world)
	p.must(p.Saves.Reopen())
	return p
}

func open(t testing.TB, world session.World) seat {
	t.Helper()
	s, err := session.Open(world)
	p := seat{s, t}
	p.must(err)
	t.Cleanup(func() { p.must(s.Store.Close()) })
	p.must(s.Join(""))
	return p
}

func (p seat) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func expect[Value comparable](t testing.TB, what string, got, want Value) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (p seat) secret() string { return p.Round().Game.Setup().Entry.Text }

func (p seat) move(action game.Action, text string) {
	p.t.Helper()
	p.must(p.Play(game.Move{Action: action, Text: text}))
}

func (p seat) guess(letters string) {
	p.t.Helper()
	for _, letter := range letters {
		p.move(game.GuessLetter, string(letter))
	}
}

func (p seat) win() {
	p.t.Helper()
	p.move(game.GuessWord, p.secret())
}

func (p seat) supply(word string) {
	p.t.Helper()
	p.must(modes.Supply(p.Session, word, alphabet.English()))
}

func (p seat) choose(name string, level game.Level) {
	p.t.Helper()
	category, err := p.Library.Find(name, "")
	p.must(err)
	p.must(p.Choose(category, level))
	p.must(p.Modes.Home().Deal())
}

// addList stores a list of entries, each of which is a word or "word=clue".
func (p seat) addList(name, language string, entries ...string) *library.Category {
	p.t.Helper()
	draft := library.Draft{Name: name}
	draft.Language, _ = alphabet.Lookup(language)
	for _, entry := range entries {
		text, clue, _ := strings.Cut(entry, "=")
		draft.Entries = append(draft.Entries, game.Entry{Text: text, Clue: clue})
	}
	return p.save(draft)
}

func (p seat) save(draft library.Draft) *library.Category {
	p.t.Helper()
	list, err := p.Library.Save(draft)
	p.must(err)
	p.must(p.Library.Refresh(list))
	return list
}

func (p seat) addPlayer(name string) {
	p.t.Helper()
	p.must(p.Profile.Add(name))
	p.must(p.Saves.SwitchPlayer(name))
}

func (p seat) saved() []session.Saved {
	p.t.Helper()
	saved, err := p.Saves.List()
	p.must(err)
	return saved
}

// prompt is a mode's prompt, answered as a player answers it.
type prompt struct {
	*session.Prompt
	seat seat
}

func (p seat) follow(next *session.Prompt, err error) prompt {
	p.t.Helper()
	p.must(err)
	return prompt{next, p}
}

func (p seat) start(mode string, list *library.Category) prompt {
	p.t.Helper()
	if list == nil {
		list, _ = p.Choice()
	}
	return p.follow(p.Start(p.Modes.Named(mode), list))
}

func (p seat) next() prompt {
	p.t.Helper()
	return p.follow(p.View().Next.Do())
}

// partsOf returns a prompt's parts of one type, those in groups too.
func partsOf[Kind session.Part](parts []session.Part) []Kind {
	var found []Kind
	for _, part := range parts {
		if group, ok := part.(session.Group); ok {
			found = append(found, partsOf[Kind](group)...)
		} else if wanted, ok := part.(Kind); ok {
			found = append(found, wanted)
		}
	}
	return found
}

func (p prompt) pick(option string) prompt {
	p.seat.t.Helper()
	for _, pick := range partsOf[session.Pick](p.Parts) {
		if i := slices.IndexFunc(pick.Options, func(text string) bool { return strings.HasPrefix(text, option) }); i >= 0 {
			pick.Choose(i)
			return p
		}
	}
	p.seat.t.Fatalf("%s has no option %q", p.Title, option)
	return p
}

func (p prompt) fill(label, text string) prompt {
	fields := partsOf[session.Field](p.Parts)
	*fields[slices.IndexFunc(fields, func(f session.Field) bool { return f.Label == label })].Value = text
	return p
}

// action returns the one that has a label. Its label is empty if there is none.
func (p prompt) action(label string) session.Action {
	for _, action := range append(slices.Concat(partsOf[session.Buttons](p.Parts)...), p.Actions...) {
		if action.Label == label {
			return action
		}
	}
	return session.Action{}
}

func (p prompt) press(label string) {
	p.seat.t.Helper()
	if p.action(label).Label == "" {
		p.seat.t.Fatalf("%s has no action %q", p.Title, label)
	}
	p.seat.follow(p.action(label).Do())
}
