package solver

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Coach gives the odds as a player would see them: one who knows the language and what a list
// is about, but not the list by heart. For each word of a secret, it weighs three kinds of candidate:
//
//   - the words of the list, each as heavy as a very common word, so that a short list stays a small part of the whole;
//   - the other words of the language, by commonness;
//   - a word that it doesn't know, spelled by how often each letter occurs.
//
// The weights are tuned so that the odds come true: see docs/solver.md.
type Coach struct {
	list, language *Solver
	// frequency counts each letter in a sample of words.
	frequency runeTable[int64]
	unknown   float64
}

const (
	listedWeight = 1 << 15
	// The weight of all the unknown words of a length, where the language's words are known and where not.
	fewUnknown  = 8 * listedWeight
	manyUnknown = 150 * listedWeight
)

// NewCoach returns a coach for the answers of a list, which may be none. The language may be nil, and
// then the spelling is learned from the answers and some samples. All must be in lower-case keys.
func NewCoach(answers []string, language *Solver, samples []string) *Coach {
	var entries []Entry
	for _, answer := range answers {
		if !strings.ContainsAny(answer, " -'’.,") {
			entries = append(entries, Entry{Text: answer, Weight: listedWeight})
			continue
		}
		for _, word := range wordsOf([]rune(answer)) {
			entries = append(entries, Entry{Text: string(word), Weight: listedWeight})
		}
	}
	c := &Coach{list: NewWeighted(entries), language: language, unknown: fewUnknown}
	if language == nil {
		c.language = New(nil)
		c.unknown = manyUnknown
	}
	const maxSampled = 2000
	samples = slices.Concat(samples, answers[:min(len(answers), maxSampled)])
	for _, entry := range c.language.byLength[7][:min(len(c.language.byLength[7]), maxSampled)] {
		samples = append(samples, entry.Text)
	}
	for _, sample := range samples {
		for _, letter := range sample {
			*c.frequency.at(letter)++
		}
	}
	return c
}

// Outlook is the odds at one moment of a round.
type Outlook struct {
	// Odds holds the untried letters, likeliest first.
	Odds []Odds
	// Doubt is how far the secret is from standing alone, in bits.
	Doubt float64
	// Fitting counts the words that fit, and Examples holds up to four. They are the list's, if it has any.
	Fitting  int
	Examples []string

	parts []candidates
}

const maxExamples = 4

// Chance returns the chance that a letter is a hit.
func (o Outlook) Chance(letter rune) float64 {
	if i := slices.IndexFunc(o.Odds, func(odds Odds) bool { return odds.Letter == letter }); i >= 0 {
		return o.Odds[i].Chance
	}
	return 0
}

// ChanceOfAnswer returns the chance that the secret is a text.
func (o Outlook) ChanceOfAnswer(text string) float64 {
	words := wordsOf([]rune(text))
	if len(words) != len(o.parts) {
		return 0
	}
	chance := 1.0
	for i, part := range o.parts {
		if part.open {
			chance *= part.share(string(words[i]))
		}
	}
	return chance
}

// Outlook returns the odds on a secret while some keys are untried. It learns from the secret only what
// the board shows, and that it is a word: if nobody lists it, it is taken for a rare one.
func (c *Coach) Outlook(secret string, untried []rune) Outlook {
	var o Outlook
	chances := make([]float64, len(untried))
	var examples []Entry
	for _, word := range wordsOf([]rune(secret)) {
		b := boardOf(string(word), untried)
		part := c.candidatesFor(b, string(word))
		o.parts = append(o.parts, part)
		if !part.open {
			continue
		}
		addWordChances(chances, c.chances(b, part))
		o.Doubt += math.Log2(part.total / part.weightOf(string(word)))
		named := part.words[:part.listed]
		if part.listed == 0 {
			named = part.words
		}
		o.Fitting += len(named)
		examples = append(examples, named[:min(len(named), maxExamples)]...)
	}
	o.Examples = firstTexts(examples, maxExamples)
	o.Odds = oddsOf(untried, chances)
	return o
}

// candidates are what one word of a secret may be.
type candidates struct {
	// open is false if the word has no blank left.
	open bool
	// words starts with so many that are listed.
	words  []Entry
	listed int
	// total is the weight of the words and of the unknown one.
	unknown, total float64
}

func (p candidates) weightOf(text string) (weight float64) {
	for _, entry := range p.words {
		if entry.Text == text {
			weight += float64(entry.Weight)
		}
	}
	return weight
}

func (p candidates) share(text string) float64 { return p.weightOf(text) / p.total }

func (c *Coach) candidatesFor(b board, secret string) candidates {
	if b.blanks() == 0 {
		return candidates{}
	}
	length := utf8.RuneCountInString(secret)
	p := candidates{open: true, words: b.fitting(c.list.byLength[length])}
	p.listed = len(p.words)
	p.words = b.appendFitting(p.words, c.language.byLength[length])
	if p.weightOf(secret) == 0 {
		p.words = append(p.words, Entry{Text: secret, Weight: Weight(noRecall)})
	}
	p.unknown = c.unknown
	all := c.totalFrequency()
	untried := c.frequencyOf(b.untried...)
	for _, letter := range b.places {
		if letter == hidden {
			p.unknown *= untried / all
		} else {
			p.unknown *= c.frequencyOf(letter) / all
		}
	}
	p.total = float64(totalWeight(p.words)) + p.unknown
	return p
}

// totalFrequency is frequencyOf for every letter.
func (c *Coach) totalFrequency() (sum float64) {
	for _, count := range c.frequency {
		sum += float64(count)
	}
	return sum + float64(len(aToZ))
}

// frequencyOf adds up how often some letters occur. Each counts once more, so that none is impossible.
func (c *Coach) frequencyOf(letters ...rune) (sum float64) {
	for _, letter := range letters {
		sum += float64(c.frequency.get(letter)) + 1
	}
	return sum
}

func (c *Coach) chances(b board, p candidates) []float64 {
	chances := b.chances(p.words)
	untried := c.frequencyOf(b.untried...)
	for i, letter := range b.untried {
		inUnknown := 1 - math.Pow(1-c.frequencyOf(letter)/untried, float64(b.blanks()))
		chances[i] += (inUnknown - chances[i]) * p.unknown / p.total
	}
	return chances
}

// Misses returns how many misses the coach itself makes on a secret, by always trying the likeliest of some keys.
func (c *Coach) Misses(secret string, keys []rune) (misses int) {
	b := boardOf(secret, keys)
	for b.blanks() > 0 {
		likeliest := c.Outlook(secret, b.untried).Odds[0].Letter
		if revealed := b.guess(likeliest, secret); revealed == 0 {
			misses++
		}
	}
	return misses
}
