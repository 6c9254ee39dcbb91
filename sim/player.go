package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
)

type player struct {
	below.Vitals
	Route     []Cell // still to be marched, the next cell last
	Cell      Cell   // where the last count of time-in-cell found the player
	InCell    clock.Tick
	SafeUntil clock.Tick
}

func (p *player) describe(c *codec.Codec) {
	p.Walker.Describe(c)
	codec.Int(c, &p.Health)
	codec.Int(c, &p.Mana)
	codec.Bool(c, &p.Moved)
	codec.Slice(c, &p.Route, MaxRoute, codec.Int)
	codec.Int(c, &p.Cell)
	codec.Int(c, &p.InCell)
	codec.Int(c, &p.SafeUntil)
}

func (p *player) halt() { p.Route = p.Route[:0] }

// march follows the route for one tick, and reports whether that brought the player to its end.
func (p *player) march(m *land.Map, gait travel.Gait, r rules) (arrived bool) {
	from := p.Pos
	time := gait.Pace
	stop := travel.Arrived
	for stop == travel.Arrived && len(p.Route) > 0 && !gait.Camped {
		last := len(p.Route) - 1
		time, stop = p.Toward(m, p.Route[last], time, gait.Burden)
		arrived = last == 0 && p.Pos == p.Route[0].Centre() // even on the last of the stamina
		switch stop {
		case travel.Arrived:
			p.Route = p.Route[:last]
		case travel.Spent:
			p.drop(arrived, r)
		case travel.Blocked:
			p.halt()
		}
	}
	p.Moved = p.Pos != from
	return arrived
}

func (p *player) drop(arrived bool, r rules) {
	keepsRoute := r.Dropped()
	if arrived || !keepsRoute {
		p.halt()
	}
}

func (p *player) recover(ticks int32) {
	if p.Health > 0 && !p.Moved {
		travel.Recover(&p.Health, FullHealth, ticks)
		travel.Recover(&p.Mana, FullMana, ticks)
		travel.Recover(&p.Stamina, FullStamina, ticks)
	}
	p.Moved = false
}

func (p *player) countTimeInCell(now clock.Tick) {
	if now%realm.ThinkTicks != 0 {
		return
	}
	p.InCell += realm.ThinkTicks
	if p.Cell != p.Pos.Cell() {
		p.Cell = p.Pos.Cell()
		p.InCell = 0
	}
}
