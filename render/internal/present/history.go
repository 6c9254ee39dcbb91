package present

import (
	"time"

	"tickmarch/render"
)

const (
	// historyFrames is two to blend, and two more for when the playhead has fallen behind.
	// Only poses are read from the oldest, so no mesh or texture is used that the last three do not list.
	historyFrames = 4
	// stillPictures is how often the newest frame is repeated during a late turn, before drawing stops.
	stillPictures = 4
	// mostPictures limits the pictures drawn from one frame, in case the clock does not advance.
	mostPictures = 64
)

// frameHistory holds the caller's latest frames, and makes the picture for each refresh of them.
type frameHistory struct {
	frames   [historyFrames]pastFrame
	added    int
	playhead playhead
	blender  render.Blender

	pictures, stills int // since the newest frame came
}

type pastFrame struct {
	render.Frame
	unseen bool
}

// add copies a frame, and reports whether it replaced one that was never drawn.
func (r *frameHistory) add(frame *render.Frame, now time.Duration) (dropped bool) {
	r.added++
	newest := r.before(0)
	dropped = newest.unseen
	newest.CopyFrom(frame)
	newest.unseen = true
	r.playhead.arrive(now)
	r.pictures, r.stills = 0, 0
	return dropped
}

// before counts back from the newest frame.
func (r *frameHistory) before(turns int) *pastFrame { return &r.frames[(r.added-turns)%historyFrames] }

// picture is for a refresh that comes a step after the last picture's. It lasts until the next call.
// Ask just before drawing: it takes the newest input that it can show, and its InputAt says when that came.
func (r *frameHistory) picture(now, step time.Duration) *render.Frame {
	oldest := min(r.added, historyFrames) - 1
	r.playhead.advance(now, step, oldest)
	r.pictures++
	if r.pictures >= mostPictures {
		r.playhead.behind = 0
	}
	if r.playhead.behind == 0 {
		r.stills++
	}
	later := min(int(r.playhead.behind), max(oldest-1, 0))
	from, to := r.before(min(later+1, oldest)), r.before(later)
	from.unseen, to.unseen = false, false
	return r.blender.Blend(&from.Frame, &to.Frame, float32(1+float64(later)-r.playhead.behind))
}

// running reports whether another picture is worth drawing before a new frame comes.
func (r *frameHistory) running() bool { return r.stills < stillPictures }
