package solver

// latticeArcs is roughly the most arcs that one board may spend on its blanks.
const latticeArcs = 15_000

// epsilon labels an arc that spells nothing, and only shortens the context.
const epsilon symbol = maxSymbols

// lattice holds every way to fill a board's blanks, as paths from its first
// node to its last. The product of a path's arcs is the chance of that spelling.
// Paths that reach the same context share a node, which keeps their number in hand.
type lattice struct {
	model *model
	nodes []node
	// arcs holds every arc into a node before any arc out of it.
	arcs []arc

	// The newest layer, nodes[layer:], stands before the next place of the word.
	layer int32
	// byLength groups that layer's nodes by the length of their context.
	byLength [order][]int32
	// byContext finds them. It is never cleared: nodeAt checks what it reads.
	byContext []int32
}

type node struct {
	context int32
	// The arcs out of the node are arcs[first:end].
	first, end int32
	// mass is the sum of all paths to the node.
	mass float64
}

type arc struct {
	from, to int32
	chance   float32
	symbol   symbol
}

// build makes this the lattice of a board that holds one word.
func (l *lattice) build(b board) {
	m := l.model
	var untried []symbol
	for _, letter := range b.untried {
		if s := m.symbolOf(letter); s != unknown {
			untried = append(untried, s)
		}
	}
	if len(untried) < len(b.untried) {
		untried = append(untried, unknown)
	}
	beam := max(1, latticeArcs/(len(untried)*b.blanks()))

	l.nodes = l.nodes[:0]
	l.arcs = l.arcs[:0]
	l.startLayer()
	start := l.nodeAt(m.start)
	l.nodes[start].mass = 1
	for _, r := range b.places {
		if r == hidden {
			l.prune(beam)
			l.extend(untried...)
		} else {
			l.extend(m.symbolOf(r))
		}
	}
	l.extend(boundary)
}

func (l *lattice) startLayer() {
	l.layer = int32(len(l.nodes))
	for i := range l.byLength {
		l.byLength[i] = l.byLength[i][:0]
	}
}

// prune leaves at most beam nodes of the newest layer to be extended. Dropping a
// light node would lose the words that only later letters make likely, so it
// joins the node of its suffix instead.
func (l *lattice) prune(beam int) {
	var mass float64
	for _, n := range l.nodes[l.layer:] {
		mass += n.mass
	}
	floor := mass / float64(beam)
	for length := len(l.byLength) - 1; length > 0; length-- {
		for _, from := range l.byLength[length] {
			if n := l.nodes[from]; n.mass < floor {
				l.link(from, l.nodeAt(l.model.ngrams[n.context].suffix), epsilon, 1)
			}
		}
	}
}

// extend adds the layer that the symbols lead to from the newest one.
func (l *lattice) extend(symbols ...symbol) {
	first := l.layer
	l.startLayer()
	predictions := l.model.newPredictions()
	for from := first; from < l.layer; from++ {
		if l.nodes[from].end > 0 {
			continue // It was pruned.
		}
		l.model.predict(l.nodes[from].context, predictions)
		predictions[boundary].context = 0 // All paths end in one node.
		for _, s := range symbols {
			l.link(from, l.nodeAt(predictions[s].context), s, float32(predictions[s].chance))
		}
	}
}

// nodeAt returns the newest layer's node for a context, which it adds if need be.
func (l *lattice) nodeAt(context int32) int32 {
	n := l.byContext[context]
	if n >= l.layer && int(n) < len(l.nodes) && l.nodes[n].context == context {
		return n
	}
	n = int32(len(l.nodes))
	l.nodes = append(l.nodes, node{context: context})
	l.byContext[context] = n
	length := l.model.ngrams[context].length
	l.byLength[length] = append(l.byLength[length], n)
	return n
}

func (l *lattice) link(from, to int32, s symbol, chance float32) {
	if l.nodes[from].end == 0 {
		l.nodes[from].first = int32(len(l.arcs))
	}
	l.arcs = append(l.arcs, arc{from: from, to: to, chance: chance, symbol: s})
	l.nodes[from].end = int32(len(l.arcs))
	l.nodes[to].mass += l.nodes[from].mass * float64(chance)
}

// total returns the chance of all the spellings together.
func (l *lattice) total() float64 { return l.nodes[len(l.nodes)-1].mass }

// letterChances returns, for each letter, the chance of the spellings that have it:
// the total, less the paths that avoid it.
func (l *lattice) letterChances(letters []rune) []float64 {
	chances := make([]float64, len(letters))
	mass := make([]float64, len(l.nodes))
	for i, letter := range letters {
		s := l.model.symbolOf(letter)
		if s == unknown {
			continue // The model cannot tell these apart.
		}
		clear(mass)
		mass[0] = 1
		for _, a := range l.arcs {
			if a.symbol != s {
				mass[a.to] += mass[a.from] * float64(a.chance)
			}
		}
		chances[i] = l.total() - mass[len(mass)-1]
	}
	return chances
}

// wordChance returns the chance of one spelling, which must fit the board.
func (l *lattice) wordChance(word string) float64 {
	var at int32
	chance := 1.0
	follow := func(s symbol) {
		for l.arcs[l.nodes[at].first].symbol == epsilon {
			at = l.arcs[l.nodes[at].first].to
		}
		for _, a := range l.arcs[l.nodes[at].first:l.nodes[at].end] {
			if a.symbol == s {
				at = a.to
				chance *= float64(a.chance)
				return
			}
		}
	}
	for _, letter := range word {
		follow(l.model.symbolOf(letter))
	}
	follow(boundary)
	return chance
}
