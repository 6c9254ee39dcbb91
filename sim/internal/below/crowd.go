package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	bucketShift   = land.TileShift + 4 // 16 tiles
	bucketsAcross = 128
	// mostLooks bounds the search of a bucket, so that a step stays linear however tight the crush.
	mostLooks = 6
)

// crowd is a spatial hash of the dangerous bodies, built afresh on every step.
// Its entries are indices plus one.
type crowd struct {
	first [bucketsAcross * bucketsAcross]uint16
	next  [MaxBodies]uint16
}

func bucket(p land.Pos, dx, dy int) int {
	return (int(p.Y>>bucketShift)+dy)&(bucketsAcross-1)*bucketsAcross + (int(p.X>>bucketShift)+dx)&(bucketsAcross-1)
}

func (c *crowd) index(bodies []Body) {
	clear(c.first[:])
	for i := range bodies {
		if bodies[i].dangerous() {
			head := &c.first[bucket(bodies[i].Pos, 0, 0)]
			c.next[i], *head = *head, uint16(i+1)
		}
	}
}

// find returns a body in the bucket at an offset from p that matches.
func (c *crowd) find(p land.Pos, dx, dy int, matches func(int) bool) (int, bool) {
	entry := c.first[bucket(p, dx, dy)]
	for looks := 0; entry != 0 && looks < mostLooks; looks, entry = looks+1, c.next[entry-1] {
		if matches(int(entry - 1)) {
			return int(entry - 1), true
		}
	}
	return 0, false
}

// rival returns a nearby body that body i would fight.
func (c *crowd) rival(bodies []Body, i int) (int, bool) {
	b := &bodies[i]
	matches := func(j int) bool {
		return bodies[j].Kind != b.Kind && bodies[j].dangerous() && fixed.Within(b.Pos.To(bodies[j].Pos), 2<<bucketShift)
	}
	j, ok := c.find(b.Pos, 0, 0, matches)
	for way := 0; !ok && way < len(land.Compass); way++ {
		j, ok = c.find(b.Pos, land.Compass[way].X, land.Compass[way].Y, matches)
	}
	return j, ok
}

// steer returns body i's facing, turned aside if another body stands just ahead.
func (c *crowd) steer(bodies []Body, i int) fixed.Vec {
	b := &bodies[i]
	ahead := b.Pos.Plus(b.Facing.Times(elbowRoom / 2))
	j, blocked := c.find(ahead, 0, 0, func(j int) bool { return j != i && fixed.Within(ahead.To(bodies[j].Pos), elbowRoom) })
	if !blocked {
		return b.Facing
	}
	aside := fixed.Vec{X: -b.Facing.Y, Y: b.Facing.X}
	if toward := aside.Dot(b.Pos.To(bodies[j].Pos)); toward > 0 || toward == 0 && i < j {
		return fixed.Vec{X: -aside.X, Y: -aside.Y}
	}
	return aside
}
