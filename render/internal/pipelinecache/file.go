// Package pipelinecache keeps a driver's compiled pipelines on disk.
//
// Drivers have been known to crash on a cache that is damaged or was made by another driver, so only
// data that this package can vouch for is handed back. A cache is a convenience: every failure means none.
package pipelinecache

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// maxSize is far more than any driver needs for this renderer's pipelines.
const maxSize = 64 << 20

// File is the cache of one kind of device. It holds a digest of the driver's identity and the data, and then the data.
// The zero value keeps nothing.
type File struct {
	path   string
	driver string
}

// In names the cache in a folder, or none if that is "". The driver is any text that changes whenever the driver does.
func In(folder string, vendorID, deviceID uint32, driver string) File {
	if folder == "" {
		return File{}
	}
	return File{filepath.Join(folder, fmt.Sprintf("pipelines-%04x-%04x.bin", vendorID, deviceID)), driver}
}

func (f File) digest(data []byte) []byte {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", f.driver)
	hash.Write(data)
	return hash.Sum(nil)
}

// Load returns what was last stored for this very driver, or nil.
func (f File) Load() []byte {
	if info, err := os.Stat(f.path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSize {
		return nil
	}
	whole, err := os.ReadFile(f.path)
	if err != nil || len(whole) < sha256.Size {
		return nil
	}
	digest, data := whole[:sha256.Size], whole[sha256.Size:]
	if !bytes.Equal(digest, f.digest(data)) {
		return nil
	}
	return data
}

// Store replaces the file in one step, so that two games may run at once. It leaves one that has this data alone.
func (f File) Store(data []byte) {
	if f.path == "" || bytes.Equal(data, f.Load()) || os.MkdirAll(filepath.Dir(f.path), 0o777) != nil {
		return
	}
	_ = atomic.WriteFile(f.path, io.MultiReader(bytes.NewReader(f.digest(data)), bytes.NewReader(data)))
}
