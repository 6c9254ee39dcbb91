package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Format is a kind of file that the game writes. Its value is the word for it in messages.
type Format string

// The formats.
const (
	SaveFormat    Format = "save"
	PictureFormat Format = "PNG picture"
	ReplayFormat  Format = "replay"
	TraceFormat   Format = "trace"
	FramesFormat  Format = "table of frames"
	JUnitFormat   Format = "smoke report"
)

// What every file of a format begins with.
const (
	ReplayMagic = "TICKPLAY"
	TraceMagic  = `{"displayTimeUnit":"ms","traceEvents":[` + "\n" +
		`{"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"loop"}}`
	FramesMagic  = "demo,frame,frame_ms,"
	JUnitMagic   = `<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<testsuites name="tickmarch smoke"`
	pictureMagic = "\x89PNG\r\n\x1a\n"

	longestMagic = len(TraceMagic)
)

var formats = map[Format]struct {
	magic    string
	streamed bool // it is written as the game goes, so a pipe or a device can take it
}{
	SaveFormat:    {magic: magic},
	PictureFormat: {magic: pictureMagic},
	ReplayFormat:  {magic: ReplayMagic, streamed: true},
	TraceFormat:   {magic: TraceMagic, streamed: true},
	FramesFormat:  {magic: FramesMagic, streamed: true},
	JUnitFormat:   {magic: JUnitMagic, streamed: true},
}

// Use is a file that this run needs. It may not exist yet.
type Use struct {
	Path string
	As   string // such as "script"
}

// InUseError refuses an output because this run needs the file.
type InUseError struct{ Use }

func (e InUseError) Error() string {
	return fmt.Sprintf("it is this run's %s, which would be overwritten; choose another file", e.As)
}

var errReadOnly = errors.New("it is read-only")

// CheckOutput says why a file of a format must not be written to a path, or returns nil.
// Only an empty file, or one of the same format, may be replaced. The caller's message names the path.
func CheckOutput(path string, format Format, inUse ...Use) error {
	info, err := os.Stat(path)
	if err == nil && formats[format].streamed && info.Mode()&fs.ModeCharDevice != 0 {
		return nil // such as /dev/null, which holds nothing
	}
	for _, use := range inUse {
		if use.Path != "" && sameFile(path, use.Path) {
			return InUseError{use}
		}
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return Cause(err)
	case formats[format].streamed && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return nil
	case !info.Mode().IsRegular():
		return errNotAFile
	case isReadOnly(path, info):
		return errReadOnly
	}
	return checkContents(path, format)
}

// isReadOnly checks the mode as well as opening the file, because root can open any file.
func isReadOnly(path string, info fs.FileInfo) bool {
	if info.Mode()&0o200 == 0 {
		return true
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	return errors.Is(err, fs.ErrPermission)
}

func checkContents(path string, format Format) error {
	data, err := readUpTo(path, int64(longestMagic))
	if err != nil {
		return Cause(err)
	}
	head := string(data)
	own := formats[format].magic
	cutOff := strings.HasPrefix(own, head)
	if cutOff || strings.HasPrefix(head, own) {
		return nil
	}
	for other, f := range formats {
		if strings.HasPrefix(head, f.magic) {
			return fmt.Errorf("it is a %s, which a %s would destroy; choose another file", other, format)
		}
	}
	return fmt.Errorf("it is not a %s, and would be lost; choose another file, or delete it", format)
}

// sameFile reports whether two paths lead to one file, through any links. The file need not exist yet.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	// Split leaves ".." for the system to follow, where Dir would cancel it against a link.
	folderA, nameA := filepath.Split(linkTarget(a))
	folderB, nameB := filepath.Split(linkTarget(b))
	foldsCase := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	if nameA != nameB && !(foldsCase && strings.EqualFold(nameA, nameB)) {
		return false
	}
	infoA, errA = os.Stat(folderA + ".")
	infoB, errB = os.Stat(folderB + ".")
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// linkTarget follows symbolic links that lead to no file, which filepath.EvalSymlinks does not.
func linkTarget(path string) string {
	const maxLinks = 40
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target
		}
		path = target
	}
	return path
}
