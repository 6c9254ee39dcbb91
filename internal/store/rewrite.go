package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Rewrite replaces a file of the user's with what edit makes of it, as WriteFile does. Links and the mode are kept.
// edit gets up to limit+1 bytes, or nil if the file does not exist. A device or a pipe is left alone.
// The caller's message names the path.
func Rewrite(path string, limit int64, edit func(old []byte) ([]byte, error)) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Cause(createEdited(linkTarget(path), edit))
	case err != nil:
		return Cause(err)
	case info.IsDir():
		return errNotAFile
	case !info.Mode().IsRegular():
		return nil
	}
	old, err := readUpTo(path, limit+1)
	if err != nil {
		return Cause(err)
	}
	data, err := edit(old)
	switch {
	case err != nil || bytes.Equal(data, old):
		return err
	case isReadOnly(path, info):
		return errReadOnly
	}
	if err := realDisk.write(path, data); err != nil {
		return Cause(err)
	}
	_ = os.Chmod(path, info.Mode().Perm()) // gives back what the umask took, where there are modes
	return nil
}

func createEdited(path string, edit func(old []byte) ([]byte, error)) error {
	data, err := edit(nil)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return realDisk.write(path, data)
}

func readUpTo(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}
