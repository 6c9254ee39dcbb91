package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

const fastSpeed = 4 * promote.Normal

// fastForward is the speed of the key and the button. Unlike the simspeed command's, it ends when the player is needed.
type fastForward struct {
	on          bool
	busy        bool // with a march or a rest, when last looked at
	inDanger    bool // likewise
	interrupted bool // by news
	hurries     bool // It is an order's.
}

func needsPlayer(n sim.Note) bool {
	return noteTemplates[n.Kind].tone == Warning || n.Kind == sim.WonNote
}

func (p *Pace) busy() bool {
	return p.session.world.Player().RouteLeft > 0 || p.session.routes.march != nil || p.door.Resting() || p.underOrder()
}

// FastForward hurries until the march or the rest is over, or there is danger or bad news.
// A replay's viewer just hurries.
func (p *Pace) FastForward() error {
	if p.mayHurry() {
		p.hurry()
		return nil
	}
	err := p.SetSpeed(command.Command{Speed: fastSpeed})
	if err == nil && p.session.isOwnGame() {
		p.fastForward = fastForward{on: true, busy: p.busy(), inDanger: p.session.world.InDanger()}
	}
	return err
}

// reviewSpeed follows each step, and reports whether the turn has to end because the speed has changed.
func (p *Pace) reviewSpeed() (changed bool) {
	if p.fastForward.hurries {
		return p.reviewHurry()
	}
	return p.fastForward.on && p.reviewFastForward()
}

// reviewFastForward reports whether it has just ended the fast-forward.
func (p *Pace) reviewFastForward() (ended bool) {
	f, busy := &p.fastForward, p.busy()
	inDanger := f.inDanger
	if p.session.world.Tick()%16 == 0 { // Asking may look at every party, and those think only once in 32 ticks.
		inDanger = p.session.world.InDanger()
	}
	ended = f.interrupted || f.busy && !busy || inDanger && !f.inDanger
	f.busy, f.inDanger = busy, inDanger
	if ended {
		p.session.report(p.SetSpeed(command.Command{Speed: promote.Normal}))
	}
	return ended
}
