package store

import (
	"errors"
	"fmt"
	"io"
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
	l.Data, err = readSave(path)
	if err == nil {
		l.World, l.Game, err = Decode(l.Data)
	}
	if err != nil {
		return Loaded{}, fmt.Errorf("cannot load %s: %w", path, err)
	}
	l.Entry = describe(path, l.Data)
	return l, nil
}

// readSave takes a file into memory only once its header, its length and its checksum are right.
func readSave(path string) ([]byte, error) {
	file, size, err := OpenFile(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := verifyFrom(file, size); err != nil {
		return nil, Cause(err)
	}
	return ReadStart(file, size)
}

// OpenFile refuses whatever is not a plain file of at most limit bytes.
func OpenFile(path string, limit int64) (_ *os.File, size int64, _ error) {
	info, err := os.Stat(path) // Opening a pipe would wait for its writer.
	switch {
	case err != nil:
		return nil, 0, Cause(err)
	case !info.Mode().IsRegular():
		return nil, 0, errNotAFile
	case info.Size() > limit:
		return nil, 0, fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)
	}
	file, err := os.Open(path)
	return file, info.Size(), Cause(err)
}

// ReadFile reads a file that OpenFile accepts.
func ReadFile(path string, limit int64) ([]byte, error) {
	file, size, err := OpenFile(path, limit)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadStart(file, size)
}

// ReadStart reads the first size bytes of a file, or all of a shorter one.
func ReadStart(file io.ReaderAt, size int64) ([]byte, error) {
	data := make([]byte, size)
	n, err := file.ReadAt(data, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], Cause(err)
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
