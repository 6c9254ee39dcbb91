package store

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// abandonedAfter covers the time between closing a temporary file and renaming it.
const abandonedAfter = Stamp(time.Minute)

// holdOffSweeps has nothing to do, since Windows removes no file that is open.
func holdOffSweeps(string) (release func()) { return func() {} }

func removeAbandoned(dir string, temps []string) {
	now := diskTime(dir)
	for _, path := range temps {
		if info, err := os.Stat(path); err == nil && now-modified(info) > abandonedAfter {
			_ = os.Remove(path) // the next sweep tries again
		}
	}
}

// tryLock returns false if another has the file locked. A file system that has no locks lets everybody write.
// It locks one byte far past the end, because Windows lets nobody else read what is locked.
func tryLock(file *os.File) bool {
	const how = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), how, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
	return !errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}

// removeLocked closes the file first, since Windows removes no file that is open.
func removeLocked(file *os.File, path string) error {
	return errors.Join(file.Close(), os.Remove(path))
}
