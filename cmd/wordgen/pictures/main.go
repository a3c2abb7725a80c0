// Command pictures rebuilds internal/pictures/data from three npm packages: Unicode's
// names of emoji, its lists of each language's letters, and Microsoft's Fluent Emoji.
// The same inputs give the same bytes.
//
// make pictures fetches the packages and runs it. docs/pictures.md describes the method.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// Folders in the repository.
const (
	sourceDir    = "cmd/wordgen/pictures/source"
	blocklistDir = "cmd/wordgen/internal/wordcheck/testdata"
	outputDir    = "internal/pictures/data"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "Usage, from the repository's root: pictures FOLDER-OF-PACKAGES")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(packageDir string) error {
	packages, err := readPackages(packageDir)
	if err != nil {
		return err
	}
	g := generator{packages: packages, source: os.DirFS(sourceDir), blocklists: os.DirFS(blocklistDir), log: os.Stdout}
	files, err := g.build()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(outputDir); err != nil {
		return err
	}
	for name, text := range files {
		path := filepath.Join(outputDir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
