package maptile

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// reach is the stretch of a river in one cell.
type reach struct {
	cell    sim.Cell
	flow    int         // the way out, as for sim.Neighbour
	bend    paint.Point // what the curve is drawn towards, from the cell's centre
	width   float32     // in cells, where it leaves
	drained int         // river cells, from here up to every spring
	phase   float32     // of the meander
	bridged bool
	feeders []*reach
	stem    *reach // the largest feeder, or nil at a spring
	next    *reach // nil at a mouth
}

// rivers holds the course of every river. It is worked out for the whole map, so tiles agree at their edges.
type rivers map[sim.Cell]*reach

func traceRivers(worldMap *sim.Map) rivers {
	all := rivers{}
	var reaches []*reach
	for c := range sim.Cell(sim.MapSide * sim.MapSide) {
		if info := worldMap.At(c); info.Terrain == sim.River {
			all[c] = &reach{cell: c, flow: int(info.Flow & 7), bridged: info.Roads != 0}
			reaches = append(reaches, all[c])
		}
	}
	for _, r := range reaches {
		r.next = all[sim.Neighbour(r.cell, r.flow)]
		if r.next != nil {
			r.next.feeders = append(r.next.feeders, r)
		}
	}
	for _, r := range reaches {
		if r.next == nil {
			r.gather()
		}
	}
	// Pulled taut, a staircase of cells becomes a slope; the meander then bends what is straight.
	for range 4 {
		for _, r := range reaches {
			r.relax(0.6)
		}
	}
	swings := make([]paint.Point, len(reaches))
	for i, r := range reaches {
		swings[i] = r.swing()
	}
	for i, r := range reaches {
		r.moveTo(r.bend.Mul(0.85).Add(swings[i]))
	}
	for _, r := range reaches {
		r.relax(0.2)
	}
	return all
}

// gather works out what a reach and all above it take from upstream.
func (r *reach) gather() {
	r.drained = 1
	for _, feeder := range r.feeders {
		feeder.gather()
		r.drained += feeder.drained
		if r.stem == nil || feeder.drained > r.stem.drained {
			r.stem = feeder
		}
	}
	r.width = 0.08 + 0.8*mathf.Sqrt(float32(r.drained)/float32(r.drained+120))
	if r.next == nil { // an estuary
		r.width *= 1.35
	}
	if r.stem != nil {
		// A broad river bends more slowly.
		r.phase = r.stem.phase + 1.35 - 0.6*r.width + 0.5*mathf.Noise(float32(r.cell.X())/4, float32(r.cell.Y())/4)
	}
}

// above and below are the bends next to this one, from this cell's centre.
func (r *reach) above() paint.Point {
	if r.stem == nil {
		return r.bend.Sub(compass[r.flow])
	}
	return r.stem.bend.Sub(compass[r.stem.flow])
}

func (r *reach) below() paint.Point {
	if r.next == nil {
		return compass[r.flow]
	}
	return r.next.bend.Add(compass[r.flow])
}

func (r *reach) relax(share float32) { r.moveTo(r.bend.Mix(r.above().Mix(r.below(), 0.5), share)) }

func (r *reach) swing() paint.Point {
	along := r.below().Sub(r.above())
	sin, _ := mathf.SinCos(r.phase)
	return pt(-along.Y, along.X).Mul(0.42 * sin / (along.Len() + 1e-6))
}

// moveTo keeps the bend in its cell, the water off a road in the next, and the river square to a bridge.
func (r *reach) moveTo(p paint.Point) {
	room := min(0.42, 0.74-r.width/2)
	r.bend = pt(min(max(p.X, -room), room), min(max(p.Y, -room), room))
	if r.bridged {
		r.bend = paint.Point{}
	}
	if r.next != nil && r.next.bridged {
		r.alignWith(r.flow)
	}
	for _, feeder := range r.feeders {
		if feeder.bridged {
			r.alignWith(feeder.flow)
		}
	}
}

func (r *reach) alignWith(way int) {
	r.bend.X *= compass[way].X * compass[way].X
	r.bend.Y *= compass[way].Y * compass[way].Y
}

// channel is a curve of water, from a cell's centre.
type channel struct {
	from, via, to      paint.Point
	fromWidth, toWidth float32
}

func (c channel) at(t float32) (middle paint.Point, width float32) {
	return c.from.Mix(c.via, t).Mix(c.via.Mix(c.to, t), t), mathf.Lerp(c.fromWidth, c.toWidth, t)
}

// eachChannel visits the curves of a reach. They end halfway between two bends, so each leaves as the next arrives.
func (r *reach) eachChannel(visit func(channel)) {
	out := r.bend.Mix(r.below(), 0.5)
	if r.stem == nil {
		visit(channel{r.bend.Mix(r.above(), 0.3), r.bend, out, 0.03, r.width})
	}
	for _, feeder := range r.feeders {
		in := r.bend.Mix(feeder.bend.Sub(compass[feeder.flow]), 0.5)
		visit(channel{in, r.bend, out, feeder.width, r.width})
	}
	if r.next == nil { // the mouth flares
		visit(channel{out, out.Mix(r.below(), 0.5), r.below().Mul(1.1), r.width, r.width*1.3 + 0.4})
	}
}
