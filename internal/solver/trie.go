package solver

// order is the length of the longest run of symbols that the letter model
// counts. Long runs let it recognise a listed stem under a new ending.
const order = 9

// trie counts the runs of symbols in words. Its nodes refer to each other by
// index. Index 0 is the empty run, which as a child or a sibling means none.
type trie []trieNode

// trieNode is one run of symbols.
type trieNode struct {
	child, sibling int32
	// suffix is the same run without its first symbol.
	suffix int32
	count  int32
	last   symbol
	length uint8
}

// wordStart is the index of the run that holds only a boundary.
const wordStart = 1

func newTrie() trie {
	t := make(trie, 1)
	t.count(0, boundary)
	return t
}

// learn counts the runs of one word, with the boundaries around it.
func (t *trie) learn(word []symbol) {
	context := int32(wordStart)
	for _, s := range word {
		context = t.contextAfter(t.count(context, s))
	}
	t.count(context, boundary)
}

// contextAfter returns the run that predicts what follows run r.
func (t *trie) contextAfter(r int32) int32 {
	if full := (*t)[r]; full.length == order {
		return full.suffix
	}
	return r
}

// count records that next followed context, and returns the run of both. Only a
// new run counts toward its suffix, so a shorter run counts the different places
// it was seen in, and not how often: that is Kneser and Ney's idea.
func (t *trie) count(context int32, next symbol) int32 {
	nodes := *t
	for r := nodes[context].child; r != 0; r = nodes[r].sibling {
		if nodes[r].last == next {
			nodes[r].count++
			return r
		}
	}
	parent := nodes[context]
	added := trieNode{sibling: parent.child, count: 1, last: next, length: parent.length + 1}
	if context != 0 {
		added.suffix = t.count(parent.suffix, next)
	}
	r := int32(len(*t))
	*t = append(*t, added)
	(*t)[context].child = r
	return r
}

// discounts holds what is taken from a count of one, two, and three or more,
// and set aside for the symbols that were not seen.
var discounts = [3]float32{0.65, 1.1, 1.5}

// smooth turns counts into chances. It lays the ngrams out breadth first, so that
// siblings are neighbours in memory, and returns where wordStart went.
func (t *trie) smooth() (ngrams []ngram, start int32) {
	nodes := *t
	ngrams = make([]ngram, 1, len(nodes))
	nodeOf := make([]int32, 1, len(nodes)) // The node of each ngram.
	ngramOf := make([]int32, len(nodes))   // The ngram of each node.
	for g := 0; g < len(ngrams); g++ {
		var total float32
		for r := nodes[nodeOf[g]].child; r != 0; r = nodes[r].sibling {
			total += float32(nodes[r].count)
		}
		ngrams[g].first = int32(len(ngrams))
		ngrams[g].backoff = 1
		for r := nodes[nodeOf[g]].child; r != 0; r = nodes[r].sibling {
			ngramOf[r] = int32(len(ngrams))
			nodeOf = append(nodeOf, r)
			share := (float32(nodes[r].count) - discounts[min(nodes[r].count, 3)-1]) / total
			ngrams[g].backoff -= share
			ngrams = append(ngrams, ngram{
				suffix:  ngramOf[nodes[r].suffix],
				context: ngramOf[t.contextAfter(r)],
				share:   share,
				last:    nodes[r].last,
				length:  nodes[r].length,
			})
		}
		ngrams[g].end = int32(len(ngrams))
	}
	return ngrams, ngramOf[wordStart]
}
