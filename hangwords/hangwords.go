// Package hangwords holds the graded English categories and the dictionary,
// and the Category type that every word list shares.
package hangwords

import (
	"embed"
	"maps"
	"sync"
)

//go:embed data/*.txt
var data embed.FS

var categories = sync.OnceValue(func() map[string]Category {
	found, err := Load(data, "data")
	if err != nil {
		panic(err) // The files are part of the program, and a test loads them.
	}
	return found
})

// Categories returns the graded English categories and the dictionary, by name.
func Categories() map[string]Category {
	return maps.Clone(categories())
}
