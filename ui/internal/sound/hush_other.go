//go:build !linux

package sound

// hushDriver has nothing to do: only ALSA writes to the console.
func hushDriver() {}
