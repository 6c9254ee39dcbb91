package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"tickmarch/sim"
)

// Loaded is a save that has been read.
type Loaded struct {
	World *sim.World
	Game  GameID
	Data  []byte // the file
}

// Load reads a save. Its errors name the file and the cause.
func Load(path string) (l Loaded, err error) {
	l.Data, err = ReadFile(path, MaxBytes)
	if err == nil {
		l.World, l.Game, err = Decode(l.Data, nil)
	}
	if err != nil {
		return Loaded{}, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return l, nil
}

// ReadFile refuses, without reading it, whatever is not a plain file of at most limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, Cause(err)
	case !info.Mode().IsRegular():
		return nil, errNotAFile
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	data, err := os.ReadFile(path)
	return data, Cause(err)
}

var errNotAFile = errors.New("it is not a plain file")

// Cause strips the operation and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	if onLink, ok := errors.AsType[*os.LinkError](err); ok {
		return onLink.Err
	}
	return err
}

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

// WriteFile writes aside, syncs and renames. Whatever goes wrong, the path holds
// either all of the old contents or all of the new.
func WriteFile(path string, data []byte) error {
	if err := realDisk.write(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, Cause(err))
	}
	return nil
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
	aside := filepath.Join(filepath.Dir(path), fmt.Sprintf(".tickmarch-%016x.tmp", rand.Uint64()))
	f, err := d.create(aside, mode)
	if err != nil {
		return err
	}
	defer os.Remove(aside)
	_, err = f.Write(data)
	if err == nil {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	if err == nil {
		err = d.replace(aside, path)
	}
	if err == nil {
		syncFolder(filepath.Dir(path))
	}
	return err
}

// syncFolder makes a rename last through a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
