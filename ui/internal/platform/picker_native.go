//go:build windows || darwin

package platform

import (
	"context"
	"errors"
	"runtime"

	"github.com/sqweek/dialog"
)

// Pick shows the system's file picker, and waits. The path is empty if the player
// cancels. An error means that there is no such picker.
func Pick(_ context.Context, r Request) (path string, err error) {
	runtime.LockOSThread() // Windows keeps a dialog's error with its thread.
	defer runtime.UnlockOSThread()
	picker := dialog.File().Title(r.Title)
	if r.Name == "" {
		path, err = picker.Load()
	} else {
		path, err = picker.SetStartFile(r.Name).Save()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	return withExtension(path, r.Name), nil
}
