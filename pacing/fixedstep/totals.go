package fixedstep

import (
	"math"
	"time"
)

// totals counts the steps that were given out. Their time is summed for each run of one length, so that it stays exact.
type totals struct {
	steps   uint64
	earlier time.Duration // of the steps of other lengths
	recent  uint64        // the steps of the present length
}

func (t *totals) add(steps int) {
	t.steps += uint64(steps)
	t.recent += uint64(steps)
}

func (t *totals) time(step fraction) time.Duration {
	recent, _ := mulAddDiv(t.recent, step.nanoseconds, step.over/2, step.over)
	return sum(t.earlier, recent)
}

// sum stops at the longest duration.
func sum(d time.Duration, more uint64) time.Duration {
	return d + time.Duration(min(more, uint64(math.MaxInt64-d)))
}

// TotalSteps counts the steps of all frames since the first. Dropped ones are not among them.
func (m *Manager) TotalSteps() uint64 { return m.run.totals.steps }

// SimulatedTime is the length of all those steps, to the nearest nanosecond.
func (m *Manager) SimulatedTime() time.Duration {
	m.ready()
	return m.run.totals.time(m.accumulator.step)
}
