package phrase

import (
	"fmt"
	"strings"
	"time"

	"hangman/internal/say"
	"hangman/internal/session"
)

// ModeName names the way of playing that a round belongs to.
func ModeName(v session.View) string {
	switch v.Mode {
	case session.Challenge:
		return say.T("A friend's challenge")
	case session.TwoPlayers:
		return say.F("Two players · Word %d", v.Match.Number)
	case session.Classroom:
		return say.F("Classroom · Word %d of %d", v.Match.Number, v.Match.Of)
	case session.Evil:
		return say.T("Evil host · It cheats")
	case session.ComputerGuesses:
		return say.T("The computer guesses")
	case session.Daily:
		if v.Daily.Late {
			return say.F("Daily word · %s · Late", Date(v.Daily.Day.String()))
		}
		return say.F("Daily word · %s", Date(v.Daily.Day.String()))
	default:
		return say.T("Classic game")
	}
}

// Clock writes a time as minutes and seconds.
func Clock(left time.Duration) string {
	seconds := int(left.Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Winners announces the team with the most points, or those that share them.
func Winners(teams []session.Team) string {
	var names []string
	best := 0
	for _, team := range teams {
		if team.Points > best {
			names, best = nil, team.Points
		}
		if team.Points == best {
			names = append(names, team.Name)
		}
	}
	if len(names) > 1 {
		return say.F("A tie: %s", strings.Join(names, ", "))
	}
	return say.F("Well played, %s!", names[0])
}

// Thoughts is the computer saying which words it has in mind.
func Thoughts(fitting int, likeliest []string) string {
	if len(likeliest) == 0 {
		return say.T("No word that I know fits, so I am going by how English is usually spelled.")
	}
	return say.N(fitting, "I know %s word that fits:", "I know %s words that fit, such as:") + " " + strings.Join(likeliest, ", ")
}
