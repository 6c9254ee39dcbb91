package replay

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestARecordingEndsWholeBeforeItPassesItsLimit(t *testing.T) {
	record := func(limit int64) ([]byte, error) {
		g := &game{World: testbed.World(t)}
		g.recorder = NewBoundedRecorder(&g.file, Exact, limit)
		g.recorder.Begin(nil, &g.World.Reader, true)
		g.do(sim.Command{Op: sim.Enter})
		for i := range int32(600) {
			g.do(sim.Command{Op: sim.Face, X: 100, Y: i})
			g.run(1)
		}
		err := g.recorder.Close(&g.World.Reader)
		return g.file.Bytes(), err
	}
	whole, err := record(MaxBytes)
	testbed.Must(t, err)
	size := int64(len(whole))
	_, err = record(size)
	testbed.Must(t, err)

	beforeLastSnapshot, _ := record(size - 1)
	for _, limit := range []int64{size - 1, int64(len(beforeLastSnapshot)) - 5000} {
		data, err := record(limit)
		testbed.Fails(t, err, "reached the limit", "ends at step")
		p := play(t, data)
		testbed.Must(t, playToTheEnd(p))
		if int64(len(data)) > limit || p.Unfinished || p.Length() < 400 {
			t.Errorf("limit %d: %d bytes, %d steps, unfinished %t", limit, len(data), p.Length(), p.Unfinished)
		}
	}
}

type counter int64

func (c *counter) Write(data []byte) (int, error) {
	*c += counter(len(data))
	return len(data), nil
}

func TestNoRecordingOutgrowsThe2GiBThatCanBeOpened(t *testing.T) {
	var size counter
	r := NewRecorder(&size, CommandsOnly)
	mebibyte := make([]byte, 1<<20)
	for range 2050 {
		r.add(markRecord, mebibyte)
	}
	testbed.Fails(t, r.Close(nil), "2048 MiB")
	if size > 2<<30 || size < 2046<<20 {
		t.Errorf("it wrote %d bytes", size)
	}
}
