package term

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hangman/internal/session"
)

var update = flag.Bool("update", false, "rewrite the transcripts with what the program now prints")

// typist feeds a command its lines, and echoes each into the transcript as it is read.
type typist struct {
	lines  []string
	screen *bytes.Buffer
}

func (t *typist) Read(p []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	line := t.lines[0]
	t.lines = t.lines[1:]
	fmt.Fprintf(t.screen, "«%s»\n", line)
	return copy(p, line+"\n"), nil
}

// replay runs the commands of a transcript, which are its lines that start with
// "$ hangman-cli", and types what stands in «». It returns the transcript that results.
func replay(transcript string, world session.World) string {
	var screen bytes.Buffer
	for _, step := range strings.Split(transcript, "$ "+program)[1:] {
		command, rest, _ := strings.Cut(step, "\n")
		input := &typist{screen: &screen}
		for _, typed := range strings.Split(rest, "«")[1:] {
			line, _, _ := strings.Cut(typed, "»")
			input.lines = append(input.lines, line)
		}
		fmt.Fprintf(&screen, "$ %s%s\n", program, command)
		var messages bytes.Buffer
		status := Terminal{In: input, Out: &screen, Err: &messages, World: world}.Run(strings.Fields(command))
		for line := range strings.Lines(messages.String()) {
			fmt.Fprint(&screen, "[stderr] ", line)
		}
		fmt.Fprintf(&screen, "[exit %d]\n\n", status)
	}
	return screen.String()
}

func TestTranscripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.transcript")
	if err != nil || len(files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(string(want), worldIn(t.TempDir()))
			if *update {
				if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if got != string(want) {
				t.Errorf("the program now prints this (go test ./internal/term -update accepts it):\n%s", got)
			}
		})
	}
}
