package wordlist

import "bytes"

// multibytePage is a code page of East Asia, where two bytes make a character.
type multibytePage struct {
	name string
	// common holds ranges of first bytes: those of its punctuation, its alphabets and its commonest characters.
	common string
	// minSecond is the lowest second byte of such a character.
	minSecond byte
}

// Korean uses a part of the ranges of the two after it, so it comes first.
var multibytePages = []multibytePage{
	{"shift_jis", "\x81\x83\x88\x98", 0x40},
	{"euc-kr", "\xa1\xa1\xb0\xc8", 0xa1},
	{"gbk", "\xa1\xa3\xa8\xa8\xb0\xd7", 0xa1},
	{"euc-jp", "\xa1\xa5\xb0\xcf", 0xa1},
	{"big5", "\xa1\xa2\xa4\xc6", 0x40},
}

// plausibility scores a sample on the scale of the function of that name: two for each byte that is in its place.
func (p multibytePage) plausibility(sample []byte) (score int) {
	isLetter := func(i int) bool { return i >= 0 && i < len(sample) && 'a' <= sample[i]|0x20 && sample[i]|0x20 <= 'z' }
	afterPair := false
	for i := 0; i < len(sample)-1; i++ {
		if sample[i] < 0x80 {
			afterPair = false
			continue
		}
		isCommon := false
		for r := 0; r < len(p.common); r += 2 {
			isCommon = isCommon || p.common[r] <= sample[i] && sample[i] <= p.common[r+1]
		}
		isLatinWord := isLetter(i+1) && (isLetter(i+2) || isLetter(i-1) && !afterPair) // As "Äpfel" is.
		if isCommon && sample[i+1] >= p.minSecond && !isLatinWord {
			score += 4
		} else {
			score -= 4
		}
		i++ // Past the second byte.
		afterPair = true
	}
	return score
}

// wordsBeyondASCII returns the first words of a file that have such bytes, with a space after each.
func wordsBeyondASCII(data []byte) (sample []byte) {
	for word := range bytes.FieldsFuncSeq(data, func(c rune) bool { return c < '@' }) {
		if bytes.ContainsFunc(word, isBeyondASCII) {
			sample = append(append(sample, word[:min(len(word), maxShown)]...), ' ')
		}
		if len(sample) > sniffBytes {
			break
		}
	}
	return sample
}
