package pipelinecache

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var data = []byte("what a driver made")

func TestOnlyTheDriverThatStoredACacheGetsItBack(t *testing.T) {
	folder := t.TempDir()
	In(folder, 1, 2, "driver 1").Store(data)
	In(folder, 1, 3, "driver 1").Store([]byte("another card's"))
	if got := In(folder, 1, 2, "driver 1").Load(); !bytes.Equal(got, data) {
		t.Errorf("its own driver got %q", got)
	}
	if got := In(folder, 1, 2, "driver 2").Load(); got != nil {
		t.Errorf("a newer driver got %q", got)
	}
}

func TestAnyDamageMeansNoCache(t *testing.T) {
	file := In(t.TempDir(), 1, 2, "driver")
	file.Store(data)
	whole, err := os.ReadFile(file.path)
	if err != nil {
		t.Fatal(err)
	}
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, whole[:i]} {
			if err := os.WriteFile(file.path, damaged, 0o666); err != nil || file.Load() != nil {
				t.Fatalf("damage at byte %d was not noticed, or: %v", i, err)
			}
		}
	}
}

func TestWithNowhereToKeepItThereIsNoCache(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("a file", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"", "a file"} {
		file := In(folder, 1, 2, "driver")
		file.Store(data)
		if files, _ := filepath.Glob("*"); file.Load() != nil || len(files) != 1 {
			t.Errorf("the folder %q left %v", folder, files)
		}
	}
}
