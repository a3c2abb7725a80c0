package library

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hangman/internal/alphabet"
	"hangman/internal/game"
	"hangman/internal/store"
	"hangman/internal/wordlist"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func libraryOf(t *testing.T, drafts ...Draft) *Library {
	t.Helper()
	data, err := store.Open(t.TempDir(), time.Now, store.Patient)
	check(t, err)
	t.Cleanup(func() { check(t, data.Close()) })
	l := New(data)
	for _, draft := range drafts {
		_, err := l.Save(draft)
		check(t, err)
	}
	check(t, l.Refresh())
	return l
}

func term(t *testing.T) *Library {
	t.Helper()
	french, _ := alphabet.Lookup("fr")
	return libraryOf(t,
		Draft{Name: "Week 10", Folder: "7B", Language: french, Choices: game.Choices{GiveArticles: true, ShowClue: true},
			Entries: []game.Entry{{Text: "le chat", Clue: "=cat"}, {Text: "taxi"}}},
		Draft{Name: "Week 2", Folder: "7B", Language: alphabet.English(), Entries: []game.Entry{{Text: "apple"}, {Text: "taxi"}, {Text: "שלום"}}},
		Draft{Name: "Week 2", Language: alphabet.English(), Entries: []game.Entry{{Text: "zzyzx"}}})
}

func describe(lists []*Category) (lines []string) {
	for _, c := range lists {
		lines = append(lines, fmt.Sprint(c.Name, " ", c.Language.Code, " ", c.List.Choices, c.Entries()))
	}
	return lines
}

func names(lists []*Category) (all []string) {
	for _, c := range lists {
		all = append(all, c.Name)
	}
	return all
}

func TestListsAreInOrderAndMoveBetweenFolders(t *testing.T) {
	l := term(t)
	if got, want := names(l.Stored()), []string{"Week 2", "7B/Week 2", "7B/Week 10"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	moved, err := l.Move(l.Stored()[:1], "7b")
	if got, want := names(l.Stored()), []string{"7B/Week 2", "7B/Week 2 (2)", "7B/Week 10"}; err != nil || moved.Folder != "7B" || !slices.Equal(got, want) {
		t.Errorf("after a move: got %q in %q, %v; want %q", got, moved.Folder, err, want)
	}
	check(t, l.Delete(l.Stored()[2]))
	deleted, err := l.store.Trash(store.ListKind)
	check(t, err)
	check(t, l.store.BringBack(deleted[0].ID))
	check(t, l.Refresh())
	if back := l.Stored()[2]; back.Name != "7B/Week 10" || !back.List.Choices.GiveArticles {
		t.Errorf("out of the trash: got %+v, want it in its folder with its choices", back.List)
	}
}

func TestTwoListsOfOneNameThatMoveTogetherAreToldApart(t *testing.T) {
	l := term(t)
	moved, err := l.Move(l.Stored()[:2], "8C")
	check(t, err)
	if want := []string{"Week 2"}; !slices.Equal(moved.Numbered, want) {
		t.Errorf("got a number for %q, want one for %q", moved.Numbered, want)
	}
}

func TestListsThatArePlayedAsOneKeepTheirOwnWays(t *testing.T) {
	l := term(t)
	folder, err := l.Find("7b", "")
	check(t, err)
	var got []string
	for _, entry := range folder.Entries() {
		round, err := game.New(folder.Setup(entry, game.Normal, Preferences{}))
		check(t, err)
		got = append(got, fmt.Sprint(round.Pattern(), " ", string(round.Unused()[:2]), " ", round.ShownEntry().Clue))
	}
	if want := []string{"_____ ab ", "____ ab ", "____ אב ", "le ____ ab =cat"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	two := l.Together(l.Stored()[:2])
	if again := New(l.store); again.Refresh() != nil || again.ByKey(two.Key).Size() != 4 {
		t.Errorf("%s is not found again with its 4 words", two.Key)
	}
}

func TestAWordWithNoClueBorrowsTheGamesOwn(t *testing.T) {
	list := term(t).Stored()[0]
	apple := builtInClue("apple", alphabet.English())
	for entry, want := range map[game.Entry]string{
		{Text: "an Apple (n)"}: apple, {Text: "apple", Clue: "Mine"}: "Mine", {Text: "zzyzx"}: "", {Text: "to book"}: "",
	} {
		if got := list.Setup(entry, game.Normal, Preferences{}).Entry.Clue; got != want || apple == "" {
			t.Errorf("%s: got %q, want %q", entry.Text, got, want)
		}
	}
}

func TestAnExportedFolderIsImportedWholeWithItsChoices(t *testing.T) {
	for _, separator := range ",;" {
		folder := term(t).Folders()[0]
		var file bytes.Buffer
		check(t, folder.Export(&file, separator))
		read, err := wordlist.ReadText(t.Context(), file.String(), wordlist.Options{})
		check(t, err)
		colleague := libraryOf(t, New(nil).DraftsOf(read, read.Title, game.Choices{}, false)...)
		if got, want := describe(colleague.Stored()), describe(folder.Members); !slices.Equal(got, want) || !read.IsFolder {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFolderThatIsImportedAgainKeepsWhatDiffersUnlessItIsReplaced(t *testing.T) {
	l := term(t)
	same := l.Folders()[0].Members[0]
	read := wordlist.List{Sections: []wordlist.Section{
		{Name: same.Title, Entries: same.Entries(), Language: same.Language}, {Name: "Week 10", Entries: []game.Entry{{Text: "new"}}},
	}}
	for replace, want := range map[bool]string{false: "Week 2 true, Week 10 (2) false", true: "Week 2 true, Week 10 true"} {
		d := l.DraftsOf(read, "7b", game.Choices{}, replace)
		if got := fmt.Sprintf("%s %t, %s %t", d[0].Name, d[0].ID != 0, d[1].Name, d[1].ID != 0); got != want {
			t.Errorf("replace %t: got the names and whether each is stored over another as %q, want %q", replace, got, want)
		}
	}
}

func TestAListThatIsReplacedCanBeBroughtBack(t *testing.T) {
	l := term(t)
	same, old := l.Folders()[0].Members[0], l.Folders()[0].Members[1]
	before := old.Entries()
	read := wordlist.List{Sections: []wordlist.Section{
		{Name: same.Title, Entries: same.Entries(), Language: same.Language}, {Name: old.Title, Entries: []game.Entry{{Text: "new"}}, Language: old.Language},
	}}
	for _, d := range l.DraftsOf(read, "7B", game.Choices{}, true) {
		_, err := l.Save(d)
		check(t, err)
	}
	deleted, err := l.store.Trash(store.ListKind)
	if err != nil || len(deleted) != 1 {
		t.Fatalf("got %v, %v in the trash; want only the list that differed", deleted, err)
	}
	check(t, l.store.BringBack(deleted[0].ID))
	check(t, l.Refresh())
	if now := l.StoredAs("7B", "Week 10"); now.List.ID != old.List.ID || now.Entries()[0].Text != "new" {
		t.Errorf("got %+v, want the new words under the old ID", now.List)
	}
	if back := l.StoredAs("7B", "Week 10 (2)"); back == nil || !slices.Equal(back.Entries(), before) {
		t.Errorf("got %q, want the old words as Week 10 (2)", names(l.Stored()))
	}
}

func TestAListsNameIsExportedAsItIsUnlessItIsLikeAFormula(t *testing.T) {
	for name, cell := range map[string]string{"Year 7 French": ",Year 7 French,", "=1+1": ",'=1+1,", "'Week 2": ",''Week 2,"} {
		var file bytes.Buffer
		check(t, wordlist.WriteFolder(&file, "Term", []wordlist.Section{{Name: name, Entries: []game.Entry{{Text: "cat"}}}}, ','))
		read, err := wordlist.ReadText(t.Context(), file.String(), wordlist.Options{})
		check(t, err)
		if !strings.Contains(file.String(), cell) || read.Sections[0].Name != name {
			t.Errorf("%q came back as %q from %q, which should have %q", name, read.Sections[0].Name, file.String(), cell)
		}
	}
}
