package launch

import (
	"cmp"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/modes"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
	"hangman/internal/wordlist"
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

// Choose applies the player, the category and the level to a session. It checks
// them all first, so that a wrong call changes nothing. Remarks on a file become the session's notices.
func (r Round) Choose(s *session.Session) error {
	level, err := game.ParseLevel(cmp.Or(r.Level, game.Normal.String()))
	if err == nil && r.Player != "" {
		_, err = store.CleanName(r.Player)
	}
	if err != nil {
		return WrongCall{err}
	}
	category, err := r.category(s)
	if err != nil {
		return err
	}
	if err := s.Join(r.Player); err != nil {
		return err
	}
	usualCategory, usualLevel := s.Choice()
	if r.Level == "" {
		level = usualLevel
	}
	if r.Category+r.File == "" && (category == nil || category.Language == usualCategory.Language) {
		category = usualCategory
	}
	return s.Choose(category, level)
}

// category returns the one that the flags ask for, or nil.
func (r Round) category(s *session.Session) (*library.Category, error) {
	language, err := Language(r.Lang)
	if err != nil {
		return nil, err
	}
	if r.Word != nil {
		if _, err := game.Supplied(game.Entry{Text: *r.Word}, r.wordLanguage(), game.Normal, false); err != nil {
			return nil, WrongCall{err}
		}
		language = alphabet.Language{} // It is the word's language, and not the category's.
	}
	switch {
	case r.File != "":
		read, err := r.Read(r.File, r.Lang)
		if err != nil {
			return nil, err
		}
		s.Store.Notify(phrase.Remarks(read)...)
		return s.Library.Lend(s.Library.DraftOf(read, wordlist.NameOf(r.File))), nil
	case r.Category+language.Code == "":
		return nil, nil
	}
	category, err := s.Library.Find(r.Category, language.Code)
	if err != nil {
		return nil, WrongCall{err}
	}
	return category, nil
}

func (r Round) wordLanguage() alphabet.Language {
	language, _ := alphabet.Lookup(r.Lang)
	return cmp.Or(language, alphabet.English())
}

// Deal starts the first round, after Choose: on the word, if there is one.
func (r Round) Deal(s *session.Session) error {
	if r.Word == nil {
		return s.Deal()
	}
	return modes.Supply(s, *r.Word, r.wordLanguage())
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
	return language, WrongCall{say.Errorf("there is no language %q: choose from %s", flag, strings.Join(codes, ", "))}
}
