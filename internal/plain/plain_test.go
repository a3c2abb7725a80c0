package plain

import "testing"

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "",
		"ice cream":            "ice cream",
		" ice \t\r\n cream ":   "ice cream",
		"ice\u00a0cream ":      "ice cream",
		"\uFEFFcre\u0300me":    "crème",
		"\x1b[31mred\x07\x7f":  "[31mred",
		"a\u202eb\u009bc":      "abc",
		"bad\xffbyte":          "bad\uFFFDbyte",
		"**O'Neil**; 👩\u200d🚀": "**O'Neil**; 👩\u200d🚀",
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}
