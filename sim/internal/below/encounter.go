package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

const maxCreatures = 32

// Enter takes the player down where they stand, or at the nearest clear spot.
func (w *World) Enter() {
	w.Player.Pos = w.terrain.clearing(w.Player.Pos)
	w.Player.Moved = false
	w.Active = true
	footing := w.terrain.Footing(w.Player.Pos)
	w.Avatar = Avatar{Facing: fixed.Vec{X: fixed.Unit}, Z: footing, Cooldowns: w.Avatar.Cooldowns}
	for i := range w.Visited {
		w.Visited[i] = land.CellCount
	}
	w.populate()
}

// Leave empties the subworld. Cooldowns stay, or coming back would be a way round them.
func (w *World) Leave() {
	w.Player.Moved = false
	*w.State = State{
		Avatar: Avatar{Cooldowns: w.Avatar.Cooldowns}, Random: w.Random,
		Bodies: w.Bodies[:0], Bolts: w.Bolts[:0], Arrows: w.Arrows[:0], Squads: w.Squads[:0],
	}
}

// Muster sets the company round the player, in place of any that was there.
func (w *World) Muster(company []Fighter) {
	w.disband(PlayerSide)
	at := w.Player.Pos
	d := deployment{w: w, side: PlayerSide, fighters: company, front: at, facing: w.Avatar.Facing, refuge: at}
	d.deploy()
}

// Enlist brings one hireling to the player's side, in place of any who had that index. The others stay as they are.
func (w *World) Enlist(index int, f Fighter) {
	w.remove(index)
	if f.Health <= 0 {
		return
	}
	d := deployment{w: w, side: PlayerSide, facing: w.Avatar.Facing, front: w.Player.Pos, refuge: w.Player.Pos}
	d.join(index, f)
}

// Discharge follows a hireling's leaving the list, which moves the later ones up. His corpse stays.
func (s *State) Discharge(index int) {
	s.remove(index)
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Side == PlayerSide && int(b.Roll) > index+1 {
			b.Roll--
		}
	}
}

func (s *State) remove(index int) {
	for i := range s.Bodies {
		switch b := &s.Bodies[i]; {
		case b.Side != PlayerSide || int(b.Roll) != index+1:
		case b.Health > 0:
			*b = Body{}
		default:
			b.Roll = 0
		}
	}
}

// SpringAmbush sets the members of a bandit party ahead of the player, or else wherever there is open ground,
// and turns the player to face them.
func (w *World) SpringAmbush(party int, band []Fighter) {
	w.Ambush = uint32(party + 1)
	w.Player.Stamina = max(w.Player.Stamina, design.LastStamina*travel.Point)
	way, front := w.Avatar.Facing, w.Player.Pos
	for range 4 {
		at := w.Player.Pos.Plus(way.Times(design.AmbushTiles * tile))
		if !w.terrain.Settled(at) && !ground.Deep(w.terrain.Map, at) {
			front = at
			w.Avatar.Facing = way
			break
		}
		way = clockwise(way)
	}
	w.fieldEnemy(band, front, scaled(way, -1, 1))
}

// Garrison sets keepers round a lair's camp, beside any enemies who still stand.
func (w *World) Garrison(camp land.Pos, band []Fighter) {
	w.fieldEnemy(band, camp, fixed.Vec{X: -fixed.Unit})
}

// fieldEnemy clears the last fight away, if that is over.
func (w *World) fieldEnemy(band []Fighter, front land.Pos, facing fixed.Vec) {
	if w.Standing(EnemySide) == 0 {
		w.disband(EnemySide)
		w.Baggage.callOff()
		w.Avatar.Provoked = false
	}
	w.Escaped = 0
	d := deployment{
		w: w, side: EnemySide, fighters: band, front: front, facing: facing,
		wait: design.AmbushWaitSteps, refuge: w.Player.Pos,
	}
	d.deploy()
}

// spawns says what lives in each terrain, and how many to a cell at most.
var spawns = [...]struct {
	kind Kind
	most int
}{
	land.Open: {Boar, 2}, land.Swamp: {Boar, 4},
	land.Forest: {Wolf, 4}, land.Snow: {Wolf, 3}, land.Mountain: {Wolf, 2},
	land.Village: {Villager, 10}, land.Town: {Villager, 20},
}

// populate gives creatures to a cell that the player has newly entered. Beasts shun roads.
func (w *World) populate() {
	cell := w.Player.Pos.Cell()
	if w.InBattle() || slices.Contains(w.Visited[:], cell) {
		return
	}
	copy(w.Visited[1:], w.Visited[:])
	w.Visited[0] = cell
	here := spawns[w.terrain.Map.Terrain[cell]]
	wild := !w.terrain.Map.Terrain[cell].Settled()
	if wild && w.terrain.Map.Links[cell] != 0 {
		return
	}
	den := cell.Centre()
	spread := int32(8 * here.most * tile)
	if wild {
		den = den.Plus(w.Random.Direction().Times(int32(w.Random.Between(200, 440)) * tile))
		if fixed.Within(den.To(w.Player.Pos), 2*threatDistance) {
			return
		}
	}
	count := w.Random.Between(here.most/2, here.most)
	if m := w.terrain.Map; w.homePeople > 0 && cell == m.Settlements[m.Capital].Cell {
		count, spread = design.Strollers(w.homePeople), design.StrollTiles*tile
	}
	for range count {
		if len(w.Bodies) < maxCreatures || slices.Contains(w.Bodies, Body{}) {
			w.spawnNear(here.kind, den, spread)
		}
	}
}

// spawnNear keeps villagers within a settlement, and beasts without.
func (w *World) spawnNear(kind Kind, centre land.Pos, spread int32) {
	for range 16 {
		at := centre.Plus(w.Random.Direction().Times(int32(w.Random.Between(int(spread/4), int(spread)))))
		if w.terrain.Free(at) && w.terrain.Settled(at) == (kind == Villager) {
			b := Body{Kind: kind, Pos: at, Health: Kinds[kind].Health}
			b.face(w.Player.Pos)
			w.place(b, 0)
			return
		}
	}
}

// place puts a body in the first gap from an index on.
func (w *World) place(b Body, from int) (index int, placed bool) {
	b.Z = w.terrain.Footing(b.Pos) + b.perch()
	for i := from; i < len(w.Bodies); i++ {
		if w.Bodies[i].Kind == Gone {
			w.Bodies[i] = b
			return i, true
		}
	}
	if len(w.Bodies) == MaxBodies {
		return 0, false
	}
	w.Bodies = append(w.Bodies, b)
	return len(w.Bodies) - 1, true
}
