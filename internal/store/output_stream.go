package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// OpenStream opens an output that is written as the game goes, if CheckOutput allows it. Until the
// first write an earlier file stays as it is. Once stop is closed, a stalled pipe is given up.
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
		return &plainStream{file: file, created: missing}, nil
	}
	return Interruptible(file, stop), nil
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
	err := s.file.Close()
	if s.created && !s.begun {
		err = errors.Join(err, os.Remove(linkTarget(s.file.Name())))
	}
	return err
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
