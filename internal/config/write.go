package config

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"tickmarch/internal/store"
	"tickmarch/internal/userfile"
)

// Write puts changes into the file as it is now, and leaves the rest of it alone. A file that is missing
// starts as the template. A file with a mistake is never written. If changed bindings conflict with the
// file's, that is an error, but the other settings are still written.
func Write(path string, changes []Entry) error {
	var left error
	err := store.Rewrite(path, maxFileBytes, func(old []byte) (data []byte, err error) {
		if old == nil {
			old = []byte(template())
		}
		data, left = edit(old, changes)
		if left == nil {
			return data, nil
		}
		return edit(old, slices.DeleteFunc(slices.Clone(changes), func(e Entry) bool { return e.Table != "" }))
	})
	if err == nil {
		err = left
	}
	if err != nil {
		return fmt.Errorf("cannot keep the options in %s: %w", path, err)
	}
	return nil
}

var errMisread = errors.New("it would not read back as was meant")

// edit returns a file that reads as the old one did, but for the changes.
func edit(old []byte, changes []Entry) ([]byte, error) {
	have, err := entriesOf(old)
	if err != nil {
		return nil, err
	}
	meant := overlay(have, changes)
	d := newDocument(old)
	// A change can free a key, which returns to its default action. The second round unbinds it again.
	for range 2 {
		for _, change := range Changes(have, meant) {
			if err := d.set(change); err != nil {
				return nil, err
			}
		}
		have, err = entriesOf(d.bytes())
		if err != nil {
			return nil, fmt.Errorf("with the change, %w", err)
		}
		if slices.Equal(have, meant) {
			return d.bytes(), nil
		}
	}
	return nil, errMisread
}

func entriesOf(data []byte) ([]Entry, error) {
	text, err := userfile.ReadText(bytes.NewReader(data), maxFileBytes)
	if err != nil {
		return nil, err
	}
	s, mistake := parse(text)
	if mistake != nil {
		return nil, fmt.Errorf("line %d: %w", mistake.line, mistake.cause)
	}
	return s.Entries(), nil
}
