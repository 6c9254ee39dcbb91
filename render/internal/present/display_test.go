package present

import (
	"cmp"
	"math"
	"math/rand/v2"
	"time"

	"tickmarch/render"
)

const ms = time.Millisecond

// driver is how a simulated driver makes a program wait for the display.
type driver struct {
	blocksIn    string // acquire, submit or present
	presentWait bool
}

var drivers = []driver{
	{"acquire", true}, {"submit", true}, {"present", true}, {"acquire", false}, {"submit", false}, {"present", false},
}

// machine describes a simulated display and computer.
type machine struct {
	driver
	hz, laterHz float64       // the latter from the third second on, unless it is zero
	variable    bool          // it shows a frame when it comes, at up to hz
	latch       time.Duration // how long before a refresh the compositor takes a frame
	burst       int           // so many frames in a row are shown late, at the third second
	missed      float64       // the share of frames that the display shows a refresh late

	cpu, gpu time.Duration // what a frame takes, give or take a fifth
	laterCPU time.Duration // from the third second on, unless it is zero
	jitter   time.Duration // the most that a thread wakes late
	sleepy   float64       // the share of wakes that are up to 6 ms late
	turn     time.Duration // zero is usualTurn
	stalls   float64       // the share of turns that are up to 12 ms late
	pace     Pace          // zero is Smooth
}

type shownPicture struct {
	render.Present // with the true Shown
	polled         time.Duration
}

// simulation runs the real presenter and schedule on one goroutine. It is their clock, their backend and their caller.
type simulation struct {
	machine
	random    *rand.Rand
	presenter *Presenter
	schedule  *Schedule

	now, turnStart, arrival time.Duration
	turns                   int
	gpuFree                 time.Duration
	gpuTimes                [2]time.Duration // which the backend learns two frames late
	pictures                []shownPicture
	logged                  []render.Present
}

// run pans the map for 16 seconds.
func (m machine) run() *simulation {
	s := &simulation{machine: m, random: rand.New(rand.NewPCG(7, uint64(m.hz))), now: ms}
	s.schedule = NewSchedule(s)
	s.presenter = newPresenter(s, cmp.Or(m.pace, Smooth), new(Watchdog), s.schedule)
	for s.now < 16*time.Second {
		if !s.presenter.waiting {
			s.pass(s.arrival)
		}
		s.presenter.serve()
		log := s.presenter.Report().Presents
		for p := range log.Since(len(s.logged)) {
			s.logged = append(s.logged, p)
		}
	}
	return s
}

func (s *simulation) upTo(d time.Duration) time.Duration {
	return time.Duration(s.random.Float64() * float64(d))
}

func (s *simulation) about(d time.Duration) time.Duration { return d*4/5 + s.upTo(d*2/5) }

// pass moves the clock on, and hands over the frames of the turns meanwhile.
func (s *simulation) pass(until time.Duration) {
	for s.arrival <= until {
		s.now = max(s.now, s.arrival)
		frame := pannedFrame(s.turns)
		frame.InputAt = s.turnStart
		s.presenter.Draw(frame)
		s.turns++
		s.turnStart += cmp.Or(s.turn, usualTurn) + s.upTo(20*time.Microsecond)
		if s.random.IntN(100) == 0 { // a late turn, which is never made up for
			s.turnStart += s.upTo(3 * ms)
		}
		if s.stalls > 0 && s.random.Float64() < s.stalls {
			s.turnStart += s.upTo(12 * ms)
		}
		s.arrival = s.turnStart + s.upTo(2*ms)
	}
	s.now = max(s.now, until)
	if s.now > 3*time.Second {
		s.hz = cmp.Or(s.laterHz, s.hz)
		s.cpu = cmp.Or(s.laterCPU, s.cpu)
	}
}

func (s *simulation) Now() time.Duration { return s.now }

func (s *simulation) SleepUntil(deadline time.Duration) {
	if deadline <= s.now {
		return
	}
	late := s.jitter
	if s.random.Float64() < s.sleepy {
		late = 6 * ms
	}
	s.pass(deadline + s.upTo(late))
}

func (s *simulation) Troubled() bool { return false }
func (s *simulation) Fail(err error) { panic(err) }

func (s *simulation) refresh() time.Duration { return time.Duration(1e9 / s.hz) }

// shownAt is the time of the last picture but so many.
func (s *simulation) shownAt(back int) time.Duration {
	if back >= len(s.pictures) {
		return 0
	}
	return s.pictures[len(s.pictures)-1-back].Shown
}

func (s *simulation) waitUntil(instant time.Duration, out *Outcome) {
	start := s.now
	s.SleepUntil(instant)
	s.schedule.Held(s.now - start)
	out.Blocked += s.now - start
}

// blockIn lets one picture queue behind the one on show.
func (s *simulation) blockIn(call string, out *Outcome) {
	if call == s.blocksIn {
		s.waitUntil(s.shownAt(1), out)
	}
}

// Show makes the calls that render/vk makes, in their order.
func (s *simulation) Show(source Source) Outcome {
	out := Outcome{Shown: true, Confirmed: s.presentWait}
	s.blockIn("acquire", &out)
	frame := source.Take()
	picture := shownPicture{render.Present{Begun: s.now, Plane: frame.Plane}, frame.InputAt}
	s.pass(s.now + s.about(s.cpu))
	s.blockIn("submit", &out)
	lastFinished, gpu := s.gpuFree, s.about(s.gpu)
	s.gpuFree = max(s.gpuFree, s.now) + gpu
	s.schedule.Drawn(s.gpuTimes[0])
	s.gpuTimes = [2]time.Duration{s.gpuTimes[1], gpu}
	picture.Shown = s.scanOut(max(s.now, s.gpuFree))
	s.pictures = append(s.pictures, picture)
	s.blockIn("present", &out)
	out.Presented = s.now
	if s.presentWait {
		s.waitUntil(s.shownAt(int(s.schedule.Ahead())), &out)
	} else {
		s.waitUntil(lastFinished, &out)
	}
	return out
}

func (s *simulation) scanOut(ready time.Duration) time.Duration {
	refresh := s.refresh()
	if s.variable {
		return max(ready+s.latch, s.shownAt(0)+refresh)
	}
	shown := (max(ready+s.latch, s.shownAt(0))/refresh + 1) * refresh
	if s.random.Float64() < s.missed {
		shown += refresh
	} else if s.burst > 0 && s.now > 3*time.Second {
		s.burst--
		shown += refresh
	}
	return shown
}

// seen is what a player got.
type seen struct {
	uneven    float64 // the share of refreshes that moved the map over 1.5 pixels too much or too little
	speed     float64 // in pixels a second
	rate      float64 // of pictures
	backwards bool
	// look is the mean time until a move of the mouse at any instant is shown, if pictures take it as they begin.
	// turn is the same if only turns take it.
	look, turn time.Duration
}

// since judges the pictures from a second of the run on.
func (s *simulation) since(second time.Duration) (got seen) {
	pictures := s.pictures
	for pictures[0].Shown < second*time.Second {
		pictures = pictures[1:]
	}
	first, last := pictures[0], pictures[len(pictures)-1]
	span := (last.Shown - first.Shown).Seconds()
	got.speed = (last.Plane.X - first.Plane.X) / span
	got.rate = float64(len(pictures)-1) / span
	var refreshes float64
	for i, p := range pictures[1:] {
		before := pictures[i]
		shift, interval := p.Plane.X-before.Plane.X, p.Shown-before.Shown
		if !s.variable {
			repeats := float64(interval/s.refresh() - 1)
			refreshes += repeats
			got.uneven += repeats
			interval = s.refresh()
		}
		refreshes++
		if math.Abs(shift-got.speed*interval.Seconds()) > 1.5 {
			got.uneven++
		}
		got.backwards = got.backwards || shift < 0
		meanWait := func(from, to time.Duration) time.Duration {
			return time.Duration(float64(p.Shown-(from+to)/2) * (to - from).Seconds() / span)
		}
		got.look += meanWait(before.Begun, p.Begun)
		got.turn += meanWait(before.polled, p.polled)
	}
	got.uneven /= refreshes
	return got
}
