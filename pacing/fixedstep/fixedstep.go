// Package fixedstep runs a simulation at a fixed rate under frames of any
// length: the accumulator, with interpolation.
//
// Call [Manager.BeginFrame] once a frame, run the steps that it returns, and draw
// the state blended by its alpha; [Blended] holds such a state. All counting is
// in integers, so 60 Hz is exactly 60 steps a second for as long as it runs.
//
// On a vsynced display, [Manager.SetRefresh] takes the jitter out of frame times. Inside
// another engine's loop, [Manager.Advance] takes that engine's frame time.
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
	Lagging bool    // more than MaxSteps were due, and the rest were dropped. See also [Manager.Dropped]

	Step   time.Duration // the length of a step, to the nearest nanosecond
	Raw    time.Duration // since the last frame
	Capped time.Duration // Raw, less any pause, and at most MaxFrameTime
	Scaled time.Duration // Capped, smoothed if there is a refresh, times Scale
	Scale  float64       // the time scale, which a pause leaves as it is
}

// Manager turns the time between frames into steps. The zero value has the defaults.
type Manager struct {
	now             func() time.Duration
	maxSteps        int
	maxFrameTime    time.Duration
	scale           float64
	configuredScale float64
	accumulator     accumulator
	smoother        smoother
	run             run
}

// run is what Reset forgets.
type run struct {
	started, paused   bool
	lastFrame         time.Duration
	countFrom         time.Duration // the last frame, or the end of a pause since
	last              Frame
	unpaused, dropped time.Duration // of the last frame
	second            time.Duration // the part of a second that frames covers
	frames            int
	fps               float64
	totals            totals
}

// New returns a manager whose next frame is its first.
func New(c Config) (*Manager, error) {
	d := DefaultConfig()
	scale := cmp.Or(c.TimeScale, d.TimeScale)
	m := &Manager{now: c.Now, configuredScale: scale, accumulator: accumulator{step: fraction{1, 1}}}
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

// ready gives the zero value its defaults.
func (m *Manager) ready() {
	if m.now == nil {
		defaults, _ := New(Config{})
		defaults.run = m.run
		*m = *defaults
	}
}

// BeginFrame measures the time since the last frame and says how many steps it
// buys. It takes constant time and allocates nothing.
func (m *Manager) BeginFrame() Frame {
	m.ready()
	r := &m.run
	now := m.now()
	var raw, counted time.Duration
	if r.started {
		raw = elapsed(r.lastFrame, now)
		counted = elapsed(r.countFrom, now)
		r.countFrame(raw)
	}
	r.started = true
	r.lastFrame = now
	r.countFrom = now
	return m.frame(raw, counted)
}

// Advance is [Manager.BeginFrame] for a frame whose length the caller has measured. Even the
// first counts, and a negative one counts as nothing. A BeginFrame that follows is a first frame.
func (m *Manager) Advance(length time.Duration) Frame {
	m.ready()
	length = max(length, 0)
	m.run.started = false
	m.run.countFrame(length)
	return m.frame(length, length)
}

// frame takes the time since the last one, and the part of that since a pause ended.
func (m *Manager) frame(raw, counted time.Duration) Frame {
	if m.run.paused {
		counted = 0
	}
	f := Frame{Step: m.Step(), Scale: m.scale, Raw: raw, Capped: min(counted, m.maxFrameTime)}
	length := f.Capped
	if length > 0 && length == counted {
		length = m.smooth(length)
	}
	scaled, due := m.accumulator.add(length, m.scale)
	f.Scaled = scaled
	f.Alpha = m.accumulator.alpha()
	f.Steps = int(min(due, uint64(m.maxSteps)))
	f.Lagging = due > uint64(m.maxSteps)
	m.run.unpaused = min(raw, m.maxFrameTime)
	m.run.dropped = 0
	if f.Lagging || f.Capped < counted {
		m.run.dropped = m.lostTime(counted-f.Capped, due-uint64(f.Steps))
	}
	m.run.totals.add(f.Steps)
	m.run.last = f
	return f
}

// smooth allows for the part of a nanosecond that a refresh period lacks, so
// that at 60 Hz a frame of 16,666,666 ns does not fall just short of a step.
func (m *Manager) smooth(length time.Duration) time.Duration {
	length, refreshes := m.smoother.smooth(length)
	if refreshes == 0 {
		return length
	}
	lacking := time.Duration(refreshes)
	if m.accumulator.due(length+lacking, m.scale) > m.accumulator.due(length, m.scale) {
		m.smoother.debt -= lacking
		return length + lacking
	}
	return length
}

func (m *Manager) lostTime(pastCap time.Duration, steps uint64) time.Duration {
	step := m.accumulator.step
	ofSteps, _ := mulAddDiv(steps, step.nanoseconds, step.over/2, step.over)
	ofCap, _ := scaleTime(pastCap, m.scale)
	return sum(sum(0, ofCap), ofSteps)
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
	m.ready()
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
	m.ready()
	m.run = run{}
	refresh := m.smoother.refresh
	m.smoother = smoother{}
	m.smoother.setRefresh(refresh)
	m.scale = m.configuredScale
	m.accumulator = accumulator{step: m.accumulator.step}
}

// FPS is the average frame rate over the last whole second, and 0 until there has been one.
func (m *Manager) FPS() float64 { return m.run.fps }

// Steps is the last frame's.
func (m *Manager) Steps() int { return m.run.last.Steps }

// Alpha is the last frame's.
func (m *Manager) Alpha() float64 { return m.run.last.Alpha }

// Unpaused is the last frame's Raw, and at most MaxFrameTime. It runs on during a pause, for menus.
func (m *Manager) Unpaused() time.Duration { return m.run.unpaused }

// Dropped is the simulated time that the last frame lost for good, to MaxFrameTime and to MaxSteps.
// Lagging tells only of the second, which a slow rate never reaches: at 20 Hz, 250 ms are just 5 steps.
func (m *Manager) Dropped() time.Duration { return m.run.dropped }

// Accumulator is the simulated time that no step has used yet. It is less than a step.
func (m *Manager) Accumulator() time.Duration {
	m.ready()
	return m.accumulator.left()
}
