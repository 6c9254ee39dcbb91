package present

import (
	"time"

	"tickmarch/pacing"
	"tickmarch/render"
)

const (
	// shortestHold tells a call that waited for the display from one that only did its work.
	shortestHold = 500 * time.Microsecond
	// cushion is added to the margin where the refresh has room for it.
	cushion = 1500 * time.Microsecond
	// shortestRefresh bounds the frame rate where FIFO never blocks, as on a virtual display.
	shortestRefresh = 2 * time.Millisecond
	// longestRefresh is past any display's. A slower rate is a desktop that throttles the window, and may end at once.
	longestRefresh = 45 * time.Millisecond

	// A schedule for 60 Hz fits 120 Hz as well, and would never notice the change. So now and then frames
	// start earlier and earlier, by up to half a refresh, and then later again. A faster display shows one early.
	sweepEvery  = 5 * time.Second
	sweepFrames = 32
)

// Schedule decides when each frame is begun under FIFO, and for which instant. It sees only its clock, and what
// it is told of each frame: begin, Drawn and end, with Held for every call that may have waited.
//
// It first draws flat out, to see whether the display holds frames back, and at what rate. If it does, each frame
// starts as late as its refresh allows. If it does not, drawing is slower than the display, and a timer keeps
// frames evenly apart, which is what a variable-refresh display needs.
type Schedule struct {
	clock  pacing.Clock
	pace   Pace
	timing render.Timing

	refresh time.Duration // as last measured, or zero
	queued  bool          // a frame waits behind another, so the driver reports the refresh of the one before
	budget  drawBudget
	lost    lostTime
	batch   batch
	gaps    samples // between the beginnings of frames

	frame, before   scheduledFrame
	frames, dropped int
	sinceSweep      int           // in frames
	released        time.Duration // when the display last let this thread go on, or zero if not since begin
	lastReleased    time.Duration // the same for the frame before
	confirmed       bool          // the driver can wait for a present
	heldInSubmit    bool          // the last frame waited for the display after it was begun, as on MoltenVK
	slept           time.Duration // for the frame at hand

	timerDrawing time.Duration // what a frame took when the timer was chosen
	untilTimer   int           // batches without a hold, until it may be
}

type scheduledFrame struct {
	planned, begun, ready time.Duration
	due                   time.Duration // when it is meant to be shown
	held                  time.Duration // by the display, while it was drawn
}

// NewSchedule returns one that does nothing until a presenter gives it a pace that holds the rate.
func NewSchedule(clock pacing.Clock) *Schedule { return &Schedule{clock: clock, queued: true} }

func (s *Schedule) setPace(pace Pace) {
	*s = Schedule{clock: s.clock, pace: pace}
	s.change(render.FlatOut)
}

// Ahead is how many presents may still be waiting for the display when the next frame is begun.
func (s *Schedule) Ahead() uint64 {
	if s.queued {
		return 1
	}
	return 0
}

// Held notes a call that may have waited for the display, and has just returned.
func (s *Schedule) Held(took time.Duration) {
	if took >= shortestHold && (s.queued || !s.confirmed) { // with nothing queued, only the GPU can hold a call
		s.released = s.clock.Now()
		s.frame.held += took
	}
}

// Drawn is called just before the present, with the time that the GPU is likely to need from now.
// On a timer it waits for the frame's instant, since the display would show the frame at once.
func (s *Schedule) Drawn(gpu time.Duration) {
	f := &s.frame
	if f.begun == 0 || f.ready != 0 { // a screenshot, or a pace without a schedule
		return
	}
	now := s.clock.Now()
	f.ready = now + gpu
	s.heldInSubmit = f.held > 0
	s.budget.add(max(f.begun-f.planned, 0), max(now-f.begun-f.held, 0), gpu)
	if s.timing == render.OnTimer {
		s.sleepUntil(f.due)
	}
}

// end takes whether the driver has confirmed that only Ahead presents are still to be shown.
// It returns when the latest of the others was shown, or zero if that is not known.
func (s *Schedule) end(confirmed bool) (shown time.Duration) {
	s.confirmed = confirmed
	if !confirmed || s.timing == render.FlatOut { // Until a grid is found, a hold may have been only a slow call.
		return 0
	}
	if !s.queued {
		s.released = s.clock.Now()
	}
	return s.released
}

// noteDropped takes the count of the caller's frames that newer ones have overtaken.
func (s *Schedule) noteDropped(count int) {
	s.batch.overtaken = s.batch.overtaken || count > s.dropped
	s.dropped = count
}

// due is the refresh that the frame at hand is meant for, or zero.
func (s *Schedule) due() time.Duration {
	if s.timing == render.OnGrid && s.heldInSubmit && !s.confirmed {
		return s.frame.due + s.refresh
	}
	return s.frame.due
}

func (s *Schedule) sleepUntil(instant time.Duration) {
	if now := s.clock.Now(); now < instant {
		s.clock.SleepUntil(instant)
		s.slept += s.clock.Now() - now
	}
}

// begin waits until the next frame should be drawn. It returns how long after the last picture this one is shown.
func (s *Schedule) begin() (step time.Duration) {
	if !s.pace.HoldsRate() {
		s.released = 0
		return 0
	}
	lastDue := s.frame.due
	s.learn()
	now := s.clock.Now()
	next := scheduledFrame{planned: now}
	switch s.timing {
	case render.OnGrid:
		next = s.planOnGrid(now)
		step = s.lost.step(s.refresh, next.due-lastDue)
	case render.OnTimer:
		presented := max(lastDue, s.frame.ready)
		next.due = max(now+s.budget.allowance(0)+leastMargin, presented+shortestRefresh)
		step = s.lost.step(next.due-presented, next.due-lastDue)
	default:
		next.planned = max(now, s.frame.begun+shortestRefresh)
	}
	s.sleepUntil(next.planned)
	next.begun = s.clock.Now()
	if s.timing == render.FlatOut {
		step = s.stepFlatOut(next.begun)
	}
	s.before, s.frame = s.frame, next
	s.frames++
	return step
}

// stepFlatOut allows for FIFO, which shows a frame on each refresh even if one was begun late and the next early.
func (s *Schedule) stepFlatOut(now time.Duration) time.Duration {
	if s.frames == 0 {
		return 0
	}
	gap := now - s.frame.begun
	s.gaps.add(gap)
	usual := s.gaps.median
	if s.refresh != 0 && (s.gaps.count < 4 || (usual-s.refresh).Abs() < s.refresh/8) {
		usual = s.refresh
	}
	return s.lost.step(usual, gap)
}

func (s *Schedule) planOnGrid(now time.Duration) (f scheduledFrame) {
	usual := s.budget.drawing.median
	f.due = s.frame.due + s.refresh
	if late := now + usual - f.due; late > 0 {
		f.due += (late/s.refresh + 1) * s.refresh
		if s.pace == Smooth { // otherwise the caller may just have had no frame
			s.batch.upsets++
		}
	}
	f.planned = max(f.due-s.lead(usual), now)
	return f
}

// lead is how long before its refresh a frame begins. It also decides whether the frame has to queue.
func (s *Schedule) lead(usual time.Duration) time.Duration {
	needed := s.budget.allowance(s.refresh) + s.budget.margin()
	if !s.confirmed {
		// Only a call that blocks tells where the refreshes are, so the frame is ready while another still waits.
		s.queued = true
		if s.heldInSubmit { // the queue is a frame longer already
			return s.refresh + usual - s.budget.gpu.median + cushion
		}
		return s.refresh + usual + s.refresh/4
	}
	s.queued = needed > s.refresh || s.queued && needed > s.refresh-s.refresh/16
	if s.queued {
		return max(needed, s.refresh+usual+cushion)
	}
	period := max(int(sweepEvery/s.refresh), 2*sweepFrames)
	sweep := max(s.sinceSweep-(period-sweepFrames), 0)
	s.sinceSweep = (s.sinceSweep + 1) % period
	return needed + cushion + s.refresh*time.Duration(max(min(sweep, sweepFrames-sweep), 0))/sweepFrames
}
