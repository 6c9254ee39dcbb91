package store

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Folder is where the game keeps its files.
type Folder string

// DefaultFolder is the platform's usual place for a program's data.
func DefaultFolder() Folder { return Folder(filepath.Join(xdg.DataHome, "tickmarch")) }

// Kind is how a save came to be.
type Kind string

// The kinds of save.
const (
	Manual    Kind = "save"
	Quicksave Kind = "quicksave"
	Autosave  Kind = "autosave"
)

// Subfolder is a part of a Folder.
type Subfolder string

// The subfolders. Autosaves have their own, so that none can take a manual save's name.
const (
	Saves       Subfolder = "saves"
	Autosaves   Subfolder = "autosaves"
	Screenshots Subfolder = "screenshots"
	Crashes     Subfolder = "crashes"
	Replays     Subfolder = "replays"
)

const extension = ".sav"

// CacheFolder is for what can be made again, such as compiled pipelines. It is "" for a user who has none.
func CacheFolder() string {
	caches, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(caches, "tickmarch", "pipelines")
}

func (f Folder) join(sub Subfolder, name string) string {
	return filepath.Join(string(f), string(sub), name)
}

func stem(kind Kind, seed uint64, game GameID) string {
	return fmt.Sprintf("%s-%d-%012x", kind, seed, game)
}

// QuicksavePath names a game's one quicksave.
func (f Folder) QuicksavePath(seed uint64, game GameID) string {
	return f.join(Saves, stem(Quicksave, seed, game)+extension)
}

// lists reports whether a path, however it is spelt, lies among the folder's saves.
func (f Folder) lists(path string) bool {
	dir, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return false
	}
	for _, sub := range []Subfolder{Saves, Autosaves} {
		if own, err := os.Stat(f.join(sub, "")); err == nil && os.SameFile(dir, own) {
			return true
		}
	}
	return false
}

// ensureSubfolder creates the path's directory, but only if that is a subfolder of f.
func (f Folder) ensureSubfolder(path string) error {
	if filepath.Dir(filepath.Dir(path)) != filepath.Clean(string(f)) {
		return nil
	}
	return writeFailure(path, os.MkdirAll(filepath.Dir(path), 0o777))
}

// Sweep clears away the temporary files that a killed run left.
func (f Folder) Sweep() {
	for _, sub := range []Subfolder{Saves, Autosaves, Screenshots, Crashes, Replays} {
		sweep(f.join(sub, ""))
	}
}
