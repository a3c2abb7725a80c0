// Package sound plays the game's few sounds, which it synthesizes.
package sound

import (
	"encoding/binary"
	"math"
	"time"
)

// Cue names a sound.
type Cue int

// The cues.
const (
	Hit Cue = iota
	Miss
	Win
	Loss
)

// tune is some notes struck one after another, as on a marimba.
type tune struct {
	// semitones count from the A at 440 Hz.
	semitones []float64
	// step is the time from one note to the next, and ring how long each lasts, in seconds.
	step, ring float64
}

var tunes = map[Cue]tune{
	Hit:  {[]float64{7, 12}, 0.06, 0.22},       // Up a fourth.
	Miss: {[]float64{-10}, 0, 0.25},            // One low knock.
	Win:  {[]float64{3, 7, 10, 15}, 0.1, 0.55}, // Up a major chord.
	Loss: {[]float64{-2, -6, -9}, 0.17, 0.6},   // Down a minor one.
}

const (
	sampleRate = 44100
	volume     = 0.22
	attack     = 0.004 // Seconds. Any quicker and a note starts with a click.
)

func (t tune) seconds() float64 { return t.step*float64(len(t.semitones)-1) + t.ring }

func (t tune) length() time.Duration { return time.Duration(t.seconds() * float64(time.Second)) }

// at returns the wave at a moment, from -1 to 1.
func (t tune) at(moment float64) float64 {
	sum := 0.0
	for i, semitone := range t.semitones {
		age := moment - t.step*float64(i)
		if age < 0 || age > t.ring {
			continue
		}
		phase := 2 * math.Pi * 440 * math.Exp2(semitone/12) * age
		left := 1 - age/t.ring
		loudness := min(1, age/attack) * left * left * left
		sum += loudness * (math.Sin(phase) + 0.25*loudness*math.Sin(4*phase)) // A wooden bar's overtone, which dies first.
	}
	return volume * sum
}

// samples returns the tune in 16-bit little-endian stereo.
func (t tune) samples() []byte {
	var data []byte
	for i := range int(t.seconds() * sampleRate) {
		sample := uint16(int16(t.at(float64(i)/sampleRate) * math.MaxInt16))
		data = binary.LittleEndian.AppendUint16(data, sample) // Left.
		data = binary.LittleEndian.AppendUint16(data, sample) // Right.
	}
	return data
}
