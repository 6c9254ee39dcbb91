package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Floor is where bodies can go: clear of deep water, props and fixtures. One who is inside a fixture may walk out.
type Floor struct {
	Map  *land.Map
	Home Home
}

func (f Floor) walled(p land.Pos) bool { return f.Home.walled(f.Map, p) }

// Free reports whether a body can be at p.
func (f Floor) Free(p land.Pos) bool { return Free(f.Map, p) && !f.walled(p) }

// Slide moves a body as far along a step as it can go. At a wall it takes the longest part that runs along it.
func (f Floor) Slide(from land.Pos, step fixed.Vec) land.Pos {
	to := Slide(f.Map, from, step)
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

// Clearing returns p, or a clear spot near it in the same cell.
func (f Floor) Clearing(p land.Pos) land.Pos {
	spot := Clearing(f.Map, p)
	inwards := fixed.Resized(spot.To(p.Cell().Centre()), 4*tile)
	for tries := 0; f.walled(spot); tries++ {
		if tries == 16 {
			return p.Cell().Centre()
		}
		p = p.Plus(inwards)
		spot = Clearing(f.Map, p)
	}
	return spot
}
