package profile

import "hangman/internal/store"

// totalsVersion changes whenever Totals counts something new or counts it differently.
// Stored totals of another version are rebuilt from the history.
const totalsVersion = 2

// cache is a player's totals as they are stored, so that a long history is not read at each start.
type cache struct {
	Version int
	// Through is the Number of the last result that is counted in.
	Through int64
	Totals  Totals
}

// totalsOf adds a player's newer results to their stored totals. If a round is among
// those, it also returns the achievements which that one completed.
func totalsOf(data *store.Store, player, round int64) (totals Totals, earned []string, err error) {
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
	return c.Totals, earned, store.Write(data, key, c)
}
