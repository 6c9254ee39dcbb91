package timing

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"tickmarch/internal/store"
)

// trace streams turns to a file in Chrome's trace format, from a goroutine of its own.
type trace struct {
	turns chan turnRecord
	done  chan error
}

func startTrace(path string) (*trace, error) {
	failure := func(err error) error { return fmt.Errorf("cannot write the trace %s: %w", path, store.Cause(err)) }
	file, err := os.Create(path)
	if err != nil {
		return nil, failure(err)
	}
	t := &trace{turns: make(chan turnRecord, 4096), done: make(chan error, 1)}
	go func() {
		// A bufio.Writer keeps its first error, which Flush returns at the end.
		out := bufio.NewWriterSize(file, 1<<16)
		out.WriteString(`{"displayTimeUnit":"ms","traceEvents":[` + "\n" + `{"name":"thread_name","ph":"M","pid":1,"tid":1,"args":{"name":"loop"}}`)
		var events []byte
		for turn := range t.turns {
			events = appendTurn(events[:0], &turn)
			out.Write(events)
		}
		out.WriteString("\n]}\n")
		if err := errors.Join(out.Flush(), file.Close()); err != nil {
			t.done <- failure(err)
		}
		close(t.done)
	}()
	return t, nil
}

// appendTurn shows the time blocked on the display as one piece after the drawing, wherever in it the driver blocked.
func appendTurn(b []byte, t *turnRecord) []byte {
	b = append(appendEvent(b, "turn", t.start, t.nextTurn), `,"args":{"turn":`...)
	b = append(strconv.AppendUint(b, t.number, 10), `,"steps":`...)
	b = append(strconv.AppendInt(b, int64(t.Steps), 10), `,"buyer":"`...)
	b = append(append(b, t.Buyer.String()...), `"}}`...)
	ends := [...]time.Duration{t.start, t.stepped, t.drawn - t.blocked, t.drawn, t.nextTurn}
	for i, phase := range [...]string{"sim", "render", "display", "wait"} {
		if ends[i+1] > ends[i] {
			b = append(appendEvent(b, phase, ends[i], ends[i+1]), '}')
		}
	}
	return b
}

// appendEvent leaves the event's object open.
func appendEvent(b []byte, name string, from, to time.Duration) []byte {
	micros := func(b []byte, d time.Duration) []byte { return strconv.AppendFloat(b, float64(d)/1000, 'f', 3, 64) }
	b = append(append(append(b, ",\n"+`{"name":"`...), name...), `","ph":"X","pid":1,"tid":1,"ts":`...)
	return micros(append(micros(b, from), `,"dur":`...), to-from)
}
