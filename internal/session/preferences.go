package session

import (
	"cmp"
	"strings"

	"hangman/internal/alphabet"
	"hangman/internal/library"
	"hangman/internal/pictures"
	"hangman/internal/plain"
	"hangman/internal/profile"
)

// britishRegions are those whose schools write "colour" and say "tap".
const britishRegions = " GB IE IM JE GG GI MT AU NZ ZA IN PK BD LK SG MY HK NG GH KE UG TZ ZM ZW BW NA JM TT BB "

// Preferences returns what the player's settings say about new rounds or, where they are silent, the system's locale.
func (s *Session) Preferences() library.Preferences {
	settings := s.Profile.Settings
	p := library.Preferences{StrictAccents: settings.StrictAccents, British: settings.Spelling == profile.British, Language: "en"}
	if settings.Spelling == "" {
		region := s.Locale[strings.LastIndexAny(s.Locale, "-_")+1:]
		p.British = plain.Listed(britishRegions, region)
	}
	if own, ok := alphabet.Lookup(cmp.Or(settings.Language, s.Locale)); ok && pictures.Has(own.Code) {
		p.Language = own.Code
	}
	return p
}
