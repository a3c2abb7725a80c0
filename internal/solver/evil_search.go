package solver

import "slices"

// evilBudget is the work that one answer may take, in positions visited and
// blocks read. Counting work and not time gives the same answer on every machine.
const evilBudget = 15_000

// evilSearch plays the rest of the round between the host and a player who
// knows the pool. It asks only whether a number of misses can be forced, which
// is far cheaper than asking how many: one good answer settles it for the host,
// and one good letter for the player.
type evilSearch struct {
	// width is how many of the likeliest letters the player considers at each turn.
	width  int
	budget int
	nodes  map[evilKey]*evilNode
}

// evilKey identifies a family, in whatever order its letters were tried: it is
// the words that answer those letters as this one does.
type evilKey struct {
	word  string
	tried Letters
}

// evilNode is what the search has learnt about a family.
type evilNode struct {
	letters []byte
	// splits[i] is the family split by letters[i]. Each is made when first needed.
	splits [][]evilFamily
	// The host can force no more than atMost further misses. That stays true as
	// the player's choice widens, but atLeast holds only for the width that proved it.
	atLeast, atMost int
	provedAt        int
}

// spent reports whether the budget has run out, after which forces may deny what is true.
func (s *evilSearch) spent() bool { return s.budget < 0 }

// costliest returns the first of the families that force the most misses.
// Misses beyond left are worth nothing, since the round is over by then.
func (s *evilSearch) costliest(families []evilFamily, left int) evilFamily {
	best, most := families[0], 0
	for _, family := range families {
		for most < left && s.forces(family, most+1) {
			best, most = family, most+1
		}
	}
	return best
}

// forces reports whether keeping family costs the player at least that many
// misses, counting the answer that keeps it.
func (s *evilSearch) forces(family evilFamily, misses int) bool {
	misses -= family.cost()
	if misses <= 0 {
		return true
	}
	// Each miss rules out a word, and one word must remain.
	if family.size <= misses || s.spent() {
		return false
	}
	node := s.visit(family)
	if misses > node.atMost {
		return false
	}
	if misses <= node.atLeast && node.provedAt == s.width {
		return true
	}
	suffices := func(answer evilFamily) bool { return s.forces(answer, misses) }
	for i, letter := range node.letters[:min(s.width, len(node.letters))] {
		if i == len(node.splits) {
			s.budget -= len(family.words.parts)
			node.splits = append(node.splits, family.split(letter))
		}
		if !slices.ContainsFunc(node.splits[i], suffices) {
			node.atMost = misses - 1
			return false
		}
	}
	node.atLeast, node.provedAt = misses, s.width
	return true
}

// visit returns the family's node, and charges the budget for it.
func (s *evilSearch) visit(family evilFamily) *evilNode {
	s.budget--
	key := evilKey{word: family.first(), tried: family.tried}
	node, known := s.nodes[key]
	if !known {
		s.budget -= len(family.words.parts)
		letters := family.tellingLetters()
		node = &evilNode{letters: letters, atMost: len(letters)}
		s.nodes[key] = node
	}
	return node
}
