package config

import (
	"reflect"
	"slices"
)

// quietTurns pass after a change before it is written, so that dragging a slider is one write.
const quietTurns = 32

// Keeper watches the settings of a running game, and saves what changes in them.
// What they held at the start, from flags too, is never written.
type Keeper struct {
	path     string
	settings *Settings
	seen     Settings // shares nothing with settings
	entries  []Entry  // of seen
	pending  []Entry  // changes that the file lacks, even after a failure
	wait     int      // turns until they are written, or 0
	writing  []Entry
	written  chan error
	told     string // the last failure
}

// NewKeeper starts watching.
func NewKeeper(path string, s *Settings) *Keeper {
	return &Keeper{path: path, settings: s, seen: s.Clone(), entries: s.Entries(), written: make(chan error, 1)}
}

// Turn never waits for the disk, and allocates nothing while nothing changes. It returns a failure once.
func (k *Keeper) Turn() (err error) {
	if len(k.written) > 0 {
		err = k.finish()
	}
	k.look()
	if k.wait > 0 && k.writing == nil {
		k.wait--
		if k.wait == 0 {
			k.begin()
		}
	}
	return err
}

// Close writes what is left, and waits for that.
func (k *Keeper) Close() error {
	earlier := k.finish()
	k.look()
	k.begin()
	if err := k.finish(); err != nil {
		return err
	}
	return earlier
}

// Overlook lets a change hold for this run alone.
func (k *Keeper) Overlook(change func()) {
	k.look()
	change()
	k.entries = k.settings.Entries()
	k.seen = k.settings.Clone()
}

func (k *Keeper) look() {
	if same(reflect.ValueOf(k.settings).Elem(), reflect.ValueOf(&k.seen).Elem()) {
		return
	}
	now := k.settings.Entries()
	k.pending = overlay(k.pending, Changes(k.entries, now))
	k.entries = now
	k.seen = k.settings.Clone()
	k.wait = quietTurns
}

func (k *Keeper) begin() {
	if len(k.pending) == 0 {
		return
	}
	changes := k.pending
	k.writing = changes
	k.pending = nil
	go func() { k.written <- Write(k.path, changes) }()
}

// finish waits for the write, if there is one. What failed is tried again with the next change.
func (k *Keeper) finish() error {
	if k.writing == nil {
		return nil
	}
	err := <-k.written
	changes := k.writing
	k.writing = nil
	if err == nil {
		k.told = ""
		return nil
	}
	k.pending = overlay(changes, k.pending)
	if err.Error() == k.told {
		return nil
	}
	k.told = err.Error()
	return err
}

// Clone returns settings that share no list with s.
func (s *Settings) Clone() Settings {
	clone := *s
	clone.Keys = slices.Clone(s.Keys)
	for i := range clone.Keys {
		clone.Keys[i].Keys = slices.Clone(clone.Keys[i].Keys)
	}
	return clone
}

// same is reflect.DeepEqual for plain data, without its allocations.
func same(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if !same(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice, reflect.Array:
		for i := range min(a.Len(), b.Len()) {
			if !same(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	}
	return a.Equal(b)
}
