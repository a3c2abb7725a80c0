package game

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"hangman/internal/alphabet"
)

// Round is one word being guessed. It is a value: Play returns a new one.
type Round struct {
	setup  Setup
	keys   alphabet.Alphabet
	places []place
	turns  []Turn // Only those that count.
}

// place is one character of the word, or a whole note, and the key that reveals it: 0 if it is never hidden.
type place struct {
	text  string
	key   rune
	given bool
}

// New starts a round, or says why the setup can't be played.
func New(setup Setup) (Round, error) {
	if err := setup.check(); err != nil {
		return Round{}, err
	}
	r := Round{setup: setup, keys: setup.Alphabet()}
	for _, part := range setup.parts() {
		if part.Given {
			r.places = append(r.places, place{text: part.Text, given: true})
			continue
		}
		for _, text := range r.keys.Split(part.Text) {
			p := place{text: text}
			if first, _ := utf8.DecodeRuneInString(text); alphabet.IsLetter(first) {
				p.key, _ = r.keys.Key(first)
			}
			r.places = append(r.places, p)
		}
	}
	return r, nil
}

// Replay rebuilds a round from its setup and the moves that counted.
func Replay(setup Setup, moves []Move) (Round, error) {
	r, err := New(setup)
	if err != nil {
		return Round{}, err
	}
	for i, move := range moves {
		var turn Turn
		r, turn = r.Play(move)
		if !turn.Result.Counts() {
			return Round{}, fmt.Errorf("move %d (%s %q) breaks the rules", i+1, move.Action, move.Text)
		}
	}
	return r, nil
}

// WithEntry returns the round as if it had been played on another entry, which some other
// texts also win. It returns false if that would contradict any answer so far.
func (r Round) WithEntry(entry Entry, also ...string) (Round, bool) {
	setup := r.setup
	setup.Entry = entry
	setup.Also = also
	other, err := Replay(setup, r.Moves())
	return other, err == nil && slices.Equal(other.turns, r.turns) && other.Pattern() == r.Pattern()
}

// Play makes a move. It returns the round after it, and what came of it.
func (r Round) Play(move Move) (Round, Turn) {
	turn := r.judge(move)
	turn.Move = move
	turn.Forgiven = turn.Result == Miss && r.NextMissIsFree()
	if turn.Result.Counts() {
		r.turns = append(slices.Clip(r.turns), turn)
	}
	return r, turn
}

func (r Round) judge(move Move) Turn {
	if r.State() != Playing {
		return Turn{Result: Over}
	}
	if r.setup.Spelled {
		return r.judgeSpelled(move)
	}
	switch move.Action {
	case GuessLetter:
		return r.judgeLetter(move.Text)
	case GuessWord:
		return r.judgeWord(move.Text)
	case ShowClue, RevealLetter, RevealVowel, ForgiveMiss, RuleOut:
		return r.judgeHint(move.Action)
	case GiveUp:
		return Turn{Result: GaveUp}
	}
	return Turn{Result: NotALetter}
}

func (r Round) judgeLetter(text string) Turn {
	pieces := r.keys.Split(strings.TrimSpace(text))
	if len(pieces) != 1 {
		return Turn{Result: NotALetter}
	}
	letter, _ := utf8.DecodeRuneInString(pieces[0])
	key, ok := r.keys.Key(letter)
	switch {
	case !alphabet.IsLetter(letter):
		return Turn{Result: NotALetter}
	case !ok:
		return Turn{Result: NoSuchKey, Key: letter}
	case r.Tried(key):
		return Turn{Result: Repeat, Key: key}
	case r.occurrences(key) == 0:
		return Turn{Result: Miss, Key: key}
	}
	return Turn{Result: Hit, Key: key, Found: r.occurrences(key)}
}

func (r Round) judgeWord(text string) Turn {
	guess := spell(r.keys, text)
	switch {
	case guess.letters == "":
		return Turn{Result: NotALetter}
	case r.wins(text):
		return Turn{Result: Hit, Found: r.blanks()}
	case slices.ContainsFunc(r.turns, func(t Turn) bool { return t.Action == GuessWord && spell(r.keys, t.Text) == guess }):
		return Turn{Result: Repeat}
	}
	return Turn{Result: Miss}
}

func (r Round) wins(guess string) bool {
	return slices.ContainsFunc(r.answers(), func(answer string) bool {
		if spell(r.keys, guess).matches(spell(r.keys, answer)) {
			return true
		}
		return r.setup.Rules >= 2 && spell(r.keys, r.withAnd(guess)).matches(spell(r.keys, r.withAnd(answer)))
	})
}

// withAnd spells out each "&" of a text.
func (r Round) withAnd(text string) string {
	and := map[string]string{"es": "y", "fr": "et", "de": "und", "it": "e", "pt": "e", "nl": "en"}[r.setup.Language]
	return strings.ReplaceAll(text, "&", " "+cmp.Or(and, "and")+" ")
}

// CouldBe reports whether a guess at the whole word agrees with all that the board and the keys show.
// Since it may leave out an article, it is held against the rest of the board too.
func (r Round) CouldBe(guess string) bool {
	if r.wins(guess) {
		return true
	}
	boards := [][]place{r.places}
	if article, _ := CutArticle(r.setup.Answer(), r.setup.Language); article != "" {
		end := slices.IndexFunc(r.places, func(p place) bool { return p.key == 0 })
		boards = append(boards, r.places[max(0, end):])
	}
	for _, board := range boards {
		if r.agrees(board, guess) || r.agrees(board, r.withAnd(guess)) {
			return true
		}
	}
	return false
}

func (r Round) agrees(board []place, guess string) bool {
	board = slices.DeleteFunc(slices.Clone(board), func(p place) bool { return p.key == 0 })
	letters := slices.DeleteFunc([]rune(r.keys.Spell(guess)), func(c rune) bool { return !alphabet.IsLetter(c) })
	return slices.EqualFunc(board, letters, func(p place, letter rune) bool {
		if r.hides(p) {
			return !r.Tried(letter)
		}
		return letter == p.key
	})
}

// answers returns every text that wins.
func (r Round) answers() []string {
	return append([]string{r.setup.Answer(), r.setup.Entry.Text}, r.setup.Also...)
}
