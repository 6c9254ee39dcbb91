package timing_test

import (
	"testing"
	"time"

	"tickmarch/internal/timing"
	"tickmarch/render"
)

func TestLatencyRunsFromEachNewInputToTheFirstPresentOfIt(t *testing.T) {
	// Pictures begin every 16 ms, are presented 2 ms later, and shown after 5.
	for name, c := range map[string]struct {
		inputs [4]time.Duration // in ms
		told   bool
		mean   time.Duration
		end    string
	}{
		"no input":                  {[4]time.Duration{}, true, 0, "present"},
		"one event":                 {[4]time.Duration{0, 22, 22, 22}, false, 12 * ms, "present"},
		"one event, and told":       {[4]time.Duration{0, 22, 22, 22}, true, 15 * ms, "display"},
		"polled once a picture":     {[4]time.Duration{8, 24, 40, 56}, true, 13 * ms, "display"},
		"polled all the time":       {[4]time.Duration{8, 32, 48, 64}, true, 13 * ms, "display"},
		"an older input is not new": {[4]time.Duration{0, 22, 10, 22}, true, 15 * ms, "display"},
	} {
		var m timing.Meter
		var status render.Status
		for i, input := range c.inputs {
			begun := time.Duration(i+1) * 16 * ms
			p := render.Present{InputAt: input * ms, Begun: begun, Presented: begun + 2*ms}
			if c.told {
				p.Shown = begun + 5*ms
			}
			status.Presents.Add(p)
			m.BeginTurn(begun)
			m.FinishDrawing(begun, status)
		}
		m.BeginTurn(time.Second)
		if mean, end := m.SinceReport().Latency.Mean(); mean != c.mean || end != c.end {
			t.Errorf("%s: %v to the %s, want %v to the %s", name, mean, end, c.mean, c.end)
		}
	}
}
