package term

import (
	"errors"
	"fmt"
	"strings"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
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
	if err := s.Visit(cmd.Player); errors.Is(err, store.ErrNoPlayer) {
		return launch.WrongCall{Cause: err}
	} else if err != nil {
		return err
	}
	p, err := s.Progress()
	switch {
	case err != nil:
		return err
	case s.Warning() != "" && p.Played == 0: // Zeros would pass for the truth.
		return errors.New("the statistics could not be read")
	case cmd.JSON:
		return c.json().Encode(figures{s.Player().Name, p.Played, p.Won, p.Streak, p.BestStreak, p.Score})
	}
	c.showProgress(s.Player().Name, p)
	return nil
}

func (c *console) showProgress(player string, p session.Progress) {
	c.say("Statistics of " + player)
	for _, figure := range phrase.Headlines(p.Totals) {
		c.say(fmt.Sprintf("  %-13s%s", figure.Name, figure.Value))
	}
	if p.Played == 0 {
		return
	}
	c.say("", "Misses per win")
	for misses, wins := range p.WinsByMisses {
		if wins > 0 {
			c.say(fmt.Sprintf("  %s: %s", say.N(misses, "%s miss", "%s misses"), say.N(wins, "%s win", "%s wins")))
		}
	}
	c.say("", "By category")
	for _, category := range p.ByCategory() {
		c.say(fmt.Sprintf("  %s: %s", phrase.CategoryTitle(category.Key, category.Title), phrase.Record(category.Record)))
	}
	c.say("", "Recent words")
	for _, r := range p.Recent {
		c.say(strings.TrimRight(fmt.Sprintf("  %-5s %s  %s", map[bool]game.State{true: game.Won, false: game.Lost}[r.Won], r.Setup.Word, r.Setup.Clue), " "))
	}
	c.say("", "Achievements")
	for _, a := range p.Achievements() {
		c.say(fmt.Sprintf("  %-24s%-18s%s", a.Title, phrase.Towards(a), a.Goal))
	}
}
