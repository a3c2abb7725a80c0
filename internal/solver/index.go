// Package solver knows which words still fit a round, and how likely each is.
//
// A [Solver] knows a list in any alphabet. It advises on the next letter, by a
// search over the listed words and a letter model for the others, and it reviews
// finished rounds.
//
// An [Index] holds weighted words of the letters a to z. [Candidates] are those
// that fit what has been revealed. [Index.MeanMisses] plays simulated people
// against a word to measure how hard it is.
package solver

import "strings"

// Blank stands for a hidden letter in a pattern, as in "_pp_e".
const Blank = '_'

// MaxLength is the length of the longest word that an index holds.
const MaxLength = 64

// Entry is a word, and how likely it is relative to the others in an index.
type Entry struct {
	Text   string
	Weight int64
}

// Weight turns a commonness of 1 to 100, as in hangwords.Word, into an entry's
// weight. The scale is logarithmic: ten points double the weight.
func Weight(commonness int) int64 {
	// 2^(i/10) in sixteenths: math.Pow may round differently between platforms.
	steps := [10]int64{16, 17, 18, 20, 21, 23, 24, 26, 28, 30}
	commonness = min(max(commonness, 0), 100)
	return steps[commonness%10] << (commonness / 10)
}

// Index holds words by length. It never changes, so goroutines may share it.
type Index struct {
	byLength [MaxLength + 1][]*block
}

// blockSize is the number of bits in a uint64.
const blockSize = 64

// block holds up to 64 words of one length. In each bitset, bit i stands for
// entries[i], so one AND asks a question of all the words at once.
type block struct {
	entries []Entry
	// has[letter] marks the words that contain the letter.
	has [alphabetSize]uint64
	// at[place][letter] marks the words that have the letter in that place.
	at [][alphabetSize]uint64
}

// NewIndex indexes entries. It leaves out repeats, and words that are empty,
// are longer than MaxLength or hold anything but a to z. A weight below 1 counts as 1.
func NewIndex(entries []Entry) *Index {
	index := new(Index)
	seen := make(map[string]bool, len(entries))
	for _, entry := range entries {
		if !isWord(entry.Text) || seen[entry.Text] {
			continue
		}
		seen[entry.Text] = true
		entry.Weight = max(entry.Weight, 1)
		index.openBlock(len(entry.Text)).add(entry)
	}
	return index
}

func isWord(text string) bool {
	isOther := func(r rune) bool { return r < 'a' || r > 'z' }
	return text != "" && len(text) <= MaxLength && !strings.ContainsFunc(text, isOther)
}

// openBlock returns a block with room for one more word of the given length.
func (ix *Index) openBlock(length int) *block {
	blocks := ix.byLength[length]
	if len(blocks) == 0 || len(blocks[len(blocks)-1].entries) == blockSize {
		blocks = append(blocks, &block{at: make([][alphabetSize]uint64, length)})
		ix.byLength[length] = blocks
	}
	return blocks[len(blocks)-1]
}

func (b *block) add(entry Entry) {
	bit := uint64(1) << len(b.entries)
	b.entries = append(b.entries, entry)
	for place := range len(entry.Text) {
		letter := entry.Text[place] - 'a'
		b.has[letter] |= bit
		b.at[place][letter] |= bit
	}
}

// OfLength returns every word of the given length: the candidates before any guess.
func (ix *Index) OfLength(length int) Candidates {
	if length < 0 || length > MaxLength {
		return Candidates{}
	}
	parts := make([]part, len(ix.byLength[length]))
	for i, b := range ix.byLength[length] {
		parts[i] = part{block: b, members: 1<<len(b.entries) - 1}
	}
	return Candidates{parts: parts}
}

// Match returns the words that fit pattern and hold none of the missed letters.
// A hit reveals every occurrence, so a Blank never hides a letter that is shown
// elsewhere. Nothing fits a pattern with characters other than Blank and a to z.
func (ix *Index) Match(pattern string, missed Letters) Candidates {
	if !isWord(strings.ReplaceAll(pattern, string(Blank), "a")) {
		return Candidates{}
	}
	fitting := ix.OfLength(len(pattern))
	for letter := range LettersOf(pattern).All {
		fitting.keep(letter, PositionsOf(letter, pattern))
	}
	for letter := range missed.All {
		fitting.keep(letter, 0)
	}
	return fitting
}
