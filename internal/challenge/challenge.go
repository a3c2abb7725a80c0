// Package challenge turns a word into a code for a friend to play, and back.
//
// A code is "H", the format's version, and then Crockford's base 32 in groups of
// five. Version 1 holds a CRC-32 of the payload and then the payload, scrambled
// under that checksum: the level, and the language, word and clue with a tab after
// each but the last. The scrambling stops a glance, not a determined friend.
//
// Codes must stay valid for ever: a change of format needs a new version.
package challenge

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"hangman/internal/game"
	"hangman/internal/say"
)

// Challenge is what a code holds.
type Challenge struct {
	Word, Clue, Language string
	Level                game.Level
}

// The reasons why a code is refused.
var (
	ErrNoCode   = say.Error("that is not a challenge code: one starts with H1-")
	ErrMistyped = say.Error("that code has a mistake in it, or a part is missing")
	ErrNewer    = say.Error("that code is mistyped, or it needs a newer version of Hangman")
)

const prefix = "H1"

func encoding() *base32.Encoding {
	return base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)
}

// Code returns the challenge's code. Its word must have no tab.
func (c Challenge) Code() string {
	payload := append([]byte{byte(c.Level)}, c.Language+"\t"+c.Word+"\t"+c.Clue...)
	sum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(payload))
	groups := []string{prefix}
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

// Read finds the code in a text, which may be a whole message. It forgives case,
// spacing, and O or I written for 0 or 1, and refuses any other mistake.
func Read(text string) (Challenge, error) {
	c, err := decode(text)
	for field := range strings.FieldsSeq(text) {
		if err == nil {
			break
		}
		if found, fieldErr := decode(field); fieldErr == nil || errors.Is(err, ErrNoCode) && strings.Contains(field, "-") {
			c, err = found, fieldErr
		}
	}
	return c, err
}

func decode(text string) (Challenge, error) {
	code := strings.Map(tidy, text)
	body, ok := strings.CutPrefix(code, prefix)
	switch {
	case !ok && len(code) > 10 && code[0] == 'H' && '2' <= code[1] && code[1] <= '9':
		return Challenge{}, ErrNewer
	case !ok || !strings.ContainsAny(text, "0123456789"): // "Hi" and "hl" tidy to the prefix too.
		return Challenge{}, ErrNoCode
	}
	data, err := encoding().DecodeString(body)
	if err != nil || len(data) <= crc32.Size || encoding().EncodeToString(data) != body { // The last catches a slip in the spare bits.
		return Challenge{}, ErrMistyped
	}
	payload := scramble(data[crc32.Size:], data[:crc32.Size])
	fields := strings.SplitN(string(payload[1:]), "\t", 3)
	level := game.Level(payload[0])
	if crc32.ChecksumIEEE(payload) != binary.BigEndian.Uint32(data) || len(fields) != 3 || !slices.Contains(game.Levels(), level) {
		return Challenge{}, ErrMistyped
	}
	return Challenge{Language: fields[0], Word: fields[1], Clue: fields[2], Level: level}, nil
}

func tidy(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case unicode.IsSpace(r) || unicode.IsPunct(r):
		return -1
	}
	return r
}
