package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Entry is a save, as its first bytes describe it.
type Entry struct {
	Path string
	Kind Kind
	Game GameID
	Seed uint64
	Tick clock.Tick
	Label
	Summary
	Problem error // why the header or the label could not be read

	modified Stamp
	size     int64
	read     bool // for its summary
}

// Labelled is false for a save of the first release, and for one that a script wrote outside the folder.
func (e Entry) Labelled() bool { return e.Condition != Unknown }

// NewestFirst orders saves by their stamps. A file's date is trusted only where there is no
// stamp: such a save is older than any that has one, unless it is too damaged to tell.
func NewestFirst(a, b Entry) int {
	eraA, timeA := a.age()
	eraB, timeB := b.age()
	byAge := cmp.Or(cmp.Compare(eraB, eraA), cmp.Compare(timeB, timeA))
	return cmp.Or(byAge, cmp.Compare(b.Tick, a.Tick), cmp.Compare(b.Path, a.Path))
}

func (e Entry) age() (era int, time Stamp) {
	switch {
	case e.Labelled():
		return 1, e.Stamp
	case e.Problem != nil:
		return 1, e.modified
	}
	return 0, e.modified
}

// List returns the saves, newest first.
func (f Folder) List(withAutosaves bool) []Entry { return new(catalog).list(f, withAutosaves) }

// catalog remembers entries by path, so that a file is opened only when it has changed.
type catalog struct{ known map[string]Entry }

func (c *catalog) list(f Folder, withAutosaves bool) (entries []Entry) {
	known := make(map[string]Entry, len(c.known))
	for _, sub := range []Subfolder{Saves, Autosaves} {
		if sub == Autosaves && !withAutosaves {
			continue
		}
		files, _ := os.ReadDir(f.join(sub, "")) // a missing folder holds no saves
		for _, file := range files {
			if e, ok := c.entry(f.join(sub, file.Name()), kindOf(sub, file.Name())); ok {
				entries = append(entries, e)
				known[e.Path] = e
			}
		}
	}
	c.known = known
	slices.SortFunc(entries, NewestFirst)
	return entries
}

func kindOf(sub Subfolder, name string) Kind {
	switch {
	case sub == Autosaves:
		return Autosave
	case strings.HasPrefix(name, string(Quicksave)):
		return Quicksave
	}
	return Manual
}

func (c *catalog) entry(path string, kind Kind) (_ Entry, isSave bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || !strings.EqualFold(filepath.Ext(path), extension) {
		return Entry{}, false
	}
	e, known := c.known[path]
	if !known || e.Problem != nil || e.modified != modified(info) || e.size != info.Size() {
		e = peek(path)
		e.Kind = kind
		e.modified = modified(info)
		e.size = info.Size()
	}
	return e, true
}

func modified(info fs.FileInfo) Stamp { return Stamp(info.ModTime().UnixNano()) }

func peek(path string) Entry {
	data, err := readUpTo(path, int64(headerSize+labelSize+summarySize))
	if err != nil {
		return Entry{Path: path, Problem: Cause(err)}
	}
	return describe(path, data)
}

func describe(path string, data []byte) Entry {
	h, err := readHeader(data)
	e := Entry{Path: path, Kind: Manual, Game: h.Game, Seed: h.Seed, Tick: h.Tick, Problem: err}
	if err == nil {
		e.Label, e.Problem = readFrame[Label](labelMagic, data[headerSize:])
	}
	if e.Labelled() {
		e.Summary, e.Problem = readFrame[Summary](summaryMagic, data[headerSize+labelSize:])
	}
	return e
}

// LacksSummary is true of an older save until [Archive.Summarise] has read it, or tried to.
func (e Entry) LacksSummary() bool { return e.Outlook == 0 && e.Problem == nil && !e.read }

// summarise takes saves of one game, and reads its map once.
func (c *catalog) summarise(entries []Entry) {
	var worldMap *sim.Map
	for _, e := range entries {
		data, err := ReadFile(e.Path, MaxBytes)
		if err == nil && worldMap == nil {
			worldMap, err = DecodeMap(data)
		}
		var w *sim.World
		if err == nil {
			w, err = DecodeState(data, worldMap, sim.Decode)
		}
		if err == nil { // Otherwise loading it will say why not.
			e.Summary = summaryOf(&w.Reader)
		}
		e.read = true
		c.known[e.Path] = e
	}
}

// Written is when the save was made, as far as can be told.
func (e Entry) Written() Stamp {
	_, written := e.age()
	return written
}

// Now is the time by the clock that dates the saves, or zero if that cannot be told.
func Now(saves []Entry) Stamp {
	if len(saves) == 0 {
		return 0
	}
	return diskTime(filepath.Dir(saves[0].Path))
}

// ErrNoSave is the error of a search that found no save to go on from.
var ErrNoSave = errors.New("there is no save to continue from")

// LoadFirst loads the first of the saves that is whole and has a living player, and says why it passed over others.
func LoadFirst(saves []Entry) (_ Loaded, passedOver []error, _ error) {
	for _, e := range saves {
		l, err := Load(e.Path)
		if err == nil && l.World.Dead() {
			err = fmt.Errorf("cannot go on from %s: the player is dead in it", e.Path)
		}
		if err == nil {
			l.Entry = e
			return l, passedOver, nil
		}
		passedOver = append(passedOver, err)
	}
	return Loaded{}, passedOver, ErrNoSave
}
