package bench

import (
	"fmt"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/tools/smoke"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

func TestAFrameAtHighTakesAtMost600DrawsWhateverTheHourAndTheBearing(t *testing.T) {
	renderer := vk.Config{Width: 640, Height: 360, Quality: render.High, DryRun: true}
	stage, err := smoke.Open(smoke.Setup{Renderer: renderer, Offscreen: true, Parties: sim.DefaultParties})
	testbed.Must(t, err)
	most := 0
	for range 6 {
		stage.Do("enter")
		for _, way := range []string{"1 0", "1 1", "0 1", "-1 1", "-1 0", "0 -1"} {
			stage.Do(fmt.Sprint("face ", way))
			_, err := stage.Capture()
			testbed.Must(t, err)
			stage.Do("turns 1")
			most = max(most, stage.Status().Draws)
		}
		stage.Do("leave; simspeed 128; turns 9")
	}
	testbed.Must(t, stage.Close())
	if most < 20 || most > 600 { // an indirect call counts once, so there are few
		t.Errorf("the most was %d", most)
	}
}
