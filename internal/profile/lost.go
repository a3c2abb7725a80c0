package profile

import (
	"slices"

	"hangman/internal/game"
	"hangman/internal/store"
)

// LostWord is the entry of a round that the player lost, and the code of its language.
type LostWord struct {
	Entry    game.Entry `json:"entry"`
	Language string     `json:"language"`
}

const maxLostWords = 200

func lostKey(player int64) store.Key { return store.Key{Owner: player, Name: "cache/lost"} }

// LostWords returns the latest of those that the player lost in ordinary play, the last one first.
func (p *Profile) LostWords() (words []LostWord, err error) {
	_, err = store.Read(p.store, lostKey(p.Player.ID), &words)
	return words, err
}

func addLostWords(data *store.Store, player int64, results []store.Result) error {
	var lost []LostWord
	for _, r := range slices.Backward(results) {
		if entry := r.Setup.Entry; !r.Won && !r.Uncounted && entry.Check() == nil {
			entry.ID = "" // It was the one in its own list.
			lost = append(lost, LostWord{entry, r.Setup.Language})
		}
	}
	if len(lost) == 0 {
		return nil
	}
	_, err := store.Change(data, lostKey(player), nil, func(words *[]LostWord) {
		seen := map[string]bool{}
		all := slices.DeleteFunc(slices.Concat(lost, *words), func(word LostWord) bool {
			isRepeat := seen[word.Entry.Text]
			seen[word.Entry.Text] = true
			return isRepeat
		})
		*words = all[:min(len(all), maxLostWords)]
	})
	return err
}
