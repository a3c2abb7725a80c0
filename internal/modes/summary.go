package modes

import (
	"slices"
	"strings"

	"hangman/internal/phrase"
	"hangman/internal/say"
	"hangman/internal/session"
)

// summary ends a sitting.
func (p *practice) summary(end sitting) (*session.Prompt, error) {
	done := goHome(p.session)
	done.Label = say.T("Done")
	done.Primary = true
	prompt := &session.Prompt{Title: p.plan.Title, Actions: []session.Action{done}}
	category, err := p.category()
	if category == nil {
		prompt.Parts = []session.Part{p.hardWords(end)}
		return prompt, err
	}
	course, err := p.session.Course(category)
	tally := course.Tally()
	prompt.Parts = []session.Part{
		session.Text{Text: praise(end), Tone: session.Cheerful},
		p.hardWords(end),
		tally.Progress(),
		session.Text{Text: phrase.Known(tally)},
		onTheirWay(tally),
		session.Text{Text: phrase.Outlook(tally, course.Today)},
	}
	again := p.begin(category)
	again.Label = say.T("Another sitting")
	again.Primary = tally.Due > 0
	done.Primary = !again.Primary
	prompt.Actions = []session.Action{p.everyWord(course), done}
	if again.Primary {
		prompt.Actions = append(prompt.Actions, again)
	} else if tally.New > 0 {
		prompt.Actions = slices.Insert(prompt.Actions, 1, again)
	}
	return prompt, err
}

func praise(end sitting) string {
	var tried, right int
	for i, isBegun := range end.isBegun {
		if isBegun {
			tried++
		}
		if isBegun && end.wrong[i] == 0 {
			right++
		}
	}
	if 2*right < tried {
		return say.N(tried, "Well done: you worked on %s word", "Well done: you worked on %s words")
	}
	return say.F("Well done: %d of %d right first time", right, tried)
}

func onTheirWay(tally session.Tally) session.Text {
	if tally.Learning == 0 {
		return session.Text{}
	}
	return session.Text{Tone: session.Quiet, Text: say.N(tally.Learning,
		"%s word is on its way: it is known once you have spelled it right on two different days.",
		"%s words are on their way: each is known once you have spelled it right on two different days.")}
}

func (p *practice) hardWords(end sitting) session.Text {
	var hard []string
	for i, word := range p.plan.Words {
		if end.wrong[i] > 0 {
			hard = append(hard, word.Meeting.Answer())
		}
	}
	if hard == nil {
		return session.Text{Text: say.T("You spelled every word right!")}
	}
	return session.Text{Text: say.F("Hard today: %s", strings.Join(hard, ", "))}
}
