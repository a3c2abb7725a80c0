// Package xscreen runs programs on a private X screen, for the real-window tests
// and the speed benchmark. It needs Xvfb, openbox and xdotool.
package xscreen

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The size of the screen, in pixels of four bytes.
const (
	Width  = 1280
	Height = 800
)

// Screen is an X server with a window manager.
type Screen struct {
	// Pixels is a file that holds what the screen shows, in XWD format.
	Pixels string

	env     []string
	started []*exec.Cmd
}

// Title bars are off, or they would pass for a program's first paint.
const windowManagerSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications></openbox_config>`

// Start starts a screen. Its programs have a scratch folder for their home.
func Start(home string, serverFlags ...string) (*Screen, error) {
	s := &Screen{
		Pixels: filepath.Join(home, "Xvfb_screen0"),
		env:    []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=en_US.UTF-8", "FYNE_SCALE=1"},
	}
	if err := s.start(home, serverFlags); err != nil {
		s.Stop()
		return nil, fmt.Errorf("starting a private X screen: %w", err)
	}
	return s, nil
}

func (s *Screen) start(home string, serverFlags []string) error {
	// Without -noreset the server would restart whenever its last client left, and drop one that was arriving.
	server := s.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height),
		"-fbdir", home, "-nocursor", "-noreset", "-nolisten", "tcp")
	server.Args = append(server.Args, serverFlags...)
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.Run(server); err != nil {
		return err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return err
	}
	s.env = append(s.env, "DISPLAY=:"+strings.TrimSpace(number))

	settings := filepath.Join(home, "openbox.xml")
	if err := os.WriteFile(settings, []byte(windowManagerSettings), 0o600); err != nil {
		return err
	}
	// openbox runs this command once it is ready for windows.
	ready := filepath.Join(home, "openbox-ready")
	if err := s.Run(s.Command("openbox", "--config-file", settings, "--startup", fmt.Sprintf("touch %q", ready))); err != nil {
		return err
	}
	if !Await(time.Minute, func() bool { return os.Remove(ready) == nil }) {
		return errors.New("the window manager did not start")
	}
	return nil
}

// Command returns a program that will run on the screen.
func (s *Screen) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = slices.Clone(s.env)
	return command
}

// Run starts a program, which Stop will end.
func (s *Screen) Run(command *exec.Cmd) error {
	err := command.Start()
	if err == nil {
		s.started = append(s.started, command)
	}
	return err
}

// Xdotool returns what xdotool prints, which is nothing if it fails.
func (s *Screen) Xdotool(args ...string) string {
	out, _ := s.Command("xdotool", args...).Output()
	return strings.TrimSpace(string(out))
}

// Stop ends the screen and all that runs on it.
func (s *Screen) Stop() {
	for i, command := range slices.Backward(s.started) {
		signal := os.Kill
		if i == 0 {
			signal = os.Interrupt // The server has a socket to remove.
		}
		_ = command.Process.Signal(signal) // It may have ended already.
		_ = command.Wait()
	}
}

// Await reports whether a condition comes true within a limit.
func Await(limit time.Duration, condition func() bool) bool {
	for end := time.Now().Add(limit); !condition(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			return false
		}
	}
	return true
}
