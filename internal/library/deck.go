package library

import (
	"math/rand/v2"

	"hangman/internal/game"
	"hangman/internal/store"
)

// Deck is a shuffle of a category, and how far it has been dealt.
//
// The shuffle is the order of the words' hashes under the seed. So a deck is two
// numbers however long the list is, and stays right when words come and go. Decks
// are stored: the hash must never change.
type Deck struct {
	Seed uint64 `json:"seed"`
	// Position is the hash of the word last dealt, or 0 in a new deck.
	Position uint64 `json:"position"`
}

func deckName(category *Category) string { return "deck/" + category.Key }

// Deal returns the next entry of a player's own deck for a category, and stores the deck.
func (l *Library) Deal(player int64, category *Category, random *rand.Rand) (entry game.Entry, err error) {
	_, err = store.Change(l.store, store.Key{Owner: player, Name: deckName(category)}, Deck{}, func(deck *Deck) {
		entry = deck.Deal(category.Entries(), random)
	})
	return entry, err
}

// Deal returns the deck's next entry. After the last it shuffles again, though
// never so that a word comes twice running.
func (d *Deck) Deal(entries []game.Entry, random *rand.Rand) game.Entry {
	old := *d
	if old.Position != 0 {
		if entry, ok := d.next(entries); ok {
			return entry
		}
	}
	const tries = 64 // Without a limit, a list of one word would be shuffled for ever.
	var entry game.Entry
	for range tries {
		*d = Deck{Seed: random.Uint64()}
		entry, _ = d.next(entries)
		if old.hash(entry.Text) != old.Position {
			break
		}
	}
	return entry
}

func (d *Deck) next(entries []game.Entry) (next game.Entry, ok bool) {
	from := d.Position
	for _, entry := range entries {
		if hash := d.hash(entry.Text); hash > from && (!ok || hash < d.Position) {
			next, ok = entry, true
			d.Position = hash
		}
	}
	return next, ok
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
