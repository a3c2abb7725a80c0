package hangman

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// rows is the order of docs/architecture.md: a package imports only from rows above its own.
var rows = [][]string{
	{".", "hangwords", "internal/say", "internal/plain", "internal/pictures", "internal/profile/memory"},
	{"extrawords", "internal/alphabet"},
	{"internal/game", "internal/paint"},
	{"internal/solver", "internal/wordlist", "internal/store", "internal/ink"},
	{"gallows", "internal/library", "internal/profile"},
	{"extraparts", "internal/session"},
	{"internal/phrase"},
	{"internal/handout"},
	{"internal/modes", "internal/handout/handouttest"},
	{"internal/launch"},
	{"ui/internal/kit", "ui/internal/sound", "ui/internal/voice", "ui/internal/platform", "ui/internal/notices", "ui/internal/xscreen"},
	{"ui", "internal/term"},
	{"cmd/wordgen/internal/wordnet", "cmd/wordgen/internal/wordcheck"},
	{"cmd/hangman", "cmd/hangman-cli", "cmd/wordgen", "cmd/wordgen/pictures", "cmd/solverbench", "ui/internal/speed", "ui/internal/speed/floor"},
}

func row(pkg string) int {
	return slices.IndexFunc(rows, func(r []string) bool { return slices.Contains(r, pkg) })
}

// imports returns what each package of the project imports, its tests aside.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if entry.IsDir() && (path == ".cache" || path == ".git") {
			return fs.SkipDir
		}
		if dir := filepath.Dir(path); err == nil && strings.HasSuffix(path, ".go") && all[filepath.ToSlash(dir)] == nil {
			var pkg *build.Package
			if pkg, err = build.ImportDir(dir, 0); err == nil {
				all[filepath.ToSlash(dir)] = pkg.Imports
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func ours(path string) (string, bool) {
	if path == "hangman" {
		return ".", true
	}
	return strings.CutPrefix(path, "hangman/")
}

func TestPackagesImportOnlyFromRowsAbove(t *testing.T) {
	for pkg, paths := range imports(t) {
		if row(pkg) < 0 {
			t.Errorf("%s has no row", pkg)
		}
		for _, path := range paths {
			if other, ok := ours(path); ok && row(other) >= row(pkg) {
				t.Errorf("%s imports %s, which is not above it", pkg, other)
			}
			if path == "net" || strings.HasPrefix(path, "net/http") {
				t.Errorf("%s imports %s, but the game never touches the network", pkg, path)
			}
		}
	}
}

func TestTheTerminalAndAllBelowItAreFreeOfFyne(t *testing.T) {
	all := imports(t)
	for queue := []string{"cmd/hangman-cli"}; len(queue) > 0; queue = queue[1:] {
		for _, path := range all[queue[0]] {
			if other, ok := ours(path); ok {
				queue = append(queue, other)
			} else if strings.HasPrefix(path, "fyne.io/") {
				t.Errorf("%s imports %s", queue[0], path)
			}
		}
	}
}

// Front ends draw what a mode puts in the view. One that imported the modes could ask which is in force.
func TestNoFrontEndKnowsAMode(t *testing.T) {
	all := imports(t)
	for _, pkg := range []string{"ui", "internal/term", "internal/phrase"} {
		if slices.Contains(all[pkg], "hangman/internal/modes") {
			t.Errorf("%s imports the modes", pkg)
		}
	}
}
