package ui

import (
	"time"

	"hangman/internal/library"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// prompter starts modes, and shows what they have to say or to ask.
type prompter struct {
	*shell
	session *session.Session
	sounds  *sounds
	// typeList opens the editor on a new list, and passes that on once it is saved.
	typeList func(then func(*library.Category))
}

// start does what choosing a mode does, with a list to suggest.
func (p *prompter) start(mode session.Mode, list *library.Category) {
	start := func() { p.follow(p.session.Start(mode, list)) }
	if mode.About().TakesList {
		p.withList(list, p.session.Preferences(), start)
	} else {
		start()
	}
}

// follow shows what came of a mode's action.
func (p *prompter) follow(prompt *session.Prompt, err error) {
	p.try(err)
	if prompt != nil && err == nil {
		(&promptDialog{prompter: p}).open(prompt)
	}
}

// promptDialog is a mode's prompt as a dialog.
type promptDialog struct {
	*prompter
	dialog  *kit.Dialog
	problem *kit.Label
	// firstField is the first that is empty, which gets the focus.
	firstField *kit.Entry
	// applyScreen, if it is set, is called once the primary action is done.
	applyScreen func()
	afterPick   func() (*session.Prompt, error)
}

func (d *promptDialog) open(prompt *session.Prompt) {
	d.dialog = d.stage.NewDialog(prompt.Title, 660)
	d.problem = kit.NewLabel("", kit.Strong.In(kit.Bad))
	d.afterPick = prompt.AfterPick
	body := kit.Column()
	for _, part := range prompt.Parts {
		label, object := d.build(part)
		if label != "" {
			object = kit.Field(label, object)
		}
		body.Add(object)
	}
	if prompt.Copy != "" {
		d.app.Clipboard().SetContent(prompt.Copy)
		body.Add(kit.NewLabel(say.T("It is copied, and ready to paste."), kit.Strong.In(kit.Good)))
	}
	if prompt.Browse != "" {
		d.problem.Text = complaint(d.browse(prompt.Browse))
	}
	body.Add(d.problem)
	var buttons []*kit.Button
	for _, action := range prompt.Actions {
		buttons = append(buttons, d.button(action))
	}
	d.dialog.Open(body, buttons...)
	if d.firstField != nil {
		d.stage.Focus(d.firstField)
	}
	if prompt.Renew != nil {
		d.keepFresh(prompt)
	}
}

// keepFresh replaces a prompt once it is out of date.
func (d *promptDialog) keepFresh(prompt *session.Prompt) {
	d.clock.after(time.Second, func() {
		if !d.dialog.IsOpen() {
			return
		}
		fresh, err := prompt.Renew()
		if fresh == nil && err == nil {
			d.keepFresh(prompt)
			return
		}
		d.dialog.Close()
		d.follow(fresh, err)
	})
}

// picked replaces a prompt that depends on what has been picked.
func (d *promptDialog) picked() {
	if d.afterPick == nil {
		return
	}
	if next, err := d.afterPick(); next != nil || err != nil {
		d.do(session.Action{Do: func() (*session.Prompt, error) { return next, err }})
	}
}

func (d *promptDialog) button(action session.Action) *kit.Button {
	kind := kit.Plain
	if action.Primary {
		kind = kit.Primary
	}
	press := func() { d.do(action) }
	if action.Escape {
		d.dialog.OnBack = press
	}
	if action.Input != nil && action.Input.Kind == session.PastedText {
		d.dialog.OnPaste = press
	}
	return kit.NewButton(action.Label, kind, press)
}

// fetch gets what an action needs, and then does it.
func (d *promptDialog) fetch(action session.Action) {
	input := action.Input
	use := func(text string) {
		d.do(session.Action{Do: func() (*session.Prompt, error) { return input.Use(text) }})
	}
	switch input.Kind {
	case session.PathToWrite:
		d.pickTarget(action.Label, "", input.Name, use)
	case session.PathToRead:
		d.pickFile(action.Label, use)
	case session.PastedText:
		use(d.app.Clipboard().Content())
	}
}

// do closes the dialog, unless the action fails: then it stays, and says why.
func (d *promptDialog) do(action session.Action) {
	if action.Input != nil {
		d.fetch(action)
		return
	}
	if action.Do == nil {
		d.dialog.Close()
		return
	}
	next, err := action.Do()
	if err != nil {
		d.problem.Text = complaint(err)
		d.dialog.Refresh()
		d.dialog.ScrollTo(d.problem)
		return
	}
	d.dialog.Close()
	if action.Primary && d.applyScreen != nil {
		d.applyScreen()
	}
	d.follow(next, nil)
}
