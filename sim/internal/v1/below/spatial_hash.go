package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	bucketShift   = land.TileShift + 4 // 16 tiles
	bucketsAcross = 128
	// maxProbes bounds the search of a bucket, so that a step stays linear however tight the crush.
	maxProbes = 6
)

// spatialHash holds the bodies that fight, built afresh on every step.
// Its entries are indices plus one.
type spatialHash struct {
	first [bucketsAcross * bucketsAcross]uint16
	next  [MaxBodies]uint16
}

func bucket(p land.Pos, dx, dy int) int {
	return (int(p.Y>>bucketShift)+dy)&(bucketsAcross-1)*bucketsAcross + (int(p.X>>bucketShift)+dx)&(bucketsAcross-1)
}

func (h *spatialHash) index(bodies []Body) {
	clear(h.first[:])
	for i := range bodies {
		if bodies[i].fights() {
			head := &h.first[bucket(bodies[i].Pos, 0, 0)]
			h.next[i] = *head
			*head = uint16(i + 1)
		}
	}
}

// find returns a body in the bucket at an offset from p that matches.
func (h *spatialHash) find(p land.Pos, dx, dy int, matches func(int) bool) (int, bool) {
	entry := h.first[bucket(p, dx, dy)]
	for probes := 0; entry != 0 && probes < maxProbes; probes++ {
		if matches(int(entry - 1)) {
			return int(entry - 1), true
		}
		entry = h.next[entry-1]
	}
	return 0, false
}

// rival returns a nearby body that body i would fight.
func (h *spatialHash) rival(bodies []Body, i int) (int, bool) {
	b := &bodies[i]
	matches := func(j int) bool {
		return b.opposes(&bodies[j]) && fixed.Within(b.Pos.To(bodies[j].Pos), 2<<bucketShift)
	}
	j, ok := h.find(b.Pos, 0, 0, matches)
	for way := 0; !ok && way < len(land.Compass); way++ {
		j, ok = h.find(b.Pos, land.Compass[way].X, land.Compass[way].Y, matches)
	}
	return j, ok
}

// steer returns body i's facing, turned aside if another body stands just ahead.
func (h *spatialHash) steer(bodies []Body, i int) fixed.Vec {
	b := &bodies[i]
	ahead := b.Pos.Plus(b.Facing.Times(separation / 2))
	j, blocked := h.find(ahead, 0, 0, func(j int) bool {
		return j != i && fixed.Within(ahead.To(bodies[j].Pos), separation)
	})
	if !blocked {
		return b.Facing
	}
	aside := fixed.Vec{X: -b.Facing.Y, Y: b.Facing.X}
	if toward := aside.Dot(b.Pos.To(bodies[j].Pos)); toward > 0 || toward == 0 && i < j {
		return fixed.Vec{X: -aside.X, Y: -aside.Y}
	}
	return aside
}
