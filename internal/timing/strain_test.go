package timing_test

import (
	"testing"
	"time"

	"tickmarch/internal/timing"
	"tickmarch/render"
)

func TestOnlyDrawingThatStaysTooSlowIsAStrain(t *testing.T) {
	type turns = []timing.Phases
	mailbox, fifo := render.Status{Mode: render.Mailbox}, render.Status{Mode: render.FIFO}
	holding := render.Status{Mode: render.FIFO, HoldingRate: true}
	easy := timing.Phases{Render: ms, Wait: timing.Period - ms, Frames: 1}
	beside := func(background, gpu time.Duration, frames int) timing.Phases {
		return timing.Phases{Wait: timing.Period, Background: background, GPU: gpu, Frames: frames}
	}
	compiling := turns{{Render: 5 * time.Second, Frames: 1}}
	for range 64 {
		compiling = append(compiling, easy)
	}
	heldUp := turns{{Render: 9 * ms, Wait: 30 * ms, Overslept: 23 * ms, Frames: 1}}
	for name, c := range map[string]struct {
		status render.Status
		turns  turns // again and again
		want   bool
	}{
		"slow drawing":              {mailbox, turns{{Render: 25 * ms, Frames: 1}}, true},
		"a slow GPU under FIFO":     {fifo, turns{{Render: ms, Blocked: 24 * ms, GPU: 24 * ms, Frames: 1}}, true},
		"a slow presenter":          {holding, turns{beside(30*ms, 0, 1), beside(30*ms, 0, 0)}, true},
		"a slow GPU beside it":      {holding, turns{beside(ms, 30*ms, 1), beside(ms, 30*ms, 0)}, true},
		"a slow display":            {fifo, turns{{Render: ms, Blocked: 32 * ms, GPU: 5 * ms, Frames: 1}}, false},
		"a slow display beside it":  {holding, turns{beside(2*ms, 5*ms, 1), beside(2*ms, 5*ms, 0)}, false},
		"half of a fast display":    {holding, turns{beside(10*ms, 10*ms, 1)}, false},
		"a slow simulation":         {mailbox, turns{{Sim: 20 * ms, Render: 9 * ms, Frames: 1}}, false},
		"the system":                {mailbox, heldUp, false},
		"a hidden window":           {holding, turns{beside(300*ms, 0, 0)}, false},
		"a hidden window's waits":   {mailbox, turns{{Render: 100 * ms}}, false},
		"stalls for new shaders":    {mailbox, compiling, false},
		"a slowdown nobody notices": {mailbox, turns{{Render: 15900 * time.Microsecond, Frames: 1}}, false},
	} {
		var strain timing.Strain
		var elapsed time.Duration
		got := false
		for i := 0; i < 1000 && !got; i++ {
			turn := c.turns[i%len(c.turns)]
			turn.Turns = 1
			elapsed += turn.Sim + turn.Render + turn.Blocked + turn.Wait
			got = strain.Add(turn, &c.status, 144)
		}
		if got != c.want || got && elapsed != 2*time.Second {
			t.Errorf("%s: %t after %v", name, got, elapsed)
		}
	}
}
