package wordlist

import (
	"context"
	"io"
	"os"
	"strings"

	"hangman/hangwords"
	"hangman/internal/alphabet"
)

// Encoding is a way to store text as bytes.
type Encoding struct{ Name, Title string }

// Encodings returns the choices for Options.Encoding.
func Encodings() []Encoding { return []Encoding{{"UTF-8", "Unicode"}} }

// ReadFile reads the word file at path.
func ReadFile(ctx context.Context, path string, o Options) (List, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return List{}, err
	}
	return ReadText(ctx, string(data), o)
}

// ReadText reads pasted text.
func ReadText(ctx context.Context, text string, _ Options) (List, error) {
	list := List{Format: "text", Language: alphabet.Languages()[0], WordColumn: 1, ClueColumn: NoColumn}
	for line := range strings.Lines(text) {
		word, clue, _ := strings.Cut(strings.TrimSpace(line), "\t")
		list.Entries = append(list.Entries, hangwords.Word{Text: word, Clue: clue})
	}
	return list, ctx.Err()
}

// WriteCSV writes entries for a spreadsheet.
func WriteCSV(w io.Writer, entries []hangwords.Word) error {
	for _, e := range entries {
		if _, err := io.WriteString(w, e.Text+"\t"+e.Clue+"\n"); err != nil {
			return err
		}
	}
	return nil
}
