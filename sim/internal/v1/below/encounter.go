package below

import (
	"slices"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

const maxCreatures = 32

// Enter takes the player down where they stand, or at the nearest clear spot.
func (w *World) Enter() {
	w.player.Pos = w.floor().Clearing(w.player.Pos)
	w.player.Moved = false
	w.Active = true
	w.Avatar = Avatar{
		Facing: fixed.Vec{X: fixed.Unit}, Z: ground.Footing(w.land, w.player.Pos), Cooldowns: w.Avatar.Cooldowns,
	}
	for i := range w.Visited {
		w.Visited[i] = land.CellCount
	}
	w.populate()
}

// Leave empties the subworld. Cooldowns and the guard's wounds stay, or coming back would be a way round them.
func (w *World) Leave() {
	w.player.Moved = false
	*w.State = State{
		Avatar: Avatar{Cooldowns: w.Avatar.Cooldowns}, Bodies: w.Bodies[:0], Bolts: w.Bolts[:0], Random: w.Random,
		Fight: Fight{GuardWounds: w.Fight.GuardWounds},
	}
}

// SpringAmbush sets the members of a bandit party ahead of the player.
func (w *World) SpringAmbush(party, strength int) {
	w.Ambush = uint32(party + 1)
	w.Escaped = 0
	ahead := w.player.Pos.Plus(w.Avatar.Facing.Times(56 * tile))
	for member := range strength {
		kind := w.combat.recruit(member, strength)
		placed := w.spawnNear(kind, ahead, 18*tile)
		if !placed {
			placed = w.spawnNear(kind, w.player.Pos, 40*tile)
		}
		if !placed {
			w.Escaped++
		}
	}
	w.combat.ambushed()
}

// Ambushers counts the living members of the party being fought.
func (w *World) Ambushers() int {
	alive := int(w.Escaped)
	for i := range w.Bodies {
		if w.Bodies[i].outlaw() && w.Bodies[i].Health > 0 {
			alive++
		}
	}
	return alive
}

// spawns says what lives in each terrain, and how many to a cell at most.
var spawns = [...]struct {
	kind Kind
	most int
}{
	land.Open: {Boar, 2}, land.Forest: {Wolf, 4}, land.Snow: {Wolf, 3}, land.Swamp: {Boar, 4}, land.Mountain: {Wolf, 2},
	land.Village: {Villager, 10}, land.Town: {Villager, 20},
}

// populate gives creatures to a cell that the player has newly entered. Beasts shun roads.
func (w *World) populate() {
	cell := w.player.Pos.Cell()
	if slices.Contains(w.Visited[:], cell) {
		return
	}
	copy(w.Visited[1:], w.Visited[:])
	w.Visited[0] = cell
	here := spawns[w.land.Terrain[cell]]
	wild := !w.land.Terrain[cell].Settled()
	if wild && w.land.Links[cell] != 0 {
		return
	}
	den := cell.Centre()
	spread := int32(8 * here.most * tile)
	if wild {
		den = den.Plus(w.Random.Direction().Times(int32(w.Random.Between(200, 440)) * tile))
		if fixed.Within(den.To(w.player.Pos), 2*threatDistance) {
			return
		}
	}
	for range w.Random.Between(here.most/2, here.most) {
		if len(w.Bodies) < maxCreatures || slices.Contains(w.Bodies, Body{}) {
			w.spawnNear(here.kind, den, spread)
		}
	}
}

func (w *World) spawnNear(kind Kind, centre land.Pos, spread int32) bool {
	for range 16 {
		at := centre.Plus(w.Random.Direction().Times(int32(w.Random.Between(int(spread/4), int(spread)))))
		if w.floor().Free(at) && w.admits(kind, at) {
			return w.spawn(kind, at)
		}
	}
	return false
}

func (w *World) spawn(kind Kind, at land.Pos) bool {
	return w.place(Body{
		Kind: kind, Pos: at, Health: w.Traits(kind).Health, Facing: fixed.Resized(at.To(w.player.Pos), fixed.Unit),
	})
}

func (w *World) place(b Body) bool {
	if gap := slices.Index(w.Bodies, Body{}); gap >= 0 {
		w.Bodies[gap] = b
	} else if len(w.Bodies) < MaxBodies {
		w.Bodies = append(w.Bodies, b)
	} else {
		return false
	}
	return true
}
