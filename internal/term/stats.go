package term

import (
	"fmt"
	"strings"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/store"
)

type statsCommand struct {
	Player string `placeholder:"NAME" help:"Whose statistics to show."`
	JSON   bool   `name:"json" help:"Print one JSON object."`
}

// figures is what stats --json prints. Scripts depend on its fields.
type figures struct {
	Player     string `json:"player"`
	Played     int    `json:"played"`
	Won        int    `json:"won"`
	Streak     int    `json:"streak"`
	BestStreak int    `json:"best_streak"`
	Score      int    `json:"score"`
}

func (cmd statsCommand) Run(c *console) error {
	s, err := c.open()
	if err != nil {
		return err
	}
	if err := c.requirePlayer(cmd.Player); err != nil {
		return launch.WrongCall{Cause: err}
	}
	if err := s.Join(cmd.Player); err != nil {
		return err
	}
	name, totals := s.Profile.Player.Name, s.Profile.Totals
	recent, err := s.Profile.Recent()
	switch {
	case err != nil:
		return err
	case s.Store.Warning() != "" && totals.Played == 0: // Zeros would pass for the truth.
		return say.Error("the statistics could not be read")
	case cmd.JSON:
		return c.json().Encode(figures{name, totals.Played, totals.Won, totals.Streak, totals.BestStreak, totals.Score})
	}
	c.say(say.F("Statistics of %s", name))
	c.showProgress(totals, recent)
	return nil
}

func (c *console) showProgress(p profile.Totals, recent []store.Result) {
	for _, figure := range phrase.Headlines(p) {
		c.say(fmt.Sprintf("  %-12s %s", figure.Name, figure.Value))
	}
	if p.Played == 0 {
		return
	}
	c.say("", say.T("Misses per win"))
	for misses, wins := range p.WinsByMisses {
		if wins > 0 {
			c.say(fmt.Sprintf("  %s: %s", say.N(misses, "%s miss", "%s misses"), say.N(wins, "%s win", "%s wins")))
		}
	}
	c.say("", say.T("By category"))
	for _, category := range p.ByCategory() {
		c.say(fmt.Sprintf("  %s: %s", c.session.Modes.CategoryTitle(category.Key, category.Title), phrase.Record(category.Record)))
	}
	c.say("", say.T("Recent words"))
	for _, r := range recent {
		outcome := game.Lost
		if r.Won {
			outcome = game.Won
		}
		c.say(strings.TrimRight(fmt.Sprintf("  %-8s %s  %s", stateName(outcome), r.Setup.Entry.Text, r.Setup.Entry.Clue), " "))
	}
	c.say("", say.T("Achievements"))
	for _, a := range p.Achievements() {
		c.say(fmt.Sprintf("  %-23s %-17s %s", a.Title, phrase.Towards(a), a.Goal))
	}
}
