package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"hangman/ui/internal/xscreen"
)

// figures are those of one run, in the order of the constants.
type figures [4]float64

const (
	startMillis = iota
	keyMillis
	peakMegabytes
	idlePercent
)

// unanswered stands for the time of a key that changed nothing.
const unanswered = -1

// watcher sees the screen and types on it.
type watcher struct {
	screen   *xscreen.Screen
	pixels   *os.File
	end      int64     // Of the file. The pixels are last in it.
	keyboard io.Writer // A running xdotool, since starting one takes longer than a key does.
}

func newWatcher(screen *xscreen.Screen) (*watcher, error) {
	pixels, err := os.Open(screen.Pixels)
	if err != nil {
		return nil, err
	}
	end, seekErr := pixels.Seek(0, io.SeekEnd)
	xdotool := screen.Command("xdotool", "-")
	keyboard, err := xdotool.StdinPipe()
	return &watcher{screen, pixels, end, keyboard}, errors.Join(err, seekErr, screen.Run(xdotool))
}

// capture returns every eighth row of the screen.
func (w *watcher) capture() []byte {
	const rowBytes, step = 4 * xscreen.Width, 8
	rows := make([]byte, rowBytes*xscreen.Height/step)
	for i := range xscreen.Height / step {
		_, _ = w.pixels.ReadAt(rows[i*rowBytes:][:rowBytes], w.end-int64((i*step+1)*rowBytes)) // A row that can't be read stays black.
	}
	return rows
}

// hasContent reports whether the screen has the many shades of text or art, and not only a blank window.
func (w *watcher) hasContent() bool {
	const enough = 16
	var shades []string
	for pixel := range slices.Chunk(w.capture(), 4) {
		isRepeat := len(shades) > 0 && shades[len(shades)-1] == string(pixel) // The usual case, and quick to tell.
		if !isRepeat && !slices.Contains(shades, string(pixel)) {
			shades = append(shades, string(pixel))
		}
		if len(shades) > enough {
			return true
		}
	}
	return false
}

func millisUntil(began time.Time, limit time.Duration, condition func() bool) float64 {
	if !xscreen.Await(limit, condition) {
		return unanswered
	}
	return float64(time.Since(began)) / float64(time.Millisecond)
}

func (w *watcher) measure(command []string, turn int) (f figures, err error) {
	xscreen.Await(5*time.Second, func() bool { return !w.hasContent() })
	program := w.screen.Command(command[0], command[1:]...)
	began := time.Now()
	if err := program.Start(); err != nil {
		return f, err
	}
	defer func() {
		err = errors.Join(err, program.Process.Kill())
		_ = program.Wait() // It only reports the kill.
	}()
	f[startMillis] = millisUntil(began, 20*time.Second, w.hasContent)
	if f[startMillis] == unanswered {
		return f, errors.New("it painted nothing")
	}

	var idleErr error
	f[idlePercent], idleErr = idleShare(program.Process.Pid, 2*time.Second)

	var typeErr error
	f[keyMillis], typeErr = w.keyTime(turn)
	time.Sleep(time.Second / 2) // The peak includes all that the keys set off.
	f[peakMegabytes], err = peakMemory(program.Process.Pid)
	return f, errors.Join(err, idleErr, typeErr)
}

// keyTime types a few letters that the turn before did not, and returns their median time.
// A key waits anything up to a tick for Fyne's next frame, so they are spread evenly over the tick.
func (w *watcher) keyTime(turn int) (millis float64, err error) {
	const (
		keys  = 7 // Too few to lose a round.
		tick  = time.Second / 60
		pause = 42*tick + tick/keys // Long enough for the pen to finish.
	)
	var times []float64
	beat := time.NewTicker(pause)
	defer beat.Stop()
	for i := range keys {
		<-beat.C
		before := w.capture()
		began := time.Now()
		if _, err := fmt.Fprintf(w.keyboard, "key --delay 0 %c\n", 'a'+(turn*keys+i)%26); err != nil {
			return 0, err
		}
		times = append(times, millisUntil(began, time.Second, func() bool { return !bytes.Equal(w.capture(), before) }))
		if times[i] == unanswered {
			break
		}
	}
	return median(times), nil
}

// idleShare lets a program settle, and returns the percentage of a core that it then uses during a rest.
func idleShare(pid int, rest time.Duration) (float64, error) {
	const ticksPerSecond = 100
	time.Sleep(time.Second)
	before, beforeErr := cpuTicks(pid)
	time.Sleep(rest)
	after, afterErr := cpuTicks(pid)
	return 100 * (after - before) / ticksPerSecond / rest.Seconds(), errors.Join(beforeErr, afterErr)
}

// cpuTicks adds up utime and stime, which proc(5) has as the 12th and 13th fields after the name.
func cpuTicks(pid int) (float64, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	var user, system float64
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	_, err = fmt.Sscan(fields[11]+" "+fields[12], &user, &system)
	return user + system, err
}

func peakMemory(pid int) (megabytes float64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err == nil {
		_, rest, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscan(rest, &megabytes)
	}
	return megabytes / 1024, err
}
