package ui

import (
	"runtime"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/paint"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/ui/internal/kit"
)

// talker is the system's voice. Tests have their own.
type talker interface {
	Load()
	Speaks(locale string) bool
	Say(lines ...session.Line)
}

// speech decides what the voice says, and when.
type speech struct {
	*shell
	session *session.Session
	// button says the word or the clue. A screen shows it only while it has something to say.
	button *kit.Button
	// isReady is set once it is known which voices there are.
	isReady bool
	lines   session.Speech
	heard   moment
}

func newSpeech(sh *shell, s *session.Session) *speech {
	sp := &speech{shell: sh, session: s}
	sp.button = kit.NewButton(say.T("Hear it"), kit.Plain, sp.onRequest)
	sp.button.Mark = paint.Speaker
	return sp
}

// load looks for voices off the window's thread.
func (s *speech) load() {
	s.clock.inBackground(s.system.voice.Load, func() {
		s.isReady = true
		s.render()
	})
}

func (s *speech) canSay(line session.Line) bool {
	return line.Text != "" && !s.session.Profile.Settings.Muted && s.system.voice.Speaks(line.Locale)
}

func (s *speech) hasWord() bool { return s.canSay(s.lines.Word) }

func (s *speech) hasAnything() bool { return s.hasWord() || s.canSay(s.lines.Clue) }

func (s *speech) say(lines ...session.Line) {
	if !s.session.Profile.Settings.Muted {
		s.system.voice.Say(lines...)
	}
}

// onRequest says all that may be said: in a spelling, as a teacher does, the word, its sentence, and the word again.
func (s *speech) onRequest() {
	word, clue := s.lines.Word, s.lines.Clue
	if v := s.session.View(); v.Spelling != nil && !v.Over() && s.canSay(clue) {
		s.say(word, clue, word)
	} else {
		s.say(word, clue)
	}
}

// follow says what a view calls for, and stops whatever was being said of another round.
func (s *speech) follow(v session.View) {
	if !s.isReady {
		return
	}
	s.lines = s.session.Speech()
	was := s.heard
	s.heard = momentOf(v)
	isNew, moved := was.round != v.ID, was == moment{v.ID, len(v.Turns) - 1}
	if isNew || s.session.Profile.Settings.Muted {
		s.system.voice.Say()
	}
	isUnasked := !s.session.Profile.Settings.VoiceOnRequest
	isAllThereIs := v.Child != nil || v.Entry.Clue+v.Entry.Picture == ""
	switch {
	case isNew && !v.Over() && s.hasWord() && (isAllThereIs || isUnasked && !s.lines.IsTranslation()):
		s.onRequest()
	case !moved:
	case v.Child != nil && v.Over():
		s.say(s.keyLine(v), s.lines.Word)
	case v.Child != nil:
		s.say(s.keyLine(v))
	case v.Spelling != nil && v.Last.Result == game.Miss && isUnasked:
		s.say(s.lines.Word)
	case (v.Spelling == nil || s.lines.IsTranslation()) && v.Over() && isUnasked:
		s.afterTheTune(s.lines.Word)
	}
}

func (s *speech) keyLine(v session.View) session.Line {
	return s.session.Line(string(v.Last.Key), v.Alphabet.Language())
}

// afterTheTune says a word once the sound of a win or a loss has died away, unless the player has moved on.
func (s *speech) afterTheTune(word session.Line) {
	const tuneTime = 700 * time.Millisecond
	then := s.heard
	s.clock.after(tuneTime, func() {
		if s.heard == then {
			s.say(word)
		}
	})
}

// advice says how to get a voice for a language, or is empty if there is one.
func (s *speech) advice(language alphabet.Language) string {
	if !s.isReady || s.system.voice.Speaks(language.Code) {
		return ""
	}
	how := say.T("Install the package espeak-ng, which speaks most languages, and start the game again.")
	switch {
	case runtime.GOOS == "windows":
		how = say.T("Add one in Windows under Settings, Time & language, Speech, and start the game again.")
	case runtime.GOOS == "darwin":
		how = say.T("Add one in System Settings, under Accessibility, Spoken Content, and start the game again.")
	case s.system.voice.Speaks("en"):
		how = say.T("A newer version of the package espeak-ng may have one.")
	}
	return say.F("This computer has no voice for %s.", language.Title()) + " " + how
}
