package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

// floor is where bodies can go. Fixtures are only seen, unless Solid is set.
type floor struct {
	Map   *land.Map
	Solid bool
}

func (f floor) walled(p land.Pos) bool { return f.Solid && walled(f.Map, p) }

// Free reports whether a body can be at p.
func (f floor) Free(p land.Pos) bool { return ground.Free(f.Map, p) && !f.walled(p) }

// Slide moves a body as far along a step as it can go. At a wall it takes the longest part that runs along it.
func (f floor) Slide(from land.Pos, step fixed.Vec) land.Pos {
	to := ground.Slide(f.Map, from, step)
	if !f.walled(to) || f.walled(from) {
		return to
	}
	sum, difference := (step.X+step.Y)/2, (step.X-step.Y)/2
	var best fixed.Vec
	for _, part := range [...]fixed.Vec{{X: step.X}, {Y: step.Y}, {X: sum, Y: sum}, {X: difference, Y: -difference}} {
		if part.Len() > best.Len() && f.Free(from.Plus(part)) {
			best = part
		}
	}
	return from.Plus(best)
}

// Skirt is Slide for a body that finds no path: it turns right until the way is free, and so gets round a fixture.
func (f floor) Skirt(from land.Pos, step fixed.Vec) land.Pos {
	to := ground.Slide(f.Map, from, step)
	if !f.walled(to) || f.walled(from) {
		return to
	}
	const cosine = 181 // of an eighth of a turn, in 256ths
	for range 3 {
		step = fixed.Vec{X: (step.X - step.Y) * cosine / 256, Y: (step.X + step.Y) * cosine / 256}
		if f.Free(from.Plus(step)) {
			return from.Plus(step)
		}
	}
	return from
}

// Clearing returns p, or a clear spot near it in the same cell.
func (f floor) Clearing(p land.Pos) land.Pos {
	spot := ground.Clearing(f.Map, p)
	inwards := fixed.Resized(spot.To(p.Cell().Centre()), 4*tile)
	for tries := 0; f.walled(spot); tries++ {
		if tries == 16 {
			return p.Cell().Centre()
		}
		p = p.Plus(inwards)
		spot = ground.Clearing(f.Map, p)
	}
	return spot
}
