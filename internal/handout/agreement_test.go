package handout_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"hangman/internal/game"
	"hangman/internal/handout"
	"hangman/internal/profile"
)

// inManyScripts has entries that use each rule about letters.
var inManyScripts = map[string][]string{
	"en": {"colour", "rock & roll", "to be", "R2-D2", "don't", "café"},
	"fr": {"le jardin (m)==garden", "sœur", "beau/belle", "l’élève", "Noël", "est-ce que ?"},
	"de": {"der Teller, -", "Straße", "Äpfel"},
	"tr": {"ışık", "İstanbul"},
	"ro": {"şcoală", "țară"},
	"el": {"σκύλος", "Ελλάδα"},
	"ru": {"ёжик", "молоко́", "чай"},
	"he": {"שלום", "כֶּלֶב", "יום 7", "apple"},
	"ar": {"مدرسة", "أسد"},
	"hi": {"किताब", "पानी"},
	"ko": {"한국", "닭", "의사"},
	"ja": {"ねこ", "コーヒー", "がっこう"},
	"vi": {"trường học"},
}

func TestThePageAndTheEngineAgreeOnRandomPlay(t *testing.T) {
	tab := newBrowser(t)
	for language, entries := range inManyScripts {
		for _, choices := range []profile.HomeworkChoices{{Level: game.Tough, ClueOnRequest: true}, asSpelling} {
			t.Run(fmt.Sprint(language, " spelled=", choices.Spelled), func(t *testing.T) {
				d := newDesk(t)
				h, path := d.write(d.list("Words", language, entries...), choices, handout.Page)
				p := pupil{tab.in(t), rand.New(rand.NewPCG(uint64(len(entries)), uint64(language[0])))}
				p.open(path)
				for attempt := range 3 {
					if attempt == 0 {
						p.start(entries[0])
					} else {
						p.run(`page.getElementById("again").click()`)
						p.click("#start button")
					}
					p.playAll(d, h, attempt+1)
				}
			})
		}
	}
}

// pupil plays at random, on the page and with the engine side by side.
type pupil struct {
	browser
	random *rand.Rand
}

func (p pupil) playAll(d desk, h handout.Homework, attempt int) {
	var want []bool
	for _, word := range h.Words {
		round, err := game.New(word.Setup)
		must(p.t, err)
		if word.Spelled {
			want = append(want, p.spell(round))
		} else {
			want = append(want, p.guess(round))
		}
		p.click("#next")
	}
	report := d.mark(p.text("code"))
	if len(report.Marked) != 1 {
		p.t.Fatalf("the code was not marked: %v", report.Faults)
	}
	var got []bool
	for _, answer := range report.Marked[0].Answers {
		got = append(got, answer.IsRight)
	}
	expect(p.t, "the replayed answers", fmt.Sprint(got), fmt.Sprint(want))
	mark := report.Marked[0]
	expect(p.t, "the attempt", mark.Attempt, attempt)
	expect(p.t, "the page's score", p.text("score"), fmt.Sprintf("%s, you got %d of %d right.", mark.Pupil, mark.Right(), len(want)))
}

func (p pupil) oneOf(letters string) string {
	return string([]rune(letters)[p.random.IntN(len([]rune(letters)))])
}

func (p pupil) guess(round game.Round) (isWon bool) {
	keys := round.Setup().Alphabet()
	letters := strings.Join(keys.Split(round.Setup().Answer()), "")
	for round.State() == game.Playing {
		move := game.Move{Action: game.GuessLetter, Text: p.oneOf(letters + keys.Upper(letters) + p.oneOf("éßяあ"))}
		switch roll := p.random.IntN(12); {
		case roll == 0:
			move = game.Move{Action: game.ShowClue}
			p.typeText("?")
		case roll < 5:
			move.Text = p.oneOf(keys.Keys())
			p.click(fmt.Sprintf("#keys :nth-child(%d)", 1+slices.Index([]rune(keys.Keys()), []rune(move.Text)[0])))
		case move.Text == "?":
			continue
		default:
			p.run(`dispatchEvent(new KeyboardEvent("keydown", {key: ` + quoted(move.Text) + `}))`)
		}
		round, _ = round.Play(move)
		var cells string
		for _, cell := range round.Cells() {
			if cell.Letter {
				cells += keys.Upper(cell.Text) + "|"
			}
		}
		want := fmt.Sprint(cells, " misses ", round.Misses(), " over ", round.State() != game.Playing)
		got := p.run(`return [...page.querySelectorAll(".letter")].map((cell) => cell.textContent + "|").join("") +
			" misses " + page.querySelectorAll("#keys .miss").length + " over " + !page.getElementById("next").hidden`)
		if got != want {
			p.t.Fatalf("after %v: the page has %q, and the engine %q", round.Moves(), got, want)
		}
		if clue := round.ShownEntry().Clue; clue != "" {
			expect(p.t, "the clue", p.text("clue"), clue)
		}
	}
	return round.State() == game.Won
}

// slip returns the answer as a pupil might type it, right or wrong.
func (p pupil) slip(setup game.Setup) string {
	keys, answer := setup.Alphabet(), []rune(setup.Answer())
	at := p.random.IntN(len(answer))
	tries := []string{
		string(answer), keys.Upper(string(answer)), " " + strings.ReplaceAll(string(answer), " ", "  ") + "! ", norm.NFD.String(string(answer)),
		strings.NewReplacer("’", "'", "'", "’", "œ", "oe", "ş", "ș", "ς", "σ", "&", "and").Replace(string(answer)),
		string(answer[:at]) + p.oneOf(setup.Keys) + string(answer[at:]), string(answer[:at]) + string(answer[at+1:]) + p.oneOf(setup.Keys),
	}
	tries = append(tries, setup.Also...)
	return tries[p.random.IntN(len(tries))]
}

func (p pupil) spell(round game.Round) (isRight bool) {
	tried := p.slip(round.Setup())
	p.insert(tried)
	p.click("#check")
	round, _ = round.Play(game.Move{Action: game.GuessWord, Text: tried})
	isRight = round.State() == game.Won
	if onPage := p.text("status") == "Right!"; onPage != isRight {
		p.t.Fatalf("%q for %q: the page says %q, and the engine %v", tried, round.Setup().Answer(), p.text("status"), round.State())
	}
	if isRight {
		return true
	}
	// It can be copied with the keys on the screen alone.
	for _, r := range round.Spellings()[0] {
		key := slices.IndexFunc([]rune(round.Setup().Keys), func(key rune) bool { return round.Folded("0"+string(key)) == "0"+string(r) })
		if r == ' ' {
			p.click("#space")
		} else {
			p.click(fmt.Sprintf("#keys :nth-child(%d)", 1+key))
		}
	}
	p.click("#check")
	return false
}
