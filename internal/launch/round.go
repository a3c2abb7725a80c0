package launch

import (
	"cmp"
	"fmt"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/session"
	"hangman/internal/store"
)

// Round holds the flags that choose the first round.
type Round struct {
	Category string  `xor:"source" placeholder:"NAME" help:"Take the words from this category."`
	Level    string  `placeholder:"LEVEL" help:"Allow 10 misses (relaxed), 8 (normal) or 6 (tough)."`
	Word     *string `xor:"words" placeholder:"TEXT" help:"Play this word or phrase, for no points."`
	File     string  `xor:"source,words" placeholder:"FILE" help:"Take the words from this file, without storing it."`
	Lang     string  `placeholder:"CODE" help:"The language of the word, the file or the category, such as fr."`
	Player   string  `placeholder:"NAME" help:"Play as this player, who is added if new."`
	Reading
}

// AsksForRound reports whether the flags describe a round, and so call for a new one.
func (r Round) AsksForRound() bool { return r != Round{Player: r.Player} }

// Choose applies the player, the category and the level to a session.
// Remarks on a file become the session's notices.
func (r Round) Choose(s *session.Session) error {
	if _, err := store.CleanName(r.Player); err != nil && r.Player != "" {
		return WrongCall{err}
	}
	if err := s.Join(r.Player); err != nil {
		return err
	}
	language, err := Language(r.Lang)
	if err != nil {
		return err
	}
	category, level := s.Category(), s.Level()
	if r.Level != "" {
		if level, err = game.ParseLevel(r.Level); err != nil {
			return WrongCall{err}
		}
	}
	if r.Word != nil {
		language = alphabet.Language{} // It is the word's language, then, and not the category's.
	}
	switch {
	case r.File != "":
		read, err := r.Read(r.File, r.Lang)
		if err != nil {
			return err
		}
		s.Notify(phrase.Remarks(read)...)
		category = s.OfferFile(ListOf(s, r.File, read))
	case r.Category != "" || language.Code != "" && language != category.Language:
		if category, err = s.Catalog().Find(r.Category, language.Code); err != nil {
			return WrongCall{err}
		}
	}
	return s.Choose(category, level)
}

// Deal starts the first round: on the word, if there is one.
func (r Round) Deal(s *session.Session) error {
	if r.Word == nil {
		return s.Deal()
	}
	language, err := Language(cmp.Or(r.Lang, "en"))
	if err != nil {
		return err
	}
	if err := s.Supply(*r.Word, language); err != nil {
		return WrongCall{err}
	}
	return nil
}

// Language returns the language that a --lang flag names, or the zero one for an empty flag.
func Language(flag string) (alphabet.Language, error) {
	language, ok := alphabet.Lookup(flag)
	if ok || flag == "" {
		return language, nil
	}
	var codes []string
	for _, l := range alphabet.Languages() {
		codes = append(codes, l.Code)
	}
	return language, WrongCall{fmt.Errorf("there is no language %q: choose from %s", flag, strings.Join(codes, ", "))}
}
