package alphabet

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	tags "golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/unicode/norm"

	"hangman/internal/say"
)

// Language is a language whose alphabet the game knows.
type Language struct {
	// Code is the ISO 639-1 code, such as "fr".
	Code string
	// Name is the English name, and Native the language's own.
	Name, Native string

	letters string // What its speakers count as letters, in their order.
	accents string // The other forms that it writes. Strict accents give them keys.
}

const latin = "abcdefghijklmnopqrstuvwxyz"

// The order matters: where a word fits several languages, the first is suggested.
// Loan words bring Q, W and X to nearly all Latin alphabets, so all have them.
var languages = []Language{
	{"en", "English", "English", latin, ""},
	{"es", "Spanish", "Español", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü"},
	{"fr", "French", "Français", latin, "àâæçéèêëîïôœùûüÿ"},
	{"de", "German", "Deutsch", latin + "äöüß", ""},
	{"it", "Italian", "Italiano", latin, "àèéìòù"},
	{"pt", "Portuguese", "Português", latin, "áàâãçéêíóôõú"},
	{"nl", "Dutch", "Nederlands", latin, "éèëïöü"},
	{"ca", "Catalan", "Català", latin, "àçéèíïóòúü"},
	{"gl", "Galician", "Galego", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü"},
	{"ga", "Irish", "Gaeilge", latin, "áéíóú"},
	{"sv", "Swedish", "Svenska", latin + "åäö", "é"},
	{"da", "Danish", "Dansk", latin + "æøå", "é"},
	{"no", "Norwegian", "Norsk", latin + "æøå", "é"},
	{"fi", "Finnish", "Suomi", latin + "åäö", "šž"},
	{"is", "Icelandic", "Íslenska", "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö", ""},
	{"pl", "Polish", "Polski", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", ""},
	{"cs", "Czech", "Čeština", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý"},
	{"sk", "Slovak", "Slovenčina", "aäbcčdefghijklmnoôpqrsštuvwxyzž", "áďéíĺľňóŕťúý"},
	{"sl", "Slovenian", "Slovenščina", "abcčdefghijklmnopqrsštuvwxyzž", ""},
	{"hr", "Croatian", "Hrvatski", "abcčćdđefghijklmnopqrsštuvwxyzž", ""},
	{"hu", "Hungarian", "Magyar", "aábcdeéfghiíjklmnoóöőpqrstuúüűvwxyz", ""},
	{"ro", "Romanian", "Română", "aăâbcdefghiîjklmnopqrsștțuvwxyz", ""},
	{"et", "Estonian", "Eesti", "abcdefghijklmnopqrsšzžtuvwõäöüxy", ""},
	{"la", "Latin", "Latina", latin, "āēīōū"},
	{"lv", "Latvian", "Latviešu", "aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž", ""},
	{"lt", "Lithuanian", "Lietuvių", "aąbcčdeęėfghiįyjklmnopqrsštuųūvwxzž", ""},
	{"tr", "Turkish", "Türkçe", "abcçdefgğhıijklmnoöpqrsştuüvwxyz", "âîû"},
	{"az", "Azerbaijani", "Azərbaycanca", "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz", ""},
	{"sq", "Albanian", "Shqip", "abcçdeëfghijklmnopqrstuvwxyz", ""},
	{"af", "Afrikaans", "Afrikaans", latin, "áâéèêëîïôöû"},
	{"cy", "Welsh", "Cymraeg", latin, "áàâäéèêëíìîïóòôöúùûüẃẁŵẅýỳŷÿ"},
	{"eu", "Basque", "Euskara", "abcdefghijklmnñopqrstuvwxyz", "ç"},
	{"id", "Indonesian", "Bahasa Indonesia", latin, ""},
	{"ms", "Malay", "Bahasa Melayu", latin, ""},
	{"sw", "Swahili", "Kiswahili", latin, ""},
	{"vi", "Vietnamese", "Tiếng Việt", "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz", ""},
	{"zh", "Chinese", "Pinyin", latin + "ü", "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"},
	{"el", "Greek", "Ελληνικά", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίϊΐόύϋΰώ"},
	{"ru", "Russian", "Русский", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""},
	{"uk", "Ukrainian", "Українська", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""},
	{"bg", "Bulgarian", "Български", "абвгдежзийклмнопрстуфхцчшщъьюя", ""},
	{"sr", "Serbian", "Српски", "абвгдђежзијклљмнњопрстћуфхцчџш", ""},
	{"mk", "Macedonian", "Македонски", "абвгдѓежзѕијклљмнњопрстќуфхцчџш", ""},
	{"be", "Belarusian", "Беларуская", "абвгдеёжзійклмнопрстуўфхцчшыьэюя", ""},
	{"kk", "Kazakh", "Қазақша", "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя", ""},
	{"tg", "Tajik", "Тоҷикӣ", "абвгғдеёжзиӣйкқлмнопрстуӯфхҳчҷшъэюя", ""},
	{"pa", "Punjabi", "ਪੰਜਾਬੀ", "ੳਅੲਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜਆਇਈਉਊਏਐਓਔ", ""},
	{"hi", "Hindi", "हिन्दी", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह", ""},
	{"he", "Hebrew", "עברית", "אבגדהוזחטיכלמנסעפצקרשת", ""},
	{"ar", "Arabic", "العربية", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "أإآؤئ"},
	{"fa", "Persian", "فارسی", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیء", "آأؤئ"},
	{"ko", "Korean", "한국어", "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ", ""},
	{"ja", "Japanese", "日本語", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん", "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽ"},
	{"th", "Thai", "ไทย", "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาำเแโใไ", ""},
}

// Title returns the name to use in a sentence, in the player's language.
func (l Language) Title() string {
	names := map[string]*display.Dictionary{"es": display.Spanish, "fr": display.French, "de": display.German}
	if dictionary, ok := names[say.Language()]; ok {
		return cmp.Or(dictionary.Languages().Name(tags.Make(l.Code)), l.Name)
	}
	return l.Name
}

// Languages returns every known language, English first.
func Languages() []Language { return slices.Clone(languages) }

// English returns the language that is assumed where none is known.
func English() Language { return languages[0] }

var otherNames = map[string]string{"nb": "no", "nn": "no", "farsi": "fa", "panjabi": "pa"}

// Lookup finds a language by its code or name, in any case. A region, as in "pt-BR", is ignored.
func Lookup(name string) (Language, bool) {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(name, "_", "-")), "-")
	code = cmp.Or(otherNames[code], code)
	for _, l := range languages {
		if l.Code == code || strings.EqualFold(l.Name, name) || strings.EqualFold(l.Native, name) {
			return l, true
		}
	}
	return Language{}, false
}

// Fitting returns a language whose keys fit text. It prefers one that writes
// every letter just as text does to one that only folds their accents away.
func Fitting(text string) (Language, bool) {
	for _, l := range languages {
		if l.Writes(text) {
			return l, true
		}
	}
	for _, l := range languages {
		if l.Alphabet(false).Fits(text) {
			return l, true
		}
	}
	return Language{}, false
}

// Writes reports whether the language has every letter of text, accents and all.
func (l Language) Writes(text string) bool {
	strict := l.Alphabet(true)
	return !strings.ContainsFunc(norm.NFC.String(text), func(r rune) bool {
		return IsLetter(r) && !strict.has(strict.twin(strict.lower(r))) && (l.Code != "ko" || ScriptOf(r) != Hangul)
	})
}

// Alphabet returns the language's keys. If strict, each accented form has its own.
func (l Language) Alphabet(strict bool) Alphabet {
	if strict {
		return New(l.Code, l.letters+l.accents)
	}
	return New(l.Code, l.letters)
}

// AlphabetFor returns the language's keys, and after them any more that a list's
// entries need: the whole of any other script, and single letters. They depend on the
// whole list, so they betray no single word.
func (l Language) AlphabetFor(entries iter.Seq[string], strict bool) Alphabet {
	a := l.Alphabet(strict)
	letters := lettersOf(entries)
	scripts := []Script{ScriptOf(a.keys[0])}
	for _, letter := range letters {
		if script := ScriptOf(letter); !slices.Contains(scripts, script) {
			scripts = append(scripts, script)
			a.keys = append(a.keys, script.keys(letter)...)
		}
	}
	var more []rune
	for _, letter := range letters {
		if _, isSplit := a.Ligature(letter); isSplit && (!strict || ScriptOf(letter) == Hangul) {
			continue
		}
		key, ok := a.Key(letter)
		if strict {
			key = a.twin(a.lower(letter))
			ok = a.has(key)
		}
		if !ok {
			more = append(more, key)
		}
	}
	slices.Sort(more)
	a.keys = append(a.keys, slices.Compact(more)...)
	return a
}

// lettersOf returns each letter that occurs in the entries, once.
func lettersOf(entries iter.Seq[string]) []rune {
	var (
		letters []rune
		ascii   [utf8.RuneSelf]bool // Far faster than the map, for lists of a million.
		others  = map[rune]bool{}
	)
	for entry := range entries {
		if !isASCII(entry) {
			entry = norm.NFC.String(entry)
		}
		for _, r := range entry {
			switch {
			case r < utf8.RuneSelf && !ascii[r]:
				ascii[r] = true
			case r >= utf8.RuneSelf && !others[r]:
				others[r] = true
			default:
				continue
			}
			if IsLetter(r) {
				letters = append(letters, r)
			}
		}
	}
	return letters
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
