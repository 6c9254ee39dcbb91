package timedemo

import (
	"bytes"
	"path/filepath"
	"testing"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

// divergent writes a replay whose world was changed behind the recorder's back.
func divergent(t *testing.T, steps int) (path string) {
	w := testbed.World(t)
	var file bytes.Buffer
	recorder := replay.NewRecorder(&file, replay.Exact)
	recorder.Begin(nil, &w.Reader, false)
	testbed.Must(t, w.Apply(sim.Command{Op: sim.SetMana}))
	for range steps {
		w.Step()
		recorder.Stepped(&w.Reader)
	}
	testbed.Must(t, recorder.Close(&w.Reader))
	path = filepath.Join(t.TempDir(), "a.replay")
	testbed.Must(t, store.WriteFile(path, file.Bytes()))
	return path
}

func TestAReplayThatDivergesOnTheWayOrAtItsEndGivesNoResult(t *testing.T) {
	testbed.NoDisplay(t)
	testbed.UseDrivers(t, testbed.Lavapipe)
	for steps, words := range map[int]string{260: "step 256, in: player", 5: "step 5, in: player"} {
		var out bytes.Buffer
		err := Run([]string{divergent(t, steps)}, Options{
			Renderer: vk.Config{Width: 64, Height: 64, DryRun: true}, Offscreen: true, Out: &out, Log: &out,
		})
		testbed.Fails(t, err, "a.replay diverges", words)
		if out.Len() > 0 {
			t.Errorf("it printed %s", &out)
		}
	}
}
