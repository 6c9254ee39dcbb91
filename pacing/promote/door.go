// Package promote is the one door through which a loop that runs a step a turn
// buys more steps.
//
// There are two buyers. Fast-forward multiplies, and carries its fraction
// exactly. Rest runs [RestSteps] a turn in place of the multiplier, until its
// goal is reached. Permission is never stored: each call is handed the
// [Situation], and one that does not allow promotion wipes every aim, so that no
// other code has to remember to reset the speed.
package promote

import (
	"errors"
	"fmt"
)

// Speed is a multiplier in thousandths.
type Speed int

// The range of speeds.
const (
	MinSpeed Speed = 10
	Normal   Speed = 1000
	MaxSpeed Speed = 128 * Normal
)

// RestSteps is the number of steps in a turn of rest.
const RestSteps = 128

// Reasons for which the door refuses.
var (
	ErrNotAllowed = errors.New("time cannot be hurried here")
	ErrRested     = errors.New("already fully rested")
	ErrPast       = errors.New("that moment has passed")
)

// Situation is what the game is like right now. Work it out afresh for each call.
type Situation struct {
	World   uint64 // changes whenever the world is replaced; aims die with their world
	Allowed bool   // whether more steps may be bought here
	Paused  bool   // no step runs, and the aims are kept
	Rested  bool   // a rest has nothing left to gain
	Now     uint64 // the game's own clock, in any unit; only an aimed rest reads it
}

// Buyer says who decided a turn's step count.
type Buyer uint8

// The buyers.
const (
	Nobody Buyer = iota
	FastForward
	SlowMotion
	Rest
)

var buyerNames = map[Buyer]string{
	Nobody: "nobody", FastForward: "fast-forward", SlowMotion: "slow motion", Rest: "rest",
}

// String names the buyer for a HUD.
func (b Buyer) String() string {
	if name, known := buyerNames[b]; known {
		return name
	}
	return fmt.Sprintf("Buyer(%d)", uint8(b))
}

// Door holds all the state of promotion. The zero value runs one step a turn.
type Door struct {
	world   uint64
	extra   Speed // the multiplier less Normal
	carry   Speed
	resting bool
	until   uint64 // the Now at which the rest ends; 0 if it ends on Rested
}

// PromoteTurnTicks returns the most steps that this turn may run. Call it once
// a turn, and stop early when [Door.Lapsed] says so.
func (d *Door) PromoteTurnTicks(s Situation) int {
	d.Review(s)
	switch {
	case s.Paused:
		return 0
	case d.resting:
		return RestSteps
	}
	owed := d.carry + d.Speed()
	d.carry = owed % Normal
	return int(owed / Normal)
}

// Lapsed reports, after a step, whether the turn must stop stepping: the rest
// has ended, permission is gone, or the game has paused.
func (d *Door) Lapsed(s Situation) bool {
	wasResting := d.resting
	world := d.world
	d.Review(s)
	return !s.Allowed || s.Paused || s.World != world || wasResting && !d.resting
}

// Review drops the aims that s does not allow. Call it after every command, so
// that a refusal that begins and ends between two turns still counts.
func (d *Door) Review(s Situation) {
	if !s.Allowed || s.World != d.world {
		*d = Door{world: s.World}
	}
	if d.until == 0 && s.Rested || d.until != 0 && s.Now >= d.until {
		d.EndRest()
	}
}

// SetSpeed aims at a multiplier. During a rest it applies once the rest is over.
func (d *Door) SetSpeed(s Situation, speed Speed) error {
	d.Review(s)
	if speed < MinSpeed || speed > MaxSpeed {
		return fmt.Errorf("a speed of %g is outside 0.01 to 128", float64(speed)/float64(Normal))
	}
	if !s.Allowed && speed != Normal {
		return ErrNotAllowed
	}
	d.extra = speed - Normal
	return nil
}

// StartRest aims at resting until the situation is Rested.
func (d *Door) StartRest(s Situation) error {
	d.Review(s)
	switch {
	case !s.Allowed:
		return ErrNotAllowed
	case s.Rested:
		return ErrRested
	}
	d.resting = true
	d.until = 0
	return nil
}

// StartRestUntil aims at resting until the situation's Now reaches a moment, Rested or not.
func (d *Door) StartRestUntil(s Situation, moment uint64) error {
	d.Review(s)
	switch {
	case !s.Allowed:
		return ErrNotAllowed
	case moment <= s.Now:
		return ErrPast
	}
	d.resting = true
	d.until = moment
	return nil
}

// EndRest gives up the rest, if there is one, and returns to the multiplier.
func (d *Door) EndRest() {
	d.resting = false
	d.until = 0
}

// Resting reports whether a rest is under way.
func (d *Door) Resting() bool { return d.resting }

// RestsUntil is the moment at which the rest is aimed, or 0.
func (d *Door) RestsUntil() uint64 { return d.until }

// Speed is the multiplier aimed at.
func (d *Door) Speed() Speed { return Normal + d.extra }

// Carry is the part of the next step that has been bought already, from 0 to just under Normal.
// A picture that lags by the rest of that step moves evenly at any speed.
func (d *Door) Carry() Speed { return d.carry }

// Buyer says who will decide the next turn's step count.
func (d *Door) Buyer() Buyer {
	switch {
	case d.resting:
		return Rest
	case d.extra > 0:
		return FastForward
	case d.extra < 0:
		return SlowMotion
	}
	return Nobody
}
