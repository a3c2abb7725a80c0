package sound

import (
	"math"
	"testing"
	"time"
)

func TestEveryCueIsShortAudibleAndFreeOfClicks(t *testing.T) {
	for _, cue := range []Cue{Hit, Miss, Win, Loss} {
		tune := tunes[cue]
		peak, jump, last := 0.0, 0.0, 0.0
		for i := range len(tune.samples())/4 + 1 {
			now := tune.at(float64(i) / sampleRate)
			peak, jump, last = max(peak, math.Abs(now)), max(jump, math.Abs(now-last)), now
		}
		if tune.length() > time.Second || peak < 0.1 || peak > 0.7 || jump > 0.12 || math.Abs(last) > 0.001 {
			t.Errorf("cue %d lasts %v, peaks at %.2f, jumps by %.2f and ends at %f", cue, tune.length(), peak, jump, last)
		}
	}
}
