package profile

import (
	"cmp"
	"slices"

	"hangman/internal/store"
)

// totalsVersion changes whenever Totals counts something new or counts it differently.
// Stored totals of another version are rebuilt from the history.
const totalsVersion = 4

// cache is a player's totals as they are stored, so that a long history is not read at each start.
type cache struct {
	Version int
	// Through is the Number of the last result that is counted in.
	Through int64
	Totals  Totals
}

// totalsOf adds a player's newer results to their stored totals. If a round is among
// those, it also returns the achievements which that one completed.
func totalsOf(data *store.Store, player, round int64) (totals Totals, earned []Achievement, err error) {
	key := store.Key{Owner: player, Name: "cache/totals"}
	var c cache
	ok, err := store.Read(data, key, &c)
	if err != nil {
		return Totals{}, nil, err
	}
	if !ok || c.Version != totalsVersion {
		c = cache{Version: totalsVersion}
	}
	results, err := data.ResultsAfter(player, c.Through)
	if err != nil || len(results) == 0 {
		return c.Totals, nil, err
	}
	for _, result := range results {
		c.Through = result.Number
		if result.Round != round {
			c.Totals.Add(result)
			continue
		}
		before := c.Totals.Achievements()
		c.Totals.Add(result)
		earned = c.Totals.EarnedSince(before)
	}
	// These are kept beside the totals, so that those stay small. None minds being given a result twice.
	err = cmp.Or(c.Totals.addFound(data, player, results), addKnowledge(data, player, results), addLostWords(data, player, results))
	if err != nil {
		return c.Totals, earned, err
	}
	return c.Totals, earned, store.Write(data, key, c)
}

// addFound counts in the words that some results solved.
func (t *Totals) addFound(data *store.Store, player int64, results []store.Result) error {
	solved := map[string][]string{}
	for _, r := range results {
		if r.Won && !r.Uncounted && r.Category != "" {
			solved[r.Category] = append(solved[r.Category], r.Setup.Entry.Identity())
		}
	}
	for category, words := range solved {
		found, err := store.Change(data, store.Key{Owner: player, Name: "cache/found/" + category}, nil, func(found *[]string) {
			*found = slices.Compact(slices.Sorted(slices.Values(append(*found, words...))))
		})
		if err != nil {
			return err
		}
		record := t.Categories[category]
		record.Found = len(found)
		t.Categories[category] = record
	}
	return nil
}
