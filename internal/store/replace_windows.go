package store

import (
	"errors"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sys/windows"
)

const (
	replaceTries = 20
	replacePause = 25 * time.Millisecond
)

func replaceFile(from, to string) error { return replaceWhenFree(from, to, time.Sleep) }

// replaceWhenFree tries again, because Windows will not rename over a file that is open,
// as a save is for a moment to a virus scanner or to Folder.List.
func replaceWhenFree(from, to string, sleep func(time.Duration)) error {
	for try := 1; ; try++ {
		err := atomic.ReplaceFile(from, to)
		held := errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
		if !held || try == replaceTries {
			return err
		}
		sleep(replacePause)
	}
}
