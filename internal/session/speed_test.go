package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hangman/internal/game"
	"hangman/internal/wordlist"
)

// folderWith returns a data folder whose player has a history, spread over ten years and every category.
func folderWith(b *testing.B, rounds int) string {
	folder := b.TempDir()
	p := sit(b, folder)
	p.tamper(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO rounds SELECT 0, i, ?2, 'classic', 'theme' || (i % 43), 'Theme', 1, 1, '', 0, '', i,
			'{"entry":{"text":"penguin","clue":"It wears a dinner jacket.","grade":2},"language":"en","keys":"abcdefghijklmnopqrstuvwxyz","level":8}',
			'[{"do":"letter","text":"e"},{"do":"word","text":"penguin"}]', '',
			i, date('2016-01-01', (i * 3650 / ?1) || ' days'), i % 5 > 0, i % 8, 150 FROM n;
		UPDATE rounds SET sum = checksum('rounds', id, player, mode, category, title, scored, counted, series, turn, name, touched,
			setup, moves, extra, finished, day, won, misses, points)`, rounds, p.Profile.Player.ID)
	p.must(p.Sync())
	expect(b, "rounds in the history", p.Profile.Totals.Played, rounds)
	p.must(p.Store.Close())
	return folder
}

func BenchmarkHistory(b *testing.B) {
	for _, rounds := range []int{0, 100_000} {
		folder := folderWith(b, rounds)
		b.Run(fmt.Sprint("start/", rounds), func(b *testing.B) {
			for b.Loop() {
				p := sit(b, folder)
				p.must(p.Store.Close())
			}
		})
		b.Run(fmt.Sprint("statistics/", rounds), func(b *testing.B) {
			p := sit(b, folder)
			for b.Loop() {
				_, err := p.Profile.Recent()
				p.must(p.Sync())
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
				expect(b, "words", p.save(p.Library.DraftOf(read, "")).Size(), count)
			}
		})
	}
}
