package timing

import (
	"time"

	"tickmarch/render"
)

// Latency sums the time from input events to the first presents that include them.
type Latency struct {
	ToPresent, ToDisplay time.Duration
	Presents, Displayed  int // the latter are those of which the driver told when they were shown
}

// Add counts more presents in.
func (l *Latency) Add(more Latency) {
	l.ToPresent += more.ToPresent
	l.ToDisplay += more.ToDisplay
	l.Presents += more.Presents
	l.Displayed += more.Displayed
}

// Mean ends at the display if the driver told of most presents, and otherwise at the present.
// It returns which of those two words applies, and zero if there was no input.
func (l Latency) Mean() (mean time.Duration, end string) {
	if l.Displayed > l.Presents/2 {
		return l.ToDisplay / time.Duration(l.Displayed), "display"
	}
	return l.ToPresent / time.Duration(max(l.Presents, 1)), "present"
}

// inputTracker finds the presents that bring new input.
type inputTracker struct {
	last     render.Present
	hadInput bool
}

// latencyOf takes each present in turn.
func (t *inputTracker) latencyOf(p render.Present) Latency {
	last, steady := t.last, t.hadInput
	t.last, t.hadInput = p, p.InputAt > last.InputAt
	t.last.InputAt = max(p.InputAt, last.InputAt)
	if !t.hadInput {
		return Latency{}
	}
	input := p.InputAt
	if steady {
		// A moving mouse has sent events ever since the last picture. The newest alone would leave out
		// their wait for this one, and so flatter a mode that polls often.
		input = min(input, (last.Begun+p.Begun)/2)
	}
	l := Latency{ToPresent: p.Presented - input, Presents: 1}
	if p.Shown != 0 {
		l.ToDisplay = p.Shown - input
		l.Displayed = 1
	}
	return l
}
