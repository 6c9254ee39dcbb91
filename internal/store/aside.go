package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
)

var asideName = regexp.MustCompile(`^\.tickmarch-[0-9a-f]{16}\.tmp$`)

// asidePath names a temporary file.
func asidePath(dir string, id uint64) string {
	return filepath.Join(dir, fmt.Sprintf(".tickmarch-%016x.tmp", id))
}

// sweep removes the temporary files in a directory that no run is writing.
func sweep(dir string) {
	var asides []string
	files, _ := os.ReadDir(dir) // what cannot be listed cannot be swept
	for _, file := range files {
		if file.Type().IsRegular() && asideName.MatchString(file.Name()) {
			asides = append(asides, filepath.Join(dir, file.Name()))
		}
	}
	if len(asides) > 0 {
		removeAbandoned(dir, asides)
	}
}

// diskTime is the date that a file made now in a directory gets, or zero if none can be made.
func diskTime(dir string) Stamp {
	path := asidePath(dir, rand.Uint64())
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
