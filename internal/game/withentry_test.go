package game

import "testing"

func TestAnotherEntryFitsOnlyIfItContradictsNoAnswer(t *testing.T) {
	round, err := Replay(
		Setup{Entry: Entry{Text: "cat"}, Language: "en", Keys: "abcdefghijklmnopqrstuvwxyz", Level: Normal},
		[]Move{{Action: GuessLetter, Text: "a"}, {Action: GuessLetter, Text: "b"}})
	if err != nil {
		t.Fatal(err)
	}
	for word, want := range map[string]bool{"hat": true, "ant": false, "cats": false, "bat": false, "dog": false} {
		if _, got := round.WithEntry(Entry{Text: word}); got != want {
			t.Errorf("%s fits _a_ with no B: got %v, want %v", word, got, want)
		}
	}
}
