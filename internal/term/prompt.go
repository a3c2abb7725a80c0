package term

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
)

// A mode's prompt, as a run of questions. Each function returns io.EOF at the end of the input.

// follow shows a prompt and those that its actions lead to.
func (c *console) follow(prompt *session.Prompt, err error) error {
	for prompt != nil && err == nil {
		prompt, err = c.showPrompt(prompt)
	}
	return err
}

// showPrompt asks until an action succeeds, and returns the prompt that follows, if any.
func (c *console) showPrompt(prompt *session.Prompt) (*session.Prompt, error) {
	for _, action := range prompt.Actions {
		if action.Instead && c.askYesOrNo(action.Label) {
			return action.Do()
		}
	}
	for {
		c.say("", prompt.Title)
		var answers []session.Action
		for _, part := range flattened(prompt.Parts) {
			more, err := c.askPart(part)
			if err != nil {
				return nil, err
			}
			answers = append(answers, more...)
			if prompt.AfterPick == nil {
				continue
			}
			if next, err := prompt.AfterPick(); next != nil || err != nil {
				return next, err
			}
		}
		action, err := c.askAction(slices.Concat(answers, prompt.Actions))
		if action.Input != nil && err == nil {
			action.Do, err = c.askInput(action.Input)
		}
		if err != nil || action.Do == nil {
			return nil, err
		}
		next, err := action.Do()
		if err == nil {
			return next, nil
		}
		c.say(phrase.Sentence(err))
	}
}

// flattened returns some parts, with those of each group in its place.
func flattened(parts []session.Part) (all []session.Part) {
	for _, part := range parts {
		if group, ok := part.(session.Group); ok {
			all = append(all, group...)
		} else {
			all = append(all, part)
		}
	}
	return all
}

// askInput gets what an action needs, and returns what is then to be done.
func (c *console) askInput(input *session.Input) (do func() (*session.Prompt, error), err error) {
	text := input.Name
	if input.Kind == session.PastedText {
		c.say(say.T("Paste the text, and end it with a line that has only a full stop."))
		for line, ok := c.ask(""); ok && line != "."; line, ok = c.ask("") {
			text += line + "\n"
		}
	} else {
		err = c.askField(session.Field{Label: say.T("File"), Value: &text})
	}
	return func() (*session.Prompt, error) { return input.Use(text) }, err
}

// askPart says or asks one part. It returns the actions that the part adds to the prompt's own.
func (c *console) askPart(part session.Part) (actions []session.Action, err error) {
	switch part := part.(type) {
	case session.Text:
		if part.Text != "" {
			c.say(wrap(part.Text))
		}
	case session.Table:
		if part.Heading != "" {
			c.say(part.Heading)
		}
		if part.Columns != nil {
			c.say("  " + strings.Join(part.Columns, " · "))
		}
		for _, row := range part.Rows {
			c.say("  " + strings.Join(row, " · "))
		}
	case session.Rows:
		for i, row := range part.Rows {
			c.say(fmt.Sprintf("%3d %s · %s", i+1, row.Title, row.Note))
			for _, action := range row.Actions {
				action.Label = fmt.Sprint(i+1, " ", strings.ReplaceAll(action.Label, "–", "-"))
				actions = append(actions, action)
			}
		}
	case session.Podium:
		for _, team := range part {
			c.say("  " + team.Name + " · " + say.N(team.Solved, "%s word solved", "%s words solved") + " · " + say.N(team.Points, "%s point", "%s points"))
		}
	case session.Field:
		err = c.askField(part)
	case session.Pick:
		var chosen int
		chosen, err = c.askOption(part.Label, part.Options, part.Chosen)
		part.Choose(chosen)
	case session.PickList:
		err = c.askUntil(say.F("%s, by name", part.Label), (*part.Value).Name, func(answer string) bool {
			list, err := c.session.Library.Find(answer, "")
			*part.Value = cmp.Or(list, *part.Value)
			return err == nil
		})
	case session.PickLanguage:
		err = c.askUntil(say.F("%s, by name or code", part.Label), part.Value.Name, func(answer string) bool {
			language, ok := alphabet.Lookup(answer)
			if ok = ok && slices.Contains(part.Among, language); ok {
				*part.Value = language
			}
			return ok
		})
	case session.PickPicture:
		var chosen int
		chosen, err = c.askOption(part.Label, part.Among, slices.Index(part.Among, *part.Value))
		*part.Value = part.Among[chosen]
	case session.Names:
		err = c.askNames(part)
	case session.Buttons:
		actions = part
	case session.Calendar:
		for _, day := range slices.SortedFunc(maps.Keys(part.Days), time.Time.Compare) {
			c.say(strings.TrimRight(fmt.Sprintf("  %s %s %s", day.Format(time.DateOnly), stateName(part.Days[day].State), part.Days[day].Note), " "))
		}
		c.say(part.Note)
		actions = []session.Action{{Label: say.T("Another day"), Do: session.Then(func() error { return c.askDay(part) })}}
	}
	return actions, err
}

func (c *console) askField(field session.Field) error {
	if field.Hidden {
		answer, ok := c.askHidden(say.F("%s:", field.Label) + " ")
		if !ok {
			return io.EOF
		}
		*field.Value = answer
		return nil
	}
	return c.askUntil(field.Label, *field.Value, func(answer string) bool {
		*field.Value = answer
		return true
	})
}

func (c *console) askAction(actions []session.Action) (session.Action, error) {
	if len(actions) == 1 {
		return actions[0], nil
	}
	var labels []string
	for _, action := range actions {
		labels = append(labels, action.Label)
	}
	chosen, err := c.askOption(say.T("Your choice"), labels, slices.IndexFunc(actions, func(a session.Action) bool { return a.Primary }))
	return actions[chosen], err
}

func (c *console) askNames(names session.Names) error {
	label := say.F("%s, from %d to %d", names.Label, names.Least, len(names.Names))
	err := c.askUntil(label, strconv.Itoa(*names.Count), func(answer string) bool {
		count, _ := strconv.Atoi(answer)
		if count < names.Least || count > len(names.Names) {
			return false
		}
		*names.Count = count
		return true
	})
	for i := 0; i < *names.Count && err == nil; i++ {
		err = c.askField(session.Field{Label: fmt.Sprint(say.T("Name"), " ", i+1), Value: &names.Names[i]})
	}
	return err
}

func (c *console) askDay(calendar session.Calendar) error {
	var day time.Time
	err := c.askUntil(say.T("Day"), calendar.Today.Format(time.DateOnly), func(answer string) bool {
		var err error
		day, err = time.Parse(time.DateOnly, answer)
		return err == nil && !day.Before(calendar.First)
	})
	if err != nil {
		return err
	}
	return calendar.Pick(day)
}

func stateName(state game.State) string {
	return map[game.State]string{game.Playing: say.T("playing"), game.Won: say.T("won"), game.Lost: say.T("lost")}[state]
}
