//go:build !windows

package voice

import (
	"context"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"hangman/internal/plain"
)

// macOS has the program say, and other systems may have espeak-ng. Neither is run
// through a shell, and each gets its text on standard input, where it can't pass for a flag.

func installed() []speaker {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	if runtime.GOOS == "darwin" {
		list, _ := exec.CommandContext(ctx, "say", "-v", "?").Output() // If it fails, there are no voices.
		return macSpeakers(string(list))
	}
	list, _ := exec.CommandContext(ctx, "espeak-ng", "--voices").Output()
	return espeakSpeakers(string(list))
}

func speak(ctx context.Context, s speaker, text string) error { return command(ctx, s, text).Run() }

func command(ctx context.Context, s speaker, text string) *exec.Cmd {
	const wordsAMinute = "145" // A little slower than usual, for learners.
	program := exec.CommandContext(ctx, "espeak-ng", "-v", s.name, "-s", wordsAMinute, "-b", "1", "--stdin")
	if runtime.GOOS == "darwin" {
		program = exec.CommandContext(ctx, "say", "-v", s.name, "-r", wordsAMinute)
	}
	program.Stdin = strings.NewReader(text)
	return program
}

// espeakSpeakers reads a table whose rows start with a priority and a language.
func espeakSpeakers(list string) (speakers []speaker) {
	for line := range strings.Lines(list) {
		if cells := strings.Fields(line); len(cells) > 4 && cells[0] != "Pty" {
			speakers = append(speakers, speaker{name: cells[1], locale: strings.ToLower(cells[1])})
		}
	}
	return speakers
}

// macNovelties sing, croak or whisper. These are the first words of their names.
const macNovelties = " Albert Bad Bahh Bells Boing Bubbles Cellos Deranged Eddy Flo Fred Good Grandma Grandpa Hysterical Jester " +
	"Junior Kathy Organ Pipe Princess Ralph Reed Rocko Sandy Shelley Superstar Trinoids Whisper Wobble Zarvox "

// macSpeakers reads lines such as "Anna    de_DE    # Hallo!", and puts the novelties last.
func macSpeakers(list string) []speaker {
	var proper, novelties []speaker
	for _, match := range regexp.MustCompile(`(?m)^(\S.*?)\s+([a-z]{2,3}[_-]\w+)\s+#`).FindAllStringSubmatch(list, -1) {
		s := speaker{name: match[1], locale: strings.ToLower(strings.ReplaceAll(match[2], "_", "-"))}
		if plain.Listed(macNovelties, strings.Fields(s.name)[0]) {
			novelties = append(novelties, s)
		} else {
			proper = append(proper, s)
		}
	}
	return slices.Concat(proper, novelties)
}
