package game

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hangman/internal/alphabet"
	"hangman/internal/plain"
)

func listRound(t rapid.TB, c Choices, code string, entry Entry) Round {
	t.Helper()
	language, _ := alphabet.Lookup(code)
	r, err := New(c.Setup(entry, language.AlphabetFor(slices.Values([]string{entry.Text}), false), Normal))
	if err != nil {
		t.Fatalf("%q: %v", entry.Text, err)
	}
	return r
}

func wins(r Round, guess string) bool {
	r, _ = r.Play(Move{Action: GuessWord, Text: guess})
	return r.State() == Won
}

func TestHiddenNotesStayOffTheBoard(t *testing.T) {
	for _, c := range []struct{ language, text, pattern, wins string }{
		{"fr", "rester (resté)", "______", "rester"},
		{"fr", "(se) laver (les mains) vite", "_____ ____", "laver vite"},
		{"fr", "dent n.f.", "____", "la dent"},
		{"de", "der Teller, -", "der ______", "der Teller"},
	} {
		r := listRound(t, Choices{HideNotes: true, GiveArticles: true}, c.language, Entry{Text: c.text})
		if r.Pattern() != c.pattern || !wins(r, c.wins) {
			t.Errorf("%q: got %q, want %q, won by %q", c.text, r.Pattern(), c.pattern, c.wins)
		}
	}
}

func TestNotesAreGivenAndAlternativesWin(t *testing.T) {
	for _, c := range []struct{ language, text, pattern, wins, loses string }{
		{"fr", "les devoirs (m pl)", "___ _______ (m pl)", "les devoirs|devoirs", "m pl"},
		{"fr", "jardin m", "______ m", "jardin|le jardin|un jardin", "l'jardin"},
		{"fr", "dent n.f.", "____ n.f.", "dent|la dent|une dent", "le dent"},
		{"fr", "école (nf)", "_____ (nf)", "l'école|une école", "un école"},
		{"fr", "devoirs (m pl)", "_______ (m pl)", "les devoirs|des devoirs", "le devoirs"},
		{"es", "gafas (f.pl.)", "_____ (f.pl.)", "las gafas", "los gafas"},
		{"pt", "aluno(a)", "_____(a)", "aluna", "a aluno"},
		{"de", "Haus, -¨er (n)", "____, -¨er (n)", "das Haus", "der Haus"},
		{"de", "Katze(n)", "_____(n)", "Katzen", "das Katze"},
		{"nl", "huis (het)", "____ (het)", "het huis", "de huis"},
		{"en", "criticise (critic + ise)", "_________ (___)", "criticise", "critic"},
		{"en", "separate [sep-a-rate]", "________ [___]", "separate", "rate"},
		{"en", "to (wind)surf", "__ (wind)____", "to surf|surf", "wind"},
		{"fr", "(se) laver", "(se) _____", "laver|se laver", "se"},
		{"fr", "petit(e)", "_____(e)", "petit|petite", "petits"},
		{"fr", "le/la cousin(e)", "__ ______(e)", "le cousin|cousin|cousine|la cousine", "la cousin"},
		{"fr", "beau/belle", "____", "beau|belle", "bel"},
		{"fr", "l’eau [o]", "_’___ [o]", "eau|l'eau", "o"},
		{"fr", "le chat/la chatte", "__ ____", "chat|chatte|la chatte", "le chatte"},
		{"fr", "peu/moins/le moins", "___", "peu|moins|le moins", "peu moins"},
		{"en", "useful/more useful/most useful", "______", "useful|most useful", "most"},
		{"fr", "il/elle/on est", "__ ___", "il est|on est", "il"},
		{"fr", "il/elle est", "__ ___", "il est|elle est", "il"},
		{"fr", "acteur/-trice", "______", "acteur|actrice", "trice"},
		{"fr", "un œuf", "__ ____", "œuf|un oeuf", "un uf"},
		{"es", "el/la amigo/a", "__ _____", "amigo|la amiga", "a"},
		{"es", "el / la estudiante", "__ __________", "la estudiante", "el"},
		{"de", "der Teller, -", "___ ______, -", "Teller|der Teller", "das Teller"},
		{"de", "der Topf, -¨e (m.)", "___ ____, -¨e (m.)", "Topf", "e"},
		{"de", "der Tisch, -e", "___ _____, -e", "Tisch", "Tische"},
		{"de", "der Pinsel-s", "___ ______-s", "Pinsel", "s"},
		{"de", "das Make-up", "___ ____-__", "Make-up", "Make"},
		{"es", "Hablo, hablas, habla", "_____", "hablo|hablas", "hablan"},
		{"en", "Hands, please", "_____, ______", "hands please", "hands"},
		{"zh", "bàba ｜ bà", "____", "bàba|bà", "b"},
		{"de", "Hund, der", "____, der", "Hund|der Hund", "das Hund"},
		{"de", "das Haus, die Häuser", "___ ____", "Haus|die Häuser", "das"},
		{"de", "der Apfel, Äpfel", "___ _____", "Apfel|Äpfel", "der"},
		{"de", "lecker / köstlich", "______", "köstlich", "kostlich"},
		{"de", "helfen + Dat.", "______ + Dat.", "helfen", "Dat"},
		{"fr", "avoir hâte de + infinitif", "_____ ____ __ + infinitif", "avoir hâte de", "infinitif"},
		{"de", "mit + Dativ", "___ + Dativ", "mit", "Dativ"},
		{"en", "salt + pepper", "____ + ______", "salt pepper", "salt"},
		{"la", "rosa, -ae f.", "____, -ae f.", "rosa", "ae"},
		{"en", "to run (ran, run)", "__ ___ (ran, ___)", "run|to run", "ran"},
		{"en", "precedent/stare decisis", "_________", "precedent|stare decisis", "stare"},
		{"en", "big, large", "___", "large", "bi"},
		{"en", "big = large", "___", "large", "bi"},
		{"en", "look after sb", "____ _____ sb", "look after", "look"},
		{"en", "thumb /θʌm/", "_____ /θʌm/", "thumb", "m"},
		{"en", "Easy come, easy go", "____ ____, ____ __", "easy come easy go", "easy come"},
		{"en", "no, thanks", "__, ______", "no thanks", "no"},
		{"en", "color or colour", "_____", "colour", "or"},
		{"en", "trick or treat", "_____ __ _____", "trick or treat", "trick"},
		{"de", "gehen - ging - gegangen", "_____", "ging", "geh"},
		{"sv", "åka-åker-åkte", "___", "åker", "å"},
		{"en", "tick-tock", "____-____", "ticktock", "tick"},
		{"pl", "kupować → kupić", "_______", "kupić", "kup"},
		{"es", `lápiz\lápices`, "_____", "lápices", "lap"},
		{"it", "uovo; pl. uova", "____", "uovo", "pl"},
		{"es", "Veo, ves, ve, vemos", "___", "veo|vemos", "vi"},
		{"en", "Maybe, Could be", "_____", "could be", "be"},
		{"en", "Hello, Mr Smith", "_____, __ _____", "hello mr smith", "hello"},
		{"fr", "à la mode, a la mode", "_ __ ____", "a la mode", "mode"},
		{"en", "Is he/she at home?", "__ __ __ ____?", "is she at home", "is he"},
		{"fr", "plus tôt/plus tard", "____ ___", "plus tard", "plus"},
		{"en", "since, adv. et prép.", "_____, adv. et prép.", "since", "adv"},
		{"la", "laudō 1 + akuz.", "_____ 1 + akuz.", "laudo", "akuz"},
		{"la", "PORTA AE F", "_____ AE F", "porta", "ae"},
		{"en", "The bill, please", "___ ____, ______", "the bill please", "the bill"},
		{"de", "warten auf A", "______ ___ A", "warten auf", "warten"},
		{"de", "das Vitamin D", "___ _______ _", "Vitamin D", "Vitamin"},
		{"en", "to dig | dug, dug |", "__ ___", "dig", "to"},
		{"en", "one-on-one", "___-__-___", "one on one", "one"},
		{"en", "Waste not; you will never want", "_____ ___; ___ ____ _____ ____", "waste not you will never want", "waste not"},
		{"el", "νίκη -ης ἡ", "____ -ης ἡ", "νίκη", "ης"},
		{"en", "AC/DC", "__/__", "acdc", "ac"},
		{"en", "vitamin c", "_______ _", "vitamin C", "vitamin"},
		{"en", "(nothing)", "(_______)", "nothing", "no"},
		{"ko", "한국", "______", "한국|ㅎㅏㄴㄱㅜㄱ", "한"},
		{"ja", "パン (bread)", "__ (bread)", "ぱん", "bread"},
	} {
		r := listRound(t, Choices{}, c.language, Entry{Text: c.text})
		if r.Pattern() != c.pattern || wins(r, c.loses) {
			t.Errorf("%q: got %q, and %q wins: %t; want %q", c.text, r.Pattern(), c.loses, wins(r, c.loses), c.pattern)
		}
		for guess := range strings.SplitSeq(c.wins, "|") {
			if !wins(r, guess) {
				t.Errorf("%q: %q does not win", c.text, guess)
			}
		}
	}
}

func TestAnEndingGivesTheOtherForm(t *testing.T) {
	for text, want := range map[string]string{
		"heureux/-euse": "heureuse", "heureux/se": "heureuse", "heureux(se)": "heureuse", "heureux (-euse)": "heureuse", "doux/ce": "douce",
		"sportif/-ive": "sportive", "sportif/ive": "sportive", "actif/ve": "active", "neuf(ve)": "neuve", "blanc/che": "blanche", "public/que": "publique",
		"travailleur(-euse)": "travailleuse", "chanteur/se": "chanteuse", "acteur/rice": "actrice", "acteur(trice)": "actrice",
		"premier/ère": "première", "premier/-ière": "première", "Tier(e)": "Tiere", "complet/ète": "complète", "nouveau/elle": "nouvelle",
		"italien/ne": "italienne", "italien/-enne": "italienne", "bon/ne": "bonne", "gentil(le)": "gentille", "gros(se)": "grosse", "long/ue": "longue",
		"fatigué/e": "fatiguée", "fatigué/ée": "fatiguée", "fatigué(es)": "fatiguées", "gris(e)": "grise", "joli/ie": "jolie",
		"inglés/esa": "inglesa", "inglés/a": "inglesa", "alemán/ana": "alemana", "trabajador(a)": "trabajadora", "alto(a)": "alta", "jefe/a": "jefa",
		"chicos/as": "chicas", "attore/trice": "attrice", "irmão/ã": "irmã", "Lehrer/in": "Lehrerin", "Kollege/-in": "Kollegin", "Lehrer/innen": "Lehrerinnen",
		"bonus/a": "bona", "новый/ая": "новая", "book(s)": "books", "accident(ally)": "accidentally", "mujer(es)": "mujeres", "open(ed)": "opened", "visit(-ing)": "visiting", "horse(s)": "horses",
		"simpático, -a": "simpática", "sportif, -ive": "sportive", "pequeño (a)": "pequeña", "rojo/a/os/as": "rojos", "blanc (blanche)": "blanche",
		"il/elle": "elle", "lui/elle": "elle", "he/she": "she", "yes/no": "no",
	} {
		if r := listRound(t, Choices{}, "fr", Entry{Text: text}); !wins(r, want) {
			t.Errorf("%q: %q does not win", text, want)
		}
	}
}

func TestAListsChoices(t *testing.T) {
	entry := Entry{Text: "le jardin (m)", Clue: "garden"}
	if r := listRound(t, Choices{Literal: true}, "fr", entry); r.Pattern() != "__ ______ (_)" || wins(r, "jardin") {
		t.Errorf("literal: got %q, want every letter hidden and needed", r.Pattern())
	}
	if r := listRound(t, Choices{GiveArticles: true}, "fr", entry); r.Pattern() != "le ______ (m)" || !wins(r, "jardin") || !wins(r, "le jardin") {
		t.Errorf("with the article: got %q, want it shown and optional", r.Pattern())
	}
	free, unaided := listRound(t, Choices{ShowClue: true}, "fr", entry), listRound(t, Choices{}, "fr", entry)
	if free.ShownEntry().Clue != "garden" || free.Allows(Move{Action: ShowClue}) {
		t.Errorf("got the clue %q, want it shown, and not for sale", free.ShownEntry().Clue)
	}
	free, _ = free.Play(Move{Action: GuessWord, Text: "jardin"})
	unaided, _ = play(t, unaided.Setup(), "l,e,j,a,r,d,i,n")
	if free.Points() != unaided.Points() || free.ShownEntry() != entry {
		t.Errorf("got %d points and %v, want %d and the entry as written", free.Points(), free.ShownEntry(), unaided.Points())
	}
}

func TestAClueNeverSpellsTheAnswer(t *testing.T) {
	for _, c := range []struct{ language, text, clue, want string }{
		{"en", "to whisper", "Whispering: to whisper is to WHISPER.", "___ing: ___ is ___."},
		{"en", "ring", "Worn during a wedding: a ring.", "Worn during a wedding: a ___."},
		{"fr", "beau", "beautiful", "beautiful"},
		{"en", "cat", "Cats catch mice.", "___s catch mice."},
		{"en", "ice cream", "An ice-cream van", "An ___ van"},
		{"fr", "l'été (m)", "En ete, il fait chaud", "En ___, il fait chaud"},
		{"fr", "cœur", "Le coeur bat", "Le ___ bat"},
		{"de", "die Brücke, -n", "Eine Hängebrücke", "Eine Hänge___"},
		{"ko", "학교", "학교에 가요", "___에 가요"},
		{"ja", "ねこ", "このねこです", "この___です"},
	} {
		r := listRound(t, Choices{ShowClue: true}, c.language, Entry{Text: c.text, Clue: c.clue})
		if got := r.ShownEntry().Clue; got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestARoundOfTheFirstRulesKeepsItsKeys(t *testing.T) {
	r, err := Replay(Setup{Entry: Entry{Text: "şa"}, Language: "ro", Keys: "asș", Level: Normal}, []Move{{GuessLetter, "ș"}, {GuessLetter, "s"}})
	if err != nil || r.Pattern() != "ş_" || r.Misses() != 1 {
		t.Errorf("got %q with %d misses, %v; want ş to be an s", r.Pattern(), r.Misses(), err)
	}
}

func checkWinnable(t rapid.TB, text, clue string, c Choices) {
	entry := Entry{Text: plain.Line(text), Clue: plain.Line(clue)}
	if entry.Check() != nil {
		return
	}
	r := listRound(t, c, "fr", entry)
	r.ShownEntry()
	if !wins(r, entry.Text) || !wins(r, c.Answer(entry.Text, "fr")) || r.State() != Playing || !slices.Equal(r.setup.Tidy().Parts, r.setup.Parts) {
		t.Fatalf("%q is dealt as %+v, which its own text does not win", entry.Text, r.setup)
	}
}

func TestAnyEntryCanBeWonAsItIsWritten(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Split("le |l'|a|Chat|œ| |,|, |;|/| / |(|)|[|]|-|m|f.|한|ש|1|+", "|"))
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 9).Draw(t, "pieces"), "")
		checkWinnable(t, text, text, Choices{ShowClue: true, GiveArticles: rapid.Bool().Draw(t, "articles"), HideNotes: rapid.Bool().Draw(t, "notes")})
	})
}

func FuzzEntry(f *testing.F) {
	f.Add("el/la amigo/a (m), -s", "un amigo")
	f.Fuzz(func(t *testing.T, text, clue string) {
		checkWinnable(t, text, clue, Choices{ShowClue: true, GiveArticles: true})
	})
}
