package platform

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Request says what a file picker is for.
type Request struct {
	Title string
	// Name, if it is not empty, is suggested for a file to write. Otherwise one is to be read.
	Name string
}

// withExtension gives a path the extension of the suggested name, if the player has typed over
// that. It does not if the result would replace a file, since the picker has not asked about that one.
func withExtension(path, suggested string) string {
	if filepath.Ext(path) != "" {
		return path
	}
	longer := path + filepath.Ext(suggested)
	if _, err := os.Stat(longer); errors.Is(err, fs.ErrNotExist) {
		return longer
	}
	return path
}
