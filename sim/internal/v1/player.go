package v1

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
	"tickmarch/sim/internal/v1/realm"
)

// Player is the walker on the map.
type Player struct {
	below.Vitals
	Route     []land.Cell // still to be marched, the next cell last
	Cell      land.Cell   // where the last count of time-in-cell found the player
	InCell    clock.Tick
	SafeUntil clock.Tick
}

func (p *Player) describe(c *codec.Codec) {
	p.Walker.Describe(c)
	codec.Int(c, &p.Health)
	codec.Int(c, &p.Mana)
	codec.Bool(c, &p.Moved)
	codec.Slice(c, &p.Route, maxRoute, codec.Int)
	codec.Int(c, &p.Cell)
	codec.Int(c, &p.InCell)
	codec.Int(c, &p.SafeUntil)
}

func (p *Player) halt() { p.Route = p.Route[:0] }

// march follows the route for one tick, and reports whether that brought the player to its end.
func (p *Player) march(m *land.Map, gait travel.Gait, r rules) (arrived bool) {
	from := p.Pos
	time := gait.Pace
	stop := travel.Arrived
	for stop == travel.Arrived && len(p.Route) > 0 && !gait.Still() {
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

func (p *Player) drop(arrived bool, r rules) {
	keepsRoute := r.Dropped()
	if arrived || !keepsRoute {
		p.halt()
	}
}

func (p *Player) recover(ticks int32) {
	if p.Health > 0 && !p.Moved {
		travel.Recover(&p.Health, travel.FullHealth, ticks)
		travel.Recover(&p.Mana, travel.FullMana, ticks)
		travel.Recover(&p.Stamina, travel.FullStamina, ticks)
	}
	p.Moved = false
}

func (p *Player) countTimeInCell(now clock.Tick) {
	if now%realm.ThinkTicks != 0 {
		return
	}
	p.InCell += realm.ThinkTicks
	if p.Cell != p.Pos.Cell() {
		p.Cell = p.Pos.Cell()
		p.InCell = 0
	}
}
