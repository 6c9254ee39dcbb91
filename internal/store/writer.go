package store

import (
	"fmt"
	"os"
	"path/filepath"

	"tickmarch/sim"
)

// Result is how a write ended.
type Result struct {
	Path string
	Err  error
}

// Writer encodes and writes files off the loop's thread, one at a time.
type Writer struct {
	folder   Folder
	encoder  Encoder
	snapshot sim.Snapshot
	done     chan Result
	busy     bool
}

// NewWriter returns a writer that creates missing subfolders of folder, and no others.
func NewWriter(folder Folder) *Writer { return &Writer{folder: folder, done: make(chan Result, 1)} }

// Busy reports whether there is a write whose result has not been collected.
// No other may begin until it has been.
func (w *Writer) Busy() bool { return w.busy }

// Save copies the world, and then returns while the copy is written.
func (w *Writer) Save(path string, world *sim.World, game GameID) {
	world.CopyTo(&w.snapshot)
	w.Write(path, func() ([]byte, error) { return w.encoder.Encode(&w.snapshot, game) })
}

// Write returns at once, and writes what encode returns.
func (w *Writer) Write(path string, encode func() ([]byte, error)) {
	w.busy = true
	go func() { w.done <- Result{path, w.write(path, encode)} }()
}

func (w *Writer) write(path string, encode func() ([]byte, error)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot write %s: internal error: %v", path, cause)
		}
	}()
	data, err := encode()
	if err == nil && filepath.Dir(filepath.Dir(path)) == filepath.Clean(string(w.folder)) {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return WriteFile(path, data)
}

// Collect returns the result of the last write, once. Unless wait is set, it does not wait for one.
func (w *Writer) Collect(wait bool) (Result, bool) {
	if !w.busy || !wait && len(w.done) == 0 {
		return Result{}, false
	}
	w.busy = false
	return <-w.done, true
}
