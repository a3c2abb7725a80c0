package modes

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/say"
)

// code is what a challenge code holds.
//
// Its text is "H", the format's version, and then Crockford's base 32 in groups of
// five. Version 1 holds a CRC-32 of the payload and then the payload, scrambled
// under that checksum: the level, and the language, word and clue with a tab after
// each but the last. The scrambling stops a glance, not a determined friend.
//
// Codes must stay valid for ever: a change of format needs a new version.
type code struct {
	entry    game.Entry
	language string
	level    game.Level
}

// The reasons why a code is refused.
const (
	errNoCode    = say.Error("that is not a challenge code: one starts with H1-")
	errMistyped  = say.Error("that code has a mistake in it, or a part is missing")
	errNewerCode = say.Error("that code is mistyped, or it needs a newer version of Hangman")
)

const (
	codePrefix  = "H1"
	longestCode = 6000 // In bytes, with a message around it.
)

func encoding() *base32.Encoding {
	return base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
}

// String returns the text to send. The word must have no tab.
func (c code) String() string {
	payload := append([]byte{byte(c.level)}, c.language+"\t"+c.entry.Text+"\t"+c.entry.Clue...)
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(payload))
	groups := []string{codePrefix}
	for group := range slices.Chunk(encoding().AppendEncode(nil, slices.Concat(sum, scramble(payload, sum))), 5) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// scramble is its own inverse.
func scramble(data, key []byte) []byte {
	out := make([]byte, len(data))
	pad := sha256.Sum256(key)
	for i, b := range data {
		if i > 0 && i%len(pad) == 0 {
			pad = sha256.Sum256(pad[:])
		}
		out[i] = b ^ pad[i%len(pad)]
	}
	return out
}

// readCode finds the code in a text, which may be a whole message. It forgives case,
// spacing, and O or I written for 0 or 1, and refuses any other mistake.
func readCode(text string) (code, error) {
	if len(text) > longestCode {
		return code{}, errNoCode
	}
	for _, piece := range append([]string{text}, strings.Fields(text)...) {
		if c, err := decode(piece); err == nil {
			return c, nil
		}
	}
	// Only what has the shape of a code is a mistyped one. Any other text may be a list of words.
	switch start := codeShape().FindStringSubmatch(text); {
	case start == nil:
		return code{}, errNoCode
	case start[1] != "1":
		return code{}, errNewerCode
	}
	return code{}, errMistyped
}

// codeShape is H and a version, and then two groups of about five characters, or a long run without hyphens.
var codeShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\bH([1-9])(?:(?:-[0-9a-z]{4,6}){2}\b|[0-9a-z]{12})`)
})

func decode(text string) (code, error) {
	body, ok := strings.CutPrefix(strings.Map(tidy, text), codePrefix)
	if !ok {
		return code{}, errNoCode
	}
	data, err := encoding().DecodeString(body)
	if err != nil || len(data) <= crc32.Size || encoding().EncodeToString(data) != body { // The last catches a slip in the spare bits.
		return code{}, errMistyped
	}
	payload := scramble(data[crc32.Size:], data[:crc32.Size])
	fields := strings.SplitN(string(payload[1:]), "\t", 3)
	level := game.Level(payload[0])
	if crc32.ChecksumIEEE(payload) != binary.BigEndian.Uint32(data) || len(fields) != 3 || !slices.Contains(game.Levels(), level) {
		return code{}, errMistyped
	}
	return code{game.Entry{Text: fields[1], Clue: fields[2]}, fields[0], level}, nil
}

func tidy(r rune) rune {
	r = unicode.ToUpper(r)
	switch {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case unicode.IsSpace(r) || unicode.IsPunct(r):
		return -1
	}
	return r
}
