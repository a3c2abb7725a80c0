package store

import "golang.org/x/sys/unix"

// isOnShare reports whether a folder is on another machine.
func isOnShare(folder string) bool {
	var system unix.Statfs_t
	return unix.Statfs(folder, &system) == nil && system.Flags&unix.MNT_LOCAL == 0
}
