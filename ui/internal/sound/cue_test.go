package sound

import (
	"math"
	"testing"
)

func TestEveryCueIsShortAudibleAndFreeOfClicks(t *testing.T) {
	for _, cue := range []Cue{Hit, Miss, Win, Loss} {
		tune := tunes[cue]
		var peak, jump, last float64
		for i := range len(tune.samples())/4 + 1 {
			now := tune.at(float64(i) / sampleRate)
			peak = max(peak, math.Abs(now))
			jump = max(jump, math.Abs(now-last))
			last = now
		}
		expect := func(what string, got, least, most float64) {
			if got < least || got > most {
				t.Errorf("cue %d: %s is %.4f, want %v to %v", cue, what, got, least, most)
			}
		}
		expect("the length in seconds", tune.length().Seconds(), 0, 1)
		expect("the peak", peak, 0.1, 0.7)
		expect("the largest jump", jump, 0, 0.12)
		expect("the last sample", last, -0.001, 0.001)
	}
}
