package replay

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// endless is a file of some bytes, and then of one byte for ever. It counts what is read.
type endless struct {
	start []byte
	fill  byte
	read  int
}

func (e *endless) ReadAt(p []byte, at int64) (int, error) {
	e.read += len(p)
	copy(p, bytes.Repeat([]byte{e.fill}, len(p)))
	copy(p, e.start[min(at, int64(len(e.start))):])
	return len(p), nil
}

func TestRubbishIsReadNoFurtherThanItsStart(t *testing.T) {
	hugeSave := order.AppendUint32(order.AppendUint64([]byte{byte(saveRecord)}, 0), 1<<30)
	hugeSave = order.AppendUint32(hugeSave, crc32.ChecksumIEEE(hugeSave))
	for cause, file := range map[string]*endless{
		"not a Tickmarch replay": {},
		"cut off":                {start: handMade()[:12]},
		"checksum":               {start: handMade(), fill: 7},
		"malformed":              {start: append(handMade(), hugeSave...)},
		"":                       {start: handMade()}, // zeros, as after a power cut
	} {
		_, err := check("a", file, 1900<<20, Unwatched)
		if cause == "" {
			testbed.Must(t, err)
		} else {
			testbed.Fails(t, err, cause)
		}
		if file.read > 1<<20 {
			t.Errorf("finding %q took %d bytes", cause, file.read)
		}
	}
}

func TestALargeReplayPlaysFromItsFileAndStopsIfThatChanges(t *testing.T) {
	g := newGame(t)
	for range 100 {
		g.recorder.add(markRecord, make([]byte, 200<<10))
		g.run(10)
	}
	path := filepath.Join(t.TempDir(), "large.replay")
	testbed.Must(t, os.WriteFile(path, g.finish(t), 0o666))

	stop := errors.New("stop")
	_, err := OpenWithProgress(path, func(done, total uint64) error {
		if done > total/2 {
			return stop
		}
		return nil
	})
	testbed.Equal(t, "the error of a cancelled opening", err, stop)

	recording, err := Open(path)
	testbed.Must(t, err)
	defer recording.Close()
	p, err := recording.Play()
	testbed.Must(t, errors.Join(err, playToTheEnd(p)))
	testbed.Equal(t, "the last hash", p.Hash(), g.Hash())
	testbed.Must(t, errors.Join(p.Seek(1), os.Truncate(path, 10<<20)))
	testbed.Fails(t, playToTheEnd(p), "large.replay at step", "cut off")
	if !p.Over() || p.Position() > 500 {
		t.Errorf("it goes on from step %d", p.Position())
	}
}

func commandsOnly(w *sim.World) *game {
	g := &game{World: w}
	g.recorder = NewRecorder(&g.file, CommandsOnly)
	g.recorder.Begin(nil, &w.Reader, false)
	return g
}

func TestSeekingBackInCommandsAloneStartsFromAKeyframe(t *testing.T) {
	g := commandsOnly(testbed.Campaign(t))
	hashes := map[uint64]uint64{}
	for i := range int32(14) {
		g.do(sim.Command{Op: sim.Buy, X: 1})
		if i > 6 {
			g.do(sim.Command{Op: sim.Enter})
			g.do(sim.Command{Op: sim.Walk, X: 100 * i, Y: -700})
		}
		g.run(999)
		hashes[uint64(g.Steps())] = g.Hash()
		g.run(1)
	}
	p := play(t, g.finish(t))
	testbed.Must(t, playToTheEnd(p))
	for _, step := range []uint64{12_999, 4999, 8999, 8999, 999, 13_999} {
		p = p.Fork()
		testbed.Must(t, p.SeekWithProgress(step, func(_, total uint64) error {
			if total > 4096 {
				return errors.New("it has too far to go")
			}
			return nil
		}))
		testbed.Equal(t, "the hash", p.Hash(), hashes[step])
	}
}

func TestKeyframesAreFewerInALargerWorld(t *testing.T) {
	for parties, count := range map[int]int{0: 64, 850: 64, 1 << 20: 2, 1 << 22: 0} {
		k := newKeyframes(1<<30, parties)
		if len(k.moments) != count || count > 0 && 1<<30/k.interval >= uint64(count) {
			t.Errorf("%d parties get %d, at every %d steps", parties, len(k.moments), k.interval)
		}
	}
}

func TestACutIsAWholeReplayAndLoadsOfOneGameShareTheirMap(t *testing.T) {
	g := commandsOnly(testbed.World(t))
	cut := func() []byte {
		read := g.recorder.Cut(&g.World.Reader)
		whole, size, err := read(lateReader{&g.file})
		testbed.Must(t, err)
		data, err := io.ReadAll(whole)
		testbed.Must(t, err)
		testbed.Equal(t, "the size", size, int64(len(data)))
		return data
	}
	g.run(10)
	first := cut()
	for range 3 {
		loaded := testbed.World(t)
		g.recorder.Begin(&g.World.Reader, &loaded.Reader, false)
		g.World = loaded
		g.run(10)
	}
	second := cut()
	defer g.recorder.Close(nil)
	p := play(t, second)
	var beginnings []uint64
	for !p.Over() {
		if p.BeginsWorld() {
			beginnings = append(beginnings, p.Position()+1)
		}
		testbed.Must(t, p.Step())
	}
	if play(t, first).Length() != 10 || p.Unfinished || p.Hash() != g.Hash() || len(second) > 2*len(first) {
		t.Errorf("the cuts have %d and %d bytes, or end elsewhere", len(first), len(second))
	}
	if !slices.Equal(beginnings, []uint64{10, 20, 30}) {
		t.Errorf("worlds begin at %v", beginnings)
	}
}

// lateReader looks at a buffer only when it is read.
type lateReader struct{ *bytes.Buffer }

func (l lateReader) ReadAt(p []byte, at int64) (int, error) {
	return bytes.NewReader(l.Bytes()).ReadAt(p, at)
}
