package session_test

import (
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/session"
)

func TestSpeechNeverGivesAwayAWordInPlay(t *testing.T) {
	p := newPupil(t, "")
	list := p.addList("Week 1", "en", "friend=My best friend is here.")
	for _, mode := range p.Modes {
		dealer, ok := mode.(session.Dealer)
		if !ok || mode.About().ForYoung {
			continue
		}
		p.must(p.Choose(list, game.Normal))
		p.must(dealer.Deal())
		if choice := p.View().Choice; choice != nil {
			p.must(choice.Offers[0].Take())
		}
		p.move(game.ShowClue, "")
		if speech := p.Speech(); speech.Word.Text != "" || strings.Contains(speech.Clue.Text, p.secret()) {
			t.Errorf("%s: got %+v while %q is in play", mode.About().Name, speech, p.secret())
		}
		p.move(game.GiveUp, "")
		expect(t, mode.About().Name+" at its end", p.Speech().Word, session.Line{Text: p.secret(), Locale: "en-US"})
	}
	p.must(p.Profile.ChangeSettings(func(s *profile.Settings) { s.Spelling = profile.British }))
	p.teach(list, false)
	expect(t, "a spelling", p.Speech(), session.Speech{
		Word: session.Line{Text: "friend", Locale: "en-GB"}, Clue: session.Line{Text: "My best friend is here.", Locale: "en-GB"},
	})
}

func TestAClueIsSaidInItsOwnLanguage(t *testing.T) {
	p := newPupil(t, "")
	for i, c := range [][3]string{
		{"fr", "le chien=the dog", "en-US"}, {"fr", "épuisé=exhausted", "en-US"}, {"fr", "chien=Il aboie et remue la queue.", "fr"},
		{"fr", "chien=Mon chien dort.", "fr"}, {"de", "der Hund=an animal that barks at the postman", "en-US"},
		{"ru", "кот=Он ловит мышей.", "ru"}, {"ru", "кот=tomcat", "en-US"},
	} {
		p.teach(p.addList(numbered(9)[i], c[0], c[1]), false)
		expect(t, c[1], p.Speech().Clue.Locale, c[2])
	}
}

func TestTheGamesOwnCluesAreSaidInTheirLanguage(t *testing.T) {
	p := newPupil(t, "")
	for _, category := range p.Library.All() {
		if category.Group != library.Themed || category.Language.Code == "en" {
			continue
		}
		p.must(p.Choose(category, game.Normal))
		for range 20 {
			p.must(p.Deal())
			p.move(game.ShowClue, "")
			expect(t, p.View().Entry.Clue, p.Speech().Clue.Locale, category.Language.Code)
		}
	}
}
