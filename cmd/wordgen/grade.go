package main

import (
	"runtime"
	"sync"

	"hangman/internal/solver"
)

// players is the number of simulated games for each word.
const players = 200

// gradeSteps are the mean misses at which grades 2 to 5 begin. They are fixed,
// so that a word's grade, and its score, do not move when other words are added.
var gradeSteps = [...]float64{5, 6.5, 8, 10}

// hardMisses is where the medium list ends and the hard one begins.
const hardMisses = 7.25

func grade(misses float64) int {
	grade := 1
	for _, step := range gradeSteps {
		if misses >= step {
			grade++
		}
	}
	return grade
}

// measure returns the mean misses for each word of vocabulary, in order, by
// players who know them all.
func measure(vocabulary []solver.Entry) []float64 {
	words := solver.NewWeighted(vocabulary)
	misses := make([]float64, len(vocabulary))
	workers := runtime.GOMAXPROCS(0)
	var done sync.WaitGroup
	for worker := range workers {
		done.Go(func() {
			for i := worker; i < len(vocabulary); i += workers {
				misses[i] = words.MeanMisses(vocabulary[i].Text, players)
			}
		})
	}
	done.Wait()
	return misses
}
