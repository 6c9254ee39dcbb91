package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// The ground is cut into plots, each with at most one prop. A prop and a body
// that touches it both fit inside the plot, so a collision looks at one plot only.
const (
	PlotTiles  = 32
	plot       = PlotTiles * tile
	BodyRadius = tile * 3 / 2

	clearing = 16 * tile // around a spot to go down on
)

// PropKind is a kind of scenery.
type PropKind uint8

// The kinds of scenery.
const (
	Nothing PropKind = iota
	Oak
	Pine
	DeadTree
	Cactus
	Rock
	Haystack
	House
	Tower
	propKindCount
)

// propKinds holds the shape of each kind: a building is square and the rest round, thin unless bulky.
var propKinds = [propKindCount]struct{ building, bulky bool }{
	Rock: {bulky: true}, Haystack: {bulky: true}, House: {building: true}, Tower: {building: true},
}

// Prop is a piece of scenery.
type Prop struct {
	Kind    PropKind
	Pos     land.Pos
	Radius  int32  // of what cannot be walked through; for a building, half its side
	Variant uint16 // random bits for its looks
}

func (p Prop) building() bool { return propKinds[p.Kind].building }

// scenery lists, by terrain, two kinds of prop with the chance of each in a plot, in 256ths.
var scenery = [...][2]struct {
	kind   PropKind
	chance uint8
}{
	land.Open: {{Oak, 14}, {Rock, 7}}, land.Field: {{Haystack, 10}, {Oak, 2}}, land.Forest: {{Oak, 70}, {Pine, 90}},
	land.Snow:     {{Pine, 36}, {Rock, 12}},
	land.Desert:   {{Cactus, 14}, {Rock, 12}},
	land.Swamp:    {{DeadTree, 44}, {Oak, 14}},
	land.Mountain: {{Rock, 48}, {Pine, 22}},
	land.Village:  {{Oak, 22}, {Haystack, 8}},
	land.Town:     {{Oak, 20}, {Haystack, 4}},
}

// builtUp is how far a settlement's houses reach from its centre.
func builtUp(t land.Terrain) int32 {
	if t == land.Town {
		return 272 * tile
	}
	return 160 * tile
}

// candidate is the cheap half of PropAt: what would stand in the plot, if the ground allows.
func candidate(m *land.Map, p land.Pos) Prop {
	centre := land.Pos{X: p.X - p.X%plot + plot/2, Y: p.Y - p.Y%plot + plot/2}
	bits := fixed.Hash(m.Seed+18, centre.X, centre.Y)
	roll := uint8(bits)
	prop := Prop{Pos: centre, Variant: uint16(bits >> 48)}
	terrain := m.Terrain[centre.Cell()]
	off := centre.Cell().Centre().To(centre)
	if terrain.Settled() && fixed.Within(off, builtUp(terrain)) && roll >= 88 {
		prop.Kind = House
		prop.Radius = 10*tile + int32(bits>>8%(3*tile))
		if terrain == land.Town && roll >= 244 {
			prop.Kind = Tower
			prop.Radius = 9 * tile
		}
		return prop
	}
	// Borrowing the terrain from some way off lets one cell's scenery thin out into the next.
	borrowed := centre.Plus(fixed.Vec{X: int32(int8(bits>>8)) * tile, Y: int32(int8(bits>>16)) * tile})
	kinds := scenery[m.Terrain[borrowed.Cell()]]
	switch {
	case roll < kinds[0].chance:
		prop.Kind = kinds[0].kind
	case roll-kinds[0].chance < kinds[1].chance:
		prop.Kind = kinds[1].kind
	}
	prop.Radius = tile * 5 / 4
	if propKinds[prop.Kind].bulky {
		prop.Radius = 3*tile + int32(prop.Variant)%(2*tile)
	}
	prop.Pos = centre.Plus(fixed.Vec{X: int32(int8(bits>>24)) * tile / 15, Y: int32(int8(bits>>32)) * tile / 15})
	return prop
}

// stands keeps props off roads and water, and leaves a glade in the middle of every cell.
func (p Prop) stands(m *land.Map) bool {
	if p.Kind == Nothing || fixed.Within(p.Pos.Cell().Centre().To(p.Pos), 2*clearing) {
		return false
	}
	s := At(m, p.Pos)
	offRoad := s.FromRoad > RoadHalfWidth+6*tile+p.Radius*3/2
	return offRoad && s.Height > -tile && !s.Bridge && !land.Wet(m.Terrain[p.Pos.Cell()])
}

// touches reports whether anything within margin of at touches the prop.
func (p Prop) touches(at land.Pos, margin int32) bool {
	off := p.Pos.To(at)
	if p.building() {
		return max(fixed.Abs(off.X), fixed.Abs(off.Y)) < p.Radius+margin
	}
	return fixed.Within(off, p.Radius+margin)
}

// PropAt returns the prop of the plot that p lies in.
func PropAt(m *land.Map, p land.Pos) (Prop, bool) {
	prop := candidate(m, p)
	return prop, prop.stands(m)
}

func obstacle(m *land.Map, p land.Pos) (Prop, bool) {
	prop := candidate(m, p)
	return prop, prop.touches(p, BodyRadius) && prop.stands(m)
}

// Free reports whether a body can be at p.
func Free(m *land.Map, p land.Pos) bool {
	_, hit := obstacle(m, p)
	return !hit && !Deep(m, p)
}

// Around returns where a body ends up that tried to reach p, inside a circle: on its rim.
func Around(centre land.Pos, radius int32, p land.Pos) land.Pos {
	off := centre.To(p)
	off.X, off.Y = off.X+1-off.Y/64, off.Y+off.X/64 // a slight twist, so that head-on is no dead end
	return centre.Plus(fixed.Resized(off, radius+4))
}

// Slide moves a free body as far along a step as it can go, and leaves it free.
func Slide(m *land.Map, from land.Pos, step fixed.Vec) land.Pos {
	to := from.Plus(step)
	prop, hit := obstacle(m, to)
	if !hit && !Deep(m, to) {
		return to
	}
	if hit && !prop.building() {
		if rim := Around(prop.Pos, prop.Radius+BodyRadius, to); Free(m, rim) {
			return rim
		}
	}
	for _, part := range [2]fixed.Vec{{X: step.X}, {Y: step.Y}} {
		if part != (fixed.Vec{}) && Free(m, from.Plus(part)) {
			return from.Plus(part)
		}
	}
	return from
}

// Clearing returns p, or a spot near it in the same cell, with 16 clear tiles around.
func Clearing(m *land.Map, p land.Pos) land.Pos {
	const spacing = 8 * tile
	for ring := range int32(12) {
		for _, way := range land.Compass {
			spot := p.Plus(fixed.Vec{X: int32(way.X) * ring * spacing, Y: int32(way.Y) * ring * spacing})
			if spot.Cell() == p.Cell() && isClear(m, spot) {
				return spot
			}
		}
	}
	return p.Cell().Centre()
}

func isClear(m *land.Map, p land.Pos) bool {
	const margin = clearing + BodyRadius
	footing := Footing(m, p)
	for i := range int32(9) {
		near := p.Plus(fixed.Vec{X: (i%3 - 1) * margin, Y: (i/3 - 1) * margin})
		prop := candidate(m, near)
		inProp := prop.touches(p, margin) && prop.stands(m)
		if inProp || Deep(m, near) || fixed.Abs(Footing(m, near)-footing) > margin {
			return false
		}
	}
	return true
}
