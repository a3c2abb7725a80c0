package wordlist

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
)

// role is what a header says about its column. The later a role, the likelier its column holds the words.
type role int

const (
	roleUnknown role = iota
	roleOther
	roleGender // It joins the word, as a note.
	roleSet    // A week or a unit.
	roleGroup  // A topic, which is a better clue than none.
	roleExample
	roleReading
	roleClue
	roleLanguage
	roleFront // Holds the words unless another column has a better claim.
	roleWord
)

// columnNames are the names that people give columns. They are model-written.
//
//nolint:misspell // They are in many languages.
var columnNames = map[role]string{
	roleWord: "word words term terms answer answers solution vocabulary vocab headword keyword keywords wordlist lemma mot mots terme réponse vocabulaire" +
		" palabra palabras término respuesta vocabulario wort wörter begriff lernwort lernwörter vokabel vokabeln antwort lösung parola parole palavra palavras termo" +
		" woord woorden ord sana słowo słówko slovo szó kelime cuvânt kata từ слово слова термин λέξη 单词 單字 單詞 词语 生词 词汇 単語 語句 語彙 詞彙 คำศัพท์ शब्द 단어 어휘 كلمة الكلمة מילה מושג",
	roleFront: "front key phrase phrases expression idiom entry item text name title puzzle spelling recto vorderseite frase nom nombre infinitive infinitiv" +
		" technique component concept country capital element infinitivo infinitif verb verbs verbo verbe noun nouns adjective singular original",
	roleLanguage: "kanji hanzi simplified traditional character characters char 汉字 漢字",
	roleClue: "clue clues hint hints definition definitions def glosa meaning meanings translation translations translate trans gloss description explanation" +
		" function question value back verso indice définition traduction sens signification pista definición definiciones significado significados traducción hinweis tipp bedeutung" +
		" übersetzung erklärung frage rückseite indizio definizione traduzione significato dica definição tradução betekenis vertaling ledtråd översättning" +
		" podpowiedź definicja tłumaczenie znaczenie nápověda překlad ipucu anlam anlamı anlamlar nghĩa arti подсказка перевод значение определение підказка переклад" +
		" ορισμός 释义 釋義 词义 詞義 翻譯 해석 คำแปล ความหมาย अर्थ 意思 翻译 含义 解释 説明 意味 訳 뜻 의미 풀이 معنى المعنى פירוש הגדרה ביאור תרגום",
	roleReading: "reading readings pronunciation pron ipa phonetic phonetics transcription transliteration romanization romanisation pinyin romaji kana 假名 仮名 hiragana" +
		" furigana zhuyin bopomofo jyutping okunuş výslovnost výslovnosť wymowa uitspraak prononciation pronunciación pronúncia aussprache lautschrift транскрипция произношение 拼音 音标 読み 読み方 よみ ひらがな 발음 คำอ่าน",
	roleExample: "symbol symbole símbolo example examples sentence sentences sent usage synonym synonyms context note notes comment comments exemple ejemplo beispiel beispielsatz esempio exemplo" +
		" voorbeeld voorbeeldzin пример примеры 例句 例文 예문",
	roleGroup:  "category topic theme subject catégorie thème categoría categoria tema kategorie thema категория тема カテゴリ カテゴリー 分野 分类 类别",
	roleGender: "gender genus genre género genere geschlecht article artikel artículo articolo lidwoord",
	roleSet:    "week unit lesson chapter list set group section deck semaine unité leçon semana unidad lección woche lektion kapitel урок",
	roleOther: "id no nr num number n index rank order level difficulty grade type class classe nature pos speech plural mehrzahl pluriel plurale tags tag source" +
		" date count frequency freq length points score language lang image img audio url link status cefr numéro número nummer niveau nivel wortart 序号 编号 編號 词性 品詞" +
		" 품사 tür past participle preterite tense perfect imperfect präsens imperfekt präteritum perfekt partizip prétérit participe pretérito participio options choices distractors misspellings",
}

// named is what a word in a header means.
type named struct {
	role     role
	language string // Its code.
}

// headerWords holds the names of columns, and those of languages in many languages, without their accents.
var headerWords = sync.OnceValue(func() map[string]named {
	words := map[string]named{}
	namers := []display.Namer{display.Self}
	for _, d := range []*display.Dictionary{
		display.English, display.French, display.Spanish, display.German, display.Italian, display.Portuguese, display.Dutch, display.Swedish,
		display.Polish, display.Czech, display.Turkish, display.Russian, display.Ukrainian, display.Japanese, display.SimplifiedChinese, display.Korean,
		display.Danish, display.Finnish, display.Greek, display.Hungarian, display.Romanian,
	} {
		namers = append(namers, d.Languages())
	}
	for _, base := range languageBases() {
		for _, namer := range namers {
			name := namer.Name(base)
			code := base.String()
			switch code {
			case "no": // Its names are those of Bokmål, after a first word for Norwegian.
				name, _, _ = strings.Cut(name, " ")
			case "nb":
				code = "no"
			}
			if name = unaccented(name); len(name) > 3 {
				words[name] = named{roleLanguage, code}
			}
		}
	}
	for name, code := range map[string]string{
		"eng": "en", "英文": "en", "英語": "en", "anglaise": "en", "francaise": "fr", "fra": "fr", "fre": "fr", "ger": "de", "deu": "de", "spa": "es", "esp": "es", "ita": "it", "rus": "ru",
		"jp": "ja", "jpn": "ja", "cn": "zh", "mandarin": "zh", "hangul": "ko", "hangeul": "ko", "kr": "ko", "kor": "ko", "cz": "cs", "ua": "uk", "farsi": "fa", "vn": "vi",
		"anglicky": "en", "cesky": "cs", "slovensky": "sk", "nemecky": "de", "tagalog": "tl", "castellano": "es", "gaelic": "gd", "flemish": "nl", "bahasa": "id",
	} {
		words[name] = named{roleLanguage, code}
	}
	for kind, names := range columnNames {
		for name := range strings.FieldsSeq(names) {
			words[unaccented(name)] = named{role: kind}
		}
	}
	return words
})

// languageBases returns each language that has a code of two letters, less the old codes such as "iw" for Hebrew, and a few that have none.
func languageBases() (bases []language.Base) {
	codes := []string{"ceb", "chr", "haw", "yue"}
	for n := range 26 * 26 {
		codes = append(codes, string([]byte{'a' + byte(n/26), 'a' + byte(n%26)}))
	}
	for _, code := range codes {
		if tag, err := language.Deprecated.Parse(code); err == nil && tag.String() == code {
			base, _ := tag.Base()
			bases = append(bases, base)
		}
	}
	return bases
}

func unaccented(word string) string { return alphabet.New("en", "").Spell(word) }

func meaningOf(word string) named {
	if _, ok := alphabet.Lookup(word); ok && len(word) == 2 && !plain.Listed(" no id be ", word) { // Those mostly mean something else.
		return named{roleLanguage, word}
	}
	return headerWords()[unaccented(word)]
}

var camelCase = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Ll})(\p{Lu})`) })

// roleOf returns what a header says of its column, and the code of any language that it names.
func roleOf(cell string) (kind role, code string) {
	cell = tidy(start(cell, maxShown))
	if strings.EqualFold(cell, "what it means") {
		return roleClue, ""
	}
	if cell == "#" || cell == "№" {
		return roleOther, ""
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(cell, "Format: "), "(") // "Clue (optional)"
	if outer, inner, isNested := strings.Cut(name, "."); isNested && hasLetter(inner) && !startsWithSpace(inner) {
		return nestedRole(outer, inner)
	}
	if whole := meaningOf(strings.TrimSpace(name)); whole.role == roleLanguage && len(name) > 4 { // "Tiếng Việt" and "हिन्दी" are not one run of letters.
		return whole.role, whole.language
	}
	words := lowerWords(camelCase().ReplaceAllString(name, "$1 $2"))
	if !mayNameColumn(name, words) {
		return roleUnknown, ""
	}
	isUnknown := func(word string) bool { return meaningOf(word).role == roleUnknown }
	isForeign := shareOf(words, isUnknown) > 0.5 // Then two letters are a word of it, and no language's code.
	for i, word := range words {                 // The lowest role tells: "word type", "example translation", "sentence_fr".
		if len(word) == 2 && isForeign || word == "key" && i < len(words)-1 {
			continue
		}
		if meaning := meaningOf(word); meaning.language != "" {
			code = meaning.language
		} else if meaning.role != roleUnknown && (kind == roleUnknown || meaning.role < kind) {
			kind = meaning.role
		}
	}
	if code != "" && (kind == roleUnknown || kind > roleLanguage) {
		kind = roleLanguage
	}
	return kind, code
}

// nestedRole is roleOf for a field within a field of JSON, such as "definitions.text".
func nestedRole(outer, inner string) (kind role, code string) {
	outerKind, outerCode := roleOf(outer)
	kind, code = roleOf(inner)
	if kind == roleUnknown || outerKind != roleUnknown && outerKind < kind {
		kind = outerKind
	}
	return kind, cmp.Or(code, outerCode)
}

// mayNameColumn is true of "French word", "FR word" and "french_word", and false of "la maison" and "last word".
func mayNameColumn(name string, words []string) bool {
	if len(words) == 0 || len(words) > 3 || isSection(name) || numberOf(name) > 0 && len(words[0]) == len("th") || strings.ContainsAny(name, ",;|\t=!") {
		return false
	}
	if !strings.Contains(strings.TrimSpace(name), " ") {
		figures := strings.FieldsFunc(name, func(c rune) bool { return !unicode.IsDigit(c) })
		return len(figures) < 2 // "th_9aa71fe0" is an ID.
	}
	first := words[0]
	if len(first) == 2 && !hasPrefix(name, strings.ToUpper(first)) {
		return false
	}
	return meaningOf(first).role != roleUnknown || plain.Listed(" part target secret hidden key base ", first)
}
