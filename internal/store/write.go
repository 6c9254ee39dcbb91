package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/cespare/xxhash/v2"
)

type file interface {
	io.WriteCloser
	Sync() error
}

// disk is the calls that can fail, so that a test can fail each in turn.
type disk struct {
	create  func(path string, mode fs.FileMode) (file, error)
	replace func(from, to string) error
}

var realDisk = disk{
	create: func(path string, mode fs.FileMode) (file, error) {
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	},
	replace: replaceFile,
}

func (d disk) failing(fault func() error) disk {
	if fault == nil {
		return d
	}
	return disk{create: d.create, replace: func(from, to string) error {
		if err := fault(); err != nil {
			return err
		}
		return d.replace(from, to)
	}}
}

// WriteFile writes a temporary file, syncs it and renames it. Whatever goes wrong, the path holds
// either all of the old contents or all of the new.
func WriteFile(path string, data []byte) error { return writeFailure(path, realDisk.write(path, data)) }

func writeFailure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

func (d disk) write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o666)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
		if !old.Mode().IsRegular() {
			return errNotAFile
		}
	}
	dir := filepath.Dir(path)
	sweep(dir)
	defer holdOffSweeps(dir)()
	temp := tempPath(dir, rand.Uint64())
	f, err := d.create(temp, mode)
	if err != nil {
		return err
	}
	return d.commit(f, temp, path, bytes.NewReader(data))
}

var errTaken = errors.New("that name is taken")

// writeNew never replaces a file. Every run that wants the path asks for
// the same temporary file, so whichever creates that has the name.
func (d disk) writeNew(path string, data io.Reader) error {
	if exists(path) {
		return errTaken
	}
	dir := filepath.Dir(path)
	defer holdOffSweeps(dir)()
	temp := tempPath(dir, xxhash.Sum64String(filepath.Base(path)))
	f, err := d.create(temp, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist):
		return errTaken
	case err != nil:
		return err
	case exists(path): // another run has finished since the first look
		return errors.Join(errTaken, f.Close(), os.Remove(temp))
	}
	return d.commit(f, temp, path, data)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// commit fills the temporary file and renames it, or else removes it.
func (d disk) commit(f file, temp, path string, data io.Reader) error {
	_, err := io.Copy(f, data)
	if err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = d.replace(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // a later sweep tries again
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder makes a rename last through a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
