package game

import (
	"slices"
	"strings"
	"testing"

	"hangman/internal/alphabet"
)

func setupFor(code, word string) Setup {
	language, _ := alphabet.Lookup(code)
	return Setup{Entry: Entry{Text: word, Clue: "A clue.", Grade: 2}, Language: code, Keys: language.Alphabet(false).Keys(), Level: Normal, Rules: rules}
}

// play makes the moves of a script, which are apart by commas, and returns the last turn.
func play(t *testing.T, setup Setup, script string) (Round, Turn) {
	t.Helper()
	round, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	var turn Turn
	for step := range strings.SplitSeq(script, ",") {
		move, special := map[string]Move{"?": {Action: ShowClue}, "+": {Action: RevealLetter}, "!": {Action: GiveUp}}[step]
		if word, ok := strings.CutPrefix(step, "="); ok {
			move = Move{Action: GuessWord, Text: word}
		} else if !special {
			move = Move{Action: GuessLetter, Text: step}
		}
		round, turn = round.Play(move)
	}
	return round, turn
}

func TestAppleAfterSixGuesses(t *testing.T) {
	r, _ := play(t, setupFor("en", "apple"), "e,i,k,p,r,s")
	if r.State() != Playing || r.Pattern() != "_pp_e" || r.Left() != 4 || string(r.Unused()) != "abcdfghjlmnoqtuvwxyz" {
		t.Errorf("got %s, %s, %d left, unused %s", r.State(), r.Pattern(), r.Left(), string(r.Unused()))
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name, language, word, script string
		result                       Result
		pattern                      string
		left                         int
		state                        State
	}{
		{"a hit shows every occurrence", "en", "apple", "P", Hit, "_pp__", 8, Playing},
		{"a repeated miss is free", "en", "apple", "z,Z", Repeat, "_____", 7, Playing},
		{"two letters are free", "en", "apple", "ap", NotALetter, "_____", 8, Playing},
		{"a digit is free", "en", "apple", "4", NotALetter, "_____", 8, Playing},
		{"nothing is free", "en", "apple", "", NotALetter, "_____", 8, Playing},
		{"another script is free", "en", "apple", "ж", NoSuchKey, "_____", 8, Playing},
		{"only letters are hidden", "en", "R2-D2, it's me!", "z", Miss, "_2-_2, __'_ __!", 7, Playing},
		{"the last miss loses", "en", "a", "b,c,d,e,f,g,h,i", Miss, "_", 0, Lost},
		{"the end is final", "en", "a", "a,b", Over, "a", 8, Won},
		{"giving up loses", "en", "apple", "p,!", GaveUp, "_pp__", 8, Lost},
		{"a key covers its accents", "fr", "Élève", "e", Hit, "É_è_e", 8, Playing},
		{"an accent types its key", "fr", "Élève", "e,e\u0301", Repeat, "É_è_e", 8, Playing},
		{"Ñ is a letter", "es", "niño", "n", Hit, "n___", 8, Playing},
		{"sigma has two forms", "el", "σεισμός", "Σ", Hit, "σ__σ__ς", 8, Playing},
		{"Turkish has two Is", "tr", "Işık iz", "I", Hit, "I_ı_ __", 8, Playing},
		{"a word guess wins", "fr", "Crème brûlée!", "=CREMEBRULEE", Hit, "Crème brûlée!", 8, Won},
		{"a wrong word is one miss", "en", "apple", "=apples", Miss, "_____", 7, Playing},
		{"the same wrong word is free", "en", "apple", "=ample,=AMPLE!", Repeat, "_____", 7, Playing},
		{"a word needs letters", "en", "apple", "=12", NotALetter, "_____", 8, Playing},
		{"a word keeps real letters", "es", "año", "=ano", Miss, "___", 7, Playing},
		{"œ is two blanks", "fr", "cœur", "=coeur", Hit, "coeur", 8, Won},
		{"ss spells ß", "de", "Straße", "=STRASSE", Hit, "Straße", 8, Won},
		{"ß does not spell ss", "de", "Masse", "=Maße", Miss, "_____", 7, Playing},
		{"digits may be left out", "en", "Apollo 13", "=apollo", Hit, "Apollo 13", 8, Won},
		{"digits may not be wrong", "en", "Apollo 13", "=apollo 11", Miss, "______ 13", 7, Playing},
		{"a hint shows the leftmost key", "en", "banana", "b,+", Hint, "ba_a_a", 8, Playing},
		{"a revealed key is used", "en", "banana", "+,b", Repeat, "b_____", 8, Playing},
		{"the last key is not given", "en", "banana", "+,+,+", LastKey, "ba_a_a", 8, Playing},
		{"the clue is bought once", "en", "apple", "?,?", Repeat, "_____", 8, Playing},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, turn := play(t, setupFor(c.language, c.word), c.script)
			if turn.Result != c.result || r.Pattern() != c.pattern || r.Left() != c.left || r.State() != c.state {
				t.Errorf("got result %d, %q, %d left, %s", turn.Result, r.Pattern(), r.Left(), r.State())
			}
		})
	}
}

func TestAMissingClueCostsNothing(t *testing.T) {
	setup := setupFor("en", "apple")
	setup.Entry.Clue = ""
	if r, turn := play(t, setup, "?"); turn.Result != NoClue || len(r.Moves()) != 0 {
		t.Errorf("got result %d and moves %v", turn.Result, r.Moves())
	}
}

func TestCellsKeepTheSecretUntilTheEnd(t *testing.T) {
	r, _ := play(t, setupFor("en", "ox"), "o")
	if want := []Cell{{Text: "o", Key: 'o', Letter: true, Found: true, Direction: alphabet.LeftToRight}, {Letter: true, Direction: alphabet.LeftToRight}}; !slices.Equal(r.Cells(), want) {
		t.Errorf("playing: %v", r.Cells())
	}
	r, _ = r.Play(Move{Action: GiveUp})
	if want := (Cell{Text: "x", Key: 'x', Letter: true, Direction: alphabet.LeftToRight}); r.Cells()[1] != want {
		t.Errorf("lost: %v", r.Cells())
	}
}

func TestUnplayableSetups(t *testing.T) {
	for word, want := range map[string]string{
		"123": "no letters", strings.Repeat("é", MaxWord+1): "longer than 80", "Straße": "no key for ß",
	} {
		if _, err := New(setupFor("en", word)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", word, err, want)
		}
	}
	twice := Move{Action: GuessLetter, Text: "o"}
	if _, err := Replay(setupFor("en", "ox"), []Move{twice, twice}); err == nil {
		t.Error("a replay took a move that does not count")
	}
}
