package handout

import (
	"hash/fnv"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"hangman/internal/plain"
)

// A result code is "HMR1-", the homework's ID, "-", a run of numbers, "-", and a check. The
// page writes it, in page/code.js. Codes must stay valid: a change of format needs a new version.
//
// A number below 28 is one digit. A larger one is its quotient by 28 in base 4, written with the last
// four digits, and then its remainder. A text is its length and its code points. The numbers are: which
// attempt it was, a random one that tells namesakes apart, the pupil's name, and the moves (see replay).
// The check is the 32-bit FNV-1a hash of the ID and the numbers, in base 32.
const (
	codePrefix  = "HMR1"
	digits      = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	lastDigits  = 28
	idLength    = 8
	checkLength = 7
	longestName = 40
)

// code is something in a text that is meant to be a result code.
type code struct {
	// line counts from 1.
	line     int
	id, body string
	isIntact bool
	isNewer  bool // It has a version that this game does not know.
}

func (c code) String() string {
	return codePrefix + "-" + c.id + "-" + c.body + "-" + checkOf(c.id, c.body)
}

func checkOf(id, body string) (check string) {
	hash := fnv.New32a()
	hash.Write([]byte(id + body))
	for sum := hash.Sum32(); len(check) < checkLength; sum /= uint32(len(digits)) {
		check = string(digits[sum%uint32(len(digits))]) + check
	}
	return check
}

var (
	// codeStart is a code's prefix or, if it has lost that, its end.
	codeStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i:HMR(\d)\s?\p{Pd})|[0-9A-Z]{14}-[0-9A-Z]{7}\b`)
	})
	codeParts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([0-9A-Z]*)-?([0-9A-Z]*)-?([0-9A-Z]{0,7})`) })
)

// codesIn yields the codes in any text. It forgives case, and the breaks and quotation marks that mail puts into a long line.
func codesIn(text string) iter.Seq[code] {
	return func(yield func(code) bool) {
		line, last := 1, code{isIntact: true}
		for {
			found := codeStart().FindStringSubmatchIndex(text)
			if found == nil {
				return
			}
			line += strings.Count(text[:found[1]], "\n")
			c, length := code{}, 0
			hasPrefix := found[2] >= 0
			if hasPrefix {
				c, length = readCode(text[found[1]:])
				c.isNewer = text[found[2]] != '1'
			}
			c.line = line
			line += strings.Count(text[found[1]:][:length], "\n")
			text = text[found[1]+length:]
			isRestOfLast := !hasPrefix && !last.isIntact && last.line == line
			if !isRestOfLast && !yield(c) {
				return
			}
			last = c
		}
	}
}

// readCode reads from just after a prefix, and returns how many bytes it took.
func readCode(text string) (c code, length int) {
	var tidied strings.Builder
	length = len(text)
	for i, r := range text {
		r = unicode.ToUpper(r)
		if unicode.Is(unicode.Pd, r) {
			r = '-'
		}
		isGap := unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '>'
		isPart := r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z'
		if isWhole(tidied.String()) || !isGap && !isPart || startsCode(text[i:]) {
			length = i
			break
		}
		if isPart {
			tidied.WriteRune(r)
		}
	}
	parts := codeParts().FindStringSubmatch(tidied.String())
	c = code{id: parts[1], body: parts[2], isIntact: parts[3] == checkOf(parts[1], parts[2])}
	return c, length
}

// isWhole reports whether a text ends with as many characters after its second hyphen as a check has.
func isWhole(text string) bool {
	hyphen := len(text) - checkLength - 1
	return hyphen > idLength && text[hyphen] == '-'
}

func startsCode(text string) bool {
	if len(text) < len(codePrefix) || !strings.EqualFold(text[:3], codePrefix[:3]) {
		return false
	}
	found := codeStart().FindStringIndex(text[:min(len(text), 12)])
	return found != nil && found[0] == 0
}

// numbers reads those of a code, one after another.
type numbers struct {
	rest   string
	failed bool
}

func (n *numbers) next() int {
	for quotient := 0; n.rest != "" && quotient <= unicode.MaxRune; {
		digit := strings.IndexByte(digits, n.rest[0])
		n.rest = n.rest[1:]
		if digit < 0 {
			break
		} else if digit < lastDigits {
			return quotient*lastDigits + digit
		}
		quotient = 4*quotient + digit - lastDigits
	}
	n.failed = true
	return 0
}

func (n *numbers) text() string {
	var text []rune
	for length := n.next(); len(text) < length && !n.failed; {
		text = append(text, rune(n.next()))
	}
	return string(text)
}

// head reads what comes before the moves. The name is empty if it can't be read.
func (n *numbers) head() (attempt int, pupil string) {
	attempt = n.next()
	n.next()
	pupil = plain.Line(n.text())
	if n.failed || len([]rune(pupil)) > longestName {
		n.failed = true
		return 0, ""
	}
	return attempt, pupil
}
