package below

import (
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	bucketShift   = land.TileShift + 3 // 8 tiles
	bucketsAcross = 128                // after which they repeat
)

// grid holds the bodies that can be wounded, by place. It is built afresh on every step, and only a step may use it.
// Its entries are indices plus one.
type grid struct {
	first [bucketsAcross * bucketsAcross]uint16
	next  [MaxBodies]uint16
}

func bucket(column, row uint32) uint32 { return row%bucketsAcross*bucketsAcross + column%bucketsAcross }

func (g *grid) index(bodies []Body) {
	clear(g.first[:])
	for i := range bodies {
		if b := &bodies[i]; b.vulnerable() {
			head := &g.first[bucket(b.Pos.X>>bucketShift, b.Pos.Y>>bucketShift)]
			g.next[i] = *head
			*head = uint16(i + 1)
		}
	}
}

// around yields the index of every body within a radius of a place, and of some that are further.
func (g *grid) around(at land.Pos, radius int32) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		corner := at.Plus(fixed.Vec{X: -radius, Y: -radius})
		columns := (corner.X%(1<<bucketShift) + 2*uint32(radius)) >> bucketShift
		rows := (corner.Y%(1<<bucketShift) + 2*uint32(radius)) >> bucketShift
		for row := range rows + 1 {
			for column := range columns + 1 {
				entry := g.first[bucket(corner.X>>bucketShift+column, corner.Y>>bucketShift+row)]
				for ; entry != 0; entry = g.next[entry-1] {
					if !yield(int(entry - 1)) {
						return
					}
				}
			}
		}
	}
}
