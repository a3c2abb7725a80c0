package ui

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"
)

// realWindow is the built game in a real window, on a private X screen. It shows what
// Fyne's test driver hides: where the focus goes, and what a key really does.
type realWindow struct {
	t      *testing.T
	env    []string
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
	d := &realWindow{t: t, env: []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "FYNE_SCALE=1"}}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.start(exec.Command("openbox"))
	d.await("a window manager", func() bool { return d.xdotool("get_num_desktops") != "" })
	return d
}

func (d *realWindow) start(command *exec.Cmd) {
	d.t.Helper()
	command.Env = d.env
	if err := command.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt) // It may have ended already.
		_ = command.Wait()
	})
}

// open starts the game, in place of the last one, which is killed.
func (d *realWindow) open(args ...string) {
	d.t.Helper()
	if d.game != nil {
		_ = d.game.Process.Kill()
		d.await("the window to go", func() bool { return d.xdotool("search", "--name", "^Hangman") == "" })
	}
	d.game = exec.Command(builtGame(d.t), args...)
	d.start(d.game)
	d.await("the window", func() bool {
		d.window = d.xdotool("getactivewindow")
		return d.window != "" && strings.HasPrefix(d.title(), "Hangman")
	})
}

func (d *realWindow) xdotool(args ...string) string {
	command := exec.Command("xdotool", args...)
	command.Env = d.env
	out, _ := command.Output() // A failure is an empty answer, which await reports.
	return strings.TrimSpace(string(out))
}

func (d *realWindow) title() string { return d.xdotool("getwindowname", d.window) }

// await has a limit only so that a failure ends. It measures no speed.
func (d *realWindow) await(what string, done func() bool) {
	d.t.Helper()
	for limit := time.Now().Add(time.Minute); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(limit) {
			d.t.Fatalf("waited in vain for %s; the title is %q", what, d.title())
		}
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
		d.xdotool("mousemove", "--window", d.window, fmt.Sprint(int(at.X)), fmt.Sprint(int(at.Y)), "sleep", "0.05", "click", "1")
		twin.click(name)
	}
}

func TestInARealWindow(t *testing.T) {
	d := newRealWindow(t)

	d.open("--word", "apple")
	d.xdotool("key", "z", "Return", "p") // The first run's welcome takes the Z.
	d.expect("_ p p _ _ · 8 of 8")
	d.click(newRig(t, "apple"), "A", "L", "E")
	d.expect("Solved without a miss! · apple")

	d.open("--word", "ox", "--level", "tough")
	d.xdotool("type", "--delay", "1", "abcdefghij")
	d.expect("Out of guesses · ox")
	d.xdotool("key", "Return")
	d.expect("6 of 6")

	d.click(newRig(t, ""), "Easy words", "Animals", "Normal", "Relaxed")
	d.expect("10 of 10")
	before := d.title()
	d.xdotool("key", "e")
	d.await("a typed letter to count", func() bool { return d.title() != before })

	before = d.title()
	d.open() // The last one is killed, with no chance to save.
	d.expect(before)
}

func TestWithNoDisplay(t *testing.T) {
	game := exec.Command(builtGame(t))
	game.Env = []string{"HOME=" + t.TempDir(), "LANG=C.UTF-8"}
	out, _ := game.CombinedOutput()
	if game.ProcessState.ExitCode() != 1 || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "hangman-cli") {
		t.Errorf("%v: %s", game.ProcessState, out)
	}
}
