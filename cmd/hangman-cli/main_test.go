package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"hangman/internal/store"
)

var kills = flag.Int("kills", 8, "how many times TestKilledAtRandom kills the game")

// TestMain lets the test binary stand in for the program, so that the tests have real processes.
func TestMain(m *testing.M) {
	if os.Getenv("HANGMAN_BE_THE_PROGRAM") != "" {
		main()
	}
	os.Exit(m.Run())
}

func program(home string, args ...string) *exec.Cmd {
	command := exec.Command(os.Args[0], args...)
	command.Env = append(os.Environ(), "HANGMAN_BE_THE_PROGRAM=1", "HANGMAN_HOME="+home)
	return command
}

// answer holds the fields of play --json and stats --json that the tests read.
type answer struct {
	State       string
	Unused      []string
	Played, Won int
}

// run returns a command's last answer, and its messages.
func run(t *testing.T, command *exec.Cmd, input string) (last answer, messages string) {
	t.Helper()
	var stderr bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	out, err := command.Output()
	for line := range bytes.Lines(out) {
		err = errors.Join(err, json.Unmarshal(line, &last))
	}
	if err != nil {
		t.Errorf("%v: %v: %s", command.Args[1:], err, &stderr)
	}
	return last, stderr.String()
}

const pangram = "abcdefghijklmnopqrstuvwxyz"

// playUntilKilled types letters as fast as the game takes them, and returns the last answer that it showed.
func playUntilKilled(t *testing.T, command *exec.Cmd, after time.Duration) (shown answer) {
	t.Helper()
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr, command.Start()); err != nil {
		t.Fatal(err)
	}
	defer time.AfterFunc(after, func() { _ = command.Process.Kill() }).Stop()
	for lines := bufio.NewScanner(out); lines.Scan() && json.Unmarshal(lines.Bytes(), &shown) == nil; {
		if len(shown.Unused) > 0 {
			_, _ = io.WriteString(in, shown.Unused[0]+"\n") // It fails once the game is dead.
		}
	}
	_ = command.Wait()
	return shown
}

func TestKilledAtRandom(t *testing.T) {
	random, home := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	began := time.Now()
	playUntilKilled(t, program(t.TempDir(), "--json", "--word", pangram), time.Minute)
	life := time.Since(began) // Kills are spread over a whole run, its start and its end included.
	midRound, before := 0, answer{}
	for i := 0; i < *kills; {
		if i%10 == 0 { // So that some kills hit the making of the file.
			home, before = t.TempDir(), answer{}
		}
		command := program(home, "--json", "--word", pangram)
		shown := playUntilKilled(t, command, time.Duration(random.Int64N(int64(life))))
		if !command.ProcessState.Success() {
			i++
		}
		checkSound(t, home)
		after, messages := run(t, program(home, "stats", "--json"), "")
		if won := after.Won - before.Won; messages != "" || won > 1 || shown.State == "won" && won == 0 {
			t.Fatalf("after %+v, %d more rounds are won: %s", shown, won, messages)
		} else if shown.State == "playing" && won == 0 {
			midRound++
			if stored, _ := run(t, program(home, "--json", "--resume"), ""); len(shown.Unused)-len(stored.Unused) > 1 || len(stored.Unused) > len(shown.Unused) {
				t.Fatalf("it showed %+v, and stored %+v", shown, stored)
			}
		}
		before = after
	}
	t.Logf("%d kills, %d of them in the middle of a round", *kills, midRound)
}

func checkSound(t *testing.T, home string) {
	t.Helper()
	path := filepath.Join(home, store.FileName)
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return // The kill came first, and opening it here would leave an empty one.
	}
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	var verdict string
	if err := errors.Join(db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict), db.Close()); err != nil || verdict != "ok" {
		t.Fatalf("the file is not sound: %s, %v", verdict, err)
	}
}

func TestManyProgramsAtOnce(t *testing.T) {
	const programs, rounds = 6, 5
	home := t.TempDir()
	together := func(play func()) {
		var all sync.WaitGroup
		for range programs {
			all.Go(play)
		}
		all.Wait()
	}
	together(func() {
		for range rounds {
			if _, messages := run(t, program(home, "--json", "--word", "ox"), "o\nz\nx\n"); messages != "" {
				t.Error(messages)
			}
		}
	})

	// Now all play one and the same round. Those that start after its end find none to resume.
	run(t, program(home, "--json", "--word", pangram), "")
	letters := strings.Repeat(strings.Join(strings.Split(pangram, ""), "\n")+"\n", 30)
	together(func() {
		command := program(home, "--json", "--resume")
		command.Stdin = strings.NewReader(letters)
		if out, err := command.CombinedOutput(); err != nil && !bytes.Contains(out, []byte("no unfinished round")) {
			t.Errorf("%v: %s", err, out)
		}
	})
	if got, _ := run(t, program(home, "stats", "--json"), ""); got.Played != programs*rounds+1 || got.Won != got.Played {
		t.Errorf("%+v", got)
	}
}
