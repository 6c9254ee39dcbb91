package store

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"tickmarch/internal/test/testbed"
)

var errDiskFull = errors.New("the disk is full")

// flaky is a disk that notes each call, and fails the one named.
type flaky struct {
	file
	failing string
	calls   string
}

func (f *flaky) call(name string, do func() error) error {
	f.calls += name + " "
	if name == f.failing {
		return errDiskFull
	}
	return do()
}

func (f *flaky) Write(data []byte) (n int, err error) {
	half, _ := f.file.Write(data[:len(data)/2])
	err = f.call("write", func() error { n, err = f.file.Write(data[half:]); return err })
	return half + n, err
}

func (f *flaky) Sync() error { return f.call("sync", f.file.Sync) }

func (f *flaky) Close() error {
	err := f.file.Close()
	return f.call("close", func() error { return err })
}

func (f *flaky) disk() disk {
	return disk{
		create: func(path string, mode fs.FileMode) (file, error) {
			return f, f.call("create", func() (err error) { f.file, err = realDisk.create(path, mode); return err })
		},
		replace: func(from, to string) error {
			return f.call("rename", func() error { return realDisk.replace(from, to) })
		},
	}
}

func TestFailingEachCallInTurnLeavesTheEarlierSaveLoadable(t *testing.T) {
	w := testbed.World(t)
	path := filepath.Join(tempDir(t), "game.sav")
	testbed.Must(t, WriteFile(path, encode(t, w)))
	earlier := w.Hash()
	w.Step()
	later := encode(t, w)
	for _, failing := range []string{"create", "write", "sync", "close", "rename", ""} {
		f := &flaky{failing: failing}
		err := f.disk().write(path, later)
		want := earlier
		if failing == "" {
			want = w.Hash()
			if err != nil || f.calls != "create write sync close rename " {
				t.Errorf("with no failure the calls are %q, and the error %v", f.calls, err)
			}
		} else if !errors.Is(err, errDiskFull) {
			t.Errorf("a failed %s gave %v", failing, err)
		}
		loaded, err := Load(path)
		testbed.Must(t, err)
		if files, _ := os.ReadDir(filepath.Dir(path)); loaded.World.Hash() != want || len(files) != 1 {
			t.Errorf("after a failed %q the save is another, or there are more files: %v", failing, files)
		}
	}
}

func TestWritingGoesThroughALink(t *testing.T) {
	folder := tempDir(t)
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	testbed.Must(t, os.WriteFile(target, nil, 0o600))
	err := os.Symlink(target, link)
	if runtime.GOOS == "windows" && !testbed.Exists(link) {
		t.Skip("Windows makes links only in developer mode, and Wine 8 makes none")
	}
	testbed.Must(t, errors.Join(err, WriteFile(link, []byte("new"))))
	if data, _ := os.ReadFile(target); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
}

func TestWritingRefusesAFolderAndAMissingOne(t *testing.T) {
	folder := tempDir(t)
	testbed.Fails(t, WriteFile(folder, nil), folder, "not a plain file")
	err := WriteFile(filepath.Join(folder, "missing", "x"), nil)
	testbed.Fails(t, err, "missing")
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the cause is lost from %v", err)
	}
}

func TestWritingKeepsAPrivateFilePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := filepath.Join(tempDir(t), "game.sav")
	testbed.Must(t, errors.Join(os.WriteFile(path, nil, 0o600), WriteFile(path, []byte("new"))))
	info, err := os.Stat(path)
	testbed.Must(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is now %v", info.Mode())
	}
}

func TestALargeFileThatIsNoWholeSaveIsNotTakenIntoMemory(t *testing.T) {
	const size = 64 << 20
	save := encode(t, testbed.World(t))
	h, err := readHeader(save)
	testbed.Must(t, err)
	h.State.Packed = uint32(size-headerSize-checksumSize) - h.Map.Packed
	claimsAll, err := binary.Append(nil, binary.LittleEndian, h)
	testbed.Must(t, err)
	for cause, start := range map[string][]byte{"not a Tickmarch save": nil, "damaged": save, "checksum": claimsAll} {
		path := filepath.Join(tempDir(t), "large.sav")
		testbed.Must(t, errors.Join(os.WriteFile(path, start, 0o666), os.Truncate(path, size)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Load(path)
		runtime.ReadMemStats(&after)
		testbed.Fails(t, err, cause)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > size/4 {
			t.Errorf("finding %q took %d bytes", cause, taken)
		}
	}
}
