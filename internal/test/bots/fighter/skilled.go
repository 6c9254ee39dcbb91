package fighter

import (
	"slices"

	"tickmarch/sim"
)

// What a practised player knows.
const (
	healMana  = 15 * sim.Point
	boltMana  = 8 * sim.Point
	healBelow = 50 * sim.Point
	boltRange = 70 * tile
	arms      = 9 * tile // the distance at which it likes to fence
)

// fence is a step of the skilled style.
func (b *bot) fence() {
	foe, found := b.eyes.nearest(b.me.Pos)
	if !found {
		b.block(false)
		b.search()
		return
	}
	if b.me.Health < healBelow && b.me.Mana >= healMana {
		b.use(sim.CastHeal)
	}
	striker, struckAt := b.striker()
	if struckAt {
		foe = striker
	}
	b.face(foe.Pos)
	b.block(struckAt)
	b.walk(b.footwork(foe, struckAt))
	switch {
	case struckAt:
	case b.reaches(foe):
		b.use(sim.Swing)
	case b.me.Mana >= boltMana+healMana && b.distance(foe) < boltRange && b.faces(foe.Pos, 999):
		b.use(sim.CastBolt)
	}
}

// search makes for the middle of the cell, where a lair's camp is.
func (b *bot) search() {
	middle := b.me.Pos.Cell().Centre()
	if way := b.me.Pos.To(middle); b.eyes.steps > slowest && way.Len() > arms {
		b.face(middle)
		b.walk(way)
		return
	}
	b.walk(sim.Vec{})
}

// striker returns the enemy whose blow has yet to land, and will land first.
func (b *bot) striker() (first sim.BodyInfo, found bool) {
	for _, foe := range b.eyes.foes {
		coming := foe.Hunting && foe.Kind != sim.Archer && foe.Windup.Left >= b.eyes.delay
		if coming && (!found || foe.Windup.Left < first.Windup.Left) {
			first, found = foe, true
		}
	}
	return first, found
}

// footwork keeps a swordsman at the sword's tip, runs an archer down, and steps across a shot.
func (b *bot) footwork(foe sim.BodyInfo, struckAt bool) sim.Vec {
	toward := unit(b.me.Pos.To(foe.Pos))
	var way sim.Vec
	switch far := b.distance(foe); {
	case struckAt, far < arms && foe.Kind != sim.Archer:
		way = toward.Times(-sim.DirectionUnits)
	case far > arms && (foe.Kind == sim.Archer || !foe.Hunting || foe.Stagger.Left > 0 || far > boltRange):
		way = toward
	}
	if line, shot := b.shot(); shot {
		way = sum(way.Times(sim.DirectionUnits/2), aside(unit(line), b.hand))
	}
	return way
}

// shot returns the line of an arrow that is about to leave the bow, or has yet to pass.
func (b *bot) shot() (line sim.Vec, found bool) {
	const early = 8 // steps
	if i := slices.IndexFunc(b.eyes.arrows, func(a sim.ArrowInfo) bool {
		return a.Pos.Plus(a.Velocity.Times(int32(b.eyes.delay)*sim.DirectionUnits)).To(b.me.Pos).Dot(a.Velocity) > 0
	}); i >= 0 {
		return b.eyes.arrows[i].Velocity, true
	}
	for _, foe := range b.eyes.foes {
		if foe.Kind == sim.Archer && foe.Hunting && foe.Windup.Left > 0 && foe.Windup.Left <= b.eyes.delay+early {
			return foe.Pos.To(b.me.Pos), true
		}
	}
	return sim.Vec{}, false
}
