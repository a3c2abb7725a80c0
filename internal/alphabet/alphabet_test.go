package alphabet

import (
	"slices"
	"strings"
	"testing"
)

func language(t *testing.T, code string) Language {
	t.Helper()
	l, ok := Lookup(code)
	if !ok {
		t.Fatalf("no language %q", code)
	}
	return l
}

func TestKey(t *testing.T) {
	const strict, folded, none = true, false, 0
	for _, c := range []struct {
		language     string
		strict       bool
		letter, want rune
	}{
		{"en", folded, 'A', 'a'}, {"en", folded, 'É', 'e'}, {"en", folded, 'ñ', 'n'},
		{"en", folded, 'Ł', 'l'}, {"en", folded, 'ệ', 'e'}, {"en", folded, 'İ', 'i'},
		{"en", folded, 'ß', none}, {"en", folded, 'я', none}, {"en", folded, '7', none},
		{"es", folded, 'Ñ', 'ñ'}, {"es", folded, 'ü', 'u'}, {"es", strict, 'Ü', 'ü'},
		{"sv", folded, 'Å', 'å'}, {"sv", folded, 'ä', 'ä'}, {"sv", folded, 'é', 'e'},
		{"de", folded, 'Ü', 'ü'}, {"de", folded, 'ẞ', 'ß'},
		{"fr", strict, 'Œ', 'œ'}, {"fr", folded, 'ç', 'c'}, {"fr", strict, 'È', 'è'},
		{"pl", folded, 'Ł', 'ł'}, {"ro", folded, 'Ş', 'ș'}, {"ro", strict, 'ţ', 'ț'}, {"tr", folded, 'ș', 'ş'}, {"en", folded, 'ş', 's'},
		{"he", strict, 'ם', 'מ'}, {"fa", folded, 'ي', 'ی'}, {"fa", folded, 'ئ', 'ی'}, {"ar", folded, 'أ', 'ا'}, {"la", folded, 'ā', 'a'},
		{"ja", folded, 'パ', 'は'}, {"ja", strict, 'パ', 'ぱ'}, {"ja", strict, 'ッ', 'つ'}, {"zh", folded, 'ǚ', 'ü'},
		{"tr", folded, 'I', 'ı'}, {"tr", folded, 'İ', 'i'},
		{"ru", folded, 'Й', 'й'}, {"ru", folded, 'a', none},
		{"el", folded, 'ς', 'σ'}, {"el", strict, 'ς', 'σ'}, {"el", folded, 'ΐ', 'ι'},
	} {
		got, ok := language(t, c.language).Alphabet(c.strict).Key(c.letter)
		if ok != (c.want != none) || ok && got != c.want {
			t.Errorf("%s, strict %t: Key(%q) = %q, %t; want %q", c.language, c.strict, c.letter, got, ok, c.want)
		}
	}
}

func TestEveryKeyIsTypedByItsOwnLabel(t *testing.T) {
	for _, l := range Languages() {
		a := l.Alphabet(true)
		for _, key := range a.Keys() {
			label := []rune(a.Upper(string(key)))
			if got, _ := a.Key(label[0]); len(label) != 1 || got != key || strings.Count(a.Keys(), string(key)) != 1 {
				t.Errorf("%s: key %q is labelled %q, which types %q; want one key with one letter that types it", l.Name, key, string(label), got)
			}
		}
	}
}

func TestAListAddsTheKeysThatItNeeds(t *testing.T) {
	list := slices.Values([]string{"Straße", "cafe\u0301", "Æsop", "R2-D2"})
	if got := language(t, "en").AlphabetFor(list, false).Keys(); got != latin+"ß" {
		t.Errorf("keys are %s, want %s", got, latin+"ß")
	}
	if got := language(t, "en").AlphabetFor(list, true).Keys(); got != latin+"ßæé" {
		t.Errorf("strict keys are %s, want %s", got, latin+"ßæé")
	}
}

func TestFitting(t *testing.T) {
	for word, want := range map[string]string{
		"Straße": "de", "œuf": "fr", "ёлка": "ru", "їжак": "uk", "λόγος": "el", "blåbær": "da", "漢字": "",
	} {
		if got, _ := Fitting(word); got.Code != want {
			t.Errorf("Fitting(%s) = %q, want %q", word, got.Code, want)
		}
	}
}

func TestLookup(t *testing.T) {
	for name, want := range map[string]string{"FR": "fr", "pt_BR": "pt", "german": "de", "Español": "es", "nb": "no", "xx": "", "": ""} {
		if got, _ := Lookup(name); got.Code != want {
			t.Errorf("Lookup(%q) = %q, want %q", name, got.Code, want)
		}
	}
}

func TestSplitKeepsMarksOnTheirLetter(t *testing.T) {
	for text, want := range map[string]string{"cre\u0300me": "c|r|è|m|e", "ਪੰਜਾਬੀ": "ਪੰ|ਜਾ|ਬੀ", "l·l": "l|·|l", "Œuf": "O|e|u|f"} {
		if got := strings.Join(English().Alphabet(false).Split(text), "|"); got != want {
			t.Errorf("Split(%s) = %s, want %s", text, got, want)
		}
	}
}

func TestAnEntryGetsTheWholeOfItsOwnScriptAndNoOther(t *testing.T) {
	keys := English().AlphabetFor(slices.Values([]string{"apple", "שלום", "кот", "한국", "გზა", "猫"}), false)
	for text, want := range map[string]string{
		"apple": latin, "שלום": language(t, "he").letters, "кот": language(t, "ru").letters, "한국": language(t, "ko").letters, "猫": "猫",
	} {
		if got := keys.For(text).Keys(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
	if got := keys.For("გზა").Keys(); !strings.HasPrefix(got, "აბგდევ") {
		t.Errorf("Georgian, which is no language of the game's: got %s, want all of its letters", got)
	}
}

func TestKoreanIsSpelledInTheJamoOfItsKeyboard(t *testing.T) {
	keys := language(t, "ko").Alphabet(false)
	if got, want := keys.Spell("괜찮아 닭"), "ㄱㅗㅐㄴㅊㅏㄴㅎㅇㅏ ㄷㅏㄹㄱ"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for syllable := '가'; syllable <= '힣'; syllable++ {
		if !keys.Fits(string(syllable)) {
			t.Fatalf("%c does not fit the keys", syllable)
		}
	}
}
