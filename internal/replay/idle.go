package replay

import "tickmarch/sim"

// Release e3914a4 gave a person's world an idle command before each step below, and did not record it. A script's
// world got none, nor did a person's while they walked by the console. A file does not say which it holds. The
// command rarely matters, so when it does, playback tries it on a copy and asks the next checkpoint.

// idling says whether playback gives the idle command, up to the next checkpoint.
type idling struct {
	given bool
	until int // the index of the checkpoint's record
}

// idleMatters returns the game if the idle command would change it now.
func (p *Player) idleMatters() (*sim.OldWorld, bool) {
	old, isOld := p.game.(*sim.OldWorld)
	return old, isOld && old.IdleMatters()
}

// supplyIdle comes before each step.
func (p *Player) supplyIdle() {
	old, matters := p.idleMatters()
	if !matters {
		return
	}
	if p.next > p.idle.until {
		p.idle = p.tryIdling(old)
	}
	if p.idle.given {
		old.Idle()
	}
}

// tryIdling assumes that a recording with no further checkpoint is a person's, since crashes leave those.
func (p *Player) tryIdling(old *sim.OldWorld) idling {
	until := p.next
	for until < len(p.records) && !p.records[until].endsStretch() {
		until++
	}
	answer := idling{given: true, until: until}
	if until == len(p.records) || p.records[until].kind != checkpointRecord {
		return answer
	}
	upToCheckpoint := *p.Recording
	upToCheckpoint.records = p.records[:until+1]
	trial := Player{Recording: &upToCheckpoint, game: old.Clone(), step: p.step, next: p.next, idle: answer}
	answer.given = trial.playOut() == nil
	return answer
}

func (r record) endsStretch() bool {
	return r.kind == checkpointRecord || r.kind == seedRecord || r.kind == saveRecord
}

func (p *Player) playOut() (err error) {
	for err == nil && !p.Over() {
		err = p.Step()
	}
	return err
}

// idledBefore reports whether a checkpoint was taken after the idle command, as when a paused game was quit.
// If so it gives the command.
func (p *Player) idledBefore(recorded []byte) bool {
	old, matters := p.idleMatters()
	if !matters {
		return false
	}
	trial := old.Clone()
	trial.Idle()
	if (&Player{game: trial}).differences(recorded) != nil {
		return false
	}
	old.Idle()
	return true
}
