//go:build !linux

package sound

// silenceDriverLog has nothing to do: only ALSA writes to the console.
func silenceDriverLog() {}
