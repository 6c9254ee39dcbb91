package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
)

var tempName = regexp.MustCompile(`^\.tickmarch-[0-9a-f]{16}\.tmp$`)

// tempPath names a temporary file.
func tempPath(dir string, id uint64) string {
	return filepath.Join(dir, fmt.Sprintf(".tickmarch-%016x.tmp", id))
}

// sweep removes the temporary files in a directory that no run is writing.
func sweep(dir string) {
	var temps []string
	files, _ := os.ReadDir(dir) // what cannot be listed cannot be swept
	for _, file := range files {
		if file.Type().IsRegular() && tempName.MatchString(file.Name()) {
			temps = append(temps, filepath.Join(dir, file.Name()))
		}
	}
	if len(temps) > 0 {
		removeAbandoned(dir, temps)
	}
}

// diskTime is the date that a file made now in a directory gets, or zero if none can be made.
func diskTime(dir string) Stamp {
	path := tempPath(dir, rand.Uint64())
	f, err := os.Create(path)
	if err != nil {
		return 0
	}
	defer os.Remove(path)
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return 0
	}
	return modified(info)
}
