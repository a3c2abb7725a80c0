package main

import (
	"golang.org/x/sys/windows"

	"hangman/internal/say"
)

// alert shows why the game can't go on. On Windows it has no console to say so on.
func alert(message string) {
	// If even this fails, the exit status is all that is left.
	text, _ := windows.UTF16PtrFromString(message)
	title, _ := windows.UTF16PtrFromString(say.T("Hangman"))
	_, _ = windows.MessageBox(0, text, title, windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
