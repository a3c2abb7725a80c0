//go:build linux

package voice

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"hangman/internal/alphabet"
	"hangman/internal/session"
)

// espeak returns the real voice, made to print the phonemes that it would say.
func espeak(t *testing.T) (*Voice, chan string) {
	t.Helper()
	if _, err := exec.LookPath("espeak-ng"); err != nil && os.Getenv("HANGMAN_BIN") == "" {
		t.Skip("make test installs espeak-ng")
	}
	v, heard := New(), make(chan string)
	v.Load()
	v.speak = func(ctx context.Context, s speaker, text string) error {
		program := command(ctx, s, text)
		program.Args = append(program.Args, "-q", "-x")
		phonemes, err := program.Output()
		if err != nil {
			t.Errorf("%s, %q: %v", s.name, text, err)
		}
		heard <- strings.TrimSpace(string(phonemes))
		return err
	}
	if !v.Speaks("en") {
		t.Fatal("espeak-ng has no English")
	}
	return v, heard
}

func TestAWordIsSaidInItsLanguage(t *testing.T) {
	v, heard := espeak(t)
	for _, c := range [][3]string{
		{"en-US", "tomato", "t@m'eI"}, {"en-GB", "tomato", "t@m'A:"}, {"fr", "chat", "S'a"}, {"de", "Tür", "t'y:"}, {"ru", "кот", "k'ot"},
		{"en-US", "a", "'eI"}, {"zh", "māo", "m'Au55"}, {"no", "katt", "k'At"},
	} {
		v.Say(session.Line{Text: c[1], Locale: c[0]})
		if got := <-heard; !strings.HasPrefix(got, c[2]) {
			t.Errorf("%q in %s: got %s, want it to start %s", c[1], c[0], got, c[2])
		}
	}
}

func TestNearlyEveryLanguageHasAVoice(t *testing.T) {
	v, heard := espeak(t)
	var silent []string
	for _, language := range alphabet.Languages() {
		if !v.Speaks(language.Code) {
			silent = append(silent, language.Code)
			continue
		}
		v.Say(session.Line{Text: language.Native, Locale: language.Code})
		if <-heard == "" {
			t.Errorf("nothing was said in %s", language.Name)
		}
	}
	if slices.ContainsFunc(silent, func(code string) bool { return code != "gl" && code != "tg" }) {
		t.Errorf("these have no voice: %q, want only Galician and Tajik", silent)
	}
}

func TestTextIsSpokenAndNeverObeyed(t *testing.T) {
	v, heard := espeak(t)
	for text, plainly := range map[string]string{
		"[[h@l'oU]]": "h@l'oU", "[ [[[cat]]": "cat", "\x01100S cat": "100S cat", "<break time='9s'/>": "break time='9s'/", "a ___ b": "a … b",
	} {
		v.Say(session.Line{Text: text, Locale: "en"})
		got := <-heard
		direct := exec.Command("espeak-ng", "-q", "-x", "-v", "en-gb", "--stdin")
		direct.Stdin = strings.NewReader(plainly)
		if want, err := direct.Output(); err != nil || got != strings.TrimSpace(string(want)) {
			t.Errorf("%q: got %s, want %s (%v)", text, got, want, err)
		}
	}
	v.Say(session.Line{Text: "--version", Locale: "en"})
	if got := <-heard; strings.Contains(got, "eSpeak") {
		t.Errorf("a text passed for a flag: %s", got)
	}
}

func TestSayNeverWaitsAndStopsWhatWasBeingSaid(t *testing.T) {
	v, started, stopped := New(), make(chan string), make(chan string)
	v.speakers = []speaker{{"English", "en"}}
	v.speak = func(ctx context.Context, _ speaker, text string) error {
		started <- text
		<-ctx.Done()
		stopped <- text
		return nil
	}
	v.Say(session.Line{Text: "chat", Locale: "fr"}, session.Line{Text: "one", Locale: "en"}, session.Line{Text: "two", Locale: "en"})
	first := <-started
	v.Say(session.Line{Text: "three", Locale: "en"})
	if got := []string{first, <-stopped, <-started}; !slices.Equal(got, []string{"one", "one", "three"}) {
		t.Errorf("got %q started, stopped and started, want one, one and three", got)
	}
	v.Say()
	<-stopped
}

func TestAMacsVoices(t *testing.T) {
	speakers := macSpeakers("Albert              en_US    # Hello!\nBad News            en_US    # Hello!\nDaniel              en_GB    # Hello!\n" +
		"Eddy (French (France)) fr_FR    # Bonjour!\nAmélie              fr_CA    # Bonjour!\nThomas              fr_FR    # Bonjour!\n" +
		"Majed               ar_001   # مرحبًا\nNora                nb_NO    # Hei!\nSamantha            en_US    # Hello!\n")
	for locale, want := range map[string]string{"en-US": "Samantha", "en-GB": "Daniel", "fr": "Thomas", "ar": "Majed", "no": "Nora", "de": "", "": ""} {
		if got, _ := choose(speakers, locale); got.name != want {
			t.Errorf("%q: got %q, want %q", locale, got.name, want)
		}
	}
}
