package fixedstep

import (
	"fmt"
	"time"

	"tickmarch/pacing"
)

const (
	maxHz        = int(time.Second)
	maxTimeScale = 1e8
)

// Hz is the number of steps in a second. It is whole unless SetRate or SetStep made it otherwise.
func (m *Manager) Hz() float64 {
	m.ready()
	step := m.accumulator.step
	return float64(time.Second) * float64(step.over) / float64(step.nanoseconds)
}

// SetHz makes a step exactly 1/hz of a second. Alpha is kept, so the picture
// does not jump and no burst of steps follows. Like every setter, it changes
// nothing if it returns an error.
func (m *Manager) SetHz(hz int) error {
	m.ready()
	if hz < 1 || hz > maxHz {
		return fmt.Errorf("fixedstep: a rate of %d Hz is outside 1 to 1,000,000,000", hz)
	}
	m.setStep(fraction{uint64(time.Second), uint64(hz)})
	return nil
}

// SetRate is SetHz for a fractional rate, which is counted exactly too.
func (m *Manager) SetRate(rate pacing.Rate) error {
	m.ready()
	if rate.Turns < 1 || rate.Turns > int64(rate.Per) {
		return fmt.Errorf("fixedstep: %d steps in %v must be more than none, and at most one a nanosecond",
			rate.Turns, rate.Per)
	}
	m.setStep(fraction{uint64(rate.Per), uint64(rate.Turns)})
	return nil
}

func (m *Manager) setStep(step fraction) {
	if t := &m.run.totals; step != m.accumulator.step {
		*t = totals{steps: t.steps, earlier: t.time(m.accumulator.step)}
	}
	m.accumulator.setStep(step)
}

// Refresh is the display's refresh period, or zero.
func (m *Manager) Refresh() time.Duration { return m.smoother.refresh }

// SetRefresh gives the display's refresh period, to remove jitter from frame times. Zero, the default, turns that off.
//
// Frames then count as whole refreshes. What that leaves out is paid back, at most 1.5% of a frame at
// a time, so the steps never drift from real time, even if 59.94 Hz is reported as 60. Frames
// that do not keep to the refreshes count as they are, so a display without vsync does no harm.
func (m *Manager) SetRefresh(period time.Duration) error {
	m.ready()
	if period < 0 || period > time.Second {
		return fmt.Errorf("fixedstep: a refresh period of %v is outside 0 to 1s", period)
	}
	m.smoother.setRefresh(period)
	return nil
}

// Step is the length of a step, to the nearest nanosecond. The time scale never changes it.
func (m *Manager) Step() time.Duration {
	m.ready()
	step := m.accumulator.step
	return time.Duration((step.nanoseconds + step.over/2) / step.over)
}

// SetStep is SetHz for a rate that is given as a step's length.
func (m *Manager) SetStep(length time.Duration) error {
	m.ready()
	if length <= 0 {
		return fmt.Errorf("fixedstep: a step of %v must be longer than zero", length)
	}
	m.setStep(fraction{uint64(length), 1})
	return nil
}

// MaxSteps is the most steps that one frame is given.
func (m *Manager) MaxSteps() int {
	m.ready()
	return m.maxSteps
}

// SetMaxSteps sets the most steps that one frame is given.
func (m *Manager) SetMaxSteps(n int) error {
	m.ready()
	if n < 1 {
		return fmt.Errorf("fixedstep: a limit of %d steps must be at least 1", n)
	}
	m.maxSteps = n
	return nil
}

// MaxFrameTime is the most real time that one frame counts for.
func (m *Manager) MaxFrameTime() time.Duration {
	m.ready()
	return m.maxFrameTime
}

// SetMaxFrameTime sets the most real time that one frame counts for.
func (m *Manager) SetMaxFrameTime(d time.Duration) error {
	m.ready()
	if d <= 0 {
		return fmt.Errorf("fixedstep: a frame time cap of %v must be longer than zero", d)
	}
	m.maxFrameTime = d
	return nil
}

// TimeScale is simulated time over real time. A pause does not change it.
func (m *Manager) TimeScale() float64 {
	m.ready()
	return m.scale
}

// SetTimeScale takes 0, which stops time, to 100,000,000. Decimals of up to nine
// places, thirds, sevenths and ninths are exact; other scales are rounded to eleven places.
func (m *Manager) SetTimeScale(scale float64) error {
	m.ready()
	if !(scale >= 0 && scale <= maxTimeScale) {
		return fmt.Errorf("fixedstep: a time scale of %g is outside 0 to 100,000,000", scale)
	}
	m.scale = scale
	return nil
}
