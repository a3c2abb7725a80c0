package handout

import (
	"slices"
	"strings"
	"unicode"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/session"
)

// What the page's script is given, so that it needs no rules of its own. page/types.js has the same types.

// pageWord is a round, worked out beforehand.
type pageWord struct {
	// Text is the entry as it is written, and Answer the part of it that is guessed or spelled.
	Text     string `json:"text"`
	Answer   string `json:"answer"`
	Language string `json:"language"`
	// Keyboard and Picture are indexes. Picture is -1 if there is none.
	Keyboard int `json:"keyboard"`
	Picture  int `json:"picture"`
	// Clue is as it shows during the round, and FullClue as it does after.
	Clue       string `json:"clue"`
	FullClue   string `json:"fullClue"`
	IsClueFree bool   `json:"isClueFree"`
	Runs       []run  `json:"runs"`
	// Task asks for a spelling.
	Task string `json:"task"`
	// Spellings are the folded tries that are right.
	Spellings []string `json:"spellings"`
	// IsDictated says that a spelling is read out unasked.
	IsDictated bool `json:"isDictated"`
	// Asking is what a voice may say during the round, and Telling what it says after.
	Asking  []session.Line `json:"asking"`
	Telling session.Line   `json:"telling"`
}

// run is a stretch of the board that is written in one direction. A line may break between its groups.
type run struct {
	Direction string   `json:"direction"`
	Groups    [][]cell `json:"groups"`
}

// cell is a place on the board. Key is the one that reveals it, and is empty for what shows from the start.
type cell struct {
	Text    string `json:"text"`
	Key     string `json:"key,omitempty"`
	IsGiven bool   `json:"isGiven,omitempty"`
}

// keyboard is the keys that some words share.
type keyboard struct {
	Direction string   `json:"direction"`
	Keys      []string `json:"keys"`
	Labels    []string `json:"labels"`
	// Means has what each character that may be typed stands for: a key or, in a spelling, its folded form.
	Means map[string]string `json:"means"`
}

func directionName(d alphabet.Direction) string {
	if d == alphabet.RightToLeft {
		return "rtl"
	}
	return "ltr"
}

// withClue returns as much of the entry as shows once the clue has been asked for.
func withClue(round game.Round) game.Entry {
	round, _ = round.Play(game.Move{Action: game.ShowClue})
	return round.ShownEntry()
}

// runsOf lays a round's word out, with its letters as shown writes them.
func runsOf(round game.Round, shown func(string) string) (runs []run) {
	lost, _ := round.Play(game.Move{Action: game.GiveUp})
	atStart := round.Cells()
	direction := alphabet.DirectionOf(round.Setup().Answer())
	startsGroup := true
	for i, revealed := range lost.Cells() {
		if revealed.Text == " " {
			startsGroup = true
			continue
		}
		hasDirection := revealed.Direction != alphabet.Neutral && !revealed.Given
		turns := hasDirection && directionName(revealed.Direction) != directionName(direction)
		if runs == nil || turns {
			if hasDirection {
				direction = revealed.Direction
			}
			runs = append(runs, run{Direction: directionName(direction)})
			startsGroup = true
		}
		c := cell{Text: strings.TrimSpace(atStart[i].Text), IsGiven: revealed.Given}
		if revealed.Letter {
			c = cell{Text: shown(revealed.Text), Key: string(revealed.Key)}
		}
		last := &runs[len(runs)-1]
		if startsGroup || c.IsGiven {
			last.Groups = append(last.Groups, nil)
		}
		last.Groups[len(last.Groups)-1] = append(last.Groups[len(last.Groups)-1], c)
		startsGroup = c.IsGiven
	}
	return runs
}

// typeable has the letters that are tried against a keyboard besides its own: those of the scripts that have accents or twin forms.
var typeable = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: ' ', Hi: 0x24f, Stride: 1}, {Lo: 0x2bc, Hi: 0x2bc, Stride: 1}, {Lo: 0x370, Hi: 0x6ff, Stride: 1}, {Lo: 0x1e00, Hi: 0x1eff, Stride: 1},
	{Lo: 0x2010, Hi: 0x2019, Stride: 1}, {Lo: 0x3041, Hi: 0x30ff, Stride: 1},
}}

func keyboardOf(round game.Round, shown func(string) string) keyboard {
	letters := round.Setup().Alphabet()
	k := keyboard{Direction: directionName(alphabet.DirectionOf(letters.Keys())), Means: map[string]string{}}
	for _, key := range letters.Keys() {
		k.Keys = append(k.Keys, string(key))
		k.Labels = append(k.Labels, shown(string(key)))
	}
	candidates := []rune(letters.Keys() + letters.Upper(letters.Keys()))
	for _, span := range typeable.R16 {
		for r := span.Lo; r <= span.Hi; r++ {
			candidates = append(candidates, rune(r))
		}
	}
	if round.Setup().Spelled {
		k.addSpellingMeans(round, candidates)
		return k
	}
	for _, r := range candidates {
		if key, ok := letters.Key(r); ok && alphabet.IsLetter(r) {
			k.Means[string(r)] = string(key)
		}
	}
	return k
}

// addSpellingMeans keeps the candidates that fold to what the keys can spell, or that are signs.
func (k keyboard) addSpellingMeans(round game.Round, candidates []rune) {
	// Between two digits, a space is not trimmed, and a mark has something to sit on.
	fold := func(text string) string {
		folded := round.Folded("0" + text + "0")
		return folded[1 : len(folded)-1]
	}
	var spelled []rune
	for _, key := range k.Keys {
		k.Means[key] = fold(key)
		spelled = append(spelled, []rune(fold(key))...)
	}
	for _, r := range candidates {
		folded := fold(string(r))
		isSpelled := folded != "" && !strings.ContainsFunc(folded, func(c rune) bool { return !slices.Contains(spelled, c) })
		if isSpelled || r == ' ' || unicode.IsPunct(r) || '0' <= r && r <= '9' {
			k.Means[string(r)] = folded
		}
	}
	if slices.Contains(spelled, 'ㄱ') {
		k.addJamo(fold)
	}
}

// addJamo lets the script take a Korean syllable apart: Unicode splits one into these forms of its jamo.
func (k keyboard) addJamo(fold func(string) string) {
	const initials, vowels, finals = 0x1100, 0x1161, 0x11a8
	for r := rune(initials); r < initials+19; r++ {
		k.Means[string(r)] = strings.TrimSuffix(fold(string(r)+string(rune(vowels))), "ㅏ")
	}
	for r := rune(vowels); r < vowels+21; r++ {
		k.Means[string(r)] = strings.TrimPrefix(fold(string(rune(initials))+string(r)), "ㄱ")
	}
	for r := rune(finals); r < finals+27; r++ {
		k.Means[string(r)] = strings.TrimPrefix(fold("가"+string(r)), "ㄱㅏ")
	}
}
