package session

import (
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// A walker marches for about three eighths of a year, which takes 13 minutes at marchingSpeed.
// The camps and the nights take 80 seconds more. That leaves 100 minutes of two hours for the stops.
const (
	marchingSpeed = 8 * promote.Normal
	standingSpeed = promote.MaxSpeed
)

func (p *Pace) underOrder() bool { return p.session.world.StandingOrder() != sim.OrderInfo{} }

// mayHurry reports whether a person's order stands: to travel, to press on or to wait.
func (p *Pace) mayHurry() bool {
	s := p.session
	if !s.config.Live || !s.isOwnGame() {
		return false
	}
	return p.underOrder() || s.routes.manner.hurries && s.world.Player().RouteLeft > 0
}

// hurrying is false once the door has dropped the speed, whatever made it.
func (p *Pace) hurrying() bool { return p.fastForward.hurries && p.door.Speed() > promote.Normal }

func (p *Pace) hurrySpeed() promote.Speed {
	if p.session.world.Marching() {
		return marchingSpeed
	}
	return standingSpeed
}

// hurry is the fast-forward of a person's order. A script keeps its own count of turns, so it is not hurried.
func (p *Pace) hurry() {
	if !p.mayHurry() || p.door.SetSpeed(p.situation(), p.hurrySpeed()) != nil {
		return
	}
	p.door.EndRest()
	p.Resume()
	p.fastForward = fastForward{on: true, hurries: true, busy: true, inDanger: p.session.world.InDanger()}
}

// reviewHurry follows each step of a hurry. It reports whether the speed has changed.
func (p *Pace) reviewHurry() (changed bool) {
	switch {
	case p.session.deciding(): // The hurry may go on after the answer.
		return true
	case !p.hurrying():
		p.fastForward = fastForward{}
		return true
	case p.reviewFastForward():
		return true
	}
	speed := p.hurrySpeed()
	return speed != p.door.Speed() && p.door.SetSpeed(p.situation(), speed) == nil
}

// answered takes up the hurry that a decision broke into, unless what came of it needs the player.
func (p *Pace) answered() {
	if p.fastForward.hurries && !p.fastForward.interrupted && !p.session.world.InDanger() {
		p.hurry()
	}
}
