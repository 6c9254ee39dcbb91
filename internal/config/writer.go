package config

import (
	"reflect"
	"slices"
)

// quietTurns pass after a change before it is written, so that dragging a slider is one write.
const quietTurns = 32

// SettingsWriter watches the settings of a running game, and saves what changes in them.
// What they held at the start, from flags too, is never written.
type SettingsWriter struct {
	path        string
	settings    *Settings
	seen        Settings // shares nothing with settings
	entries     []Entry  // of seen
	pending     []Entry  // changes that the file lacks, even after a failure
	wait        int      // turns until they are written, or 0
	writing     []Entry
	written     chan error
	lastFailure string
}

// NewSettingsWriter starts watching.
func NewSettingsWriter(path string, s *Settings) *SettingsWriter {
	return &SettingsWriter{path: path, settings: s, seen: s.Clone(), entries: s.Entries(), written: make(chan error, 1)}
}

// Turn never waits for the disk, and allocates nothing while nothing changes. It returns a failure once.
func (w *SettingsWriter) Turn() (err error) {
	if len(w.written) > 0 {
		err = w.finish()
	}
	w.detectChanges()
	if w.wait > 0 && w.writing == nil {
		w.wait--
		if w.wait == 0 {
			w.begin()
		}
	}
	return err
}

// Close writes what is left, and waits for that.
func (w *SettingsWriter) Close() error {
	earlier := w.finish()
	w.detectChanges()
	w.begin()
	if err := w.finish(); err != nil {
		return err
	}
	return earlier
}

// SetTransient makes a change that is not written to the file.
func (w *SettingsWriter) SetTransient(change func()) {
	w.detectChanges()
	change()
	w.entries = w.settings.Entries()
	w.seen = w.settings.Clone()
}

func (w *SettingsWriter) detectChanges() {
	if same(reflect.ValueOf(w.settings).Elem(), reflect.ValueOf(&w.seen).Elem()) {
		return
	}
	now := w.settings.Entries()
	w.pending = overlay(w.pending, Changes(w.entries, now))
	w.entries = now
	w.seen = w.settings.Clone()
	w.wait = quietTurns
}

func (w *SettingsWriter) begin() {
	if len(w.pending) == 0 {
		return
	}
	changes := w.pending
	w.writing = changes
	w.pending = nil
	go func() { w.written <- Write(w.path, changes) }()
}

// finish waits for the write, if there is one. What failed is tried again with the next change.
func (w *SettingsWriter) finish() error {
	if w.writing == nil {
		return nil
	}
	err := <-w.written
	changes := w.writing
	w.writing = nil
	if err == nil {
		w.lastFailure = ""
		return nil
	}
	w.pending = overlay(changes, w.pending)
	if err.Error() == w.lastFailure {
		return nil
	}
	w.lastFailure = err.Error()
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
