package session_test

import (
	"slices"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/session"
)

func (p seat) addChild(name string, language alphabet.Language) {
	p.t.Helper()
	ask := p.start(profile.Young, nil).fill("Name", name)
	*partsOf[session.PickLanguage](ask.Parts)[0].Value = language
	ask.press("Add")
}

func TestAYoungChildCannotLoseInAnyLanguage(t *testing.T) {
	p := sit(t, "")
	for _, language := range p.Library.Languages() {
		p.addChild(language.Name, language)
		for range 3 {
			v := p.View()
			expect(t, "the keys' language", v.Alphabet.Language(), language.Code)
			word := v.Alphabet.Spell(p.secret())
			p.move(game.GiveUp, "")
			p.move(game.GuessWord, "wrong")
			p.guess(strings.Map(func(key rune) rune { // Every wrong key.
				if strings.ContainsRune(word, key) {
					return -1
				}
				return key
			}, v.Alphabet.Keys()))
			v = p.View()
			if v.Over() || v.Misses() > 5 || v.Entry.Picture == "" || slices.ContainsFunc(v.Unused, func(key rune) bool { return !strings.ContainsRune(word, key) }) {
				t.Fatalf("%s: %q is %s after %d misses, with the keys %q", language.Name, word, v.State, v.Misses(), string(v.Unused))
			}
			p.guess(string(v.Unused))
			expect(t, language.Name+" "+word, p.View().State, game.Won)
			p.next()
		}
		for _, entry := range library.ShortPictures(language).Entries() {
			if cells := len(language.Alphabet(false).Split(entry.Text)); cells > 6 {
				t.Errorf("%s: %q has %d blanks, want 6 at most", language.Name, entry.Text, cells)
			}
		}
		p.must(p.Saves.SwitchPlayer("Player 1"))
	}
}

func TestFiveWordsEarnAStickerAndTheGameReopensThere(t *testing.T) {
	p := sit(t, t.TempDir())
	p.addChild("Mia", alphabet.English())
	for word := 1; word <= 11; word++ {
		p.win()
		child := p.View().Child
		expect(t, "stars", child.Stars, (word-1)%5+1)
		expect(t, "a sticker", child.Sticker != "", word%5 == 0)
		p.next()
	}
	p.guess(p.secret()[:1])
	again := sit(t, p.Folder)
	expect(t, "the word, in a new window", again.View().Pattern, p.View().Pattern)
	expect(t, "its stickers", len(again.View().Child.Album), 2)

	again.addPlayer("A grown-up")
	expect(t, "a player who is added from there is no child", again.View().Child == nil && again.View().Letters == profile.Capitals, true)
	p.start(profile.Young, nil).press("No longer a young child")
	expect(t, "the child has grown up", p.View().Child == nil && p.View().Heading == "", true)
}
