package game

import (
	"strings"
	"testing"
)

func TestPoints(t *testing.T) {
	for _, c := range []struct {
		level       Level
		grade       int
		script      string
		want, first int // Under today's rules, and under the first.
	}{
		{Relaxed, 1, "a,b,c,d,e,f,g,h,i,j", 120, 120},
		{Normal, 1, "a,b,c,d,e,f,g,h,=abcdefghij", 180, 170},
		{Tough, 5, "=abcdefghij", 350, 300},
		{Normal, 2, "z,=no,=abcdefghij", 220, 170},
		{Normal, 1, "?,=abcdefghij", 56, 160},
		{Normal, 2, "?,?,+,=abcdefghij", 43, 160},
		{Tough, 5, "+,+,+,+,+,+,+,+,+,j", 5, 120},
		{Tough, 5, "a,!", 0, 0},
		{Tough, 5, "a", 0, 0},
	} {
		setup := setupFor("en", "abcdefghij")
		setup.Level, setup.Entry.Grade = c.level, c.grade
		for version, want := range map[int]int{rules: c.want, 0: c.first} {
			setup.Rules = version
			if r, _ := play(t, setup, c.script); r.Points() != want {
				t.Errorf("rules %d, %s, grade %d, %s: %d points, want %d", version, c.level, c.grade, c.script, r.Points(), want)
			}
		}
	}
}

func TestTheClueNeverPays(t *testing.T) {
	for _, level := range Levels() {
		setup := setupFor("en", "ab")
		setup.Level, setup.Entry.Grade = level, 5
		clued, _ := play(t, setup, "?,=ab")
		setup.Entry.Grade = 1
		unaided, _ := play(t, setup, strings.Join(strings.Split("vwxyz"[:level/2]+"ab", ""), ","))
		if clued.Points() >= unaided.Points() {
			t.Errorf("%s: the hardest word with its clue earns %d, and the easiest with half of the guesses gone %d", level, clued.Points(), unaided.Points())
		}
	}
}

func TestWhatCouldBeTheWord(t *testing.T) {
	for _, c := range []struct {
		word, script, guess string
		want                bool
	}{
		{"window", "w,e", "willow", true},
		{"window", "w,e", "windows", false},
		{"window", "w,e", "winnew", false},
		{"window", "w,e", "shadow", false},
		{"Tom & Jerry", "t", "Tim and Berry", false},
		{"Tom & Jerry", "t", "tom and jerry", true},
		{"salt and pepper", "t", "malt & copper", true},
		{"the cat", "c", "cow", true},
	} {
		if r, _ := play(t, setupFor("en", c.word), c.script); r.CouldBe(c.guess) != c.want {
			t.Errorf("%q for %s: got %v", c.guess, r.Pattern(), !c.want)
		}
	}
}

func TestAnAmpersandIsAnd(t *testing.T) {
	for word, guess := range map[string]string{"Tom & Jerry": "=tom and jerry", "rock and roll": "=rock&roll"} {
		setup := setupFor("en", word)
		for version, want := range map[int]State{rules: Won, 0: Playing} {
			setup.Rules = version
			if r, _ := play(t, setup, guess); r.State() != want {
				t.Errorf("rules %d, %s for %q: got %s, want %s", version, guess, word, r.State(), want)
			}
		}
	}
}

func TestEachThingInABagWorksOnce(t *testing.T) {
	setup := setupFor("en", "planet")
	setup.Spent, setup.NoHints, setup.Bag = 3, true, []Action{RevealVowel, ForgiveMiss, RuleOut}
	r, _ := New(setup)
	for _, c := range []struct {
		move    Move
		want    Result
		pattern string
		left    int
	}{
		{Move{Action: ShowClue}, NoHints, "______", 5},
		{Move{Action: RevealVowel}, Hint, "__a___", 5},
		{Move{Action: RevealVowel}, NoHints, "__a___", 5},
		{Move{Action: RuleOut}, Hint, "__a___", 5},
		{Move{GuessLetter, "s"}, Repeat, "__a___", 5},
		{Move{Action: ForgiveMiss}, Hint, "__a___", 5},
		{Move{GuessLetter, "z"}, Miss, "__a___", 5},
		{Move{GuessLetter, "q"}, Miss, "__a___", 4},
	} {
		var turn Turn
		r, turn = r.Play(c.move)
		if turn.Result != c.want || r.Pattern() != c.pattern || r.Left() != c.left {
			t.Fatalf("%v: got result %d, %s and %d left; want %d, %s and %d", c.move, turn.Result, r.Pattern(), r.Left(), c.want, c.pattern, c.left)
		}
	}
}

func TestAClueThatIsHardlyMoreThanTheAnswerIsNone(t *testing.T) {
	for clue, want := range map[string]Result{"chocolate": NoClue, "the chocolat": NoClue, "hot chocolat drink": Hint, "yum": Hint} {
		setup := setupFor("fr", "chocolat")
		setup.Entry.Clue = clue
		if _, turn := play(t, setup, "?"); turn.Result != want {
			t.Errorf("%q: got result %d, want %d", clue, turn.Result, want)
		}
	}
}
