package present

import (
	"math"
	"slices"
	"time"
)

const (
	// batchFrames is how many frames the schedule judges a display by.
	batchFrames = 24
	// lateGain is the share of a late wake that is believed. An early one is believed in full,
	// because no driver reports a refresh before it has happened.
	lateGain = 8
	// mostOwed is a little over a refresh at 50 Hz. The playhead hides that much lateness.
	mostOwed = 25 * time.Millisecond
)

// samples is the latest few of some durations.
type samples struct {
	values [batchFrames]time.Duration
	count  int
	median time.Duration
}

func (s *samples) add(d time.Duration) {
	s.values[s.count%batchFrames] = d
	s.count++
	sorted := *s
	slices.Sort(sorted.recent())
	s.median = sorted.values[len(sorted.recent())/2]
}

func (s *samples) recent() []time.Duration { return s.values[:min(s.count, batchFrames)] }

// measureRefresh divides the intervals between refreshes by their number, which it counts by the median interval.
// The figure that a desktop gives is no use: it is rounded, missing, or that of another display.
func measureRefresh(intervals *samples) time.Duration {
	median := float64(intervals.median)
	var total, refreshes float64
	for _, interval := range intervals.recent() {
		if whole := math.Round(float64(interval) / median); whole <= 4 { // a longer one is too uncertain
			total += float64(interval)
			refreshes += whole
		}
	}
	return time.Duration(total / refreshes)
}

// placeOnGrid takes how long after the expected refresh the driver reported one. It returns
// by how many whole refreshes that was late, and by how much the grid itself should move.
func placeOnGrid(late, refresh time.Duration) (refreshes int, shift time.Duration) {
	refreshes = int(math.Floor(float64(late+refresh/3) / float64(refresh)))
	shift = late - time.Duration(refreshes)*refresh
	if shift > 0 {
		shift /= lateGain
	}
	return refreshes, shift
}

// lostTime is time that has passed on the display and not in its pictures. After one missed refresh, a
// picture that leapt to catch up would be a second jolt, so a little is left for the playhead to make up slowly.
type lostTime struct{ owed time.Duration }

// step is how far to move the picture, given the usual time between two and the time that there really is.
func (l *lostTime) step(usual, actual time.Duration) time.Duration {
	l.owed += actual - usual - l.owed/32
	if l.owed.Abs() <= mostOwed {
		return usual
	}
	step := max(usual+l.owed, 0)
	l.owed = 0
	return step
}
