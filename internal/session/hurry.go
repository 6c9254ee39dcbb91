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

// hurrying is false once the door has dropped the speed, whatever made it.
func (p *Pace) hurrying() bool { return p.fastForward.hurries && p.door.Speed() > promote.Normal }

func (p *Pace) hurrySpeed() promote.Speed {
	if p.session.world.Marching() {
		return marchingSpeed
	}
	return standingSpeed
}

// hurry is the fast-forward of a person's order. It also ends at the calendar's next date.
// A script keeps its own count of turns, so it is not hurried.
func (p *Pace) hurry() {
	w := p.session.world
	if !p.session.config.Live || !p.busy() || p.door.SetSpeed(p.situation(), p.hurrySpeed()) != nil {
		return
	}
	p.door.EndRest()
	p.Resume()
	p.fastForward = fastForward{on: true, hurries: true, busy: true, inDanger: w.InDanger()}
	p.findNextDate()
}

// findNextDate is called each day, since the order's own meals and bread move some dates.
func (p *Pace) findNextDate() {
	f := &p.fastForward
	p.dates = p.session.world.AppendDates(p.dates[:0])
	f.day, f.next = p.session.world.Tick().Day(), sim.Date{}
	for _, date := range p.dates {
		if date.Kind != sim.FoodDate { // Going hungry is bad news, which ends a hurry anyway.
			f.next = date
			return
		}
	}
}

// reviewHurry follows each step of a hurry. It reports whether the speed has changed.
func (p *Pace) reviewHurry() (changed bool) {
	f, now := &p.fastForward, p.session.world.Tick()
	switch {
	case p.session.deciding(): // The hurry may go on after the answer.
		return true
	case !p.hurrying():
		*f = fastForward{}
		return true
	case f.next.At != 0 && now >= f.next.At:
		f.interrupted = true
		if f.next.Kind == sim.SeasonDate {
			p.session.host.Notify(Notice{Text: f.next.What + ". " + f.next.Detail})
		}
	case now.Day() != f.day:
		p.findNextDate()
	}
	if p.reviewFastForward() {
		return true
	}
	speed := p.hurrySpeed()
	return speed != p.door.Speed() && p.door.SetSpeed(p.situation(), speed) == nil
}

// answered takes up the hurry that a decision broke into, unless the answer has brought something that needs the player.
func (p *Pace) answered() {
	if p.fastForward.hurries && !p.fastForward.interrupted && !p.session.world.InDanger() {
		p.hurry()
	}
}
