package phrase

import (
	"fmt"
	"strings"
	"time"

	"hangman/internal/session"
)

// ModeName names the way of playing that a round belongs to.
func ModeName(v session.View) string {
	switch v.Mode {
	case session.Challenge:
		return "A friend's challenge"
	case session.TwoPlayers:
		return fmt.Sprintf("Two players · Word %d", v.Match.Number)
	case session.Classroom:
		return fmt.Sprintf("Classroom · Word %d of %d", v.Match.Number, v.Match.Of)
	default:
		return "Classic game"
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
		return fmt.Sprintf("A tie: %s", strings.Join(names, ", "))
	}
	return fmt.Sprintf("Well played, %s!", names[0])
}
