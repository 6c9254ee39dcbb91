package store

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tickmarch/sim"
)

// These limit the number and the total size of the replays that the game named itself.
const (
	keptReplays     = 20
	keptReplayBytes = 256 << 20
)

const replayExtension = ".replay"

var autoReplay = regexp.MustCompile(`^auto-(campaign|sandbox|battle)-(\d+)-day-(\d+)-\d+\.replay$`)

// ReplayEntry is a replay in the folder.
type ReplayEntry struct {
	Path    string
	Written Stamp
	Size    int64
}

// Name is the file's, without its extension.
func (e ReplayEntry) Name() string {
	return strings.TrimSuffix(filepath.Base(e.Path), filepath.Ext(e.Path))
}

// About parses the name of a replay that the game named itself.
func (e ReplayEntry) About() (mode, seed, day string, named bool) {
	parts := autoReplay.FindStringSubmatch(filepath.Base(e.Path))
	if parts == nil {
		return "", "", "", false
	}
	return parts[1], parts[2], parts[3], true
}

// ListReplays returns those in the folder, newest first.
func (a *Archive) ListReplays() (entries []ReplayEntry) {
	files, _ := os.ReadDir(a.folder.join(Replays, "")) // a folder that cannot be read holds none
	for _, file := range files {
		path := a.folder.join(Replays, file.Name())
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(path), replayExtension) {
			entries = append(entries, ReplayEntry{path, modified(info), info.Size()})
		}
	}
	slices.SortFunc(entries, func(a, b ReplayEntry) int {
		return cmp.Or(cmp.Compare(b.Written, a.Written), cmp.Compare(b.Path, a.Path))
	})
	return entries
}

// NewReplay is the recording of a person's game, on its way to the folder.
type NewReplay struct {
	Mode      sim.Mode
	Seed, Day uint64
	Data      io.Reader
	Size      int64
	Replaces  string // the path of a shorter recording of the same sitting, or ""
}

// KeepReplay writes a new one, and deletes the oldest. One that the player has renamed stays for good.
func (a *Archive) KeepReplay(r NewReplay) (path string, err error) {
	stem := fmt.Sprintf("auto-%v-%d-day-%d", r.Mode, r.Seed, r.Day)
	path, err = a.CopyNew(Replays, stem, replayExtension, r.Data)
	if err != nil {
		return "", err
	}
	if r.Replaces != "" && r.Replaces != path {
		_ = os.Remove(r.Replaces) // if it stays, it is pruned in its turn
	}
	older := slices.DeleteFunc(a.ListReplays(), func(e ReplayEntry) bool {
		return e.Path == path || !autoReplay.MatchString(filepath.Base(e.Path))
	})
	size := r.Size
	for i, e := range older {
		size += e.Size
		if i+1 >= keptReplays || size > keptReplayBytes {
			_ = os.Remove(e.Path) // the next one tries again
		}
	}
	return path, nil
}
