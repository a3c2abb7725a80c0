package modes

import (
	"slices"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/solver"
	"hangman/internal/store"
)

// evil is a host who changes the word whenever that contradicts no answer. A round's
// Extra holds the host's pool, and its setup the word of the moment, so a replay needs no host.
type evil struct{ session *session.Session }

const (
	evilName  = "evil"
	evilGrade = 5
)

func (*evil) About() session.About { return session.About{Name: evilName, Title: say.T("Evil host")} }

func (*evil) Describe(v *session.View) {
	v.Heading = say.T("Evil host · It cheats")
	v.SharedAs = v.Heading
	v.Greeting = say.T("Pick a letter. I warn you: I cheat.")
}

// level is that of the last round against the host, if it is in hand, or else the chosen one.
func (e *evil) level() game.Level {
	if round := e.session.Round(); round.Mode == evilName {
		return round.Game.Setup().Level
	}
	_, level := e.session.Choice()
	return level
}

func (e *evil) Ask(*library.Category) (*session.Prompt, error) {
	level := e.level()
	return &session.Prompt{
		Title: say.T("The evil host"),
		Parts: []session.Part{
			session.Text{Text: say.T("This host cheats! It keeps changing its word to dodge your letters, but it never contradicts an answer " +
				"that it has given, and it ends on a real word.")},
			session.Text{Text: say.T("There are no hints, and a guess at the whole word wins only when no other word fits. It can be beaten.")},
			inEnglish(), pickLevel(&level),
		},
		Actions: []session.Action{cancel(), primary(say.T("Take it on"), func() error { return e.begin(level) })},
	}, nil
}

func (e *evil) Deal() error { return e.begin(e.level()) }

func (e *evil) begin(level game.Level) error {
	var pool []game.Entry
	for _, entry := range library.EntriesOf(solver.DrawPool(int(level), e.session.Random)) {
		if spelled := e.session.Preferences().Spell(entry); len(spelled.Text) == len(entry.Text) {
			pool = append(pool, library.WithPicture(spelled))
		}
	}
	setup := game.NewSetup(pool[0], alphabet.English().Alphabet(false), level)
	setup.Also = library.OtherSpelling(setup.Answer())
	setup.Entry.Grade = evilGrade
	setup.NoHints = true
	return e.session.Begin(store.Round{Mode: evilName, Category: evilName, Scored: !e.session.Seeded, Extra: store.EncodeEntries(pool)}, setup)
}

func (e *evil) Play(move game.Move) error {
	round := e.session.Round()
	_, turn := round.Game.Play(move)
	if turn.Result == game.Hit || turn.Result == game.Miss {
		round = dodge(round, turn)
	}
	if after, _ := round.Game.Play(move); after.State() != game.Playing {
		round.Extra = ""
	}
	return e.session.Advance(round, move)
}

// dodge returns the round with the word that the host has in mind as it answers a
// guess, and with a pool of only those words that fitted before it.
func dodge(round store.Round, guess game.Turn) store.Round {
	var (
		fitting []game.Round
		pool    []game.Entry
		texts   []string
	)
	for _, entry := range store.DecodeEntries(round.Extra) {
		entry.Grade = evilGrade
		if other, fits := round.Game.WithEntry(entry, library.OtherSpelling(entry.Text)...); fits {
			fitting = append(fitting, other)
			pool = append(pool, entry)
			texts = append(texts, entry.Text)
		}
	}
	if len(fitting) < 2 {
		return round
	}
	round.Extra = store.EncodeEntries(pool)
	if guess.Action == game.GuessLetter {
		round.Game = fitting[solver.Dodge(texts, guess.Key)]
		return round
	}
	isOtherWord := func(r game.Round) bool {
		_, turn := r.Play(guess.Move)
		return turn.Result == game.Miss
	}
	round.Game = fitting[max(0, slices.IndexFunc(fitting, isOtherWord))]
	return round
}
