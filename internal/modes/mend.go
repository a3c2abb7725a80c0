package modes

import (
	"cmp"
	"slices"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/session"
)

// How a match follows its list, and a typo is mended with no word shown that is still to be guessed.

// upToDate returns a word of a match as its list now has it, and whether that has changed it.
func (c *classroom) upToDate(p plan, word library.Word) (fresh library.Word, isChanged bool) {
	list, place := c.session.Library.Source(word)
	if place >= 0 {
		entry := list.Entries()[place]
		isChanged = entry.Text != word.Entry.Text || entry.Clue != "" && entry.Clue != word.Entry.Clue
	}
	if isChanged {
		word = list.Word(list.Entries()[place], word.Level, c.session.Preferences())
	}
	word.FreeClue = word.FreeClue || p.ShowClue
	return word, isChanged
}

// followList brings the word in hand up to date with its list.
func (c *classroom) followList() error {
	round := c.session.Round()
	if round.Turn >= len(c.plan.Words) {
		return nil
	}
	word, isChanged := c.upToDate(c.plan, library.Word{Setup: round.Game.Setup(), List: c.plan.Words[round.Turn].List})
	if !isChanged {
		return nil
	}
	return c.replaceInHand(word.Setup)
}

// replaceInHand keeps the guesses. A round that has ended keeps its result, and so its old word if the new one would change that.
func (c *classroom) replaceInHand(setup game.Setup) error {
	was := c.session.Round().Game
	revised, err := played(setup, was.Moves())
	if err != nil || was.State() != game.Playing && revised.State() != was.State() {
		return err
	}
	return c.revise(setup, revised.Moves())
}

func (c *classroom) askMend(isInHand bool) (*session.Prompt, error) {
	round := c.session.Round()
	isSecret := !isInHand || round.Game.State() == game.Playing
	var wrong, again string
	var mended game.Entry
	hint := say.T("Leave it empty to keep it")
	if !isSecret {
		mended = round.Game.Setup().Entry
	}
	picked := isInHand
	parts := []session.Part{session.PickOne(say.T("Which"), &picked, []session.Option[bool]{
		{Text: say.T("The word on the screen"), Value: true}, {Text: say.T("Another word of this match"), Value: false},
	})}
	if !isInHand {
		parts = append(parts, session.Field{Label: say.T("As it is now"), Value: &wrong, Hidden: true})
	}
	parts = append(parts, session.Field{Label: say.T("The right spelling"), Hint: hint, Value: &mended.Text, Hidden: isSecret})
	if isSecret {
		parts = append(parts, session.Field{Label: say.T("Once more"), Value: &again, Hidden: true})
	}
	parts = append(parts,
		session.Field{Label: say.T("Clue"), Hint: hint, Value: &mended.Clue, Hidden: isSecret},
		note(say.T("The match uses it at once. If the list is your own, that is mended too.")))
	if isSecret {
		parts = append(parts, note(say.T("What you type is hidden from the class.")))
	}
	mend := primary(say.T("Mend"), func() error {
		if isSecret && again != mended.Text {
			return say.Error("the two spellings differ")
		}
		place := round.Turn
		if !isInHand {
			place = slices.IndexFunc(c.plan.Words, func(word library.Word) bool {
				word, _ = c.upToDate(c.plan, word)
				return strings.EqualFold(word.Entry.Text, plain.Line(wrong)) || strings.EqualFold(word.Answer(), plain.Line(wrong))
			})
		}
		return c.mend(place, mended.Tidy())
	})
	return &session.Prompt{
		Title: say.T("Mend a typo"), Parts: parts, Actions: []session.Action{cancel(), mend},
		AfterPick: func() (*session.Prompt, error) {
			if picked == isInHand {
				return nil, nil
			}
			return c.askMend(picked)
		},
	}, nil
}

// mend gives one of the plan's words whichever of a text and a clue is not empty.
func (c *classroom) mend(place int, mended game.Entry) error {
	if place < 0 || place >= len(c.plan.Words) {
		return say.Error("this match has no such word")
	}
	word, err := c.mended(c.plan.Words[place], mended)
	if err != nil {
		return err
	}
	if err := c.changePlan(func(p *plan) { p.Words[place] = word }); err != nil {
		return err
	}
	if place == c.session.Round().Turn {
		word, _ = c.upToDate(c.plan, word)
		err = c.replaceInHand(word.Setup)
	}
	c.news = say.T("It is mended.")
	return err
}

// mended changes a word, and its list too if that is the player's own.
func (c *classroom) mended(word library.Word, with game.Entry) (library.Word, error) {
	s := c.session
	change := func(entry *game.Entry) {
		entry.Text = cmp.Or(with.Text, entry.Text)
		if with.Clue != "" && with.Clue != word.Entry.Clue { // Or a borrowed clue would be stored.
			entry.Clue = with.Clue
		}
	}
	list, place := s.Library.Source(word)
	if place < 0 {
		change(&word.Entry)
		language, _ := alphabet.Lookup(word.Language)
		setup, err := game.Supplied(word.Entry, cmp.Or(language, alphabet.English()), word.Level, s.Profile.Settings.StrictAccents)
		setup.FreeClue = word.FreeClue
		return library.Word{Setup: setup}, err
	}
	draft := list.Draft()
	change(&draft.Entries[place])
	list, err := s.Library.Save(draft)
	if err != nil {
		return word, err
	}
	return list.Word(list.Entries()[place], word.Level, s.Preferences()), s.Library.Refresh(list)
}
