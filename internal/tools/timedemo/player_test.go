package timedemo

import (
	"errors"
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/render"
	"tickmarch/sim"
)

func TestEachBuiltInDemoMovesThroughItsPlaceFor640Frames(t *testing.T) {
	for name, place := range map[string]sim.Terrain{"map": sim.Open, "town": sim.Town, "forest": sim.Forest} {
		d, err := loadDemo(name)
		testbed.Must(t, err)
		c := newCard()
		p := onCard(t, c)
		w := p.game.World()
		places := map[sim.Pos]bool{}
		c.onDraw = func() bool {
			places[w.Player().Pos] = true
			return true
		}
		testbed.Must(t, p.play(d))
		terrain := w.Map().At(w.Player().Pos.Cell()).Terrain
		if len(p.samples) != 640 || len(places) < 600 || terrain != place || w.Below() == (name == "map") {
			t.Errorf("%s has %d frames from %d places, and ends on %v", name, len(p.samples), len(places), terrain)
		}
	}
}

func TestTheApproachIsNeitherDrawnNorCounted(t *testing.T) {
	c := newCard()
	p := played(t, c, "turns 100\n# counted\nturns 5")
	if len(p.samples) != 5 || c.status.Presented != 32+5 || p.game.World().Steps() != 105 {
		t.Errorf("%d frames counted and %d drawn, in %d steps",
			len(p.samples), c.status.Presented, p.game.World().Steps())
	}
}

func TestAFrameCountsOnlyOnceNothingInItIsMissing(t *testing.T) {
	for _, jump := range []string{"enter", "look 100 100"} {
		p := played(t, newCard(), "\n# counted\nturns 1\n"+jump+"\nturns 30")
		first, last := p.samples[1], p.samples[30]
		if !first.paused || first.draws != last.draws {
			t.Errorf("after %s the first frame has %d draws, and a later one %d", jump, first.draws, last.draws)
		}
		if first.frame != time.Millisecond {
			t.Errorf("after %s the first frame took %v, with the frames that warmed up", jump, first.frame)
		}
	}
}

func TestTheWorkDoesNotDependOnHowFastTheWorkersAre(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so the workers lag, unless the loop sleeps or waits
	work := func(onDraw func() bool) (rows [][2]int) {
		c := newCard()
		c.onDraw = onDraw
		for _, s := range played(t, c, "enter\n# counted\nwalk 1 0\nturns 160").samples {
			rows = append(rows, [2]int{s.draws, s.triangles})
		}
		return rows
	}
	giveThemTime := func() bool {
		time.Sleep(time.Millisecond)
		return true
	}
	if hurried, patient := work(nil), work(giveThemTime); !slices.Equal(hurried, patient) {
		t.Errorf("the work was\n%v\nand then\n%v", hurried, patient)
	}
}

func TestAnimationFollowsTheStepsAndNotTheClock(t *testing.T) {
	c := newCard()
	c.cpu = 700 * time.Millisecond
	played(t, c, "\n# counted\nturns 3")
	if got := c.seconds[32:]; !slices.Equal(got, []float32{0, 1.0 / 64, 2.0 / 64}) {
		t.Errorf("the frames were drawn at %v", got)
	}
}

func TestAPauseGivesASlowDeviceNoFreeTimeAndMakesNoHitch(t *testing.T) {
	c := newCard()
	c.gpu = 10 * time.Millisecond
	r := played(t, c, "\n# counted\nturns 10\nlook 100 100\nturns 10\nlook 300 300\nturns 10").result("test")
	if r.PausedFrames < 2 || r.FPS.Mean > 100 || r.FPS.Mean < 98 || r.FrameMS.P99 > 12 || r.CPUMS != 1 {
		t.Errorf("a device that takes 10 ms, behind 1 ms of CPU, gave %+v", r)
	}
}

func TestSteadyFramesOverlapWithTheDevice(t *testing.T) {
	c := newCard()
	c.cpu, c.gpu = 4*time.Millisecond, 5*time.Millisecond
	if r := played(t, c, "\n# counted\nturns 50").result("test"); r.FrameMS.P50 != 5 {
		t.Errorf("4 ms of CPU beside 5 ms of the device made a frame of %v ms", r.FrameMS.P50)
	}
}

func TestADroppedFrameIsDrawnAgainWithinItsTime(t *testing.T) {
	c := newCard()
	tries := 0
	c.onDraw = func() bool {
		tries++
		return tries%2 == 0
	}
	if r := played(t, c, "\n# counted\nturns 4").result("test"); c.status.Presented != 32+4 || r.FrameMS.P50 != 2 {
		t.Errorf("%d frames were shown, in %v ms each", c.status.Presented, r.FrameMS.P50)
	}
}

func TestADemoFailsWhenItsFiguresWouldMislead(t *testing.T) {
	for words, change := range map[string]func(*card) (shown bool){
		"from high to low":     func(c *card) bool { c.status.Quality = render.Low; return true },
		"from 160x90 to 90x90": func(c *card) bool { c.size = image.Pt(90, 90); return true },
		"another took over":    func(c *card) bool { c.status.Device = "another"; return true },
		"shows no frames":      func(*card) bool { return false },
	} {
		c := newCard()
		c.status.Quality = render.High
		p := onCard(t, c)
		c.onDraw = func() bool { return len(p.samples) < 2 || change(c) }
		testbed.Fails(t, p.play(script(t, "\n# counted\nturns 5")), words)
	}
}

func TestAScriptThatTheRulesRefuseOrHoldStillIsAnError(t *testing.T) {
	testbed.Fails(t, onCard(t, newCard()).play(script(t, "leave\n# counted\nturns 1")), "leave: ")
	if err := onCard(t, newCard()).play(script(t, "pause\n# counted\nturns 1")); !errors.Is(err, errStoodStill) {
		t.Errorf("a paused world gave %v", err)
	}
}
