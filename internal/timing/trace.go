package timing

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"time"

	"tickmarch/internal/store"
)

// The tracks, by the thread IDs that the format gives them.
const loopTrack, presentsTrack = "1", "2"

// trace streams turns to a file in Chrome's trace format, from a goroutine of its own.
type trace struct {
	turns chan turnRecord
	done  chan error
}

// StartTraced calls start, and then streams every turn to a file until Close, unless there is no path.
// The file is opened first and written last, so that a failure of either destroys no earlier output.
func (m *Meter) StartTraced(path string, stop <-chan struct{}, start func() error) error {
	if path == "" {
		return start()
	}
	failure := func(err error) error { return fmt.Errorf("cannot write the trace %s: %w", path, store.Cause(err)) }
	file, err := store.OpenStream(path, store.TraceFormat, stop)
	if err != nil {
		return failure(err)
	}
	if err := start(); err != nil {
		return errors.Join(err, file.Close())
	}
	t := &trace{turns: make(chan turnRecord, 4096), done: make(chan error, 1)}
	m.trace = t
	go func() {
		if err := errors.Join(t.write(file), file.Close()); err != nil {
			t.done <- failure(err)
		}
		close(t.done)
	}()
	return nil
}

// write takes every turn even after an error. A bufio.Writer keeps its first, which Flush returns at the end.
func (t *trace) write(file io.Writer) error {
	out := bufio.NewWriterSize(file, 1<<16)
	out.WriteString(store.TraceMagic)
	out.Flush() // so that an earlier trace does not pass for this one
	var events []byte
	for turn := range t.turns {
		events = appendPresents(appendTurn(events[:0], &turn), &turn)
		out.Write(events)
	}
	out.WriteString("\n]}\n")
	return out.Flush()
}

// appendTurn shows the time blocked on the display as one piece after the drawing, wherever in it the driver blocked.
func appendTurn(b []byte, t *turnRecord) []byte {
	b = append(appendEvent(b, loopTrack, "turn", t.start, t.nextTurn), `,"args":{"turn":`...)
	b = append(strconv.AppendUint(b, t.number, 10), `,"steps":`...)
	b = append(strconv.AppendInt(b, int64(t.Steps), 10), `,"buyer":"`...)
	b = append(append(b, t.Buyer.String()...), '"')
	b = append(appendDrawing(b, t), "}}"...)
	ends := [...]time.Duration{t.start, t.stepped, t.drawn - t.blocked, t.drawn, t.nextTurn}
	for i, phase := range t.phaseNames() {
		if ends[i+1] > ends[i] {
			b = append(appendEvent(b, loopTrack, phase, ends[i], ends[i+1]), '}')
		}
	}
	return b
}

// phaseNames names the four phases. In an excluded turn, the reason replaces the name of the phase that it delayed.
func (t *turnRecord) phaseNames() [4]string {
	if t.excludedInWait {
		return [...]string{"sim", "render", "display", t.exclusion}
	}
	return [...]string{cmp.Or(t.exclusion, "sim"), "render", "display", "wait"}
}

// appendDrawing adds those of a turn's arguments that it has.
func appendDrawing(b []byte, t *turnRecord) []byte {
	for _, word := range [...][2]string{{"excused", t.exclusion}, {"quality", string(t.quality)}} {
		if word[1] != "" {
			b = strconv.AppendQuote(appendKey(b, word[0]), word[1])
		}
	}
	latency, _ := t.latency.Mean()
	times := [...]time.Duration{latency, t.gpu.Shadows, t.gpu.Scene, t.gpu.Effects, t.gpu.Layers}
	names := [...]string{"latency_us", "gpu_shadows_us", "gpu_scene_us", "gpu_effects_us", "gpu_layers_us"}
	for i, name := range names {
		if times[i] > 0 {
			b = micros(appendKey(b, name), times[i])
		}
	}
	return b
}

// appendPresents draws each from the start of its drawing. Its arguments are instants, on the trace's clock.
func appendPresents(b []byte, t *turnRecord) []byte {
	if t.presentsBefore == 0 && t.presents.Count() > 0 {
		b = append(b, ",\n"+`{"name":"thread_name","ph":"M","pid":1,"tid":`+presentsTrack...)
		b = append(b, `,"args":{"name":"presents"}}`...)
	}
	for p := range t.presents.Since(t.presentsBefore) {
		b = append(appendEvent(b, presentsTrack, "present", p.Begun, p.Presented), `,"args":{"input_us":`...)
		b = micros(b, p.InputAt)
		b = micros(appendKey(b, "due_us"), p.Due)
		b = append(micros(appendKey(b, "shown_us"), p.Shown), "}}"...)
	}
	return b
}

func appendKey(b []byte, name string) []byte {
	return append(append(append(b, `,"`...), name...), `":`...)
}

func micros(b []byte, d time.Duration) []byte {
	return strconv.AppendFloat(b, float64(d)/1000, 'f', 3, 64)
}

// appendEvent leaves the event's object open.
func appendEvent(b []byte, track, name string, from, to time.Duration) []byte {
	b = append(append(append(b, ",\n"+`{"name":"`...), name...), `","ph":"X","pid":1,"tid":`...)
	b = append(append(b, track...), `,"ts":`...)
	return micros(append(micros(b, from), `,"dur":`...), to-from)
}
