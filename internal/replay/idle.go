package replay

import "tickmarch/sim"

// Release e3914a4 gave a person's world an idle command before each step below, and did not record it. A script's
// world got none, nor did a person's while they walked by the console. A file does not say which it holds. The
// command rarely matters, so when it does, playback tries it on a copy and asks the next checkpoint.

// idling says whether playback gives the idle command, up to the next checkpoint.
type idling struct {
	given bool
	until int64 // the offset of the checkpoint's record
}

// idleMatters returns the game if the idle command would change it now.
func (p *Player) idleMatters() (*sim.OldWorld, bool) {
	old, isOld := p.game.(oldGame)
	return old.OldWorld, isOld && old.IdleMatters()
}

// supplyIdle comes before each step.
func (p *Player) supplyIdle() {
	old, matters := p.idleMatters()
	if !matters {
		return
	}
	if p.next.at > p.idle.until {
		p.idle = p.tryIdling()
	}
	if p.idle.given {
		old.Idle()
	}
}

// tryIdling assumes that a recording with no further checkpoint is a person's, since crashes leave those.
// It assumes the same of a file that can no longer be read, which playback reports when it gets there.
func (p *Player) tryIdling() idling {
	until := p.next
	for until.kind != 0 && until.kind != checkpointRecord && !until.kind.beginsWorld() {
		until, _ = p.in.after(until)
	}
	if until.kind == 0 {
		return idling{given: true, until: p.size}
	}
	answer := idling{given: true, until: until.at}
	if until.kind != checkpointRecord {
		return answer
	}
	upToCheckpoint := *p.Recording
	upToCheckpoint.length = until.step
	trial := Player{Recording: &upToCheckpoint, moment: p.clone(), in: reader{file: p.file, size: until.end()}}
	trial.idle = answer
	answer.given = trial.playOut() == nil
	return answer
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
	if (&Player{moment: moment{game: oldGame{trial}}}).differences(recorded) != nil {
		return false
	}
	old.Idle()
	return true
}
