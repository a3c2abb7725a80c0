package hangwords

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestLoad(t *testing.T) {
	file := &fstest.MapFile{Data: []byte("# title: Pets\r\n# language: en\r\n")}
	found, err := Load(fstest.MapFS{"lists/pets.txt": file}, "lists")
	// Words that arrive after Load are still read: it parsed none.
	file.Data = append(file.Data, "cat\tIt purrs.\t3\t70\r\n\n# A comment.\nguinea pig\n"...)
	pets, want := found["pets"], []Word{{"cat", "It purrs.", 3, 70}, {Text: "guinea pig"}}
	if err != nil || pets.Title != "Pets" || pets.Language != "en" || !slices.Equal(pets.Words(), want) {
		t.Errorf("got %+v with %v, %v", pets, pets.Words(), err)
	}
	if _, err := Load(fstest.MapFS{"lists/bare.txt": {Data: []byte("cat\n")}}, "lists"); err == nil {
		t.Error("a file with no header was taken")
	}
}
