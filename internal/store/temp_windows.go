package store

import (
	"os"
	"time"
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
