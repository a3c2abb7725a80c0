package session_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/library"
)

// mind is a model of remembering one word. Neither of the two owes anything to FSRS. Time is in days.
type mind interface {
	chance(now float64) float64
	// see is called once the word has been tried, and then seen.
	see(now float64, wasRecalled bool)
}

// halfLife forgets exponentially. A recall lengthens the half-life, and the more so the harder it was, so
// cramming adds nothing. A failure halves it. The form is that of Leitner's boxes, and the numbers are our own.
type halfLife struct{ first, days, last float64 }

func newHalfLife(ease float64) mind { return &halfLife{first: 2 * math.Exp(ease)} }

func (m *halfLife) chance(now float64) float64 {
	if m.days == 0 {
		return 0
	}
	return math.Exp2((m.last - now) / m.days)
}

func (m *halfLife) see(now float64, wasRecalled bool) {
	if wasRecalled {
		m.days *= 1 + 6*(1-m.chance(now))
	} else {
		m.days = max(m.first, m.days/2)
	}
	m.last = now
}

// activation is ACT-R's memory, in the form of Pavlik and Anderson (2005). Each sight of a word, recalled or not, leaves a
// trace that fades by a power of its age, and the faster the stronger the word then was. Time between sittings counts for less.
type activation struct {
	ease   float64
	traces []struct{ made, decay float64 }
}

func newActivation(ease float64) mind { return &activation{ease: 0.4 * ease} }

func mindSeconds(now float64) float64 {
	days, share := math.Modf(now)
	return (0.025*days + share) * 24 * 60 * 60 // A day comes to 36 minutes, and no sitting is so long.
}

func (m *activation) strength(now float64) (sum float64) {
	for _, trace := range m.traces {
		sum += math.Pow(mindSeconds(now)-trace.made, -trace.decay)
	}
	return sum
}

func (m *activation) chance(now float64) float64 {
	const threshold, noise = -0.704, 0.255
	return 1 / (1 + math.Exp((threshold-math.Log(m.strength(now))-m.ease)/noise))
}

func (m *activation) see(now float64, _ bool) {
	const decayScale, leastDecay = 0.217, 0.177
	m.traces = append(m.traces, struct{ made, decay float64 }{mindSeconds(now), decayScale*m.strength(now) + leastDecay})
}

// learner has a mind for each word that it did not know beforehand. It knew every third.
type learner struct {
	random *rand.Rand
	now    float64
	minds  map[string]mind
}

func newLearner(model func(ease float64) mind, seed uint64, list *library.Category) *learner {
	l := &learner{random: rand.New(rand.NewPCG(seed, 0)), minds: map[string]mind{}}
	for i, entry := range list.Entries() {
		if i%3 != 2 {
			l.minds[entry.Text] = model(l.random.NormFloat64())
		}
	}
	return l
}

// try takes 15 seconds, and reports whether a word was recalled.
func (l *learner) try(word string) bool {
	l.now += 15.0 / (24 * 60 * 60)
	m, isHard := l.minds[word]
	if !isHard {
		return true
	}
	isRecalled := l.random.Float64() < m.chance(l.now)
	m.see(l.now, isRecalled)
	return isRecalled
}

// learned returns how many words it is expected to recall on a day, besides those that it knew, and of how many it is nine tenths sure.
func (l *learner) learned(day float64) (learned outcome) {
	for _, m := range l.minds {
		learned.recalled += m.chance(day)
		if m.chance(day) >= 0.9 {
			learned.sure++
		}
	}
	return learned
}

type outcome struct{ recalled, sure float64 }

// month has one learner do a sitting a day for 30 days, and a twin have as many tries each day from the classic game's
// shuffle. A round of hangman counts as a try, for both. It returns how many words each has learned, and the tries that each had.
func month(t testing.TB, model func(float64) mind, words int, seed uint64) (practice, shuffle outcome, tries int) {
	const days = 30
	p := newPupil(t, "")
	p.Random = rand.New(rand.NewPCG(seed, 1))
	list := p.addList("Words", "en", numbered(words)...)
	taught, shuffled := newLearner(model, seed, list), newLearner(model, seed, list)
	var deck library.Deck
	for day := range days {
		taught.now, shuffled.now = float64(day), float64(day)
		for begun := p.teach(list, false); begun; begun = p.next().Prompt == nil {
			if !taught.try(p.secret()) && p.View().Spelling != nil {
				p.move(game.GuessWord, "x")
			}
			p.win()
			shuffled.try(deck.Deal(list.Entries(), p.Random).Text)
			tries++
		}
		p.wait(1)
	}
	return taught.learned(days), shuffled.learned(days), tries
}

func BenchmarkAMonthOfPractice(b *testing.B) {
	const learners = 10
	for name, model := range map[string]func(float64) mind{"half-life": newHalfLife, "ACT-R": newActivation} {
		for _, words := range []int{12, 60, 300} {
			b.Run(fmt.Sprint(name, "/", words, " words"), func(b *testing.B) {
				sums := map[string]float64{}
				for seed := range uint64(learners) {
					practice, shuffle, tries := month(b, model, words, seed)
					sums["practice-recalled"] += practice.recalled
					sums["practice-sure"] += practice.sure
					sums["shuffle-recalled"] += shuffle.recalled
					sums["shuffle-sure"] += shuffle.sure
					sums["tries"] += float64(tries)
				}
				b.ReportMetric(0, "ns/op")
				for unit, sum := range sums {
					b.ReportMetric(sum/learners, unit)
				}
			})
		}
	}
}

// BenchmarkOpeningASitting starts from a file that has just been opened, whose one list has 100,000 words that are all due.
func BenchmarkOpeningASitting(b *testing.B) {
	const words = 100_000
	p := newPupil(b, b.TempDir())
	list := p.addList("Words", "en", numbered(words)...)
	var texts []string
	for _, entry := range list.Entries() {
		texts = append(texts, `"`+entry.Text+`"`)
	}
	p.tamper(`BEGIN; INSERT INTO rounds SELECT 0, key + 1, ?2, 'practice', ?3, 'Words', 0, 0, '', 0, '', key,
			json_object('entry', json_object('text', value), 'spelled', json('true')), '[{"do":"word"}]', '',
			key + 1, date('2027-01-01', (key % 50) || ' days'), 1, 0, 0 FROM json_each(?1);
		UPDATE rounds SET sum = checksum('rounds', id, player, mode, category, title, scored, counted, series, turn, name, touched,
			setup, moves, extra, finished, day, won, misses, points); COMMIT`, "["+strings.Join(texts, ",")+"]", p.Profile.Player.ID, list.Key)
	p.must(p.Sync())
	expect(b, "words due", p.course(list).Tally().Due, words)
	for name, isRead := range map[string]bool{"the list in memory": true, "reading the list too": false} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				p.wait(1)
				if !isRead {
					p.Library = library.New(p.Store)
					p.must(p.Library.Refresh())
					list = p.Library.Stored()[0]
				}
				b.StartTimer()
				p.teach(list, false)
			}
		})
	}
}
