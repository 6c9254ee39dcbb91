// Package ground is the subworld's land: a pure function of the map and the
// place, so that it is never stored and comes out the same in any order.
package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const tile = land.TileUnits

// The ground is flat triangles between the points of a square lattice, cut
// from north-west to south-east. Water stands at height 0.
const (
	LatticeTiles = 8
	lattice      = LatticeTiles * tile

	// RoadHalfWidth is that of a road or street.
	RoadHalfWidth  = 12 * tile
	deckHalfWidth  = 22 * tile // of a bridge
	deckHeight     = 3 * tile
	wadingDepth    = 3 * tile
	cragHeight     = 36 * tile
	squareRadius   = 44 * tile // the paved middle of a settlement
	halfCell       = land.CellUnits / 2
	farFromAnyRoad = halfCell / 2
)

// Sample is the ground at a point of the lattice.
type Sample struct {
	Height   int32
	FromRoad int32        // the distance to the middle of the nearest road or street
	Cover    land.Terrain // of the cell, or near its edge perhaps of a neighbour; never wet
	Bridge   bool
}

// reliefs gives each terrain its mean height and the height of its hills, in tiles.
var reliefs = [...]struct{ mean, hills int64 }{
	land.Sea: {12, 8}, land.River: {12, 8}, land.Open: {30, 36}, land.Field: {24, 12},
	land.Forest: {36, 44}, land.Snow: {44, 56}, land.Desert: {34, 52}, land.Swamp: {1, 4},
	land.Mountain: {120, 150}, land.Village: {24, 2}, land.Town: {24, 2},
}

// At samples the ground.
func At(m *land.Map, p land.Pos) Sample {
	s := Sample{FromRoad: fromRoad(m, p), Cover: cover(m, p)}
	mean, hills := relief(m, p)
	swell := int64(fixed.Fractal(m.Seed+11, p.X, p.Y, land.TileShift+8, 3))
	height := int32(mean + hills*swell/fixed.NoiseRange)
	if s.FromRoad > 2*RoadHalfWidth {
		height += int32(fixed.Hash(m.Seed+12, p.X, p.Y)%(tile*3/4)) + crag(m, p, s.FromRoad)
	}
	height = max(min(height, shore(m, p)), -12*tile)
	s.Height = max(height, deckHeight-max(s.FromRoad-deckHalfWidth, 0)*2)
	s.Bridge = height < 0 && s.Height > height
	return s
}

// nearest returns the north-western of the four cells whose centres surround p.
func nearest(p land.Pos) land.Cell { return p.Plus(fixed.Vec{X: -halfCell, Y: -halfCell}).Cell() }

func relief(m *land.Map, p land.Pos) (mean, hills int64) {
	corner := nearest(p)
	along := corner.Centre().To(p)
	ease := func(units int32) int64 {
		t := int64(units >> (land.CellShift - 12))
		return t * t * (3<<12 - 2*t) >> 24
	}
	x, y := ease(along.X), ease(along.Y)
	for i, share := range [4]int64{(1<<12 - x) * (1<<12 - y), x * (1<<12 - y), (1<<12 - x) * y, x * y} {
		r := reliefs[m.Terrain[corner.Offset(i%2, i/2)]]
		mean += r.mean * tile * share
		hills += r.hills * tile * share
	}
	return mean >> 24, hills >> 24
}

func cover(m *land.Map, p land.Pos) land.Terrain {
	wander := fixed.Vec{
		X: fixed.Noise(m.Seed+13, p.X, p.Y, land.TileShift+7) * 16,
		Y: fixed.Noise(m.Seed+14, p.X, p.Y, land.TileShift+7) * 16,
	}
	if terrain := m.Terrain[p.Plus(wander).Cell()]; !land.Wet(terrain) {
		return terrain
	}
	return land.Open
}

// crag raises sheer-sided rocks in the mountains, clear of roads and of the lines through a cell's centre.
func crag(m *land.Map, p land.Pos, fromRoad int32) int32 {
	const margin = 48 * tile
	off := p.Cell().Centre().To(p)
	x, y := fixed.Abs(off.X), fixed.Abs(off.Y)
	if m.Terrain[p.Cell()] != land.Mountain || min(x, y, fromRoad, halfCell-max(x, y)) < margin {
		return 0
	}
	// One side of each is a ramp, so that it can be climbed and fallen from.
	rise := fixed.Noise(m.Seed+15, p.X, p.Y, land.TileShift+7)
	if rise < 3000 {
		return 0
	}
	ramp := fixed.Noise(m.Seed+16, p.X, p.Y, land.TileShift+7) + 6000
	return min(max(ramp, 0)*16, cragHeight)
}

// shore is the most that the ground may rise, for its distance from deep water.
func shore(m *land.Map, p land.Pos) int32 {
	distance := int64(land.CellUnits)
	for i := range 9 {
		if c := p.Cell().Offset(i%3-1, i/3-1); land.Wet(m.Terrain[c]) {
			off := c.Centre().To(p)
			fromEdge := fixed.Vec{X: max(fixed.Abs(off.X)-halfCell, 0), Y: max(fixed.Abs(off.Y)-halfCell, 0)}
			distance = min(distance, fromEdge.Len())
		}
	}
	bays := max(fixed.Fractal(m.Seed+17, p.X, p.Y, land.TileShift+8, 2)+12000, 0) * 12
	return (int32(distance) - 24*tile - bays) / 4
}

func fromRoad(m *land.Map, p land.Pos) int32 {
	best := int64(farFromAnyRoad)
	for i := range 4 {
		c := nearest(p).Offset(i%2, i/2)
		links := m.Links[c]
		off := c.Centre().To(p)
		if links == 0 {
			continue
		}
		if m.Terrain[c].Settled() {
			best = min(best, max(off.Len()-squareRadius+RoadHalfWidth, 0))
			if fixed.Within(off, builtUp(m.Terrain[c])) {
				links |= 0x55 // a street to each side
			}
		}
		for way, step := range land.Compass {
			if links&(1<<way) == 0 {
				continue
			}
			dx, dy := int32(step.X), int32(step.Y)
			along := min(max((off.X*dx+off.Y*dy)/(dx*dx+dy*dy), 0), halfCell)
			if aside := (fixed.Vec{X: off.X - along*dx, Y: off.Y - along*dy}); fixed.Within(aside, int32(best)) {
				best = aside.Len()
			}
		}
	}
	return int32(best)
}

// Footing is the height at which a body stands. In shallows it wades.
func Footing(m *land.Map, p land.Pos) int32 {
	x, y := int64(p.X%lattice), int64(p.Y%lattice)
	origin := land.Pos{X: p.X - uint32(x), Y: p.Y - uint32(y)}
	corner := func(dx, dy int32) int64 { return int64(At(m, origin.Plus(fixed.Vec{X: dx, Y: dy})).Height) }
	near := corner(0, 0)
	far := corner(lattice, lattice)
	var side int64
	if x >= y {
		side = corner(lattice, 0)
	} else {
		side = corner(0, lattice)
		x, y = y, x
	}
	return onTriangle(near, side, far, x, y)
}

// onTriangle is the footing x along the edge from near to side, and then y along the edge from there to far.
func onTriangle(near, side, far, x, y int64) int32 {
	return max(int32(near+((side-near)*x+(far-side)*y)/lattice), -wadingDepth)
}

// Deep reports whether p is in deep water, with no bridge over it.
func Deep(m *land.Map, p land.Pos) bool {
	c := p.Cell()
	return land.Wet(m.Terrain[c]) && (m.Links[c] == 0 || fromRoad(m, p) > deckHalfWidth-2*tile)
}
