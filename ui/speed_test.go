package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

// BenchmarkFreezes reports the longest that the window's thread is busy, painting aside, while a list of a million is used.
func BenchmarkFreezes(b *testing.B) {
	var text strings.Builder
	for n := range 1_000_000 {
		for rest := n + 26*26*26*26*26; rest > 0; rest /= 26 {
			text.WriteByte(byte('a' + rest%26))
		}
		fmt.Fprintf(&text, "ing\tThe clue of %d\n", n)
	}
	path := filepath.Join(b.TempDir(), "million.txt")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		r := newRig(b, "")
		threads := r.useThreads()
		var longest time.Duration
		step := func(name string, do func()) {
			var busy time.Duration
			timed := func(do func()) {
				began := time.Now()
				do()
				busy = max(busy, time.Since(began))
			}
			for timed(do); threads.running > 0; threads.running-- {
				timed(<-threads.finished)
			}
			fmt.Printf("%-22s%4d ms\n", name, busy.Milliseconds())
			longest = max(longest, busy)
		}
		press := func(name string) func() { return func() { r.click(name) } }
		enter := func() { r.press(fyne.KeyReturn) }
		step("open the file", func() { r.lists.importer().importFile(path) })
		step("save and play", press("Save and play"))
		for range 2 {
			for _, letter := range "eia" {
				step("guess", func() { r.typeText(string(letter)) })
			}
			step("give up", r.giveUp)
			step("next word", enter)
		}
		r = openRig(b, r.folder)
		threads = r.useThreads()
		step("next word, restarted", press("New word"))
		for _, mode := range []string{"Practice", "Classroom", "Homework and sheets"} {
			step("ways to play", r.play.bar.ways.OnTap)
			step(mode, press(mode))
			step("start it", enter)
			r.stage.Uncover()
		}
		step("your word lists", r.lists.open)
		step("edit", press("Edit"))
		step("find a word", func() {
			r.goToField("")
			r.typeText("zzzz")
			enter()
		})
		step("leave the editor", press("Cancel"))
		b.ReportMetric(float64(longest.Milliseconds()), "ms/freeze")
	}
}
