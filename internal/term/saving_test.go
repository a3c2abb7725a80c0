package term

import (
	"bytes"
	"io"
	"strings"
	"testing"
)

func TestAnImportThatCannotBeStoredFails(t *testing.T) {
	got := replay("$ hangman-cli import testdata/fruit.txt\n", worldIn("testdata/fruit.txt/under a file"))
	if want := "the list could not be stored\n[exit 1]"; !strings.Contains(got, want) {
		t.Errorf("got:\n%s\nwant it to end with %q", got, want)
	}
}

// readerFunc lets a test act at the moment when a command waits for input.
type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestAScriptIsToldThatItsLineWasNotPlayed(t *testing.T) {
	world := worldIn(t.TempDir())
	playElsewhere := readerFunc(func([]byte) (int, error) {
		replay("$ hangman-cli --json --resume\n«p»\n", world)
		return 0, io.EOF
	})
	var out bytes.Buffer
	terminal := Terminal{In: io.MultiReader(playElsewhere, strings.NewReader("z\n")), Out: &out, Err: io.Discard, World: world}
	terminal.Run([]string{"--json", "--word=apple"})
	if want := `{"result":"invalid","state":"playing","pattern":"_pp__","left":8,`; !strings.Contains(out.String(), want) {
		t.Errorf("got:\n%s\nwant a line that starts %s", &out, want)
	}
}
