package present

import (
	"testing"
	"time"

	"tickmarch/render"
)

const panPerTurn = 12

func pannedFrame(turn int) *render.Frame {
	return &render.Frame{Width: 8, Height: 8, Shot: 1, Plane: render.Plane{X: float64(turn * panPerTurn), Scale: 1}}
}

func TestAHistoryComesToRestOnItsNewestFrameEvenIfTheClockStands(t *testing.T) {
	for _, refresh := range []time.Duration{0, time.Second / 60} {
		var r frameHistory
		dropped := 0
		for turn := range 10 {
			if r.add(pannedFrame(turn), 0) {
				dropped++
			}
		}
		var last float64
		for i := time.Duration(0); r.running() && i < 100; i++ {
			last = r.picture(i*refresh, refresh).Plane.X
		}
		if r.running() || last != 9*panPerTurn || dropped != 6 {
			t.Errorf("with a refresh of %v it shows %v, and dropped %d", refresh, last, dropped)
		}
	}
}

func TestASteadyRefreshAllocatesNothing(t *testing.T) {
	var r frameHistory
	var now time.Duration
	frame := pannedFrame(0)
	if n := testing.AllocsPerRun(1, func() {
		for range 200 {
			now += usualTurn
			frame.Plane.X += panPerTurn
			r.add(frame, now)
			r.picture(now, usualTurn)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
