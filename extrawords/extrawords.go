// Package extrawords holds the themed categories and those in other languages.
package extrawords

import (
	"embed"
	"maps"
	"sync"

	"hangman/hangwords"
)

//go:embed data/*.txt
var data embed.FS

var categories = sync.OnceValue(func() map[string]hangwords.Category {
	found, err := hangwords.Load(data, "data")
	if err != nil {
		panic(err) // The files are part of the program, and a test loads them.
	}
	return found
})

// Categories returns the themed categories, by name. A name in a language other
// than English starts with its code: "animals", "fr-animals".
func Categories() map[string]hangwords.Category {
	return maps.Clone(categories())
}
