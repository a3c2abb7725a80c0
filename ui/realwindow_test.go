package ui

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hangman/internal/launch"
	"hangman/ui/internal/xscreen"
)

// realWindow is the built game in a real window, on a private X screen. It shows what
// Fyne's test driver hides: where the focus goes, and what a key really does.
type realWindow struct {
	*xscreen.Screen
	t      *testing.T
	window string
	game   *exec.Cmd
}

func builtGame(t *testing.T) string {
	t.Helper()
	game := os.Getenv("HANGMAN_BIN")
	if game == "" || runtime.GOOS != "linux" {
		t.Skip("make test runs this, on Linux")
	}
	return game
}

func newRealWindow(t *testing.T) *realWindow {
	t.Helper()
	builtGame(t)
	// Fyne writes this file, and not atomically. The game must start whatever it holds.
	home := t.TempDir()
	preferences := filepath.Join(home, ".config", "fyne", launch.App().ID, "preferences.json")
	if err := errors.Join(os.MkdirAll(filepath.Dir(preferences), 0o700), os.WriteFile(preferences, []byte(`{"a":[1,"x"]}`), 0o600)); err != nil {
		t.Fatal(err)
	}
	screen, err := xscreen.Start(home)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Stop)
	return &realWindow{Screen: screen, t: t}
}

// open starts the game, in place of the last one, which is killed.
func (d *realWindow) open(args ...string) {
	d.t.Helper()
	if d.game != nil {
		_ = d.game.Process.Kill()
		d.await("the window to go", func() bool { return d.Xdotool("search", "--name", "^Hangman") == "" })
	}
	d.game = d.Command(builtGame(d.t), args...)
	if err := d.Run(d.game); err != nil {
		d.t.Fatal(err)
	}
	d.await("the window", func() bool {
		d.window = d.Xdotool("getwindowfocus") // Not the active one: that may be the last window, whose ID is used again.
		return d.window != "" && strings.HasPrefix(d.title(), "Hangman ·")
	})
}

func (d *realWindow) title() string { return d.Xdotool("getwindowname", d.window) }

// await has a limit only so that a failure ends. It measures no speed.
func (d *realWindow) await(what string, done func() bool) {
	const limit = time.Minute
	d.t.Helper()
	if !xscreen.Await(limit, done) {
		d.t.Fatalf("waited in vain for %s; the title is %q", what, d.title())
	}
}

func (d *realWindow) expect(title string) {
	d.t.Helper()
	d.await(title, func() bool { return strings.Contains(d.title(), title) })
}

// click clicks where a twin of the window, on the test driver, has a button.
func (d *realWindow) click(twin rig, names ...string) {
	for _, name := range names {
		at := twin.find(name).area.Centre()
		d.Xdotool("mousemove", "--window", d.window, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.05", "click", "1")
		twin.click(name)
	}
}

func TestInARealWindow(t *testing.T) {
	d := newRealWindow(t)

	d.open("--word", "apple")
	d.Xdotool("key", "z", "Return", "p") // The first run's welcome takes the Z.
	d.expect("_ p p _ _ · 8 of 8")
	d.click(newRig(t, "apple"), "A", "L", "E")
	d.expect("Solved without a miss! · apple")

	d.open("--word", "ox", "--level", "tough")
	d.Xdotool("type", "--delay", "1", "abcdefghij")
	d.expect("Out of guesses · ox")
	d.Xdotool("key", "Return")
	d.expect("6 of 6")

	d.click(newRig(t, ""), "Easy words", "Animals", "Normal", "Relaxed")
	d.expect("10 of 10")
	before := d.title()
	d.Xdotool("key", "e")
	d.await("a typed letter to count", func() bool { return d.title() != before })
	typed := d.title()

	d.click(newRig(t, ""), "Ways to play", "The computer guesses")
	d.Xdotool("sleep", "0.2", "key", "5")
	d.expect("_ _ _ _ _ · 10 of 10")
	d.await("Enter to answer the computer twice, with the focus on a blank", func() bool {
		d.Xdotool("key", "Right", "Return", "sleep", "0.1")
		return !strings.Contains(d.title(), "10 of 10") && !strings.Contains(d.title(), "9 of 10")
	})
	d.Xdotool("key", "ctrl+b")
	d.await("the classic game", func() bool { return d.title() == typed })

	d.open() // The last one is killed, with no chance to save.
	d.expect(typed)
}

func TestHeldKeysDoubleClicksAndOtherLayoutsInARealWindow(t *testing.T) {
	d := newRealWindow(t)
	d.open("--word", "z")
	d.Xdotool("key", "Return")
	at := newRig(t, "z").find("Z").area.Centre() // A button of the result appears there.
	d.Xdotool("mousemove", "--window", d.window, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.2", "click", "--repeat", "2", "--delay", "150", "1")
	d.expect("Solved without a miss! · z")
	d.Xdotool("key", "Return")
	d.expect("8 of 8")

	d.open("--word", "ox")
	d.Xdotool("type", "=ox")
	d.Xdotool("keydown", "Return", "sleep", "1.5", "keyup", "Return") // Held for long enough to repeat.
	d.expect("Solved without a miss! · ox")

	if err := d.Command("setxkbmap", "ru").Run(); err != nil {
		t.Fatal(err)
	}
	d.open("--word", "да", "--lang", "ru")
	const comma, letterD, letterA = "59", "46", "41"                              // X11's key codes, which no layout changes.
	d.Xdotool("key", "--delay", "200", "ctrl+"+comma, letterD, "Escape", letterA) // Settings takes the Д.
	d.expect("_ а · 8 of 8")
}

func TestNoKeyLeadsAYoungChildAwayInARealWindow(t *testing.T) {
	d := newRealWindow(t)
	d.open("--word", "ox")
	d.Xdotool("key", "--delay", "400", "Return", "ctrl+p", "Down", "Down", "Return", "m", "Return")
	d.await("the child's screen", func() bool { return !strings.Contains(d.title(), "guesses") })
	d.open()
	blank, geometry := d.title(), d.Xdotool("getwindowgeometry", d.window)
	keys := strings.Fields("F1 F8 F10 F11 ctrl+comma")
	for letter := 'a'; letter <= 'z'; letter++ {
		keys = append(keys, "ctrl+"+string(letter))
	}
	d.Xdotool(append([]string{"key", "--delay", "20"}, keys...)...)
	d.Xdotool("type", "--delay", "20", "abcdefghijklmnopqrstuvwxyz")
	d.await("the letters to reach the word", func() bool { return strings.Contains(d.title(), "Solved") })
	if now := d.Xdotool("getwindowgeometry", d.window); now != geometry || strings.Contains(blank, "guesses") {
		t.Errorf("it reopened on %q at %s, and is now at %s", blank, geometry, now)
	}
}

func TestTheFirstWindowFitsTheScreen(t *testing.T) {
	d := newRealWindow(t)
	game := d.Command(builtGame(t))
	game.Env = append(game.Env, "FYNE_SCALE=1.3")
	if err := d.Run(game); err != nil {
		t.Fatal(err)
	}
	d.await("a window that fits", func() bool {
		var id, x, y, width, height int
		geometry := d.Xdotool("search", "--name", "^Hangman ·", "getwindowgeometry", "--shell")
		_, err := fmt.Sscanf(geometry, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
		return err == nil && x >= 0 && y >= 0 && x+width <= xscreen.Width && y+height <= xscreen.Height
	})
}

func TestWithNoOpenGL(t *testing.T) {
	game := builtGame(t)
	screen, err := xscreen.Start(t.TempDir(), "-extension", "GLX")
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Stop()
	command := screen.Command("timeout", "60", game)
	out, _ := command.CombinedOutput()
	if command.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "OpenGL") {
		t.Errorf("got %v and %q, want status 1 and a line about OpenGL", command.ProcessState, out)
	}
}

func TestWithNoDisplay(t *testing.T) {
	game := exec.Command(builtGame(t))
	game.Env = []string{"HOME=" + t.TempDir(), "LANG=C.UTF-8"}
	out, _ := game.CombinedOutput()
	if game.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "hangman-cli") {
		t.Errorf("%v: %s", game.ProcessState, out)
	}
}
