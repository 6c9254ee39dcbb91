package present

import (
	"math"
	"slices"
	"time"

	"tickmarch/pacing/fixedstep"
)

const (
	measuredFrames = 96
	remeasureEvery = 16
	// remeasureShare is how far the refresh must be off to be replaced, which costs the smoothing its phase.
	remeasureShare = 0.004
	// mostOwed is a little over a refresh at 50 Hz. The queue or the playhead hides that much lateness.
	mostOwed = 25 * time.Millisecond
	// settleFrames in a row of about one refresh each show that drawing keeps up again.
	settleFrames = 8
)

// refreshClock tells how long after the last frame the next will be shown. It measures the refresh
// itself, since the figure that a desktop gives is rounded, missing, or that of another display.
type refreshClock struct {
	smoothing fixedstep.Manager
	last      time.Duration
	started   bool

	lengths [measuredFrames]time.Duration
	frames  int

	owed      time.Duration // time that passed and was not counted, lately
	unsettled int
}

// tick is called as each frame is begun.
func (c *refreshClock) tick(now time.Duration) time.Duration {
	length := now - c.last
	c.last = now
	if !c.started || length <= 0 {
		c.started = true
		return 0
	}
	c.measure(length)
	frame := c.smoothing.Advance(length)
	return c.throughQueue(frame.Scaled + frame.Raw - frame.Capped) // the world went on through a stall
}

// throughQueue allows for FIFO, which shows a frame on each refresh even if one was begun late and the next early.
func (c *refreshClock) throughQueue(counted time.Duration) time.Duration {
	refresh := c.smoothing.Refresh()
	if refresh == 0 {
		return counted
	}
	if c.unsettled > 0 {
		c.unsettled--
		if (counted - refresh).Abs() > refresh/2 {
			c.unsettled = settleFrames
		}
		return counted
	}
	c.owed += counted - refresh - c.owed/32
	if c.owed.Abs() <= mostOwed {
		return refresh
	}
	counted = max(refresh+c.owed, 0)
	c.owed = 0
	c.unsettled = settleFrames
	return counted
}

// measure divides the recent frames' time by their refreshes, which it counts by the median frame.
func (c *refreshClock) measure(length time.Duration) {
	c.lengths[c.frames%measuredFrames] = length
	c.frames++
	if c.frames%remeasureEvery != 0 {
		return
	}
	all := c.lengths
	recent := all[:min(c.frames, measuredFrames)]
	slices.Sort(recent)
	median := float64(recent[len(recent)/2])
	var total, refreshes float64
	for _, length := range recent {
		if whole := math.Round(float64(length) / median); whole <= 4 { // a longer one is too uncertain
			total += float64(length)
			refreshes += whole
		}
	}
	refresh := total / refreshes
	if math.Abs(refresh-float64(c.smoothing.Refresh())) > remeasureShare*refresh {
		_ = c.smoothing.SetRefresh(time.Duration(refresh)) // it refuses over a second, which is no display's
	}
}
