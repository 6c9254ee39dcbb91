package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim/clock"
)

// Pace decides how many steps a turn runs: it owns the door, the player's pause, fast-forward and rest.
type Pace struct {
	session     *Session
	door        promote.Door
	pause       pause
	fastForward fastForward
	warnedOfInn clock.Tick // when the player was last told that a room is too dear
}

// pause is the player's own pause. The other reasons to pause are derived.
type pause struct {
	on         bool
	turnsUntil uint64 // left of a step command
}

// sleepOffDefeat rests until a senseless player wakes, since they could only wait.
func (p *Pace) sleepOffDefeat() {
	defeat := p.session.world.Defeat()
	if defeat.Senseless && p.session.isOwnGame() && !p.door.Resting() && !p.session.State().Paused() {
		p.session.report(p.door.StartRestUntil(p.situation(), uint64(defeat.Wakes)))
	}
}

// StepLag is by how much of a step a picture has to lag to move evenly. It is 0 unless turns differ in their steps.
func (p *Pace) StepLag() float32 {
	if state := p.session.State(); state.Paused() || state.Resting || state.Speed%promote.Normal == 0 {
		return 0
	}
	return 1 - float32(p.door.Carry())/float32(promote.Normal)
}

// situation is worked out afresh each time the door is asked.
func (p *Pace) situation() promote.Situation {
	state := p.session.State()
	return promote.Situation{
		World: p.session.worlds, Allowed: !state.Menu && p.session.driver.mayFastForward(), Paused: state.Paused(),
		Rested: p.session.world.Rested(), Now: uint64(p.session.world.Tick()),
	}
}

// Review cancels a speed or a rest that is no longer allowed. Call it when the ModalState has changed.
func (p *Pace) Review() { p.door.Review(p.situation()) }

// SetSpeed asks the door for a multiplier.
func (p *Pace) SetSpeed(c command.Command) error {
	if err := p.door.SetSpeed(p.situation(), c.Speed); err != nil {
		return command.Refused(err)
	}
	p.fastForward = fastForward{}
	p.session.markPlayed()
	return nil
}

// Pause also ends a rest.
func (p *Pace) Pause() {
	p.pause = pause{on: true}
	p.door.EndRest()
}

// Resume ends the player's pause.
func (p *Pace) Resume() { p.pause = pause{} }

// RunTurns lets some turns run, and then pauses.
func (p *Pace) RunTurns(c command.Command) error {
	p.pause = pause{turnsUntil: max(c.N, 1)}
	p.session.markPlayed()
	return nil
}

func (p *Pace) countDownSingleSteps() {
	if p.pause.turnsUntil == 0 || p.session.State().Paused() {
		return
	}
	p.pause.turnsUntil--
	if p.pause.turnsUntil == 0 {
		p.Pause()
	}
}
