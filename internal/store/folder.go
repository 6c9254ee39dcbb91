package store

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"tickmarch/sim/clock"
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

// Autosaves have a folder of their own, so that none can take a manual save's name.
const (
	savesFolder     = "saves"
	autosavesFolder = "autosaves"
	extension       = ".sav"
)

// SavePath names a save. Each game has one autosave and one quicksave; every manual save is a new file.
func (f Folder) SavePath(kind Kind, seed uint64, game GameID) string {
	name := fmt.Sprintf("%s-%d-%012x", kind, seed, game)
	switch kind {
	case Autosave:
		return filepath.Join(string(f), autosavesFolder, name+extension)
	case Quicksave:
		return filepath.Join(string(f), savesFolder, name+extension)
	}
	return f.FreePath(savesFolder, name, extension)
}

// FreePath returns a numbered name in a subfolder that no file has yet.
func (f Folder) FreePath(subfolder, stem, extension string) string {
	for n := 1; ; n++ {
		path := filepath.Join(string(f), subfolder, fmt.Sprintf("%s-%d%s", stem, n, extension))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Entry is a save in the folder.
type Entry struct {
	Path    string
	Kind    Kind
	Game    GameID
	Seed    uint64
	Tick    clock.Tick
	Problem error // why its header could not be read
	written time.Time
}

// List returns the saves, newest first.
func (f Folder) List(withAutosaves bool) []Entry {
	entries := f.list(savesFolder)
	if withAutosaves {
		entries = append(entries, f.list(autosavesFolder)...)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.written.Compare(a.written) })
	return entries
}

func (f Folder) list(subfolder string) (entries []Entry) {
	files, _ := os.ReadDir(filepath.Join(string(f), subfolder)) // a missing folder holds no saves
	for _, file := range files {
		e := Entry{Path: filepath.Join(string(f), subfolder, file.Name()), Kind: Manual}
		info, err := os.Stat(e.Path)
		if err != nil || !info.Mode().IsRegular() || filepath.Ext(e.Path) != extension {
			continue
		}
		if subfolder == autosavesFolder {
			e.Kind = Autosave
		} else if strings.HasPrefix(file.Name(), string(Quicksave)) {
			e.Kind = Quicksave
		}
		h, err := peek(e.Path)
		e.Game = h.Game
		e.Seed = h.Seed
		e.Tick = h.Tick
		e.Problem = err
		e.written = info.ModTime()
		entries = append(entries, e)
	}
	return entries
}

func peek(path string) (header, error) {
	f, err := os.Open(path)
	if err != nil {
		return header{}, Cause(err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, int64(headerSize)))
	if err != nil {
		return header{}, Cause(err)
	}
	return readHeader(data)
}
