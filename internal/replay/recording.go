package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

const (
	// A replay of up to inMemoryBytes is copied, so that its file may be renamed or replaced while it plays.
	inMemoryBytes = 16 << 20
	// maxOpenings bounds the index. No recorder gets that many into MaxBytes.
	maxOpenings = 1 << 20
	// progressBytes are checked between two calls of a Progress.
	progressBytes = 1 << 20
)

// Progress is told how much of a long job is done. An error from it ends the job, and is returned as it is.
type Progress func(done, total uint64) error

// Unwatched is the Progress of a job that nobody waits for.
func Unwatched(_, _ uint64) error { return nil }

// Recording is a replay file whose records have been checked. Of a large one only an index is in memory.
type Recording struct {
	Name  string
	Rules uint32 // the sim.RulesVersion that it was made under
	// Unfinished is set if the file has no end, as after a crash. It plays as far as it goes.
	Unfinished bool

	file           io.ReaderAt
	size           int64 // up to the end of the last whole record
	length         uint64
	allCheckpoints int
	openings       []opening
}

// opening is a record that holds a world, so that playback can start from it.
type opening struct {
	head
	checkpoints int  // before it
	worldMap    head // the nearest record, this one or an earlier, that holds a map
}

// Open checks a replay. Its errors name the file and the cause.
func Open(path string) (*Recording, error) { return OpenWithProgress(path, Unwatched) }

// OpenWithProgress is Open for somebody who waits.
func OpenWithProgress(path string, progress Progress) (*Recording, error) {
	file, size, err := store.OpenFile(path, MaxBytes)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	r, err := check(path, file, size, progress)
	if err == nil && r.size > inMemoryBytes {
		return r, nil
	}
	defer file.Close()
	if err != nil {
		return nil, err
	}
	data, err := store.ReadStart(file, r.size)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	r.file = bytes.NewReader(data)
	return r, nil
}

// Read is Open for a file that is in memory.
func Read(name string, data []byte) (*Recording, error) {
	return check(name, bytes.NewReader(data), int64(len(data)), Unwatched)
}

// Close lets go of a large recording's file. Its players must not be used again.
func (r *Recording) Close() {
	if file, isOpen := r.file.(io.Closer); isOpen {
		_ = file.Close() // it was only read
	}
}

// check reads no further than the first thing that is wrong.
func check(name string, file io.ReaderAt, size int64, progress Progress) (*Recording, error) {
	r := &Recording{Name: name, Unfinished: true, file: file, size: int64(headerSize)}
	in := &reader{file: file, size: size}
	err := checkHeader(in)
	for more, reportAt := true, int64(0); err == nil && more && r.size < size; {
		if r.size >= reportAt {
			reportAt = r.size + progressBytes
			if err := progress(uint64(r.size), uint64(size)); err != nil {
				return nil, err
			}
		}
		more, err = r.checkNext(in)
	}
	if err == nil && len(r.openings) == 0 {
		err = errTorn
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", name, err)
	}
	return r, nil
}

func checkHeader(in *reader) error {
	data, err := in.bytes(0, min(in.size, int64(headerSize)))
	switch {
	case err != nil:
		return err
	case len(data) == 0:
		return errors.New("it is empty")
	case !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]):
		return errors.New("it is not a Tickmarch replay")
	case len(data) < headerSize:
		return errTorn
	}
	if version := order.Uint32(data[len(magic):]); version > Version {
		return fmt.Errorf("%w (format %d; this one reads up to %d)", sim.ErrNewer, version, Version)
	}
	return nil
}

func (r *Recording) checkNext(in *reader) (more bool, _ error) {
	h, err := in.head(r.size)
	if err == nil {
		err = in.verify(h)
	}
	if err != nil && r.Unfinished && (errors.Is(err, errTorn) || zerosFollow(in, r.size)) {
		return false, nil
	}
	if err == nil {
		err = r.add(in, h)
	}
	if err != nil {
		return false, fmt.Errorf("it is damaged at byte %d: %w", r.size, err)
	}
	r.size = h.end()
	return true, nil
}

// zerosFollow looks at one window. After a power cut a file may end in zeros that were never written.
func zerosFollow(in *reader, at int64) bool {
	rest, err := in.bytes(at, min(windowSize, in.size-at))
	return err == nil && len(bytes.Trim(rest, "\x00")) == 0
}

func (r *Recording) add(in *reader, h head) error {
	// This much holds the header of a save, and all of the other records that are looked at here.
	start, err := in.bytes(h.payloadAt(), min(h.size, 256))
	switch {
	case err != nil:
		return err
	case r.Rules == 0 && h.kind != rulesRecord:
		return errors.New("it does not say which rules it was made under")
	case r.Rules == 0:
		r.Rules = order.Uint32(start)
		return nil
	case !r.Unfinished:
		return errors.New("there is a record after the end")
	case len(r.openings) == 0 && (h.step != 0 || !h.kind.beginsWorld()):
		return errors.New("it does not begin with a world")
	case h.step-r.length > maxGap:
		return errors.New("its steps are out of order")
	case h.kind == rulesRecord, h.kind == seedRecord && order.Uint32(start[8:]) > sim.MaxParties:
		return h.kind.malformed()
	case h.kind == checkpointRecord:
		r.allCheckpoints++
	case h.kind.beginsWorld() || h.kind == snapshotRecord:
		err = r.addOpening(h, h.kind != seedRecord && store.HasMap(start))
	}
	r.length = h.step
	r.Unfinished = h.kind != endRecord
	return err
}

func (r *Recording) addOpening(h head, hasMap bool) error {
	o := opening{head: h, checkpoints: r.allCheckpoints}
	switch n := len(r.openings); {
	case n == maxOpenings:
		return fmt.Errorf("it has more than %d worlds and snapshots", maxOpenings)
	case hasMap:
		o.worldMap = h
	case n > 0:
		o.worldMap = r.openings[n-1].worldMap
	}
	r.openings = append(r.openings, o)
	return nil
}

// Length is the number of steps recorded.
func (r *Recording) Length() uint64 { return r.length }

// Playable reports whether this build has the rules to play the recording back.
// If not, it can still be opened at its snapshots.
func (r *Recording) Playable() bool {
	return r.Rules == sim.RulesVersion || r.Rules == sim.OldRulesVersion
}
