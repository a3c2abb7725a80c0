package wordnet

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var errMalformed = errors.New("not in WordNet's format")

// use is a word in one part of speech.
type use struct {
	word string
	part Part
}

// reader joins up the files, whose formats are in the manual page wndb(5).
type reader struct {
	db     *Database
	part   Part
	counts map[use][]int
	// synsets holds the meanings, which several words may share, by their offset.
	synsets map[string]Sense
}

// Read loads the database from a folder such as /usr/share/wordnet.
func Read(dir fs.FS) (*Database, error) {
	r := reader{
		db:     &Database{senses: map[string][]Sense{}, irregular: map[string][]Base{}},
		counts: map[use][]int{},
	}
	if err := eachLine(dir, "cntlist.rev", r.addCount); err != nil {
		return nil, err
	}
	for _, part := range []Part{Noun, Verb, Adjective, Adverb} {
		r.part = part
		r.synsets = map[string]Sense{}
		if err := eachLine(dir, "data."+string(part), r.addSynset); err != nil {
			return nil, err
		}
		if err := eachLine(dir, "index."+string(part), r.addWord); err != nil {
			return nil, err
		}
		if err := eachLine(dir, string(part)+".exc", r.addIrregular); err != nil {
			return nil, err
		}
	}
	for _, senses := range r.db.senses {
		slices.SortStableFunc(senses, commonerFirst)
	}
	return r.db, nil
}

func eachLine(dir fs.FS, name string, parse func(line string) error) error {
	text, err := fs.ReadFile(dir, name)
	if err != nil {
		return err
	}
	for i, line := range strings.Split(string(text), "\n") {
		if line == "" || line[0] == ' ' { // The licence at the top is indented.
			continue
		}
		if err := parse(line); err != nil {
			return fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
	}
	return nil
}

var (
	countLine   = regexp.MustCompile(`^([^%]+)%([1-5]):\S* \d+ (\d+)`)
	partsByCode = map[string]Part{"1": Noun, "2": Verb, "3": Adjective, "4": Adverb, "5": Adjective}

	synsetLine = regexp.MustCompile(`^(\d{8}) (\d\d) \w [[:xdigit:]]{2} ((?:\S+ [[:xdigit:]] )+)\d{3} ([^|]*)\| (.*)`)
	// offensiveLabel matches a usage pointer to "disparagement", "ethnic slur" or "obscenity".
	offensiveLabel = regexp.MustCompile(`;u (?:06717170|06718862|07124340) n `)
	example        = regexp.MustCompile(`(?:^|[;:,(]|e\.g\.,?|as in)\s*".*`)
)

// number reads digits that a regular expression has already checked.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (r *reader) addCount(line string) error {
	match := countLine.FindStringSubmatch(line)
	if match == nil {
		return errMalformed
	}
	key := use{match[1], partsByCode[match[2]]}
	r.counts[key] = append(r.counts[key], number(match[3]))
	return nil
}

func (r *reader) addSynset(line string) error {
	match := synsetLine.FindStringSubmatch(line)
	if match == nil {
		return errMalformed
	}
	offset, topic, words, pointers, gloss := match[1], match[2], match[3], match[4], match[5]
	sense := Sense{
		Part:       r.part,
		Topic:      Topic(number(topic)),
		Definition: strings.Trim(example.ReplaceAllString(gloss, ""), " ;"),
		Offensive:  offensiveLabel.MatchString(pointers),
	}
	for wordAndID := range slices.Chunk(strings.Fields(words), 2) {
		word, _, _ := strings.Cut(wordAndID[0], "(") // An adjective may carry a marker: "galore(ip)".
		sense.Synonyms = append(sense.Synonyms, strings.ReplaceAll(word, "_", " "))
	}
	r.synsets[offset] = sense
	return nil
}

func (r *reader) addWord(line string) error {
	fields := strings.Fields(line)
	if len(fields) < 3 {
		return errMalformed
	}
	size, err := strconv.Atoi(fields[2])
	if err != nil || size < 1 || size > len(fields) {
		return errMalformed
	}
	// The index lists senses by frequency, but the sense numbers in the file of
	// counts are out of step with it. So the counts are dealt out by size.
	counts := r.counts[use{fields[0], r.part}]
	slices.SortFunc(counts, func(a, b int) int { return b - a })

	word := strings.ReplaceAll(fields[0], "_", " ")
	for rank, offset := range fields[len(fields)-size:] {
		sense := r.synsets[offset]
		if !slices.Contains(sense.Synonyms, word) { // In this sense the word has a capital.
			continue
		}
		sense.rank, sense.siblings = rank, size
		if rank < len(counts) {
			sense.Count = counts[rank]
		}
		r.db.senses[word] = append(r.db.senses[word], sense)
	}
	return nil
}

func (r *reader) addIrregular(line string) error {
	fields := strings.Fields(line)
	if len(fields) < 2 {
		return errMalformed
	}
	form := fields[0]
	for _, base := range fields[1:] {
		r.db.irregular[form] = append(r.db.irregular[form], Base{base, r.part, irregularForm(form, r.part)})
	}
	return nil
}
