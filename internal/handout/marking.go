package handout

import (
	"slices"

	"hangman/internal/game"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// Report is what came of marking a text.
type Report struct {
	// Marked has each of its good codes once.
	Marked []Marked
	// Homework has what they belong to, as it now stands.
	Homework []Homework
	// Old counts those of them that had been marked before.
	Old int
	// Repeats has a sentence for each code that the text had once already.
	Repeats []string
	// Faults has a sentence for each code that could not be marked.
	Faults []string
}

// Marked is a mark, and the title of its homework.
type Marked struct {
	Mark
	Title string
}

// HasCodes reports whether a text holds anything that is meant to be a result code.
func HasCodes(text string) bool {
	for c := range codesIn(text) {
		if c.id != "" {
			return true
		}
	}
	return false
}

// ErrNoCodes says that a text has nothing to mark.
const ErrNoCodes = say.Error("there is no result code in it: one starts with HMR1-")

// MarkAll replays each code in a text, and stores the good ones with their homework, whichever player set it.
func MarkAll(s *session.Session, text string) (Report, error) {
	players, err := s.Store.Players()
	if err != nil {
		return Report{}, err
	}
	m := marking{data: s.Store, players: players, piles: map[string]*pile{}}
	for c := range codesIn(text) {
		if err := m.add(c); err != nil {
			return Report{}, err
		}
	}
	if len(m.report.Marked)+len(m.report.Faults) == 0 {
		return Report{}, ErrNoCodes
	}
	for _, p := range m.inOrder {
		if err := m.keep(p); err != nil {
			return Report{}, err
		}
	}
	return m.report, nil
}

// marking is a text being marked.
type marking struct {
	data    *store.Store
	players []store.Player
	// piles has one for each ID that has come up, which is nil if no homework has that.
	piles   map[string]*pile
	inOrder []*pile
	report  Report
}

// pile is a homework, and the text's good codes for it.
type pile struct {
	Homework
	key    store.Key
	rounds []game.Round
	found  []string
}

func (m *marking) add(c code) error {
	_, pupil := (&numbers{rest: c.body}).head()
	fault := func(cause string) {
		where := say.F("Line %d", c.line)
		if pupil != "" {
			where = say.F("Line %d, probably from %s", c.line, pupil)
		}
		m.report.Faults = append(m.report.Faults, where+": "+cause)
	}
	if c.isNewer {
		fault(say.T("the code is mangled, or needs a newer version of Hangman."))
		return nil
	}
	mangled := say.T("the code is mangled or cut short. Ask for it again.")
	if !c.isIntact {
		fault(mangled)
		return nil
	}
	p, err := m.pileOf(c.id)
	if p == nil {
		fault(say.T("the code is for homework that was set on another computer, or has been deleted."))
		return err
	}
	switch mark, fits := replay(p.rounds, c); {
	case !fits:
		fault(mangled)
	case slices.Contains(p.found, c.String()):
		m.report.Repeats = append(m.report.Repeats, say.F("Line %d has the code of %s again. It counts once.", c.line, pupil))
	default:
		p.found = append(p.found, c.String())
		m.report.Marked = append(m.report.Marked, Marked{mark, p.Title})
	}
	return nil
}

func (m *marking) pileOf(id string) (*pile, error) {
	if p, isKnown := m.piles[id]; isKnown {
		return p, nil
	}
	m.piles[id] = nil
	for _, player := range m.players {
		key := keyOf(player.ID, id)
		h, ok, err := read(m.data, key)
		if err != nil {
			return nil, err
		} else if !ok {
			continue
		}
		p := &pile{Homework: h, key: key}
		m.piles[id] = p
		m.inOrder = append(m.inOrder, p)
		p.rounds, err = h.rounds()
		return p, err
	}
	return nil, nil
}

func (m *marking) keep(p *pile) error {
	if len(p.found) == 0 {
		return nil
	}
	var before int
	kept, err := store.Change(m.data, p.key, Homework{}, func(h *Homework) {
		codes := h.Codes
		before = len(codes)
		for _, text := range p.found {
			if !slices.Contains(codes, text) {
				codes = append(codes, text)
			}
		}
		*h = p.Homework
		h.Codes = codes
	})
	m.report.Old += len(p.found) - (len(kept.Codes) - before)
	m.report.Homework = append(m.report.Homework, kept)
	return err
}
