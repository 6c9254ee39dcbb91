package session

import (
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/test/testbed"
)

func TestTheTemporaryRecordingIsBoundedAndStartsAfreshWithTheNextWorld(t *testing.T) {
	var r recorder
	w := testbed.World(t)
	testbed.Must(t, r.begin(w, nil))
	defer r.close()
	save := make([]byte, 1<<20)
	for range 300 {
		r.replay.Begin(nil, w, save) // as much as days of commands
	}
	testbed.Await(t, "the limit", func() bool { return r.replay.Err() != nil })
	info, err := r.temporary.Stat()
	testbed.Must(t, err)
	if info.Size() > 256<<20 || r.newFailure() != nil {
		t.Errorf("it has %d bytes, or troubles the player", info.Size())
	}

	testbed.Must(t, r.begin(w, nil))
	w.Step()
	r.endStep(w)
	data, err := r.finishAndRead()
	testbed.Must(t, err)
	recording, err := replay.Read("crash", data)
	testbed.Must(t, err)
	if recording.Length() != 1 || len(data) > 10<<20 {
		t.Errorf("the next world's recording has %d steps in %d bytes", recording.Length(), len(data))
	}
}
