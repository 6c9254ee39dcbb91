package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// OpenStream opens an output that is written as the game goes, if CheckOutput allows it. Until the
// first write an earlier file stays as it is. Once stop is closed, a stalled pipe is given up.
// A plain file is locked until it is closed, so that a second run is refused.
func OpenStream(path string, format Format, stop <-chan struct{}) (io.WriteCloser, error) {
	if err := CheckOutput(path, format); err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	missing := err != nil
	if !missing && info.Mode()&fs.ModeNamedPipe != 0 {
		return Interruptible(&namedPipe{path: path}, stop), nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	switch {
	case err != nil:
		return nil, Cause(err)
	case missing || info.Mode().IsRegular():
		return claimStream(file, missing)
	}
	return Interruptible(file, stop), nil
}

var errBusy = errors.New("another run of the game is writing it; choose another file")

func claimStream(file *os.File, missing bool) (io.WriteCloser, error) {
	if !tryLock(file) {
		return nil, errors.Join(errBusy, file.Close())
	}
	// Until the lock was taken, another run could write the file, or remove it.
	opened, err := file.Stat()
	if err != nil {
		return nil, errors.Join(Cause(err), file.Close())
	}
	if named, err := os.Stat(file.Name()); err != nil || !os.SameFile(opened, named) {
		return nil, errors.Join(errBusy, file.Close())
	}
	return &plainStream{file: file, created: missing && opened.Size() == 0}, nil
}

// plainStream is a file that is emptied by its first write.
type plainStream struct {
	file           *os.File
	created, begun bool
}

func (s *plainStream) Write(data []byte) (int, error) {
	if !s.begun {
		s.begun = true
		if err := s.file.Truncate(0); err != nil {
			return 0, err
		}
	}
	return s.file.Write(data)
}

// Close takes away a new file that was never written.
func (s *plainStream) Close() error {
	if s.created && !s.begun {
		return removeLocked(s.file, linkTarget(s.file.Name()))
	}
	return s.file.Close()
}

// namedPipe is opened by its first write, because opening waits for a reader.
type namedPipe struct {
	path string
	file *os.File
}

func (p *namedPipe) Write(data []byte) (_ int, err error) {
	if p.file == nil {
		// Opened for reading too, it would never learn that its reader has gone.
		p.file, err = os.OpenFile(p.path, os.O_WRONLY, 0)
		if err != nil {
			return 0, err
		}
	}
	return p.file.Write(data)
}

func (p *namedPipe) Close() error {
	if p.file == nil {
		return nil
	}
	return p.file.Close()
}
