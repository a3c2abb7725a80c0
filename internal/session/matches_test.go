package session_test

import (
	"database/sql"
	"errors"
	"fmt"
	"testing"
	"time"

	"hangman/internal/game"
)

// tamper runs some SQL on the data file, as damage or another program might.
func (p seat) tamper(statement string, args ...any) {
	p.t.Helper()
	db, err := sql.Open("sqlite", p.Store.Path())
	p.must(err)
	_, err = db.Exec(statement, args...)
	p.must(errors.Join(err, db.Close()))
}

func (p seat) solved() string {
	teams := p.View().Scoreboard.Teams
	return fmt.Sprint(teams[0].Solved, " to ", teams[1].Solved)
}

func TestAnUnreadableRoundMovesNoScoreToAnotherTeam(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.start("classroom", p.addList("Pets", "en", "cat", "dog", "hen", "ox")).press("Start")
	p.move(game.GiveUp, "")
	spoilt := p.View().ID
	p.next()
	p.win()
	p.next()
	p.tamper(`UPDATE rounds SET moves = 'junk', sum = checksum('rounds', id, player, mode, category, title, scored, counted, series, turn, name,
		touched, setup, 'junk', extra, finished, day, won, misses, points) WHERE id = ?`, spoilt)

	again := sit(t, folder)
	expect(t, "solved", again.solved(), "0 to 1")
	expect(t, "the heading", again.View().Heading, "Classroom · Word 3 of 4")
	expect(t, "whose turn", again.View().Scoreboard.Turn, 0)
}

func TestARoundWhoseMatchIsGoneIsPlayedAsAnOrdinaryOne(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.start("two-players", nil).fill("Word", "ox").press("Start")
	p.tamper(`DELETE FROM state WHERE key LIKE 'two-players/%'`)
	again := sit(t, folder)
	expect(t, "the heading", again.View().Heading, "")
	expect(t, "the word", again.secret(), "ox")
}

func TestAnInterruptedTurnWaitsForItsFirstGuess(t *testing.T) {
	folder := t.TempDir()
	p := sit(t, folder)
	p.start("classroom", p.addList("Pets", "en", "cat", "dog")).pick("30 seconds").press("Start")
	p.must(p.View().Timer.Elapse(20 * time.Second))

	again := sit(t, folder)
	again.must(again.View().Timer.Elapse(time.Hour))
	expect(t, "the time before a guess", again.View().Timer.Left, 30*time.Second)
	again.guess("c")
	again.must(again.View().Timer.Elapse(time.Hour))
	expect(t, "the state after a guess and an hour", again.View().State, game.Lost)
}
