package session

import (
	"tickmarch/internal/command"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var errHungry = command.Refuse("the hungry do not heal: buy rations in any settlement")

// minutesUntil is how long a command's rest lasts: until the clock next shows its reading, or 0 for until rested.
func (p *Pace) minutesUntil(c command.Command) uint64 {
	if !c.Given {
		return 0
	}
	now := p.session.world.Tick()
	shown := uint64(now.Hour()*60 + now.Minute())
	return (c.N+clock.MinutesPerDay-1-shown)%clock.MinutesPerDay + 1
}

func (p *Pace) startRest(minutes uint64) error {
	if minutes > 0 {
		end := p.session.world.Tick().AfterMinutes(minutes)
		return command.Refused(p.door.StartRestUntil(p.situation(), uint64(end)))
	}
	err := p.door.StartRest(p.situation())
	if err == promote.ErrRested && p.session.world.Hungry() {
		return errHungry
	}
	return command.Refused(err)
}

// Rest halts a march. A walker who is in camp already keeps the route.
func (p *Pace) Rest(c command.Command) error {
	if p.session.world.Campaign().Camped {
		return p.Camp(c)
	}
	return p.restHere(c)
}

func (p *Pace) restHere(c command.Command) error {
	if p.door.Resting() && !c.Given {
		return nil
	}
	if err := p.startRest(p.minutesUntil(c)); err != nil {
		return err
	}
	p.Resume()
	p.session.markPlayed()
	return p.session.Halt()
}

// Camp starts a rest after which the march goes on. Without a march, it is an ordinary rest.
func (p *Pace) Camp(c command.Command) error {
	if p.session.world.Mode() != sim.Campaign || p.session.world.Player().RouteLeft == 0 {
		return p.restHere(c)
	}
	minutes := p.minutesUntil(c)
	if err := p.startRest(minutes); err != nil {
		return err
	}
	p.Resume()
	p.session.routes.cancel()
	return p.session.Apply(sim.Command{Op: sim.Camp, X: int32(minutes)})
}

// RestUntilDawn also rents a room if the cart is exposed to thieves and there is an inn.
// A person who cannot pay for one is told so, and has to ask again.
func (p *Pace) RestUntilDawn() error {
	room := sim.Command{Op: sim.Lodge}
	_, atInn := p.session.world.Market()
	exposed, noRoom := p.session.world.Campaign().Exposed, p.session.world.Check(room)
	warned := p.warnedOfInn != 0 && p.session.world.Tick() < p.warnedOfInn.AfterMinutes(120)
	if exposed && atInn && noRoom.Refused() && p.session.config.Live && !warned {
		p.warnedOfInn = p.session.world.Tick()
		return command.Refuse("no room at the inn: " + noRoom.Error() + ". Ask again to sleep outdoors")
	}
	if err := p.Camp(command.CampUntilDawn); err != nil || !exposed {
		return err
	}
	if noRoom.Refused() {
		p.session.host.Notify(Notice{Text: "You sleep outdoors, where thieves may find the cart."})
		return nil
	}
	return p.session.Apply(room)
}

// Wake ends a rest.
func (p *Pace) Wake() { p.door.EndRest() }

// restInCamp starts a rest when a person's walker drops, since they could only wait.
func (p *Pace) restInCamp() {
	switch end := p.session.world.Campaign().CampEnd; {
	case !p.session.config.Live || !p.session.isOwnGame() || p.pause.on || p.hurrying():
	case end == 0:
		p.session.report(p.startRest(0))
	default:
		p.session.report(command.Refused(p.door.StartRestUntil(p.situation(), uint64(end))))
	}
}
