package session

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/store"
	"hangman/internal/wordlist"
)

// folderWith returns a data folder whose player has a history, spread over ten years and every category.
func folderWith(b *testing.B, rounds int) string {
	folder := b.TempDir()
	p := sit(b, folder)
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	p.must(err)
	_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO rounds (id, player, mode, category, title, scored, counted, name, touched, word, clue, grade, language, keys, level,
			hints, pool, moves, finished, day, won, misses, points)
		SELECT i, ?2, 'classic', 'theme' || (i % 43), 'Theme', 1, 1, '', i, 'penguin', 'It wears a dinner jacket.', 2, 'en',
			'abcdefghijklmnopqrstuvwxyz', 8, 1, '', '[{"do":"letter","text":"e"},{"do":"word","text":"penguin"}]',
			i, date('2016-01-01', (i * 3650 / ?1) || ' days'), i % 5 > 0, i % 8, 150 FROM n;
		UPDATE players SET totals_version = 0`, rounds, p.player.ID)
	p.must(errors.Join(err, db.Close()))
	progress, err := p.Progress()
	if p.must(err); progress.Played != rounds {
		b.Fatalf("the history has %d rounds", progress.Played)
	}
	p.must(p.Close())
	return folder
}

func BenchmarkHistory(b *testing.B) {
	for _, rounds := range []int{0, 100_000} {
		folder := folderWith(b, rounds)
		b.Run(fmt.Sprint("start/", rounds), func(b *testing.B) {
			for b.Loop() {
				p := sit(b, folder)
				p.must(p.Close())
			}
		})
		b.Run(fmt.Sprint("statistics/", rounds), func(b *testing.B) {
			p := sit(b, folder)
			for b.Loop() {
				_, err := p.Progress()
				p.must(err)
			}
		})
		for name, move := range map[string]game.Action{"move/": game.ShowClue, "ending/": game.GiveUp} {
			b.Run(fmt.Sprint(name, rounds), func(b *testing.B) {
				p := sit(b, folder)
				for b.Loop() {
					b.StopTimer()
					p.must(p.Deal())
					b.StartTimer()
					p.must(p.Play(game.Move{Action: move}))
				}
			})
		}
	}
}

// BenchmarkImport reads a file that is one long line of words, and stores it.
func BenchmarkImport(b *testing.B) {
	for _, count := range []int{55_909, 559_090} {
		var line strings.Builder
		for i := range count {
			for n := i + 26*26*26*26*26*26; n > 0; n /= 26 {
				line.WriteByte(byte('a' + n%26))
			}
			line.WriteByte(' ')
		}
		path := filepath.Join(b.TempDir(), "words.txt")
		p := sit(b, b.TempDir())
		p.must(os.WriteFile(path, []byte(line.String()), 0o600))
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				read, err := wordlist.ReadFile(b.Context(), path, wordlist.Options{})
				p.must(err)
				list, err := p.StoreList(List{Name: p.FreeName(""), Language: read.Language, Words: read.Entries, Read: true})
				if p.must(errors.Join(err, p.Offer(list))); list.Size() != count {
					b.Fatalf("%d words", list.Size())
				}
			}
		})
	}
}
