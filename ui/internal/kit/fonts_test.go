package kit

import "testing"

func TestMissingScript(t *testing.T) {
	onlyHebrew := func(r rune) bool { return r == 'ש' }
	for text, want := range map[string]string{"café λ ж 7": "", "ש": "", "a ਪੰਜਾਬੀ": "Gurmukhi", "漢": "Han"} {
		if got := missingScript(text, onlyHebrew); got != want {
			t.Errorf("missingScript(%q) = %q, want %q", text, got, want)
		}
	}
}
