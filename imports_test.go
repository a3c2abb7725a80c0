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
	{".", "internal/say"},
	{"hangwords", "internal/plain", "ui/internal/notices", "internal/safefile", "cmd/wordgen/internal/wordnet", "ui/internal/xscreen"},
	{"internal/alphabet", "ui/internal/sound"},
	{"internal/paint"},
	{"internal/ink", "ui/internal/kit"},
	{"gallows"},
	{"extrawords"},
	{"extraparts"},
	{"internal/game"},
	{"internal/solver", "cmd/wordgen/internal/wordcheck", "internal/wordlist", "internal/challenge", "internal/daily"},
	{"internal/catalog", "internal/stats"},
	{"internal/store"},
	{"internal/session"},
	{"internal/phrase"},
	{"internal/launch"},
	{"ui", "internal/term"},
	{"cmd/hangman", "cmd/hangman-cli", "cmd/wordgen"},
	{"ui/internal/speed", "ui/internal/speed/floor", "cmd/solverbench", "internal/solver/evilbench"},
}

func row(pkg string) int {
	return slices.IndexFunc(rows, func(r []string) bool { return slices.Contains(r, pkg) })
}

// imports returns what each package of the project imports, its tests aside.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if path == ".cache" || path == ".git" {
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

func TestTheTerminalAndTheSessionAreFreeOfFyne(t *testing.T) {
	all := imports(t)
	for queue := []string{"cmd/hangman-cli", "internal/session"}; len(queue) > 0; queue = queue[1:] {
		for _, path := range all[queue[0]] {
			if other, ok := ours(path); ok {
				queue = append(queue, other)
			} else if strings.HasPrefix(path, "fyne.io/") {
				t.Errorf("%s imports %s", queue[0], path)
			}
		}
	}
}
