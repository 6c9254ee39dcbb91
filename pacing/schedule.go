package pacing

import (
	"fmt"
	"time"
)

// LatePolicy is a beat's answer to a late turn. Under none does a turn start before it is due.
type LatePolicy int

// The policies.
const (
	Delay   LatePolicy = iota // the default: a turn is due one period after the last one started
	Skip                      // turns stay on a fixed grid; a turn that is a whole period overdue is dropped
	CatchUp                   // turns stay on the grid; overdue ones run at once, up to a limit (250 ms by default)
)

// String returns the constant's name.
func (p LatePolicy) String() string {
	if name, known := policyNames[p]; known {
		return name
	}
	return fmt.Sprintf("LatePolicy(%d)", int(p))
}

var policyNames = map[LatePolicy]string{Delay: "Delay", Skip: "Skip", CatchUp: "CatchUp"}

const defaultCatchUpLimit = 250 * time.Millisecond

// schedule says when turns are due. It reads no clock.
type schedule struct {
	rate    Rate
	policy  LatePolicy
	limit   time.Duration // of CatchUp
	started bool
	last    time.Duration // when the current turn started
	anchor  instant       // the next turn is due one period after this
}

func (s *schedule) setRate(rate Rate) (changed bool) {
	changed = !rate.equals(s.rate)
	s.anchor = s.anchor.under(s.rate, rate)
	s.rate = rate
	return changed
}

// forgive moves the grid so that the next turn is not overdue.
func (s *schedule) forgive(now time.Duration) {
	if s.next().reading() < now {
		s.anchor = instant{whole: now - s.rate.period()}
	}
}

// begin lays the grid through a reading.
func (s *schedule) begin(at instant) {
	s.started = true
	s.last = at.reading()
	s.anchor = at
}

func (s *schedule) next() instant { return s.anchor.after(1, s.rate) }

// drop gives up the turns that are too far overdue to run, and counts them. The last that is due always runs.
func (s *schedule) drop(now time.Duration) (turns int64) {
	overdue := now - s.next().reading()
	if s.policy == Delay || overdue <= 0 {
		return 0
	}
	turns = s.rate.turnsIn(overdue)
	if s.policy == CatchUp && overdue <= s.limit {
		return 0
	}
	if s.policy == CatchUp {
		turns = min(turns, s.rate.turnsIn(overdue-s.limit-1)+1)
	}
	s.anchor = s.anchor.after(turns, s.rate)
	return turns
}

// start begins the turn that was due at an instant.
func (s *schedule) start(due instant, now time.Duration) {
	s.last = now
	s.anchor = due
	if s.policy == Delay {
		s.anchor = instant{whole: now}
	}
}
