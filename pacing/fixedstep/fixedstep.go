// Package fixedstep runs a simulation at a fixed rate under frames of any
// length: the accumulator, with interpolation.
//
// Call [Manager.BeginFrame] once a frame, run the steps that it returns, and draw
// the state blended by its alpha; [Blended] holds such a state. All counting is
// in integers, so 60 Hz is exactly 60 steps a second for as long as it runs.
//
// The first frame has no steps, nor has one for which the clock went backwards.
// A Manager belongs to one goroutine, and managers share nothing.
package fixedstep

import (
	"cmp"
	"errors"
	"math"
	"time"

	"tickmarch/pacing"
)

// Config describes a [Manager]. A zero field means its default.
type Config struct {
	Hz           int                  // steps a second; 60
	MaxSteps     int                  // in one frame; 5
	MaxFrameTime time.Duration        // a longer frame counts as this long; 250 ms
	TimeScale    float64              // simulated time over real time; 1
	Now          func() time.Duration // nil: the monotonic clock
}

// DefaultConfig returns the defaults.
func DefaultConfig() Config {
	return Config{Hz: 60, MaxSteps: 5, MaxFrameTime: 250 * time.Millisecond, TimeScale: 1}
}

// Frame says what one frame has to do.
type Frame struct {
	Steps   int     // to run now
	Alpha   float64 // how far the picture lies from the previous state to the current, in [0, 1)
	Lagging bool    // more than MaxSteps were due, and the rest were dropped

	Step   time.Duration // the length of a step, to the nearest nanosecond
	Raw    time.Duration // since the last frame
	Capped time.Duration // Raw, less any pause, and at most MaxFrameTime
	Scaled time.Duration // Capped times Scale
	Scale  float64       // the time scale, which a pause leaves as it is
}

// Manager turns the time between frames into steps.
type Manager struct {
	now             func() time.Duration
	maxSteps        int
	maxFrameTime    time.Duration
	scale           float64
	configuredScale float64
	accumulator     accumulator
	run             run
}

// run is what Reset forgets.
type run struct {
	started, paused bool
	lastFrame       time.Duration
	countFrom       time.Duration // the last frame, or the end of a pause since
	last            Frame
	second          time.Duration // the part of a second that frames covers
	frames          int
	fps             float64
}

// New returns a manager whose next frame is its first.
func New(c Config) (*Manager, error) {
	d := DefaultConfig()
	m := &Manager{now: c.Now, configuredScale: cmp.Or(c.TimeScale, d.TimeScale), accumulator: accumulator{step: fraction{1, 1}}}
	if m.now == nil {
		m.now = pacing.Now
	}
	err := errors.Join(
		m.SetHz(cmp.Or(c.Hz, d.Hz)),
		m.SetMaxSteps(cmp.Or(c.MaxSteps, d.MaxSteps)),
		m.SetMaxFrameTime(cmp.Or(c.MaxFrameTime, d.MaxFrameTime)),
		m.SetTimeScale(m.configuredScale),
	)
	if err != nil {
		return nil, err
	}
	return m, nil
}

// BeginFrame measures the time since the last frame and says how many steps it
// buys. It takes constant time and allocates nothing.
func (m *Manager) BeginFrame() Frame {
	r := &m.run
	now := m.now()
	f := Frame{Step: m.Step(), Scale: m.scale}
	if r.started {
		f.Raw = elapsed(r.lastFrame, now)
		r.countFrame(f.Raw)
	}
	if r.started && !r.paused {
		f.Capped = min(elapsed(r.countFrom, now), m.maxFrameTime)
	}
	scaled, due := m.accumulator.add(f.Capped, m.scale)
	f.Scaled = scaled
	f.Alpha = m.accumulator.alpha()
	f.Steps = int(min(due, uint64(m.maxSteps)))
	f.Lagging = due > uint64(m.maxSteps)
	r.started = true
	r.lastFrame = now
	r.countFrom = now
	r.last = f
	return f
}

func elapsed(from, to time.Duration) time.Duration {
	if to < from {
		return 0
	}
	return time.Duration(min(uint64(to-from), math.MaxInt64))
}

func (r *run) countFrame(length time.Duration) {
	r.frames++
	if length < time.Second-r.second {
		r.second += length
		return
	}
	r.fps = float64(r.frames) / (r.second.Seconds() + length.Seconds())
	r.frames, r.second = 0, 0
}

// Pause stops time from the last frame on: frames have no steps and keep their alpha.
func (m *Manager) Pause() { m.run.paused = true }

// Resume lets time count again from now, whether or not frames were begun
// during the pause. Without a pause it does nothing.
func (m *Manager) Resume() {
	if m.run.paused {
		m.run.paused = false
		m.run.countFrom = m.now()
	}
}

// IsPaused reports whether the manager is paused.
func (m *Manager) IsPaused() bool { return m.run.paused }

// Reset goes back to a first frame: an empty accumulator, no statistics, no
// pause, and the time scale that New was given. The other settings stay.
func (m *Manager) Reset() {
	m.run = run{}
	m.scale = m.configuredScale
	m.accumulator = accumulator{step: m.accumulator.step}
}

// FPS is the average frame rate over the last whole second, and 0 until there has been one.
func (m *Manager) FPS() float64 { return m.run.fps }

// Steps is the last frame's.
func (m *Manager) Steps() int { return m.run.last.Steps }

// Alpha is the last frame's.
func (m *Manager) Alpha() float64 { return m.run.last.Alpha }

// Accumulator is the simulated time that no step has used yet. It is less than a step.
func (m *Manager) Accumulator() time.Duration { return m.accumulator.left() }
