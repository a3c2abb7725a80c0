package catalog

import (
	"math/rand/v2"

	"hangman/hangwords"
)

// Deck is a shuffle of a category, and how far it has been dealt.
//
// The shuffle is the order of the words' hashes under the seed. So a deck is two
// numbers however long the list is, and stays right when words come and go. Decks
// are stored: the hash must never change.
type Deck struct {
	Seed uint64
	// Position is the hash of the word last dealt, or 0 in a new deck.
	Position uint64
}

// Deal returns the deck's next word. After the last it shuffles again, though
// never so that a word comes twice running.
func (c *Category) Deal(deck *Deck, random *rand.Rand) hangwords.Word {
	words, old := c.Words(), *deck
	if old.Position != 0 {
		if word, ok := deck.next(words); ok {
			return word
		}
	}
	const tries = 64 // Without a limit, a list of one word would be shuffled for ever.
	var word hangwords.Word
	for range tries {
		*deck = Deck{Seed: random.Uint64()}
		if word, _ = deck.next(words); old.hash(word.Text) != old.Position {
			break
		}
	}
	return word
}

func (d *Deck) next(words []hangwords.Word) (word hangwords.Word, ok bool) {
	from := d.Position
	for _, w := range words {
		if hash := d.hash(w.Text); hash > from && (!ok || hash < d.Position) {
			word, ok, d.Position = w, true, hash
		}
	}
	return word, ok
}

// hash is FNV-1a, then SplitMix64's finish to mix the seed in. It is never 0.
func (d Deck) hash(text string) uint64 {
	h := uint64(14695981039346656037)
	for i := range len(text) {
		h = (h ^ uint64(text[i])) * 1099511628211
	}
	h += d.Seed
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return (h ^ h>>31) | 1
}
