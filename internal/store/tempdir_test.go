package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
)

// tempDir is t.TempDir, whose os.RemoveAll needs a call that Wine 8 lacks.
// As there, a file left open fails the test on Windows.
func tempDir(t *testing.T) string {
	folder, err := os.MkdirTemp("", "tickmarch-store-")
	testbed.Must(t, err)
	t.Cleanup(func() {
		var paths []string
		testbed.Must(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			paths = append(paths, path)
			return err
		}))
		for _, path := range slices.Backward(paths) {
			testbed.Must(t, os.Remove(path))
		}
	})
	return folder
}
