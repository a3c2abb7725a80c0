// Floor is about the least that a letter game in Fyne can be. The speed benchmark
// measures the game against it, to tell our costs from the toolkit's.
package main

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	window := app.New().NewWindow("Floor")
	var buttons []*widget.Button
	keys := container.NewGridWithRows(3)
	for _, letter := range strings.ToUpper(letters) {
		buttons = append(buttons, widget.NewButton(string(letter), nil))
		keys.Add(buttons[len(buttons)-1])
	}
	window.Canvas().SetOnTypedRune(func(typed rune) {
		if i := strings.IndexRune(letters, typed); i >= 0 {
			buttons[i].Disable()
		}
	})
	window.SetContent(container.NewVBox(widget.NewSelect([]string{"Animals"}, nil), widget.NewLabel("_ _ _ _"), keys))
	window.Resize(fyne.NewSize(1000, 680))
	window.ShowAndRun()
}
