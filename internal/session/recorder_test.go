package session

import (
	"io"
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestTheTemporaryRecordingIsBoundedAndStartsAfreshWithTheNextWorld(t *testing.T) {
	var r recorder
	w := testbed.World(t)
	r.begin(&w.Reader, true)
	defer r.close()
	mebibyte := sim.Command{Op: sim.March, Route: make([]sim.Cell, 1<<18)}
	for range 300 {
		r.command(mebibyte)
	}
	testbed.Await(t, "the limit", func() bool { return r.replay.Err() != nil })
	info, err := r.temporary.Stat()
	testbed.Must(t, err)
	if info.Size() > 256<<20 || r.newFailure() != nil {
		t.Errorf("it has %d bytes, or troubles the player", info.Size())
	}

	r.begin(&w.Reader, true)
	w.Step()
	r.endStep()
	file, err := r.finishAndOpen()
	testbed.Must(t, err)
	data, err := io.ReadAll(file)
	testbed.Must(t, err)
	recording, err := replay.Read("crash", data)
	testbed.Must(t, err)
	if recording.Length() != 1 || len(data) > 10<<20 {
		t.Errorf("the next world's recording has %d steps in %d bytes", recording.Length(), len(data))
	}
}
