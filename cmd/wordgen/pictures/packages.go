package main

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// checksums pins each package, by the name that npm pack gives it.
var checksums = map[string]string{
	"cldr-annotations-full-48.2.0.tgz":         "28576e51225deb51e3ddd734b0f824a0079682cb5d8c27faa9f68149317a14d1",
	"cldr-misc-full-48.2.0.tgz":                "c6ba8384d7ea8701cf86935db0461379231ddd970cc41c249f4a33b9857ded3c",
	"iconify-json-fluent-emoji-flat-1.2.6.tgz": "7d064769dee690815f823bc5bcc511d957198caf9f5edd8dd9c1aa48a6aeb175",
}

// packages holds the files that are needed from all three, by their paths.
type packages map[string][]byte

func readPackages(dir string) (packages, error) {
	files := packages{}
	for name, want := range checksums {
		packed, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, fmt.Errorf("%w: make pictures fetches it", err)
		}
		if got := fmt.Sprintf("%x", sha256.Sum256(packed)); got != want {
			return nil, fmt.Errorf("%s has the checksum %s, not %s: delete it, and fetch it again", name, got, want)
		}
		if err := files.unpack(packed); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return files, nil
}

func (p packages) unpack(packed []byte) error {
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	archive := tar.NewReader(unzipped)
	for {
		file, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch path.Base(file.Name) {
		case "annotations.json", "characters.json", "icons.json":
			text, err := io.ReadAll(archive)
			if err != nil {
				return err
			}
			p[strings.TrimPrefix(file.Name, "package/")] = text
		}
	}
}

// parents are the locales that one inherits its names from, the most general first.
var parents = map[string][]string{"en-GB": {"en", "en-001"}}

// names returns the name of each emoji in a locale.
func (p packages) names(locale string) (map[string]string, error) {
	names := map[string]string{}
	for _, from := range append(parents[locale], locale) {
		var file struct {
			Annotations struct {
				Annotations map[string]struct{ TTS []string }
			}
		}
		if err := json.Unmarshal(p["annotations/"+from+"/annotations.json"], &file); err != nil {
			return nil, fmt.Errorf("CLDR's names in %s: %w", from, err)
		}
		for emoji, annotation := range file.Annotations.Annotations {
			if len(annotation.TTS) > 0 {
				names[emoji] = norm.NFC.String(annotation.TTS[0])
			}
		}
	}
	return names, nil
}

// letters returns those that a locale's ordinary words are written in, among brackets and spaces.
func (p packages) letters(locale string) (string, error) {
	var file struct {
		Main map[string]struct {
			Characters struct{ ExemplarCharacters string }
		}
	}
	if err := json.Unmarshal(p["main/"+locale+"/characters.json"], &file); err != nil {
		return "", fmt.Errorf("CLDR's letters in %s: %w", locale, err)
	}
	return file.Main[locale].Characters.ExemplarCharacters, nil
}

// drawings returns each picture as an SVG file, by its ID.
func (p packages) drawings() (map[string]string, error) {
	type size struct{ Width, Height int }
	var file struct {
		size
		Icons map[string]struct {
			size
			Body string
		}
	}
	if err := json.Unmarshal(p["icons.json"], &file); err != nil {
		return nil, fmt.Errorf("the pictures: %w", err)
	}
	drawings := map[string]string{}
	for id, icon := range file.Icons {
		drawings[id] = fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">%s</svg>`+"\n",
			cmp.Or(icon.Width, file.Width), cmp.Or(icon.Height, file.Height), icon.Body)
	}
	return drawings, nil
}
