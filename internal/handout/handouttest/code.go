// Package handouttest writes result codes as the homework page does, for tests that have no browser.
package handouttest

import (
	"hash/fnv"
	"slices"

	"hangman/internal/handout"
)

const digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// Code returns a pupil's. Each answer is the letters that were guessed for a word, or how it was spelled.
func Code(h handout.Homework, pupil string, answers ...string) string {
	numbers := append([]int{1, 0}, numbersOf(pupil)...)
	for i, answer := range answers {
		if h.IsSpelled() {
			numbers = append(append(numbers, 0), numbersOf(answer)...)
			continue
		}
		for _, key := range answer {
			numbers = append(numbers, 1+slices.Index([]rune(h.Words[i].Keys), key))
		}
	}
	var body, check string
	for _, n := range numbers {
		written := string(digits[n%28])
		for n /= 28; n > 0; n /= 4 {
			written = string(digits[28+n%4]) + written
		}
		body += written
	}
	hash := fnv.New32a()
	hash.Write([]byte(h.ID + body))
	for shift := 30; shift >= 0; shift -= 5 {
		check += string(digits[hash.Sum32()>>shift%32])
	}
	return "HMR1-" + h.ID + "-" + body + "-" + check
}

func numbersOf(text string) []int {
	numbers := []int{len([]rune(text))}
	for _, r := range text {
		numbers = append(numbers, int(r))
	}
	return numbers
}
