package fixedstep

import (
	"fmt"
	"time"
)

const (
	maxHz        = int(time.Second)
	maxTimeScale = 1e8
)

// Hz is the number of steps in a second. It is whole unless SetStep made it otherwise.
func (m *Manager) Hz() float64 {
	step := m.accumulator.step
	return float64(time.Second) * float64(step.over) / float64(step.nanoseconds)
}

// SetHz makes a step exactly 1/hz of a second. Alpha is kept, so the picture
// does not jump and no burst of steps follows. Like every setter, it changes
// nothing if it returns an error.
func (m *Manager) SetHz(hz int) error {
	if hz < 1 || hz > maxHz {
		return fmt.Errorf("fixedstep: a rate of %d Hz is outside 1 to 1,000,000,000", hz)
	}
	m.accumulator.setStep(fraction{uint64(time.Second), uint64(hz)})
	return nil
}

// Step is the length of a step, to the nearest nanosecond. The time scale never changes it.
func (m *Manager) Step() time.Duration {
	step := m.accumulator.step
	return time.Duration((step.nanoseconds + step.over/2) / step.over)
}

// SetStep is SetHz for a rate that is given as a step's length.
func (m *Manager) SetStep(length time.Duration) error {
	if length <= 0 {
		return fmt.Errorf("fixedstep: a step of %v must be longer than zero", length)
	}
	m.accumulator.setStep(fraction{uint64(length), 1})
	return nil
}

// MaxSteps is the most steps that one frame is given.
func (m *Manager) MaxSteps() int { return m.maxSteps }

// SetMaxSteps sets the most steps that one frame is given.
func (m *Manager) SetMaxSteps(n int) error {
	if n < 1 {
		return fmt.Errorf("fixedstep: a limit of %d steps must be at least 1", n)
	}
	m.maxSteps = n
	return nil
}

// MaxFrameTime is the most real time that one frame counts for.
func (m *Manager) MaxFrameTime() time.Duration { return m.maxFrameTime }

// SetMaxFrameTime sets the most real time that one frame counts for.
func (m *Manager) SetMaxFrameTime(d time.Duration) error {
	if d <= 0 {
		return fmt.Errorf("fixedstep: a frame time cap of %v must be longer than zero", d)
	}
	m.maxFrameTime = d
	return nil
}

// TimeScale is simulated time over real time. A pause does not change it.
func (m *Manager) TimeScale() float64 { return m.scale }

// SetTimeScale takes 0, which stops time, to 100,000,000. Decimals of up to nine
// places, thirds, sevenths and ninths are exact; other scales are rounded to eleven places.
func (m *Manager) SetTimeScale(scale float64) error {
	if !(scale >= 0 && scale <= maxTimeScale) {
		return fmt.Errorf("fixedstep: a time scale of %g is outside 0 to 100,000,000", scale)
	}
	m.scale = scale
	return nil
}
