// Package hangman embeds the app's metadata, so that a plain binary knows its
// name, version and icon wherever it runs.
package hangman

import _ "embed"

// Manifest is the text of FyneApp.toml.
//
//go:embed FyneApp.toml
var Manifest string

// Icon is the app's icon, as a PNG file.
//
//go:embed Icon.png
var Icon []byte

// License is the text of the game's licence.
//
//go:embed LICENSE
var License string
