package timedemo

import (
	"time"

	"tickmarch/render"
)

// lap is the time of one frame.
type lap struct {
	running time.Duration
	drained time.Duration // waiting for the device to finish earlier frames, before a pause
	paused  bool
}

// stopwatch times frames, and can be paused while streaming catches up.
type stopwatch struct {
	now    func() time.Duration
	finish func() // waits for the device
	since  time.Duration
	sum    lap
}

func (s *stopwatch) start() {
	s.sum = lap{}
	s.since = s.now()
}

// pause first times the work left in the device's queue, which would otherwise finish untimed.
func (s *stopwatch) pause() {
	s.sum.running += s.now() - s.since
	s.sum.drained += s.drain()
	s.sum.paused = true
}

func (s *stopwatch) resume() { s.since = s.now() }

func (s *stopwatch) drain() time.Duration {
	start := s.now()
	s.finish()
	return s.now() - start
}

// lap ends a frame and begins the next.
func (s *stopwatch) lap() lap {
	now := s.now()
	done := s.sum
	done.running += now - s.since
	s.sum = lap{}
	s.since = now
	return done
}

// sample is what one counted frame took and did.
type sample struct {
	lap
	frame, cpu       time.Duration
	gpu              render.PassTimes
	draws, triangles int
	memoryBytes      int
}

func newSample(l lap, waited time.Duration, status *render.Status) sample {
	return sample{
		lap: l, frame: l.running, cpu: max(l.running-waited, 0),
		gpu: status.GPU, draws: status.Draws, triangles: status.Triangles, memoryBytes: status.MemoryBytes,
	}
}

// shareDrains charges each wait for the device to the next two frames. Those find its queue empty, and would
// have done the waiting. Charged to one frame, the wait would show as a hitch that the game does not have.
// The wait at the end goes to the first two frames, which found the queue empty as well.
func shareDrains(samples []sample, atEnd time.Duration) {
	samples[0].drained += atEnd
	for i := range samples {
		half := samples[i].drained / 2
		samples[i].frame += half
		samples[(i+1)%len(samples)].frame += half
	}
}
