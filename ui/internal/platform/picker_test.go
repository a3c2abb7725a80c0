package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestATypedNameGetsItsExtension(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "taken.csv"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{"pets": "pets.csv", "pets.txt": "pets.txt", "taken": "taken"} {
		if got := filepath.Base(withExtension(filepath.Join(folder, typed), "list.csv")); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}
