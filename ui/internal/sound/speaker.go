package sound

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Speaker plays cues. It opens the sound device at the first one, on a goroutine
// of its own, so it never holds the game up. With no device it stays silent.
type Speaker struct {
	start sync.Once
	cues  chan Cue
}

// Play starts a sound, and returns at once.
func (s *Speaker) Play(cue Cue) {
	s.start.Do(func() {
		s.cues = make(chan Cue, 2)
		go s.run()
	})
	select {
	case s.cues <- cue:
	default: // The device is slow or gone, and a late sound is worse than none.
	}
}

func (s *Speaker) run() {
	time.Sleep(50 * time.Millisecond) // Opening the device is hard work. The move that is being drawn comes first.
	silenceDriverLog()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return
	}
	<-ready // Only now does Err tell whether there is a device.

	const linger = 2 * time.Second
	var playing []*oto.Player // oto stops a player that is garbage collected.
	var idle <-chan time.Time
	err = device.Err()
	for err == nil {
		select {
		case cue := <-s.cues:
			err = device.Resume()
			player := device.NewPlayer(bytes.NewReader(tunes[cue].samples()))
			player.Play()
			playing = slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() })
			playing = append(playing, player)
			idle = time.After(tunes[cue].length() + linger)
		case <-idle:
			playing = nil
			err = device.Suspend() // Or oto would go on feeding it silence.
		}
	}
}
