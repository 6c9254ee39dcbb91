package replay

import (
	"bytes"
	"errors"
	"fmt"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Recording is a replay file whose records have been checked.
type Recording struct {
	Name  string
	Rules uint32 // the sim.RulesVersion that it was made under
	// Unfinished is set if the file has no end, as after a crash. It plays as far as it goes.
	Unfinished bool
	records    []record
}

// Open reads a replay. Its errors name the file and the cause.
func Open(path string) (*Recording, error) {
	data, err := store.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return Read(path, data)
}

// Read is Open for a file that is in memory.
func Read(name string, data []byte) (*Recording, error) {
	r := &Recording{Name: name}
	if err := r.read(data); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	return r, nil
}

func (r *Recording) read(data []byte) error {
	const start = len(magic) + 4
	switch {
	case len(data) == 0:
		return errors.New("it is empty")
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return errors.New("it is not a Tickmarch replay")
	case len(data) < start:
		return errTorn
	}
	if version := order.Uint32(data[len(magic):]); version > Version {
		return fmt.Errorf("%w (format %d; this one reads up to %d)", sim.ErrNewer, version, Version)
	}
	r.Unfinished = true
	for rest := data[start:]; len(rest) > 0; {
		next, after, err := nextRecord(rest)
		// After a power cut a file may end in zeros that were never written.
		if err != nil && r.Unfinished && (errors.Is(err, errTorn) || len(bytes.Trim(rest, "\x00")) == 0) {
			break
		}
		if err == nil {
			err = r.add(next)
		}
		if err != nil {
			return fmt.Errorf("it is damaged at byte %d: %w", len(data)-len(rest), err)
		}
		rest = after
	}
	if len(r.records) == 0 {
		return errTorn
	}
	return nil
}

func (r *Recording) add(next record) error {
	if r.Rules == 0 {
		if next.kind != rulesRecord || len(next.payload) != 4 {
			return errors.New("it does not say which rules it was made under")
		}
		r.Rules = order.Uint32(next.payload)
		return nil
	}
	switch {
	case !r.Unfinished:
		return errors.New("there is a record after the end")
	case len(r.records) == 0 && (next.step != 0 || next.kind != seedRecord && next.kind != saveRecord):
		return errors.New("it does not begin with a world")
	case next.step-r.Length() > maxGap:
		return errors.New("its steps are out of order")
	}
	r.records = append(r.records, next)
	r.Unfinished = next.kind != endRecord
	return next.check()
}

// Length is the number of steps recorded.
func (r *Recording) Length() uint64 {
	if len(r.records) == 0 {
		return 0
	}
	return r.records[len(r.records)-1].step
}

// Playable reports whether this build has the rules to play the recording back.
// If not, it can still be opened at its snapshots.
func (r *Recording) Playable() bool {
	return r.Rules == sim.RulesVersion || r.Rules == sim.OldRulesVersion
}
