package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAReadOnlyFolderStillPlaysAndSaysSo(t *testing.T) {
	public := t.TempDir()
	home, copied := filepath.Join(public, "home"), filepath.Join(public, "program")
	run(t, program(home, "--json", "--word", "ox"), "o\n")

	command := program(home, "--json", "--resume")
	self, err := os.ReadFile(os.Args[0])
	err = errors.Join(err, os.WriteFile(copied, self, 0o755), os.Chmod(filepath.Dir(public), 0o755), os.Chmod(public, 0o755), os.Chmod(home, 0o555))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(home, 0o700) }) // So that it can be removed.
	if command.Path = copied; os.Geteuid() == 0 {   // Nothing is read-only to root.
		const nobody = 65534
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	if last, messages := run(t, command, "x\n"); last.State != "won" || strings.Count(messages, "Progress is not being saved. The game can't write to") != 1 {
		t.Errorf("%+v: %s", last, messages)
	}
}
