// Package voice says things with the system's own speech, which needs no network. Each
// system has two functions: installed lists its voices, and speak uses one.
package voice

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/session"
)

// speaker is one of the system's voices.
type speaker struct {
	name string
	// locale is in small letters, such as "en-gb".
	locale string
}

// Voice says one thing at a time. It speaks no language until Load has been called.
type Voice struct {
	mu       sync.Mutex
	speakers []speaker
	stop     context.CancelFunc
	// speak is the system's. Tests have their own.
	speak func(ctx context.Context, s speaker, text string) error
}

// New returns the system's voice.
func New() *Voice { return &Voice{speak: speak, stop: func() {}} }

// Load finds out which voices there are. It takes a moment, and may be called on any goroutine.
func (v *Voice) Load() {
	speakers := installed()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.speakers = speakers
}

// Speaks reports whether there is a voice for a locale's language.
func (v *Voice) Speaks(locale string) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	_, ok := choose(v.speakers, locale)
	return ok
}

// Say stops whatever is being said, starts on some lines, and returns at once. It passes over a line that it has no voice for.
func (v *Voice) Say(lines ...session.Line) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.stop()
	ctx, stop := context.WithCancel(context.Background())
	v.stop = stop
	speakers := v.speakers
	go func() {
		for _, line := range lines {
			text := speakable(line.Text)
			if s, ok := choose(speakers, line.Locale); ok && text != "" && ctx.Err() == nil {
				_ = v.speak(ctx, s, text) // The game goes on in silence, as it does with no sound device.
			}
		}
	}()
}

// usual gives the locale to try first for a language that has several, or that goes by another name.
var usual = map[string]string{
	"de": "de-de", "en": "en-gb", "es": "es-es", "fr": "fr-fr", "nl": "nl-nl", "no": "nb", "pt": "pt-br", "zh": "cmn-latn-pinyin",
}

// choose returns the voice for just a locale, or else the first for its language.
func choose(speakers []speaker, locale string) (speaker, bool) {
	locale = strings.ToLower(locale)
	language, _, _ := strings.Cut(locale, "-")
	for _, wanted := range []string{cmp.Or(usual[locale], locale), language} {
		i := slices.IndexFunc(speakers, func(s speaker) bool { return s.locale == wanted })
		if i < 0 {
			i = slices.IndexFunc(speakers, func(s speaker) bool { return strings.HasPrefix(s.locale, wanted+"-") })
		}
		if i >= 0 && wanted != "" {
			return speakers[i], true
		}
	}
	return speaker{}, false
}

// speakable takes out of a text all that a voice might obey: espeak's control characters and [[phonemes]], the
// Mac's [[commands]], and <markup>. A gap in a clue becomes a pause.
func speakable(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune("[]<>_", r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, game.Gap, " … "))
	return strings.Join(strings.Fields(text), " ")
}
