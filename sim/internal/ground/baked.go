package ground

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	patchesAcross = 64 // 2048 tiles, which hold the greatest battle
	patchSquares  = plot / lattice
	// solidMargin thickens what stops a blow or a missile, so that nothing is thinner than a missile's step.
	solidMargin = tile / 2
)

// patch is all that a body needs to know of one plot.
type patch struct {
	key          land.Pos // the plot's last point, which is never zero
	prop         Prop     // of the kind Nothing if none stands there
	first, end   uint16   // the fixtures of its cell that may reach into it
	weight       land.Weight
	wet, settled bool
	heights      [patchSquares + 1][patchSquares + 1]int32
}

// level is every patch of a Baked that has no map. It is open country.
var level = patch{weight: 2 * land.RoadWeight}

// Baked gives the same answers as the functions of this package, from plots that it works out once each.
// It is only a cache, so it is never saved. With no Map it is a level plain.
type Baked struct {
	Map *land.Map

	home       Home
	patches    *[patchesAcross * patchesAcross]patch
	fixtures   []Fixture
	fixturesOf land.Cell // plus one
}

// Floor gives the same answers, with no cache.
func (b *Baked) Floor() Floor { return Floor{b.Map, b.home} }

func (b *Baked) patch(p land.Pos) *patch {
	if b.patches == nil {
		if b.Map == nil {
			return &level
		}
		b.patches = new([patchesAcross * patchesAcross]patch)
		b.fixtures = make([]Fixture, 0, len(land.Compass)*mostOnASide+quarters*3)
	}
	q := &b.patches[p.Y/plot%patchesAcross*patchesAcross+p.X/plot%patchesAcross]
	if key := (land.Pos{X: p.X | (plot - 1), Y: p.Y | (plot - 1)}); q.key != key {
		b.bake(q, key)
	}
	return q
}

func (b *Baked) bake(q *patch, key land.Pos) {
	m, cell := b.Map, key.Cell()
	*q = patch{key: key, weight: m.Weight(cell), wet: land.Wet(m.Terrain[cell]), settled: m.Terrain[cell].Settled()}
	origin := key.Plus(fixed.Vec{X: 1 - plot, Y: 1 - plot})
	for y := range q.heights {
		for x := range q.heights[y] {
			q.heights[y][x] = At(m, origin.Plus(fixed.Vec{X: int32(x) * lattice, Y: int32(y) * lattice})).Height
		}
	}
	if prop, stands := PropAt(m, origin); stands {
		q.prop = prop
	}
	middle := origin.Plus(fixed.Vec{X: plot / 2, Y: plot / 2})
	for i, f := range b.fixturesIn(cell) {
		if !f.Touches(middle, plot*3/4+BodyRadius) {
			continue
		}
		if q.end == 0 {
			q.first = uint16(i)
		}
		q.end = uint16(i + 1)
	}
}

func (b *Baked) fixturesIn(c land.Cell) []Fixture {
	if b.fixturesOf != c+1 {
		b.fixturesOf = c + 1
		b.fixtures = b.home.AppendFixtures(b.fixtures[:0], b.Map, c)
	}
	return b.fixtures
}

// Footing is the package's Footing.
func (b *Baked) Footing(p land.Pos) int32 {
	h := &b.patch(p).heights
	column, row := p.X/lattice%patchSquares, p.Y/lattice%patchSquares
	x, y := int64(p.X%lattice), int64(p.Y%lattice)
	near, far := int64(h[row][column]), int64(h[row+1][column+1])
	if x >= y {
		return onTriangle(near, int64(h[row][column+1]), far, x, y)
	}
	return onTriangle(near, int64(h[row+1][column]), far, y, x)
}

// Weight is that of the cell underfoot.
func (b *Baked) Weight(p land.Pos) land.Weight { return b.patch(p).weight }

// Settled reports whether p lies in a settlement's cell.
func (b *Baked) Settled(p land.Pos) bool { return b.patch(p).settled }

func (b *Baked) walled(q *patch, p land.Pos, margin int32) bool {
	for _, f := range b.fixturesIn(p.Cell())[q.first:q.end] {
		if f.Touches(p, margin) {
			return true
		}
	}
	return false
}

func (b *Baked) touched(q *patch, p land.Pos, margin int32) bool {
	return q.prop.Kind != Nothing && q.prop.touches(p, margin) || q.end > 0 && b.walled(q, p, margin)
}

func (b *Baked) deep(q *patch, p land.Pos) bool { return q.wet && Deep(b.Map, p) }

// Free is [Floor.Free].
func (b *Baked) Free(p land.Pos) bool {
	q := b.patch(p)
	return !b.touched(q, p, BodyRadius) && !b.deep(q, p)
}

// Solid reports whether a prop or a fixture stands at p.
func (b *Baked) Solid(p land.Pos) bool { return b.touched(b.patch(p), p, solidMargin) }

// barred is the opposite of Free, but for a tree or a rock that stands alone, which any body slides round.
func (b *Baked) barred(p land.Pos) bool {
	q := b.patch(p)
	return (q.end > 0 || q.prop.building()) && b.touched(q, p, BodyRadius) || b.deep(q, p)
}

// Slide is [Floor.Slide].
func (b *Baked) Slide(from land.Pos, step fixed.Vec) land.Pos {
	if to := from.Plus(step); b.Free(to) {
		return to
	}
	return b.Floor().Slide(from, step)
}

// turns holds the cosine and sine of each sixteenth of a turn up to a quarter, in 256ths.
var turns = [...][2]int32{{237, 98}, {181, 181}, {98, 237}, {0, 256}}

// Skirt takes a step, turned as little to either side as makes it free. So it goes along a fence at any angle.
func (b *Baked) Skirt(from land.Pos, step fixed.Vec) land.Pos {
	if to := from.Plus(step); b.Free(to) {
		return to
	}
	if !b.Free(from) {
		return b.Floor().Slide(from, step)
	}
	for _, turn := range turns {
		right, left := turned(step, turn[0], turn[1]), turned(step, turn[0], -turn[1])
		rightFree, leftFree := b.Free(from.Plus(right)), b.Free(from.Plus(left))
		switch {
		case leftFree && (!rightFree || b.detour(from, left, step) < b.detour(from, right, step)):
			return from.Plus(left)
		case rightFree:
			return from.Plus(right)
		}
	}
	return from
}

func turned(v fixed.Vec, cosine, sine int32) fixed.Vec {
	return fixed.Vec{X: (v.X*cosine - v.Y*sine) / 256, Y: (v.X*sine + v.Y*cosine) / 256}
}

// detour counts the steps aside after which the way ahead is open, up to a few tiles' worth.
func (b *Baked) detour(from land.Pos, aside, ahead fixed.Vec) (steps int) {
	for ; steps < 16 && !b.Free(from.Plus(ahead).Plus(ahead)); steps++ {
		from = from.Plus(aside)
	}
	return steps
}
