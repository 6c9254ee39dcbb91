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

func TestATurnOfAGreatBattleTakesAtMost260DrawsAndAllocatesNothing(t *testing.T) {
	renderer := vk.Config{Width: 640, Height: 360, Quality: render.High, DryRun: true}
	onTestMap := func(c sim.Config) (*sim.World, error) {
		c.Map = testbed.World(t).Map()
		return sim.New(c)
	}
	stage, err := smoke.Open(smoke.Setup{Renderer: renderer, Offscreen: true, Parties: 1, Generate: onTestMap})
	testbed.Must(t, err)
	stage.Do("battle 2048")
	stage.FightUntilFallen(16)
	_, err = stage.Capture()
	testbed.Must(t, err)
	stage.Do("turns 64")
	allocations := testing.AllocsPerRun(32, func() { stage.Fail(stage.Turn()) })
	status := stage.Status()
	testbed.Must(t, stage.Close())
	if status.Draws > 260 || status.Triangles < 200_000 || allocations != 0 {
		t.Errorf("%d draws of %d triangles, and %v allocations", status.Draws, status.Triangles, allocations)
	}
}
