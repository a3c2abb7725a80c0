package hangwords

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestLoad(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("# title: Pets\r\n# language: en\r\n")}
	found, err := Load(fstest.MapFS{"lists/pets.txt": file}, "lists")
	if err != nil {
		t.Fatal(err)
	}
	pets := found["pets"]
	if pets.Title != "Pets" || pets.Language != "en" {
		t.Errorf("the header is %q in %q, want Pets in en", pets.Title, pets.Language)
	}
	// Words that arrive after Load are still read: it parsed none.
	file.Data = append(file.Data, "cat\tIt purrs.\t3\t70\r\n\n# A comment.\nguinea pig\n"...)
	want := []Word{{"cat", "It purrs.", 3, 70}, {Text: "guinea pig"}}
	if got := pets.Words(); !slices.Equal(got, want) {
		t.Errorf("the words are %v, want %v", got, want)
	}
	if _, err := Load(fstest.MapFS{"lists/bare.txt": {Data: []byte("cat\n")}}, "lists"); err == nil {
		t.Error("a file with no header was loaded, want an error")
	}
}
