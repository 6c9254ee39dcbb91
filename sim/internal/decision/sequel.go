package decision

import "tickmarch/sim/clock"

// Outcome is what is lost and won at one moment.
type Outcome struct{ Price, Gain Stake }

// Sequel is what will come of an answer on a later day. The zero value is none.
type Sequel struct {
	At         clock.Tick
	Odds       int    // of Then, in percent. If it depends on a work, it is 0 or 100, by what will stand on the day.
	With       string // that work, as in "a dry granary"; or empty
	Then, Else Outcome
}
