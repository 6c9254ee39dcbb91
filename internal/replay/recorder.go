package replay

import (
	"bytes"
	"fmt"
	"io"
	"sync/atomic"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

// Steps between records, in a world of up to partiesPerInterval parties. In
// larger ones checkpoints and snapshots lie that many times further apart.
const (
	checkpointSteps    = 256
	snapshotSteps      = 1 << 14
	markSteps          = 1 << 12
	partiesPerInterval = 1 << 15
)

// Mode is how much a recorder writes.
type Mode uint8

// The modes.
const (
	// Paced never holds up the loop: a checkpoint is put off until the last one has been written.
	Paced Mode = iota
	// Exact waits instead, so that the same game always gives the same file.
	Exact
	// CommandsOnly writes no checkpoint or snapshot between the start and the end. It costs almost nothing.
	// A loaded world leaves out its map if that is the last one written.
	CommandsOnly
)

// entry is a record on its way to the writing goroutine.
type entry struct {
	record
	command  sim.Command
	snapshot *sim.Snapshot
	written  chan<- int64 // if set, the entry is no record: it asks for the file's size, which is -1 after a failure
}

// Recorder writes a replay as the game goes, on a goroutine of its own.
type Recorder struct {
	mode    Mode
	entries chan entry
	spare   chan *sim.Snapshot // holds the one snapshot while it is not being written
	done    chan struct{}
	failure atomic.Pointer[error]

	step, checkpointDue, snapshotDue uint64
}

// NewRecorder starts a recording. Call Begin next.
func NewRecorder(out io.Writer, mode Mode) *Recorder {
	return NewBoundedRecorder(out, mode, MaxBytes)
}

// NewBoundedRecorder starts a recording that stops before it passes limit bytes. The file stays valid, and Err is set.
func NewBoundedRecorder(out io.Writer, mode Mode, limit int64) *Recorder {
	r := &Recorder{
		mode:    mode,
		entries: make(chan entry, 1024),
		spare:   make(chan *sim.Snapshot, 1),
		done:    make(chan struct{}),
	}
	r.spare <- new(sim.Snapshot)
	header := order.AppendUint32([]byte(magic), Version)
	go r.write(&recordWriter{out: out, limit: limit, buffer: header, sharesMaps: mode == CommandsOnly})
	r.add(rulesRecord, order.AppendUint32(nil, sim.RulesVersion))
	return r
}

func (r *Recorder) add(k kind, payload []byte) {
	r.entries <- entry{record: record{k, r.step, payload}}
}

// Begin records that a world takes the place of the last, if there was one.
// A fresh world is one that nothing has changed since it was generated.
func (r *Recorder) Begin(last, w *sim.Reader, fresh bool) {
	if last != nil && r.mode != CommandsOnly {
		r.capture(checkpointRecord, last)
	}
	if !fresh || w.Mode() != sim.Sandbox { // A seed record has no field for the mode.
		r.capture(saveRecord, w)
		return
	}
	r.add(seedRecord, order.AppendUint32(order.AppendUint64(nil, w.Map().Seed()), uint32(w.Parties())))
	if r.mode != CommandsOnly {
		r.capture(snapshotRecord, w)
	}
}

// Command records a command that the world accepted. Its route must not be changed afterwards.
func (r *Recorder) Command(c sim.Command) {
	r.entries <- entry{record: record{kind: commandRecord, step: r.step}, command: c}
}

// Stepped records that the world took a step.
func (r *Recorder) Stepped(w *sim.Reader) {
	r.step++
	if r.step%markSteps == 0 {
		r.add(markRecord, nil)
	}
	switch {
	case r.step < r.checkpointDue || r.mode == CommandsOnly || r.mode == Paced && len(r.spare) == 0:
	case r.Err() != nil:
	case r.step >= r.snapshotDue:
		r.capture(snapshotRecord, w)
	default:
		r.capture(checkpointRecord, w)
	}
}

// capture copies the world for the writer. A save or a snapshot comes with a checkpoint.
func (r *Recorder) capture(k kind, w *sim.Reader) {
	snapshot := <-r.spare
	w.CopyTo(snapshot)
	r.entries <- entry{record: record{kind: k, step: r.step}, snapshot: snapshot}
	scale := uint64(1 + w.Parties()/partiesPerInterval)
	r.checkpointDue = r.step + checkpointSteps*scale
	if k != checkpointRecord {
		r.snapshotDue = r.step + snapshotSteps*scale
	}
}

// Err is why the recording stopped being written, or nil.
func (r *Recorder) Err() error {
	if err := r.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Steps is the number of steps recorded.
func (r *Recorder) Steps() uint64 { return r.step }

// Cut adds a snapshot, and lets the recording go on. Any goroutine may call read, once: it waits for the writer,
// and makes a whole replay of what the file held at the cut.
func (r *Recorder) Cut(w *sim.Reader) (read func(file io.ReaderAt) (_ io.Reader, size int64, _ error)) {
	r.capture(snapshotRecord, w)
	written := make(chan int64, 1)
	r.entries <- entry{written: written}
	end := record{kind: endRecord, step: r.step}.appendTo(nil)
	return func(file io.ReaderAt) (io.Reader, int64, error) {
		size := <-written
		if size < 0 {
			return nil, 0, r.Err()
		}
		return io.MultiReader(io.NewSectionReader(file, 0, size), bytes.NewReader(end)), size + endSize, nil
	}
}

// Close ends the recording, with a snapshot of the world unless that is nil, and waits until it is written.
func (r *Recorder) Close(w *sim.Reader) error {
	if w != nil {
		r.capture(snapshotRecord, w)
	}
	r.add(endRecord, nil)
	close(r.entries)
	<-r.done
	return r.Err()
}

func (r *Recorder) write(s *recordWriter) {
	defer close(r.done)
	for e := range r.entries {
		if r.Err() == nil {
			if err := s.take(e, len(r.entries) == 0); err != nil {
				failure := store.Cause(err)
				r.failure.Store(&failure)
			}
		}
		switch {
		case e.snapshot != nil:
			r.spare <- e.snapshot
		case e.written != nil && r.Err() != nil:
			e.written <- -1
		case e.written != nil:
			e.written <- s.written
		}
	}
}

// recordWriter encodes entries and writes them.
type recordWriter struct {
	out             io.Writer
	limit, written  int64
	step            uint64 // of the last record
	encoder         store.Encoder
	sharesMaps      bool
	mapWritten      bool
	mapHash         uint64 // of the last map written
	buffer, payload []byte
	parts           []sim.Part
}

func (s *recordWriter) take(e entry, last bool) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	if e.written != nil {
		return s.flush()
	}
	before := len(s.buffer)
	switch e.kind {
	case seedRecord:
		s.mapWritten = false
	case saveRecord:
		checkpoint := record{checkpointRecord, e.step, s.hashes(e.snapshot)}
		s.mapWritten = s.mapWritten && s.sharesMaps && s.mapHash == s.parts[0].Hash
		e.payload, err = s.save(e.snapshot)
		s.buffer = e.appendTo(s.buffer)
		e.record = checkpoint
	case commandRecord:
		s.payload = appendCommand(s.payload[:0], e.command)
		e.payload = s.payload
	case checkpointRecord:
		e.payload = s.hashes(e.snapshot)
	case snapshotRecord:
		s.buffer = record{checkpointRecord, e.step, s.hashes(e.snapshot)}.appendTo(s.buffer)
		e.payload, err = s.save(e.snapshot)
	}
	if err != nil {
		return err
	}
	s.buffer = e.appendTo(s.buffer)
	if e.kind != endRecord && s.written+int64(len(s.buffer))+endSize > s.limit {
		s.buffer = s.buffer[:before]
		return s.endEarly()
	}
	s.step = e.step
	if last || len(s.buffer) > 1<<16 {
		return s.flush()
	}
	return nil
}

// endEarly writes the end for which room was kept.
func (s *recordWriter) endEarly() error {
	s.buffer = record{kind: endRecord, step: s.step}.appendTo(s.buffer)
	if err := s.flush(); err != nil {
		return err
	}
	return fmt.Errorf("it has reached the limit of %d MiB, so it ends at step %d", s.limit>>20, s.step)
}

func (s *recordWriter) flush() error {
	n, err := s.out.Write(s.buffer)
	s.written += int64(n)
	s.buffer = s.buffer[:0]
	return err
}

func (s *recordWriter) hashes(snapshot *sim.Snapshot) []byte {
	s.parts = snapshot.AppendParts(s.parts[:0])
	s.payload = appendHashes(s.payload[:0], s.parts)
	return s.payload
}

// save comes after hashes, whose first part is the map.
func (s *recordWriter) save(snapshot *sim.Snapshot) ([]byte, error) {
	if s.mapWritten {
		return s.encoder.EncodeState(snapshot)
	}
	s.mapWritten = true
	s.mapHash = s.parts[0].Hash
	return s.encoder.Encode(snapshot, 0)
}
