package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
)

func TestReplacingWaitsForAReaderButNotForEver(t *testing.T) {
	folder := tempDir(t)
	from, to := filepath.Join(folder, "new"), filepath.Join(folder, "old")
	testbed.Must(t, errors.Join(os.WriteFile(from, []byte("new"), 0o666), os.WriteFile(to, []byte("old"), 0o666)))
	reader, err := os.Open(to)
	testbed.Must(t, err)
	defer reader.Close()

	if replaceWhenFree(from, to, func(time.Duration) {}) == nil {
		t.Fatal("a file that stayed open was replaced")
	}
	testbed.Must(t, replaceWhenFree(from, to, func(time.Duration) { reader.Close() }))
	if data, _ := os.ReadFile(to); string(data) != "new" {
		t.Errorf("the file holds %q", data)
	}
}
