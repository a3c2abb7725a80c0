//go:build !linux && !darwin && !windows

package store

// isOnShare can't tell on this system, so it gives the answer that is safe everywhere.
func isOnShare(string) bool { return true }
