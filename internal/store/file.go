package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"tickmarch/sim"
)

// Loaded is a save that has been read.
type Loaded struct {
	World *sim.World
	Game  GameID
	Data  []byte // the file
	Entry Entry
}

// Load reads a save. Its errors name the file and the cause.
func Load(path string) (l Loaded, err error) {
	l.Data, err = ReadFile(path, MaxBytes)
	if err == nil {
		l.World, l.Game, err = Decode(l.Data)
	}
	if err != nil {
		return Loaded{}, fmt.Errorf("cannot load %s: %w", path, err)
	}
	l.Entry = describe(path, l.Data)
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
