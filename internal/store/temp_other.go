//go:build !windows

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// holdOffSweeps takes a shared lock on a directory, which dies with the process.
// Where the file system has no locks, nothing is swept either.
func holdOffSweeps(dir string) (release func()) {
	release, _ = lock(dir, unix.LOCK_SH)
	return release
}

func removeAbandoned(dir string, temps []string) {
	release, alone := lock(dir, unix.LOCK_EX|unix.LOCK_NB)
	defer release()
	if !alone {
		return
	}
	for _, path := range temps {
		_ = os.Remove(path) // the next sweep tries again
	}
}

func lock(dir string, how int) (release func(), held bool) {
	f, err := os.Open(dir)
	if err != nil {
		return func() {}, false
	}
	return func() { _ = f.Close() }, unix.Flock(int(f.Fd()), how) == nil
}
