package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Moment is a world as it was, which can be saved while the world goes on.
type Moment struct {
	Game      GameID
	Steps     clock.Steps
	Condition Condition
	Summary   Summary
	sim.Snapshot
}

// Take copies a world, reusing the moment's memory.
func (m *Moment) Take(w *sim.Reader, game GameID) {
	m.Game = game
	m.Steps = w.Steps()
	m.Condition = ConditionOf(w)
	m.Summary = summaryOf(w)
	w.CopyTo(&m.Snapshot)
}

// Archive reads and writes a folder's files. Its calls wait for the disk, so they belong in a Queue.
type Archive struct {
	folder   Folder
	labelAll bool
	disk     disk
	encoder  Encoder
	catalog  catalog
}

// NewArchive returns an archive that labels the saves in the folder. Saves elsewhere get a label only with labelAll,
// so that a script always writes the same bytes. Tests pass fault to make writes fail.
func NewArchive(folder Folder, labelAll bool, fault func() error) *Archive {
	return &Archive{folder: folder, labelAll: labelAll, disk: realDisk.failing(fault)}
}

// List returns all the saves, newest first.
func (a *Archive) List() []Entry { return a.catalog.list(a.folder, true) }

// Summarise reads those of a game's saves that have no summary, so that List gives them one from then on.
func (a *Archive) Summarise(game GameID, seed uint64) {
	a.catalog.summarise(slices.DeleteFunc(a.List(), func(e Entry) bool {
		return e.Game != game || e.Seed != seed || !e.LacksSummary()
	}))
}

// Save writes a moment to a path.
func (a *Archive) Save(m *Moment, path string) (Entry, error) {
	if err := a.folder.ensureSubfolder(path); err != nil {
		return Entry{}, err
	}
	data, err := a.encode(m, path)
	if err != nil {
		return Entry{}, err
	}
	return describe(path, data), a.Write(path, data)
}

// SaveNew writes a moment to a new file: an autosave, or else a manual save.
func (a *Archive) SaveNew(m *Moment, kind Kind) (Entry, error) {
	sub := Saves
	if kind == Autosave {
		sub = Autosaves
	}
	return a.saveNew(m, sub, stem(kind, m.Map().Seed(), m.Game))
}

// SaveCrash writes a moment where Continue does not look.
func (a *Archive) SaveCrash(m *Moment, stem string) (Entry, error) {
	return a.saveNew(m, Crashes, stem)
}

func (a *Archive) saveNew(m *Moment, sub Subfolder, stem string) (Entry, error) {
	near := a.folder.join(sub, stem+extension)
	if err := a.folder.ensureSubfolder(near); err != nil {
		return Entry{}, err
	}
	data, err := a.encode(m, near)
	if err != nil {
		return Entry{}, err
	}
	e := describe("", data)
	if sub == Autosaves {
		stem = stamped(stem, e)
	}
	e.Path, err = a.WriteNew(sub, stem, extension, data)
	return e, err
}

// stamped puts a save's stamp in its name, so that a name that was pruned never comes to mean another moment.
func stamped(stem string, e Entry) string { return fmt.Sprintf("%s-%x", stem, e.Stamp) }

// KeepQuicksave copies one that is about to be replaced.
func (a *Archive) KeepQuicksave(e Entry) error {
	data, err := ReadFile(e.Path, MaxBytes)
	if err != nil {
		return fmt.Errorf("cannot keep a copy of %s: %w", e.Path, err)
	}
	_, err = a.WriteNew(Saves, stamped(stem(Quicksave, e.Seed, e.Game), e), extension, data)
	return err
}

// IsKeptQuicksave reports whether KeepQuicksave made the file, and nobody has renamed it.
func (e Entry) IsKeptQuicksave() bool {
	return filepath.Base(e.Path) == stamped(stem(Quicksave, e.Seed, e.Game), e)+"-1"+extension
}

func (a *Archive) encode(m *Moment, path string) ([]byte, error) {
	var label []byte
	if a.labelAll || a.folder.lists(path) {
		label = labelFrames(Label{a.nextStamp(filepath.Dir(path)), m.Steps, m.Condition}, m.Summary)
	}
	data, err := a.encoder.encode(&m.Snapshot, m.Game, label)
	return data, writeFailure(path, err)
}

func (a *Archive) nextStamp(dir string) Stamp {
	next := diskTime(dir)
	for _, e := range a.List() {
		next = max(next, min(e.Stamp, math.MaxInt64-1)+1)
	}
	return next
}

// Write is WriteFile, but it makes a missing subfolder of the folder.
func (a *Archive) Write(path string, data []byte) error {
	if err := a.folder.ensureSubfolder(path); err != nil {
		return err
	}
	delete(a.catalog.known, path)
	return writeFailure(path, a.disk.write(path, data))
}

// WriteNew writes under the first numbered name that no file has, and that no other run is writing.
func (a *Archive) WriteNew(sub Subfolder, stem, extension string, data []byte) (path string, err error) {
	return a.CopyNew(sub, stem, extension, bytes.NewReader(data))
}

// CopyNew is WriteNew for what is too large to hold in memory.
func (a *Archive) CopyNew(sub Subfolder, stem, extension string, data io.Reader) (path string, err error) {
	if err := a.folder.ensureSubfolder(a.folder.join(sub, stem+extension)); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		path = a.folder.join(sub, fmt.Sprintf("%s-%d%s", stem, n, extension))
		err = a.disk.writeNew(path, data)
		if !errors.Is(err, errTaken) {
			return path, writeFailure(path, err)
		}
	}
}

// Intact reports whether a save's file is all there and matches its checksum.
func Intact(e Entry) bool {
	_, err := readSave(e.Path)
	return err == nil
}

// Delete removes a save.
func Delete(e Entry) error {
	if err := os.Remove(e.Path); err != nil {
		return fmt.Errorf("cannot delete %s: %w", e.Path, Cause(err))
	}
	return nil
}
