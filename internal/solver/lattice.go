package solver

// latticeArcs is roughly the most arcs that one board may spend on its blanks.
const latticeArcs = 15_000

// forget labels an arc that spells nothing, and only shortens the context.
const forget symbol = maxSymbols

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

// spell makes this the lattice of a board that holds one word.
func (l *lattice) spell(b board) {
	m := l.model
	var open []symbol
	for _, letter := range b.untried {
		if s := m.symbolOf(letter); s != rare {
			open = append(open, s)
		}
	}
	if len(open) < len(b.untried) {
		open = append(open, rare)
	}
	blanks := 0
	for _, r := range b.places {
		if r == hidden {
			blanks++
		}
	}
	beam := max(1, latticeArcs/(len(open)*blanks))

	l.nodes, l.arcs = l.nodes[:0], l.arcs[:0]
	l.openLayer()
	start := l.nodeAt(m.start)
	l.nodes[start].mass = 1
	for _, r := range b.places {
		if r == hidden {
			l.thin(beam)
			l.extend(open...)
		} else {
			l.extend(m.symbolOf(r))
		}
	}
	l.extend(boundary)
}

func (l *lattice) openLayer() {
	l.layer = int32(len(l.nodes))
	for i := range l.byLength {
		l.byLength[i] = l.byLength[i][:0]
	}
}

// thin leaves at most beam nodes of the newest layer to be extended. Dropping a
// light node would lose the words that only later letters make likely, so it
// joins the node of its suffix instead.
func (l *lattice) thin(beam int) {
	var mass float64
	for _, n := range l.nodes[l.layer:] {
		mass += n.mass
	}
	floor := mass / float64(beam)
	for length := len(l.byLength) - 1; length > 0; length-- {
		for _, from := range l.byLength[length] {
			if n := l.nodes[from]; n.mass < floor {
				l.link(from, l.nodeAt(l.model.grams[n.context].suffix), forget, 1)
			}
		}
	}
}

// extend adds the layer that the symbols lead to from the newest one.
func (l *lattice) extend(symbols ...symbol) {
	first := l.layer
	l.openLayer()
	forecast := l.model.newForecast()
	for from := first; from < l.layer; from++ {
		if thinned := l.nodes[from].end > 0; thinned {
			continue
		}
		l.model.predict(l.nodes[from].context, forecast)
		forecast[boundary].context = 0 // All paths end in one node.
		for _, s := range symbols {
			l.link(from, l.nodeAt(forecast[s].context), s, float32(forecast[s].chance))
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
	length := l.model.grams[context].length
	l.byLength[length] = append(l.byLength[length], n)
	return n
}

func (l *lattice) link(from, to int32, s symbol, chance float32) {
	if l.nodes[from].end == 0 {
		l.nodes[from].first = int32(len(l.arcs))
	}
	l.arcs = append(l.arcs, arc{from, to, chance, s})
	l.nodes[from].end = int32(len(l.arcs))
	l.nodes[to].mass += l.nodes[from].mass * float64(chance)
}

// total returns the chance of all the spellings together.
func (l *lattice) total() float64 { return l.nodes[len(l.nodes)-1].mass }

// holding returns, for each letter, the chance of the spellings that have it:
// the total, less the paths that avoid it.
func (l *lattice) holding(letters []rune) []float64 {
	chances := make([]float64, len(letters))
	mass := make([]float64, len(l.nodes))
	for i, letter := range letters {
		s := l.model.symbolOf(letter)
		if s == rare {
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

// chanceOf returns the chance of one spelling, which must fit the board.
func (l *lattice) chanceOf(word string) float64 {
	at, chance := int32(0), 1.0
	follow := func(s symbol) {
		for l.arcs[l.nodes[at].first].symbol == forget {
			at = l.arcs[l.nodes[at].first].to
		}
		for _, a := range l.arcs[l.nodes[at].first:l.nodes[at].end] {
			if a.symbol == s {
				at, chance = a.to, chance*float64(a.chance)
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
