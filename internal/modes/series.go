package modes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hangman/internal/game"
	"hangman/internal/session"
	"hangman/internal/store"
)

// A match, a journey and a sitting are each a plan and a series of rounds. The plan is stored under the series' name: the mode's, and a number.

// addSeries stores what a new series of a mode is played under, and returns its name, which sorts after all the earlier ones.
func addSeries[Plan plan | journeyPlan | sittingPlan](s *session.Session, mode string, p Plan) (series string, err error) {
	err = s.Profile.Do(func() error {
		key, err := s.Store.LastKey(s.Profile.Player.ID, mode+"/")
		if err != nil {
			return err
		}
		last, _ := strconv.ParseInt(strings.TrimPrefix(key.Name, mode+"/"), 10, 64) // It is 0 before the first.
		series = fmt.Sprintf("%s/%020d", mode, max(last+1, s.Now().UnixMicro()))
		return store.Write(s.Store, store.Key{Owner: key.Owner, Name: series}, p)
	})
	return series, err
}

// readSeries fills a plan in, and returns its rounds. It reports whether the plan is there.
func readSeries[Plan storedPlan | journeyPlan | sittingPlan](s *session.Session, series string, p *Plan) (rounds []store.Round, ok bool, err error) {
	if ok, err = store.Read(s.Store, store.Key{Owner: s.Profile.Player.ID, Name: series}, p); !ok {
		return nil, false, err
	}
	rounds, err = s.Store.Series(s.Profile.Player.ID, series)
	return rounds, true, err
}

// lastSeries returns the name of the player's latest of a mode, or "".
func lastSeries(s *session.Session, mode string) (string, error) {
	key, err := s.Store.LastKey(s.Profile.Player.ID, mode+"/")
	return key.Name, err
}

func ended(rounds []store.Round) []store.Round {
	return slices.DeleteFunc(slices.Clone(rounds), func(r store.Round) bool { return r.Game.State() == game.Playing })
}

// withInHand returns a series' rounds up to the one in hand, with that as it now is.
func withInHand(rounds []store.Round, inHand store.Round) []store.Round {
	earlier := slices.DeleteFunc(slices.Clone(rounds), func(r store.Round) bool { return r.Turn >= inHand.Turn })
	return append(earlier, inHand)
}
