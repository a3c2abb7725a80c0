package handout_test

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "a folder to keep pictures of the page and the printed sheets in")

// browser is a tab of a real Chromium, as wide as a small phone.
type browser struct {
	ctx context.Context
	t   *testing.T
}

// lacking skips a test that can't run here, unless make test should have installed what it needs.
func lacking(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("HANGMAN_BIN") != "" && runtime.GOOS == "linux" {
		t.Fatal(what + " is missing")
	}
	t.Skip(what + " is missing: make test installs it")
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	var program string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && program == "" {
			program = path
		}
	}
	if program == "" {
		lacking(t, "Chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopWaiting := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	ctx, stopProgram := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeTab()
		stopProgram()
		stopWaiting()
	})
	b := browser{ctx, t}
	b.do(chromedp.EmulateViewport(360, 640))
	return b
}

// in returns the same tab for a subtest.
func (b browser) in(t *testing.T) browser { return browser{b.ctx, t} }

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.ctx, steps...))
}

func (b browser) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")))
}

func evaluate[Value string | bool | int](b browser, script string) Value {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[Value](script, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// run runs statements, in the page or in the frame that holds it, which they know as page.
func (b browser) run(statements string) string {
	b.t.Helper()
	return evaluate[string](b, `(async () => { const page = (frames[0] ?? window).document; `+statements+`; return "" })()`)
}

func quoted(text string) string {
	encoded, _ := json.Marshal(text)
	return string(encoded)
}

func (b browser) text(id string) string {
	b.t.Helper()
	return b.run(`const part = page.getElementById("` + id + `"); return part.checkVisibility() ? part.value ?? part.textContent : "(hidden)"`)
}

// click fails on what does not show.
func (b browser) click(selector string) {
	b.t.Helper()
	b.run(`const part = page.querySelector(` + quoted(selector) + `); if (!part.checkVisibility()) throw new Error("hidden: " + part.id); part.click()`)
}

// typeText presses keys, wherever the focus is. Enter is \r. Each is one event with its text, as from a
// real keyboard: chromedp.KeyEvent sends the text apart, which then acts even if the page has cancelled the key.
func (b browser) typeText(text string) {
	b.t.Helper()
	for _, r := range text {
		key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(r), Text: string(r)}
		if r == '\r' {
			key.Key = "Enter"
			key.WindowsVirtualKeyCode = 13
		}
		_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, key)
		must(b.t, err)
	}
}

// insert types into the field that has the focus, as an input method does.
func (b browser) insert(text string) {
	b.t.Helper()
	b.run(`page.execCommand("insertText", false, ` + quoted(text) + `)`)
}

func (b browser) start(name string) {
	b.t.Helper()
	b.insert(name)
	b.typeText("\r")
}

// tool returns a file of a package from npm.
func (b browser) tool(path string) string {
	b.t.Helper()
	text, err := os.ReadFile("../../.cache/page/node_modules/" + path)
	if err != nil {
		lacking(b.t, path)
	}
	return string(text)
}

// checkScreen fails on what axe-core finds, in the light and in the dark, and on anything that is wider than the screen.
func (b browser) checkScreen(name string) {
	b.t.Helper()
	evaluate[bool](b, "window.axe || "+"(() => {"+b.tool("axe-core/axe.min.js")+"\n})(); true")
	for _, scheme := range []string{"dark", "light"} {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
		}})
		must(b.t, err)
		expect(b.t, name+", "+scheme+": what axe-core finds",
			b.run(`return (await axe.run()).violations.map((v) => v.id + ": " + v.nodes.map((n) => n.html)).join("; ")`), "")
	}
	expect(b.t, name+": what is too wide",
		b.run(`return [...page.querySelectorAll("main *")].filter((e) => e.getBoundingClientRect().right > innerWidth).map((e) => e.id || e.className).join()`), "")
	if *shots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
		must(b.t, err)
		must(b.t, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644))
	}
}
