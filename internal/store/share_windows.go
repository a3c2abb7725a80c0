package store

import (
	"path/filepath"
	"strings"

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
	volume := filepath.VolumeName(folder)
	if !strings.HasSuffix(volume, ":") { // It has no drive's letter.
		return true
	}
	root, err := windows.UTF16PtrFromString(volume + `\`)
	return err == nil && windows.GetDriveType(root) == windows.DRIVE_REMOTE
}
