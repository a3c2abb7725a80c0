package session

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"hangman/internal/game"
	"hangman/internal/store"
)

// folderWith returns a data folder whose player has a history, spread over ten years and every category.
func folderWith(b *testing.B, rounds int) string {
	folder := b.TempDir()
	p := sit(b, folder)
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	p.must(err)
	_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO rounds (id, player, mode, category, title, scored, name, touched, word, clue, grade, language, keys, level,
			moves, finished, day, won, misses, points)
		SELECT i, ?2, 'classic', 'theme' || (i % 43), 'Theme', 1, '', i, 'penguin', 'It wears a dinner jacket.', 2, 'en',
			'abcdefghijklmnopqrstuvwxyz', 8, '[{"do":"letter","text":"e"},{"do":"word","text":"penguin"}]',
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
