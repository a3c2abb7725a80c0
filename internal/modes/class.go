package modes

import (
	"cmp"
	"slices"

	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
)

// classChoice is the question of which class a match or a homework is for.
type classChoice struct {
	all []profile.Class
	// class is the one that the prompt was made for. It has no key if it is new.
	class profile.Class
	// shown is its key or newClass, and picked is what has been picked since.
	shown, picked string
}

// newClass stands for the key of one that is yet to be named.
const newClass = "new"

// chooseClass starts from the class that has a key, or else from the one that was last taught.
func chooseClass(s *session.Session, key string) (*classChoice, error) {
	all, err := s.Profile.Classes()
	c := &classChoice{all: all}
	switch i := slices.IndexFunc(all, func(class profile.Class) bool { return class.Key == key }); {
	case err != nil:
		return nil, err
	case len(all) == 0:
		c.class, err = firstClass(s)
	case i >= 0:
		c.class = all[i]
	case key != newClass:
		c.class = slices.MaxFunc(all, func(a, b profile.Class) int { return cmp.Compare(a.Met, b.Met) })
	}
	c.shown = cmp.Or(c.class.Key, newClass)
	c.picked = c.shown
	return c, err
}

// firstClass needs no naming. It takes over the matches of the first format, which had no classes.
func firstClass(s *session.Session) (class profile.Class, err error) {
	class.Name = say.T("My class")
	last, err := (&match{session: s, mode: classroomName}).last()
	if err != nil {
		return class, err
	}
	class.Teams = last.plan.Teams
	class.Matches, err = s.Store.Names(s.Profile.Player.ID, classroomName+"/")
	return class, err
}

func changeClass(s *session.Session, class profile.Class, change func(*profile.Class)) (profile.Class, error) {
	return s.Profile.ChangeClass(class, s.Now().UnixMicro(), change)
}

func (c *classChoice) parts() (parts session.Group) {
	if len(c.all) > 0 {
		var options []session.Option[string]
		for _, class := range c.all {
			options = append(options, session.Option[string]{Text: class.Name, Value: class.Key})
		}
		options = append(options, session.Option[string]{Text: say.T("A new class"), Value: newClass})
		parts = append(parts, session.PickOne(say.T("Class"), &c.picked, options))
	}
	if c.class.Key == "" {
		parts = append(parts, session.Field{Label: say.T("Name of the class"), Hint: say.T("Such as 7B French"), Value: &c.class.Name})
	}
	return parts
}

// afterPick returns a prompt's AfterPick, which asks again once another class is picked.
func (c *classChoice) afterPick(ask func(key string) (*session.Prompt, error)) func() (*session.Prompt, error) {
	return func() (*session.Prompt, error) {
		if c.picked == c.shown {
			return nil, nil
		}
		return ask(c.picked)
	}
}
