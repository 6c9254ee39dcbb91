package fighter

import (
	"errors"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Result is how a fight ended.
type Result struct {
	Won, Died       bool // neither, if the bot gave up
	Health, Stamina sim.Points
	Steps           clock.Steps
}

// Play is [Fight] straight on a world.
func Play(w *sim.World, style Style) Result {
	start := w.Steps()
	Fight(w, style, w.Apply, w.Step)
	p, down := w.Player(), w.Dead() || w.Defeat().Senseless
	return Result{
		Won: !down && w.Avatar().Ambushers == 0, Died: down,
		Health: p.Health, Stamina: p.Stamina, Steps: w.Steps() - start,
	}
}

// Trial brings a new campaign to an ambush by three bandits, and fights it.
func Trial(w *sim.World, style Style) (Result, error) {
	if err := Provoke(w, 3, w.Apply, w.Step); err != nil {
		return Result{}, err
	}
	return Play(w, style), nil
}

// Provoke has the player of a new campaign ambushed by exactly so many bandits, from 2 to 4, while at full health
// and with over half their stamina. It pays off any others.
// It gives only a player's commands, but unlike a player it knows where bands are.
func Provoke(w *sim.World, bandits int, apply func(sim.Command) error, step func()) error {
	const days = 10 // after which hunger would wound
	fit := func() bool { return w.Player().Health == sim.FullHealth && w.Player().Stamina > sim.FullStamina/2 }
	for end := w.Tick() + days*clock.TicksPerDay; w.Tick() < end && !w.Dead(); step() {
		var err error
		if w.Deciding() {
			if err := apply(sim.Command{Op: sim.Choose}); err != nil { // to fight
				return err
			}
		}
		switch {
		case w.Below() && w.Avatar().Ambushers == bandits && fit():
			return nil
		case w.Below():
			err = apply(sim.Command{Op: sim.Yield})
		case w.Player().RouteLeft > 0 && !fit():
			err = apply(sim.Command{Op: sim.Halt})
		case w.Player().RouteLeft == 0 && w.Rested() && w.Tick()%second == 0:
			err = marchOnBand(w, bandits, apply)
		}
		if err != nil {
			return err
		}
	}
	return errors.New("no such band came")
}

func marchOnBand(w *sim.World, strength int, apply func(sim.Command) error) error {
	from := w.Player().Pos
	goal, least := from.Cell(), int64(-1)
	for id := range w.Parties() {
		p := w.Party(id)
		wanted := p.Kind == sim.Bandits && p.Strength == strength && p.Errand != sim.Mustering
		if !wanted || !w.Map().Connected(from.Cell(), p.Drawn.Cell()) {
			continue
		}
		if far := from.To(p.Drawn).Len(); least < 0 || far < least {
			goal, least = p.Drawn.Cell(), far
		}
	}
	route := w.Map().Route(from.Cell(), goal)
	if goal == from.Cell() || len(route) == 0 {
		return nil
	}
	return apply(sim.Command{Op: sim.March, Route: route})
}
