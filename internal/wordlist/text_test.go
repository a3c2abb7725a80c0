package wordlist

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// brief writes a list as "word=clue|word".
func brief(list List) string {
	var entries []string
	for _, entry := range list.Entries {
		entries = append(entries, strings.TrimSuffix(entry.Text+"="+entry.Clue, "="))
	}
	return strings.Join(entries, "|")
}

func TestExamples(t *testing.T) {
	wants, _ := filepath.Glob("testdata/*.want")
	if len(wants) == 0 {
		t.Fatal("no examples")
	}
	for _, path := range wants {
		want, _ := os.ReadFile(path)
		list, err := ReadFile(t.Context(), strings.TrimSuffix(path, ".want"), Options{})
		var got strings.Builder
		for _, entry := range list.Entries {
			got.WriteString(entry.Text + "\t" + entry.Clue + "\n")
		}
		if err != nil || got.String() != string(want) || list.Language.Code != "fr" {
			t.Errorf("%s: got %q in %q, %v", path, got.String(), list.Language.Code, err)
		}
	}
}

const (
	bare  = "cat|dog|owl"
	clued = "cat=it purrs|dog=it barks|owl=it hoots"
)

var texts = []struct{ name, text, want string }{
	{"old Mac line ends", "cat\rdog\rowl", bare},
	{"spaces", "cat dog owl", bare},
	{"commas", "cat,dog,owl,\n", bare},
	{"quoted items", `"cat", "dog", "owl"`, bare},
	{"a row of cells", "cat\tdog\towl", bare},
	{"phrases between commas", "ice cream, hot dog, pie", "ice cream|hot dog|pie"},
	{"wrapped commas", "cat, dog, owl,\nant, bee", bare + "|ant|bee"},
	{"a title above commas", "Spelling words\ncat, dog, owl", bare},
	{"any title above commas", "Animals\ncat, dog, owl", bare},
	{"no-break spaces", "cat\u00a0– it purrs\ndog\u00a0–\u00a0it barks\nowl – it hoots", clued},
	{"a fence and colours", "```text\ncat\n\x1b[32mdog\x1b[0m\nowl\n```", bare},
	{"labelled lines", "Pets: cat, dog, owl\nBugs: ant, bee, fly", "Pets=cat, dog, owl|Bugs=ant, bee, fly"},
	{"one column with a header", "Word\ncat\ndog\nowl", bare},
	{"a count first", "3\ncat\ndog\nowl", bare},
	{"counts and dividers", "Animals\n=======\ncat\ndog\nowl\n-----\nTotal: 3 words\nPage 1 of 1", bare},
	{"a title and a gap", "My animals\n\ncat\ndog\nowl", bare},
	{"a title above numbers", "Animals\n1) cat\n2) dog\n3)owl", bare},
	{"headings", "# mine\nPets:\n- cat\n- dog\n\nWeek 2\n* owl", bare},
	{"double spacing", "Cat\n\nDog\n\nOwl\n", "Cat|Dog|Owl"},
	{"languages as words", "English\nFrench\nGerman", "English|French|German"},
	{"hyphens", "mother-in-law\nx-ray\n3.5 inch disk\n7 dwarfs", "mother-in-law|x-ray|3.5 inch disk|7 dwarfs"},
	{"phrases with commas", "Easy come, easy go\nTime flies\nNo pain, no gain", "Easy come, easy go|Time flies|No pain, no gain"},
	{"phrases with colons", "Up\nStar Wars: A New Hope\nJaws", "Up|Star Wars: A New Hope|Jaws"},
	{"colons", "cat: it purrs\ndog: it barks\nowl: it hoots\nTotal: 3", clued},
	{"mixed signs", "cat - it purrs\ndog: it barks\nowl = it hoots", clued},
	{"commas in clues", "cat - small, furry\ndog - big, loud", "cat=small, furry|dog=big, loud"},
	{"dashes in clues", "cat,small - furry\ndog,big - loud", "cat=small - furry|dog=big - loud"},
	{"a missing clue", "cat - it purrs\ndog -\nowl - it hoots", "cat=it purrs|dog|owl=it hoots"},
	{"Word's numbering", "1.\tcat - it purrs\n2.\tdog - it barks\n3.\towl - it hoots", clued},
	{"Markdown", "| Word | Clue |\n|---|---|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", clued},
	{"duplicates", "cat\t\nCAT\tit purrs\ndog\tit barks\nDOG\tagain\nowl\tit hoots", clued},
	{"sep=", "sep=~\ncat~it purrs\ndog~it barks\nowl~it hoots", clued},
	{"IDs", "A1,cat,it purrs\nA2,dog,it barks\nA3,owl,it hoots", clued},
	{"a category", "pet,cat,it purrs\npet,dog,it barks\npet,owl,it hoots", clued},
	{"a category and a header", "Category;Hint;Word\na;it purrs;cat\nb;it barks;dog\nc;it hoots;owl", clued},
	{"frequencies", "cat,12\ndog,7\nowl,3", bare},
	{"an unknown header", "Animal,Noise\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"a numbered header", "#,Word,Clue\n1,cat,it purrs\n2,dog,it barks\n3,owl,it hoots\nTotal,3,", clued},
	{"a repeated header", "word,clue\ncat,it purrs\nword,clue\ndog,it barks\nowl,it hoots", clued},
	{"header words as entries", "word,a unit of speech\nclue,a help", "word=a unit of speech|clue=a help"},
	{"clues first", "it purrs a lot,cat\nit barks a lot,dog", "cat=it purrs a lot|dog=it barks a lot"},
	{"a cell of two lines", "cat,\"it\npurrs\"\ndog,it barks\nowl,it hoots", clued},
	{"an open quote", "word,clue\nant,\"oops\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"Quizlet's quotes", "cat\t\"Meow\" it says\ndog\t\"Woof", `cat="Meow" it says|dog="Woof`},
	{"Quizlet's commas", "cat,it purrs\ndog,big, loud\nowl,it hoots", "cat=it purrs|dog=big, loud|owl=it hoots"},
	{"Quizlet's semicolons", "cat,it purrs;dog,it barks;owl,it hoots;", clued},
	{"Quizlet's tabs and semicolons", "cat\tsmall; furry;dog\tit barks;owl\tit hoots", "cat=small; furry|dog=it barks|owl=it hoots"},
	{"old Anki", "<b>cat</b>\tit<br>purrs\ndog[sound:a.mp3]\tit&nbsp;barks\nowl\t<div>it</div><div>hoots</div>", clued},
	{"Anki with everything", "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
		"\"#q\";Basic;Pets;cat;\"<img src=\"\"a.png\"\">it purrs\";\nb;Basic;Pets;{{c1::dog::pet}};it barks;x\nc;Cloze;Wild;owl;it hoots;", clued},
	{"KVTML 1 with grammar", `<kvtml><e><o l="en">cat<conjugation><t n="a">x</t></conjugation></o><t>A & B</t></e></kvtml>`, "cat=A & B"},
	{"KVTML 2 with grammar", `<kvtml><entries><entry><translation id="0"><text>go</text><comparison><text>went</text></comparison></translation></entry></entries></kvtml>`, "go"},
}

func TestTexts(t *testing.T) {
	for _, c := range texts {
		if list, err := ReadText(t.Context(), c.text, Options{}); err != nil || brief(list) != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, brief(list), err, c.want)
		}
	}
}

func TestOptionsOverrideGuesses(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"pomme de terre", Options{Layout: WholeLines}, "pomme de terre"},
		{"cat dog\nowl", Options{Layout: EveryWord}, bare},
		{"word,clue\ncat,pet", Options{Header: NoHeader}, "word=clue|cat=pet"},
		{"x,y\ncat,pet", Options{Header: HasHeader}, "cat=pet"},
		{"cat,pet\nowl,bird", Options{WordColumn: 2}, "pet=cat|bird=owl"},
		{"cat,pet\nowl,bird", Options{ClueColumn: 1}, "pet=cat|bird=owl"},
		{"cat,pet\nowl,bird", Options{ClueColumn: NoColumn}, "cat|owl"},
		{"cat,pet\nowl,bird", Options{WordColumn: 3}, errColumn(3, 2).Error()},
		{"cat,pet\nowl,bird", Options{WordColumn: 1, ClueColumn: 1}, errSameColumn.Error()},
		{"<kvtml><e><o>chat</o><t>cat</t></e></kvtml>", Options{WordColumn: 2}, "cat=chat"},
	} {
		list, err := ReadText(t.Context(), c.text, c.options)
		got := brief(list)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q with %+v: got %q, want %q", c.text, c.options, got, c.want)
		}
	}
}

func TestSkippedLinesAreReported(t *testing.T) {
	list, err := ReadText(t.Context(), "Pets\n\nWord,Clue\ncat,\"it\npurrs\"\n42,a number\n,lost\nCAT,again", Options{})
	want := []Skip{{1, "Pets", reasonTitle}, {3, "Word Clue", reasonHeader}, {6, "42", "it has no letters"}, {7, "lost", reasonNoWord}}
	if err != nil || !slices.Equal(list.Skipped, want) || list.Title != "Pets" || list.Duplicates != 1 || !slices.Equal(list.Columns, []string{"Word", "Clue"}) {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestLanguageGuess(t *testing.T) {
	for text, want := range map[string]string{
		"table,café,window": "en", "zebra,pizza,banana,piano": "en", "xyzzy,qwrt,plugh": "en",
		"maison,chien,école": "fr", "perro,niño,casa": "es", "Haus,Mädchen,Straße": "de",
		"gatto,città,finestra": "it", "coração,maçã,livro": "pt", "häst,båt,fönster": "sv",
		"żółw,książka,dom": "pl", "kočka,řeka,dům": "cs", "ağaç,kapı,ev": "tr",
		"кошка,сыр,дом": "ru", "кіт,їжак,дім": "uk", "γάτα,σκύλος,σπίτι": "el",
		"cat\tle chat est là\ndog\tun chien âgé": "en", "French,English\ntaxi,cab": "fr",
	} {
		if list, err := ReadText(t.Context(), text, Options{}); err != nil || list.Language.Code != want {
			t.Errorf("%q: got %q, %v; want %q", text, list.Language.Code, err, want)
		}
	}
}
