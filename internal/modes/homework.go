package modes

import (
	"slices"

	"hangman/internal/handout"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// homework writes a list as a page for pupils or as sheets to print. It has no rounds of its own. Marking is in marking.go.
type homework struct{ session *session.Session }

func (*homework) About() session.About {
	return session.About{
		Name: "homework", Title: say.T("Homework and sheets"), TakesList: true,
		Picture: "backpack", Note: say.T("For phones, or to print"), Shelf: session.Together,
	}
}

func (*homework) Describe(*session.View) {}

func (h *homework) Ask(list *library.Category) (*session.Prompt, error) {
	return h.askFor("", list)
}

// assignment is the teacher's answers.
type assignment struct {
	profile.HomeworkChoices
	session *session.Session
	list    *library.Category
	choice  *classChoice
	// suggested is what the choices were at first.
	suggested profile.HomeworkChoices
}

// askFor suggests a class's usual choices, and the list of its last match if none is given.
func (h *homework) askFor(classKey string, list *library.Category) (*session.Prompt, error) {
	s := h.session
	choice, err := chooseClass(s, classKey)
	if err != nil {
		return nil, err
	}
	a := &assignment{session: s, choice: choice}
	a.list, a.Level = s.Choice()
	if list != nil {
		a.list = list
	} else if choice.class.Usual != nil {
		a.list = s.Library.ByKey(choice.class.Usual.List)
	}
	if choice.class.UsualHomework != nil {
		a.HomeworkChoices = *choice.class.UsualHomework
	}
	a.fitLength()
	a.suggested = a.HomeworkChoices
	return h.prompt(a), nil
}

func kindOfHomework(isSpelled bool) string {
	if isSpelled {
		return say.T("Spelling homework")
	}
	return say.T("Hangman homework")
}

func (a *assignment) fitLength() {
	if a.list.Size() <= shortList {
		a.Words = 0
	} else if a.Words == 0 {
		a.Words = 20
	}
}

func (h *homework) prompt(a *assignment) *session.Prompt {
	shown := *a
	otherClass := a.choice.afterPick(func(key string) (_ *session.Prompt, err error) {
		if a.HomeworkChoices == a.suggested {
			return h.askFor(key, a.list)
		}
		if a.choice, err = chooseClass(h.session, key); err != nil { // What the teacher has picked stays.
			return nil, err
		}
		return h.prompt(a), nil
	})
	kind := kindOfHomework(a.Spelled)
	if a.choice.class.Key != "" {
		kind = a.choice.class.Name + " – " + kind
	}
	page := a.saving(handout.Page, say.T("Save the page"), " – "+kind+".html")
	page.Primary = true
	return &session.Prompt{
		Title: h.About().Title,
		Parts: []session.Part{
			note(say.T("Homework is one page that plays on any phone or computer, with no network. " +
				"Each pupil gets a code at the end. Paste the codes here, and the game marks them.")),
			append(a.choice.parts(), a.parts()...),
			session.Buttons{
				a.saving(handout.Sheets, say.T("Sheets to print"), " – "+say.T("Sheets to print")+".html"),
				a.saving(handout.SCORM, say.T("SCORM zip, for Moodle or Canvas"), " – "+kind+".zip"),
			},
		},
		Actions: []session.Action{{Label: say.T("Close")}, opens(say.T("Mark homework"), h.showAll), page},
		AfterPick: func() (*session.Prompt, error) {
			if a.list != shown.list {
				a.fitLength()
			} else if a.Spelled == shown.Spelled {
				return otherClass()
			}
			return h.prompt(a), nil
		},
	}
}

func (a *assignment) parts() session.Group {
	lengths := []session.Option[int]{{Text: say.F("All %s", phrase.Words(a.list.Size()))}}
	for _, count := range []int{10, 20, 30} {
		if count < a.list.Size() {
			lengths = append(lengths, session.Option[int]{Text: say.F("%s, at random", phrase.Words(count)), Value: count})
		}
	}
	parts := session.Group{
		session.PickList{Label: say.T("List"), Value: &a.list},
		session.PickOne(say.T("Words"), &a.Words, lengths),
		session.PickOne(say.T("Played as"), &a.Spelled, []session.Option[bool]{{Text: say.T("Hangman")}, {Text: say.T("A spelling test"), Value: true}}),
	}
	if a.Spelled {
		return parts
	}
	return append(parts, pickLevel(&a.Level), session.PickOne(say.T("Clue and picture"), &a.ClueOnRequest, []session.Option[bool]{
		{Text: say.T("From the start")}, {Text: say.T("On request"), Value: true},
	}))
}

// saving returns the action that writes one kind of handout, to a file whose name has an ending.
func (a *assignment) saving(kind handout.Kind, label, ending string) session.Action {
	save := func(path string) (*session.Prompt, error) { return a.save(kind, path) }
	return session.Action{Label: label, Input: &session.Input{Kind: session.PathToWrite, Name: store.FileNameFor(a.list.Title + ending), Use: save}}
}

func (a *assignment) save(kind handout.Kind, path string) (_ *session.Prompt, err error) {
	s, class := a.session, a.choice.class
	if kind != handout.Sheets {
		if class, err = changeClass(s, class, func(class *profile.Class) { class.UsualHomework = &a.HomeworkChoices }); err != nil {
			return nil, err
		}
		a.choice.class = class
	}
	written, err := handout.New(s, a.list, class.Key, a.HomeworkChoices)
	if err != nil {
		return nil, err
	}
	if err := written.Save(s, kind, path); err != nil {
		return nil, err
	}
	return a.saved(kind, path), nil
}

// saved says what to do with a file.
func (a *assignment) saved(kind handout.Kind, path string) *session.Prompt {
	prompt := &session.Prompt{Title: say.T("The homework is ready")}
	advice := say.T("Put it wherever your pupils get their files. When their codes come back, copy any text that holds them, and paste it into the game.")
	more := opens(say.T("Back"), func() (*session.Prompt, error) {
		var err error
		a.choice, err = chooseClass(a.session, a.choice.class.Key)
		if err != nil {
			return nil, err
		}
		return (&homework{a.session}).prompt(a), nil
	})
	prompt.Actions = []session.Action{more, {Label: say.T("Done"), Primary: true}}
	switch kind {
	case handout.Page:
		tryIt := opens(say.T("Try it in the browser"), func() (*session.Prompt, error) {
			again := *prompt
			again.Browse = path
			return &again, nil
		})
		prompt.Actions = slices.Insert(prompt.Actions, 1, tryIt)
	case handout.SCORM:
		advice = say.T("Upload it to your learning platform as a SCORM 1.2 package, without unpacking it. Each score goes to the gradebook there.")
	case handout.Sheets:
		prompt.Title = say.T("The sheets are ready")
		prompt.Browse = path
		advice = say.T("They open in your browser. Tick the ones that you want there, and print.")
	}
	prompt.Parts = []session.Part{session.Text{Text: say.F("It is in %s", path)}, session.Text{Text: advice}}
	return prompt
}
