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

func (p *player) way() travel.Way { return travel.Way{Cells: p.Route, LastFirst: true} }

// march follows the route for one tick, and reports whether that brought the player to its end.
func (p *player) march(m *land.Map, gait travel.Gait, r rules) (arrived bool) {
	from, marching := p.Pos, len(p.Route) > 0
	rest, stop := p.Follow(m, p.way(), gait)
	p.Route = rest.Cells
	p.Moved = p.Pos != from
	arrived = marching && len(p.Route) == 0 && stop != travel.Blocked
	if stop == travel.Spent && !arrived && !r.Dropped() {
		p.halt()
	}
	return arrived
}

func (p *player) recover(gait travel.Gait) {
	if p.Health > 0 && !p.Moved {
		p.Recover(gait, 1)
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
