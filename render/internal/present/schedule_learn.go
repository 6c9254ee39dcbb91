package present

import (
	"time"

	"tickmarch/render"
)

const (
	// promptly is how soon after its present a display without a grid shows a frame.
	promptly = 3 * time.Millisecond
	// longestTimed is the slowest drawing that a timer is used for. No variable refresh goes lower.
	longestTimed = time.Second / 30
	// freeBatches in a row without a hold show that drawing is slower than the display.
	// Fewer would not: drawing that is a little faster takes a while to fill the queue.
	freeBatches = 3
	// timerRetryBatches pass before a display that has shown a grid is tried with a timer again.
	timerRetryBatches = 64
)

// batch is what the latest frames have shown of the display.
type batch struct {
	frames, holds int
	upsets        int           // frames that did not go as the timing expects
	shift         time.Duration // of the grid, in all
	intervals     samples       // between releases
	overtaken     bool          // one of the caller's frames was dropped for a newer
}

// learn takes in what became of the last frame, and may change the timing.
func (s *Schedule) learn() {
	released := s.released
	if s.lastReleased != 0 && released > s.lastReleased {
		s.batch.intervals.add(released - s.lastReleased)
	}
	if released != 0 {
		s.batch.holds++
	}
	s.lastReleased, s.released = released, 0
	switch {
	case released == 0:
	case s.timing == render.OnGrid:
		s.followGrid(released)
	case s.timing == render.OnTimer && (!s.confirmed || released-max(s.frame.due, s.frame.ready) > promptly):
		s.batch.upsets++
	}
	s.batch.frames++
	if s.batch.frames >= batchFrames {
		s.judge()
	}
}

func (s *Schedule) followGrid(released time.Duration) {
	shown, expected := s.frame, s.frame.due
	if s.queued {
		shown, expected = s.before, expected-s.refresh
	}
	late, shift := placeOnGrid(released-expected, s.refresh)
	s.frame.due += time.Duration(late)*s.refresh + shift
	s.batch.shift += shift
	switch slack := expected - shown.ready; {
	case late < 0:
		s.change(render.FlatOut)
	case late > 0:
		s.batch.upsets++
		s.budget.missed(slack, s.refresh)
	default:
		s.budget.shown(slack)
	}
}

// judge ends a batch of frames.
func (s *Schedule) judge() {
	b := &s.batch
	switch s.timing {
	case render.OnGrid:
		s.refresh += b.shift / (2 * batchFrames)
		if b.upsets >= 3 || b.shift.Abs() > 2*s.refresh || !s.displayHolds() {
			s.change(render.FlatOut)
		}
	case render.OnTimer:
		unfit, drawing := b.upsets > batchFrames/4, s.budget.drawing.median
		if unfit || drawing < s.timerDrawing*4/5 || drawing > longestTimed {
			s.change(render.FlatOut)
		}
		if unfit && s.confirmed {
			s.untilTimer = timerRetryBatches
		}
	default:
		s.judgeFlatOut()
	}
	s.batch = batch{}
}

func (s *Schedule) judgeFlatOut() {
	switch {
	case s.pace != Smooth && !s.batch.overtaken: // the caller sets the pace
	case s.displayHolds() && s.batch.intervals.count >= batchFrames/4 && s.lastReleased != 0:
		refresh := measureRefresh(&s.batch.intervals)
		if refresh > longestRefresh {
			return
		}
		if (refresh - s.refresh).Abs() > refresh/8 {
			s.budget.extraMargin = 0 // the misses were those of another rate
		}
		s.refresh = refresh
		s.budget.leastSlack = refresh
		s.frame.due = s.lastReleased + refresh
		s.change(render.OnGrid)
	case s.pace != Smooth || s.budget.drawing.median > longestTimed:
	case s.displayHolds():
		s.untilTimer = max(s.untilTimer, freeBatches)
	case s.untilTimer > 1:
		s.untilTimer--
	default:
		s.timerDrawing = s.budget.drawing.median
		s.frame.due = s.frame.ready
		s.change(render.OnTimer)
	}
}

// displayHolds reports whether frames were held back, and not by a GPU that is behind.
func (s *Schedule) displayHolds() bool {
	b := &s.batch
	return b.holds >= batchFrames/8 && (b.intervals.count == 0 || b.intervals.median > s.budget.gpu.median*9/8)
}

func (s *Schedule) change(timing render.Timing) {
	s.timing = timing
	s.queued = timing != render.OnTimer
	s.batch = batch{}
	s.gaps = samples{}
	s.untilTimer = freeBatches
	s.lastReleased = 0
}
