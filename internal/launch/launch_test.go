package launch

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"hangman/internal/game"
	"hangman/internal/session"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheDataFolder(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	config, err := os.UserConfigDir()
	must(t, err)
	for home, want := range map[string]string{"": filepath.Join(config, "hangman"), "elsewhere": "elsewhere"} {
		t.Setenv("HANGMAN_HOME", home)
		if got := World().Folder; got != want {
			t.Errorf("with HANGMAN_HOME=%q: got %q, want %q", home, got, want)
		}
	}
}

func TestTheWindowKeepsTheChoicesThatNoFlagChanges(t *testing.T) {
	for _, c := range []struct {
		flags    Round
		category string
		level    game.Level
	}{
		{Round{}, "movies", game.Tough},
		{Round{Level: "relaxed"}, "movies", game.Relaxed},
		{Round{Category: "animals"}, "animals", game.Tough},
		{Round{Lang: "en"}, "movies", game.Tough},
		{Round{Lang: "es"}, "es-animals", game.Tough},
	} {
		world := World()
		world.Folder = t.TempDir()
		world.InWindow = true
		s, err := session.Open(world)
		must(t, err)
		t.Cleanup(func() { must(t, s.Store.Close()) })
		must(t, Round{Category: "movies", Level: "tough"}.Choose(s))
		must(t, c.flags.Choose(s))
		if category, level := s.Choice(); category.Name != c.category || level != c.level {
			t.Errorf("%+v: got %s on %v, want %s on %v", c.flags, category.Name, level, c.category, c.level)
		}
	}
}

func TestTheSplitFlagOverridesTheGuess(t *testing.T) {
	for _, c := range []struct {
		text  string
		split bool
		want  []string
	}{
		{"ice cream\nhot dog\n", true, []string{"ice", "cream", "hot", "dog"}},
		{"cat dog hen ox yak pig cow\n", false, []string{"cat dog hen ox yak pig cow"}},
	} {
		path := filepath.Join(t.TempDir(), "words.txt")
		must(t, os.WriteFile(path, []byte(c.text), 0o600))
		list, err := Reading{Split: &c.split}.Read(path, "en")
		must(t, err)
		var got []string
		for _, entry := range list.Entries {
			got = append(got, entry.Text)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q with split %v: got %q, want %q", c.text, c.split, got, c.want)
		}
	}
}
