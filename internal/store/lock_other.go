//go:build !windows

package store

import (
	"errors"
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

// tryLock returns false if another has the file locked. A file system that has no locks lets everybody write.
func tryLock(file *os.File) bool {
	return !errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK)
}

// removeLocked closes the file last, so that nobody can lock it and then lose it.
func removeLocked(file *os.File, path string) error {
	return errors.Join(os.Remove(path), file.Close())
}
