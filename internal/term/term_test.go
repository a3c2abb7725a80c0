package term

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"hangman/internal/handout"
	"hangman/internal/handout/handouttest"
	"hangman/internal/modes"
	"hangman/internal/say"
	"hangman/internal/session"
)

func worldIn(folder string) session.World {
	now := time.Date(2027, time.March, 10, 12, 0, 0, 0, time.UTC)
	return session.World{Folder: folder, NewModes: modes.All, Random: rand.New(rand.NewPCG(1, 2)), Now: func() time.Time {
		now = now.Add(time.Second)
		return now
	}}
}

// run returns what a command prints, and fails unless it succeeds in silence.
func run(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out, messages bytes.Buffer
	terminal := Terminal{In: strings.NewReader(input), Out: &out, Err: &messages, World: worldIn(t.TempDir())}
	terminal.World.Random = rand.New(rand.NewPCG(rand.Uint64(), 0))
	if status := terminal.Run(args); status != 0 || messages.Len() > 0 {
		t.Fatalf("%v: exit %d: %s", args, status, &messages)
	}
	return out.String()
}

func TestListings(t *testing.T) {
	for command, want := range map[string]string{
		"categories":    `\Aeasy\ten\t\d+\n(\S+\t[a-z]{2}\t\d+\n)+\z`,
		"words animals": `\A([^\t\n]+\t[^\t\n]+\n){60,}\z`,
		"--version":     `\Ahangman-cli \d+\.\d+\.\d+\n\z`,
		"--help":        `(?s)\AUsage: hangman-cli.*categories`,
		"play --help":   `(?s)\AUsage: hangman-cli play.*--seed`,
	} {
		if got := run(t, "", strings.Fields(command)...); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s printed:\n%s", command, got)
		}
	}
}

func TestASeedDealsTheSameWord(t *testing.T) {
	play := func(seed string) string {
		return run(t, "=a\n=b\n=c\n=d\n=e\n=f\n", "play", "--json", "--level=tough", "--category=hard", "--seed", seed)
	}
	if first := play("0"); first != play("0") || first == play("1") || !strings.Contains(first, `"word":`) {
		t.Errorf("seed 0 plays:\n%s", first)
	}
}

func TestInputThatFailsIsAFailure(t *testing.T) {
	var messages bytes.Buffer
	terminal := Terminal{In: iotest.ErrReader(errors.New("unplugged")), Out: &bytes.Buffer{}, Err: &messages, World: worldIn(t.TempDir())}
	if status := terminal.Run([]string{"--word=ox"}); status != 1 || !strings.Contains(messages.String(), "unplugged") {
		t.Errorf("exit %d: %s", status, &messages)
	}
}

func TestAHandoutsCodesAreMarkedFromAnyFile(t *testing.T) {
	folder := t.TempDir()
	call := func(args ...string) string {
		var out, messages bytes.Buffer
		if status := (Terminal{Out: &out, Err: &messages, World: worldIn(folder)}).Run(args); status != 0 {
			t.Fatalf("%v: status %d: %s", args, status, &messages)
		}
		return out.String()
	}
	call("handout", "animals", "--as", "page", "--spelling", "--words", "2", "--out", filepath.Join(folder, "page.html"))
	s, err := session.Open(worldIn(folder))
	if err := errors.Join(err, s.Join("")); err != nil {
		t.Fatal(err)
	}
	all, err := handout.All(s)
	code := handouttest.Code(all[0], "=Zoë\x1b[2J", all[0].Words[0].Answer(), "wrong")
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Code\r\n" + code + "\r\n" + code)
	if err := errors.Join(err, s.Store.Close(), os.WriteFile(filepath.Join(folder, "form.txt"), []byte(inUTF16), 0o600)); err != nil {
		t.Fatal(err)
	}
	if got, want := call("results", filepath.Join(folder, "form.txt")), "'=Zoë[2J\tAnimals\t1\t2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheTerminalFollowsTheLanguageButNotInWhatScriptsRead(t *testing.T) {
	defer say.Use("en")
	in := func(locale, input, command string) string {
		world := worldIn(t.TempDir())
		world.Locale = locale
		var out bytes.Buffer
		Terminal{In: strings.NewReader(input), Out: &out, Err: &out, World: world}.Run(strings.Fields(command))
		return out.String()
	}
	for _, command := range []string{"play --json --seed 1", "stats --json", "categories", "words fr-pictures", "words animals --csv", "practice animals --status"} {
		if got, want := in("de-DE", "e\n?\n", command), in("", "e\n?\n", command); got != want {
			t.Errorf("%s: got %.200q, want %.200q", command, got, want)
		}
	}
	for command, want := range map[string]string{"play --word ox": "Galgenmännchen", "--help": "Kategorie", "words nothing": "Kategorie"} {
		if got := in("de-DE", "", command); !strings.Contains(got, want) {
			t.Errorf("%s: %q is not in %q", command, want, got)
		}
	}
	if got := strings.Count(in("de-DE", "=ox\nj\n", "play --word ox"), "Das Wort hat"); got != 2 {
		t.Errorf("rounds begun after a j: got %d, want 2", got)
	}
}
