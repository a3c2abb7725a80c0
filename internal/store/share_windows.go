package store

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// isOnShare reports whether a folder is on another machine: under a name such as
// \\server\share, on a drive that is mapped to one, or behind a link to either.
func isOnShare(folder string) bool {
	if target, err := filepath.EvalSymlinks(folder); err == nil {
		folder = target
	}
	folder, err := filepath.Abs(folder)
	if err != nil {
		return false
	}
	root, err := windows.UTF16PtrFromString(filepath.VolumeName(folder) + `\`)
	return err == nil && windows.GetDriveType(root) == windows.DRIVE_REMOTE
}
