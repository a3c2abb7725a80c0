package ui

import (
	"fyne.io/fyne/v2"

	"hangman/internal/say"
	"hangman/ui/internal/kit"
)

// helpButton opens the preview's explanations, which have a dialog of their own so that they take no room from the words.
func (p *preview) helpButton() *kit.Button {
	button := kit.NewButton(say.T("Help"), kit.Plain, func() {
		d := p.stage.NewDialog(say.T("What the buttons do"), 760)
		body := kit.Column(caption(say.T("How it is played")), kit.Panel(choicesHelp()), caption(say.T("Ways to save")), kit.Panel(p.savingHelp()))
		d.Open(body, d.Closer(say.T("Close"), kit.Primary, nil))
	})
	button.Small = true
	return button
}

func choicesHelp() fyne.CanvasObject {
	return kit.Stack(4,
		explained(say.T("Clue from the start"), say.T("The clue is shown at once, and costs no points.")),
		explained(say.T("Give the articles"), say.T("In “le chat” or “to run”, only “chat” or “run” is guessed.")),
		explained(say.T("Exactly as written"), say.T("All of “beau/belle” or “jardin (m)” is guessed, not just the first word.")),
		explained(say.T("Hide the notes"), say.T("The “(resté)” of “rester (resté)” is shown only at the end.")),
		explained(say.T("No pictures"), say.T("The game adds no picture, such as a cat for “le chat”.")),
		explained(say.T("Only my clues"), say.T("A word with no clue does not borrow the game's own.")))
}

func (p *preview) savingHelp() fyne.CanvasObject {
	rows := kit.Stack(4, explained(say.T("Save"), say.T("Keeps the list for later, in Your word lists.")))
	for _, mode := range p.session.Modes {
		if about := mode.About(); about.ListAction != "" {
			rows.Add(explained(about.ListAction, say.F("Saves it and opens “%s”. %s.", about.Title, about.Note)))
		}
	}
	rows.Add(explained(say.T("Save and play"), say.T("Saves it and starts a round with one of its words.")))
	if p.offered.split != "" {
		rows.Add(explained(p.offered.split, say.T("Makes a folder, with a list for each week, heading or sheet.")))
	}
	return rows
}
