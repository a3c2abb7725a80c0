package game

import (
	"cmp"
	"testing"

	"hangman/internal/alphabet"
)

func spelledRound(t *testing.T, code, text string) Round {
	t.Helper()
	language, _ := alphabet.Lookup(code)
	setup := Choices{}.Setup(Entry{Text: text}, language.Alphabet(false), Relaxed)
	setup.Spelled = true
	setup.Keys = SpellingKeys(language, []string{setup.Answer()})
	r, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestWhatCountsInASpelling(t *testing.T) {
	for _, c := range []struct {
		language, word, tried string
		want                  Result
	}{
		{"en", "friend", "friend", Hit}, {"en", "friend", "freind", Miss}, {"en", "February", " FEBRUARY ", Hit},
		{"en", "don’t", "don't", Hit}, {"en", "don't", "dont", Miss}, {"en", "a lot", "alot", Miss}, {"en", "Mr. Fox!", "mr  fox", Hit},
		{"en", "salt & pepper", "salt and pepper", Hit}, {"en", "cat", "?!", NotALetter},
		{"fr", "élève", "eleve", Miss}, {"fr", "élève", "éléve", Miss}, {"fr", "élève", "e\u0301le\u0300ve", Hit},
		{"fr", "sœur", "soeur", Hit}, {"fr", "jardin (m)", "jardin", Hit}, {"fr", "beau/belle", "belle", Hit},
		{"da", "æble", "aeble", Miss}, {"de", "Straße", "strasse", Miss}, {"de", "der Hund", "die Hund", Miss},
		{"ro", "pește", "peşte", Hit}, {"tr", "Irmak", "ırmak", Hit}, {"el", "ήλιος", "ηλιος", Miss},
		{"he", "שָׁלוֹם", "שלום", Hit}, {"he", "שלום", "שלומ", Miss}, {"ru", "за́мок", "замок", Hit}, {"ru", "мой", "мои", Miss},
		{"hi", "किताब", "कताब", Miss}, {"ko", "사과", "ㅅㅏㄱㅗㅏ", Hit}, {"ja", "きって", "きつて", Miss},
	} {
		if _, turn := spelledRound(t, c.language, c.word).Play(Move{GuessWord, c.tried}); turn.Result != c.want {
			t.Errorf("%q for %q: got result %d, want %d", c.tried, c.word, turn.Result, c.want)
		}
	}
}

func TestAWrongTryIsCopiedAndCountsOnce(t *testing.T) {
	r := spelledRound(t, "en", "friend")
	for _, step := range []struct {
		move     Move
		result   Result
		mustCopy bool
	}{
		{Move{GuessLetter, "f"}, NoHints, false}, {Move{Action: RevealLetter}, NoHints, false},
		{Move{GuessWord, "freind"}, Miss, true}, {Move{GuessWord, "frend"}, Miscopied, true}, {Move{GuessWord, "friend"}, Hit, false},
	} {
		var turn Turn
		if r, turn = r.Play(step.move); turn.Result != step.result || r.MustCopy() != step.mustCopy {
			t.Errorf("%v: got result %d and must copy %t, want %d and %t", step.move, turn.Result, r.MustCopy(), step.result, step.mustCopy)
		}
	}
	if r.State() != Won || r.Misses() != 1 {
		t.Errorf("got %s with %d misses, want won with 1", r.State(), r.Misses())
	}
}

func TestCompareShowsJustWhereItWentWrong(t *testing.T) {
	for _, c := range [][3]string{
		{"friend", "freind", "fr[e/i][i/e]nd"}, {"February", "febuary", "Feb[_/r]uary"}, {"until", "untill", "until[l/_]"},
		{"élève", "elève", "[e/é]lève"}, {"a lot", "alot", "a[_/ ]lot"}, {"ox", "", "[_/o][_/x]"},
	} {
		got := ""
		for _, column := range spelledRound(t, "fr", c[0]).Compare(c[1]) {
			if column.IsWrong {
				got += "[" + cmp.Or(column.Tried, "_") + "/" + cmp.Or(column.Right, "_") + "]"
			} else {
				got += column.Right
			}
		}
		if got != c[2] {
			t.Errorf("%q for %q: got %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestAlike(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"freind", "friend"}: true, {"jardin", "jardin (m pl)"}: true, {"Hund", "der Hund"}: true, {"eleve", "Élève"}: true,
		{"ecole", "École"}: true, {"cat", "dog"}: false, {"the cat", "the dog"}: false, {"because", "believe"}: false,
	} {
		if got := Alike(pair[0], pair[1]); got != want {
			t.Errorf("%q: got %t, want %t", pair, got, want)
		}
	}
}
