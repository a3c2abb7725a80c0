package term

import (
	"errors"
	"strings"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/session"
)

type playCommand struct {
	launch.Round
	Seed   *int64 `placeholder:"N" help:"Deal the same words every time, for no points."`
	Resume bool   `help:"Take up the player's latest unfinished round."`
	JSON   bool   `name:"json" help:"Play one round with no questions, and answer each line with a JSON object."`
}

func (p playCommand) Run(c *console) error {
	if p.Resume && (p.AsksForRound() || p.Seed != nil) {
		return launch.WrongCall{Cause: errors.New("--resume takes up an old round, so it can't go with flags that choose a new one")}
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	if p.Resume { // Someone new has nothing to resume, and should not be added.
		if err := s.Visit(p.Player); err != nil {
			return err
		}
	}
	if err := p.Choose(s); err != nil {
		return err
	}
	if p.Seed != nil {
		s.Seed(*p.Seed)
	}
	asks := !p.JSON && !p.Resume && p.Category+p.File == "" && p.Word == nil
	if asks {
		c.welcome()
		category := c.askCategory(s)
		if category == nil {
			return nil
		}
		if err := s.Choose(category, s.Level()); err != nil {
			return err
		}
	}
	if err := p.begin(s); err != nil {
		return err
	}
	if p.JSON {
		return c.playJSON(s)
	}
	if !asks {
		c.welcome()
	}
	return c.playRounds(s)
}

func (p playCommand) begin(s *session.Session) error {
	if p.Resume {
		return s.Resume()
	}
	return p.Deal(s)
}

// parseMove reads a line of input, in either form of play.
func parseMove(line string) game.Move {
	if word, ok := strings.CutPrefix(line, "="); ok {
		return game.Move{Action: game.GuessWord, Text: word}
	}
	switch line {
	case "?":
		return game.Move{Action: game.ShowClue}
	case "+":
		return game.Move{Action: game.RevealLetter}
	}
	return game.Move{Action: game.GuessLetter, Text: line}
}
