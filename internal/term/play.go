package term

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"hangman/internal/game"
	"hangman/internal/launch"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
)

type playCommand struct {
	launch.Round
	Mode   string `placeholder:"NAME" help:"The way to play, such as daily, journey or evil. The default is classic."`
	Seed   *int64 `placeholder:"N" help:"Deal the same words every time, for no points."`
	Resume bool   `help:"Take up the player's latest unfinished round."`
	JSON   bool   `name:"json" help:"Play one round with no questions, and answer each line with a JSON object."`
}

func (p playCommand) Run(c *console) error {
	if p.Resume && (p.AsksForRound() || p.Seed != nil || p.Mode != "") {
		return launch.WrongCall{Cause: say.Error("--resume takes up an old round, so it can't go with flags that choose a new one")}
	}
	if p.Seed != nil {
		c.World.Random = rand.New(rand.NewPCG(uint64(*p.Seed), 0))
		c.World.Seeded = true
	}
	s, err := c.open()
	if err != nil {
		return err
	}
	mode, err := p.findMode(s.Modes)
	if err != nil {
		return launch.WrongCall{Cause: err}
	}
	if p.Resume { // Someone new has nothing to resume, and should not be added.
		if err := c.requirePlayer(p.Player); err != nil {
			return err
		}
	}
	if err := p.Choose(s); err != nil {
		return err
	}
	if err := p.play(c, mode); !errors.Is(err, io.EOF) {
		return err
	}
	if v := s.View(); s.Round().ID != 0 && !v.Over() {
		c.say(say.F("Thanks for playing! To carry on with this word: %s", p.wayBack(mode)))
	}
	return nil
}

// wayBack returns the command that takes up the round which this one leaves.
func (p playCommand) wayBack(mode session.Mode) string {
	command := program + " play --resume"
	if mode.About().IsMatch {
		command = program + " play --mode " + mode.About().Name
	}
	if p.Player != "" {
		command += fmt.Sprintf(" --player %q", p.Player)
	}
	return command
}

// findMode returns the mode that the flags name, if it can go with the others.
func (p playCommand) findMode(modes session.Modes) (session.Mode, error) {
	mode := modes.Named(strings.ToLower(p.Mode))
	if p.Mode == "" || mode == modes.Home() {
		return modes.Home(), nil
	}
	if mode == nil {
		var names []string
		for _, known := range modes {
			names = append(names, known.About().Name)
		}
		return nil, say.Errorf("there is no mode %q: choose from %s", p.Mode, strings.Join(names, ", "))
	}
	if p.Word != nil || !mode.About().TakesList && p.Category+p.File+p.Lang != "" {
		return nil, say.Errorf("--mode %s has words of its own, so it can't go with flags that choose them", p.Mode)
	}
	if _, deals := mode.(session.Dealer); p.JSON && !deals {
		return nil, say.Errorf("--mode %s has questions to ask, so it can't go with --json", p.Mode)
	}
	return mode, nil
}

func (p playCommand) play(c *console, mode session.Mode) error {
	s := c.session
	dealer, deals := mode.(session.Dealer)
	category, level := s.Choice()
	asksCategory := !p.JSON && !p.Resume && deals && mode.About().TakesList && p.Category+p.File == "" && p.Word == nil
	var err error
	if asksCategory {
		c.welcome()
		if category, err = c.askCategory(category); err != nil {
			return err
		}
		if err := s.Choose(category, level); err != nil {
			return err
		}
	}
	switch {
	case p.Resume:
		err = s.Saves.Resume()
	case p.Word != nil:
		err = p.Deal(s)
	case deals:
		err = dealer.Deal()
	default:
		err = c.follow(s.Start(mode, category))
	}
	switch {
	case err != nil:
		return err
	case p.JSON:
		return c.playJSON(s)
	case deals && !asksCategory:
		c.welcome()
	}
	return c.playRounds()
}

// parseMove reads a line of input, in either form of play.
func parseMove(line string, v session.View) game.Move {
	if v.Spelling != nil {
		return parseSpelling(line)
	}
	if word, ok := strings.CutPrefix(line, "="); ok {
		return game.Move{Action: game.GuessWord, Text: word}
	}
	if hint, ok := phrase.HintFor(line, v); ok {
		return game.Move{Action: hint}
	}
	return game.Move{Action: game.GuessLetter, Text: line}
}
