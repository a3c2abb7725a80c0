package solver

import "math/bits"

const alphabetSize = 26

// Letters is a set of the letters a to z. The zero value is empty.
type Letters uint32

// LettersOf returns the letters a to z that occur in text. It ignores all else.
func LettersOf(text string) Letters {
	var set Letters
	for i := range len(text) {
		set = set.With(text[i])
	}
	return set
}

// With returns the set with letter added, if it is one of a to z.
func (s Letters) With(letter byte) Letters {
	if !isLetter(letter) {
		return s
	}
	return s | 1<<(letter-'a')
}

// Has reports whether letter is in the set.
func (s Letters) Has(letter byte) bool {
	return isLetter(letter) && s&(1<<(letter-'a')) != 0
}

// All yields the letters in alphabetical order, for use with range.
func (s Letters) All(yield func(byte) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield('a' + byte(bits.TrailingZeros32(uint32(s)))) {
			return
		}
	}
}

// Positions is a set of places in a word: bit 0 is the first. It is the host's
// answer to a guess, and is zero for a miss.
type Positions uint64

// PositionsOf returns the places where letter occurs in a word or a pattern.
func PositionsOf(letter byte, word string) Positions {
	var found Positions
	for i := range len(word) {
		if word[i] == letter {
			found |= 1 << i
		}
	}
	return found
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' }
