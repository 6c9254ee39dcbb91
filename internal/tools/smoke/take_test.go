package smoke

import (
	"errors"
	"math"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/render/vk"
	"tickmarch/sim"
)

func TestEachFailedAssertionSaysWhatItExpectedAndSaw(t *testing.T) {
	take := &take{Stage: new(Stage), result: new(Result)}
	take.expectAbove("holds", 2, 1)
	take.expectBelow("holds", 1, 2)
	expectEqual(take, "holds", 1, 1)
	take.expectAbove("green", 0.25, 0.6)
	take.expectBelow("snow", math.NaN(), 0.1)
	expectEqual(take, "mode", render.FIFO, render.Mailbox)
	take.Fail(errors.New("the device is lost"))
	take.expectAbove("a blank picture", 0, 1)
	want := []Failure{{"green", "more than 0.6", "0.25"}, {"snow", "less than 0.1", "NaN"}, {"mode", "MAILBOX", "FIFO"}}
	if !slices.Equal(take.result.Failures, want) {
		t.Errorf("the failures are %q", take.result.Failures)
	}
}

func TestASceneFailsIfTheRendererLeavesItsLevel(t *testing.T) {
	testbed.NoDisplay(t)
	testbed.UseDrivers(t, testbed.Lavapipe)
	stage, err := Open(Setup{
		Offscreen: true, Renderer: vk.Config{Width: 64, Height: 64, Quality: render.Medium},
		Generate: func(sim.Config) (*sim.World, error) { return testbed.World(t), nil },
	})
	testbed.Must(t, err)
	take := &take{Stage: stage, result: &Result{Quality: render.Medium}}
	testbed.Must(t, stage.Vulkan().SetQuality(render.Low))
	stage.Vulkan().Finish()
	take.finish()
	if f := take.result.Failures; len(f) != 1 || f[0].Expected != "medium" || f[0].Seen != "low" {
		t.Errorf("the failures are %q", f)
	}
}
