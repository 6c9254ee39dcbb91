package below

import (
	"slices"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Places in a siege, in tiles from the gate.
const (
	gateFiles    = 7 // that fill a gateway
	squadWidth   = gateFiles*rankSpacing + 4
	hostColumns  = 7
	waitingTiles = 56  // at which the host's first line waits its turn
	marchTiles   = 100 // that it marches to get there
	hostRowTiles = 18
	wallTiles    = 124 // to either side, beyond which no walk reaches
)

// Assault describes a siege that is to begin.
type Assault struct {
	Seed         uint64
	From         fixed.Vec // the way from the capital to the host
	Walls        int
	Defenders    int // the town's own, besides those on the walls
	Company      []Fighter
	Host         int
	NervePercent int // of a host's usual nerve
}

// BeginSiege takes the player onto the wall beside the gate, or before the town's line if there is no wall.
func (w *World) BeginSiege(a Assault) {
	w.Leave()
	w.Random = fixed.Random(fixed.Hash(a.Seed, 4, 0))
	gate, out := ground.GateToward(w.terrain.Map, a.From)
	nerve := w.Random.Between(design.LeastHostNerve, design.MostHostNerve) * a.NervePercent / 100
	w.Siege = Siege{Begun: true, Gate: gate, Out: out, Walls: uint8(a.Walls), Nerve: uint8(nerve)}
	w.Battle.Begun = true
	w.Player.Pos = w.Siege.at(24, 0)
	w.Player.Stamina = max(w.Player.Stamina, 4*design.LastStamina*travel.Point)
	w.Enter()
	w.Avatar.Facing = out
	w.Avatar.Exposed = design.ExposedSteps
	w.Order = Hold
	w.Bodies = slices.Grow(w.Bodies, len(a.Company)+a.Defenders+a.Host)
	w.Arrows = slices.Grow(w.Arrows, cap(w.Bodies))

	town := deployment{w: w, side: PlayerSide, fighters: a.Company, front: w.Siege.at(-26, 0), facing: out}
	town.refuge = w.Siege.Gate
	town.deploy()
	if a.Walls == 0 {
		town.formLine(a.Defenders)
	} else {
		w.findWalk()
		w.mountWall()
		town.postArchers()
		town.postFoot(a.Defenders)
	}
	host := deployment{w: w, side: EnemySide, facing: scaled(out, -1, 1), wait: design.SiegeWaitSteps}
	host.refuge = w.Siege.at(waitingTiles+marchTiles, 0)
	host.arrayHost(a.Host)
	w.hosts = w.census()
}

// levy lists so many fresh fighters, of some kinds in turn.
func levy(count int, level uint8, kinds ...Kind) []Fighter {
	fighters := make([]Fighter, count)
	for i := range fighters {
		fighters[i] = Fresh(kinds[i%len(kinds)], level)
	}
	return fighters
}

// inSquads shares fighters evenly among the fewest squads of at most a size.
func inSquads(fighters []Fighter, size int) (squads [][]Fighter) {
	n := (len(fighters) + size - 1) / size
	for i := range n {
		squads = append(squads, fighters[i*len(fighters)/n:(i+1)*len(fighters)/n])
	}
	return squads
}

// formSquad stands fighters in ranks as wide as a gateway. They have no roll, which only the company needs.
func (d *deployment) formSquad(fighters []Fighter, front land.Pos) {
	squad := d.newSquad(front, gateFiles)
	d.w.Squads[squad-1].Shoots = Kinds[fighters[0].Kind].shoots
	for i, f := range fighters {
		d.set(-1, f, squad, rankPost(i, len(fighters), gateFiles))
	}
}

// fanned is the nth of 0, 1, -1, 2, -2 and so on.
func fanned(n int) int32 { return int32((n + 1) / 2 * (n%2*2 - 1)) }

// station is where the nth squad of the town's foot stands: in a line without walls, and otherwise in the gateway.
// The reserves wait to both sides of the street, and leave the player a way through.
func (s *Siege) station(nth int) land.Pos {
	const depth = 2*rankSpacing + 2
	switch {
	case s.Walls == 0:
		return s.at(12, fanned(nth)*squadWidth)
	case nth < 2:
		return s.at(6-int32(nth)*depth, 0)
	}
	return s.at(-32-int32(nth/2)*depth, int32(nth%2*2-1)*(squadWidth/2+3))
}

func (d *deployment) postFoot(count int) {
	for nth, squad := range inSquads(levy(count, 0, ShieldBearer, Swordsman), 2*gateFiles) {
		d.formSquad(squad, d.w.Siege.station(nth))
	}
}

// formLine stands a town that has no walls at its edge, with a fifth of its fighters behind the rest as archers.
func (d *deployment) formLine(count int) {
	for nth, squad := range inSquads(levy(count/5, 0, Archer), gateFiles) {
		d.formSquad(squad, d.w.Siege.at(2, fanned(nth)*squadWidth))
	}
	d.postFoot(count - count/5)
}

// findWalk measures the stretch of wall between the gate's turret and the next.
func (w *World) findWalk() {
	s := &w.Siege
	fixtures := w.terrain.Floor().Home.AppendFixtures(nil, w.terrain.Map, s.Gate.Cell())
	touches := func(kind ground.FixtureKind, aside uint8) bool {
		at := s.at(0, int32(aside))
		return slices.ContainsFunc(fixtures, func(f ground.Fixture) bool {
			return f.Kind == kind && f.Touches(at, 2*tile)
		})
	}
	walkable := func(aside uint8) bool { return touches(ground.Rampart, aside) && !touches(ground.Turret, aside) }
	for s.WalkFrom = 0; s.WalkFrom < wallTiles && !walkable(s.WalkFrom); s.WalkFrom++ {
	}
	for s.WalkTo = s.WalkFrom; s.WalkTo < wallTiles && walkable(s.WalkTo+1); s.WalkTo++ {
	}
}

// postArchers stands them along the wall on both sides of the gate, and leaves the head of each ladder clear.
func (d *deployment) postArchers() {
	w, s := d.w, &d.w.Siege
	for _, hand := range [2]int32{1, -1} {
		squad := d.newSquad(s.Ladder(hand), 1)
		w.Squads[squad-1].Nerve, w.Squads[squad-1].Shoots = 0, true
		for nth := range int32(s.wall().archers / 2) {
			aside := int32(s.WalkFrom) + 2*ladderAlong + nth*(rankSpacing+1)
			index, _ := w.place(Body{
				Kind: Archer, Health: Kinds[Archer].Health, Side: PlayerSide, Squad: squad,
				Pos: s.at(-s.wall().back, hand*aside), Facing: s.Out, Perch: uint8(s.wall().walk),
			}, 0)
			w.Squads[squad-1].add(index)
		}
	}
}

// mountWall stands the player at the head of a ladder, with both the host and the ground before the gate in view.
func (w *World) mountWall() {
	s := &w.Siege
	w.Player.Pos = s.at(-s.wall().back, int32(s.WalkFrom)+ladderAlong)
	w.Avatar.Z = w.terrain.Footing(w.Player.Pos) + s.WalkHeight()
	w.Avatar.Climb = OnWall
	w.Player.Face(w.Player.Pos.To(s.at(waitingTiles*2/3, 0)), -fixed.Unit/4)
}

// arrayHost has a line of foot in front, then the archers and more foot, and the warlord behind them all.
func (d *deployment) arrayHost(men int) {
	// With more archers than this, a host would gain by its size twice over, and no simple odds would fit.
	const archersPercent, mostArchers = 20, 4 * gateFiles
	guard := levy(min(design.GuardMen, men/8)+1, design.GuardLevel, Swordsman, ShieldBearer)
	guard[min(len(guard), gateFiles)/2] = Fresh(Warlord, 0)
	men -= len(guard)
	bows := levy(min(men*archersPercent/100, mostArchers), design.HostLevel, Archer)
	squads := inSquads(levy(men-len(bows), design.HostLevel, Swordsman, ShieldBearer, Swordsman), 3*gateFiles)
	columns := min(max(len(squads), 1), hostColumns)
	squads = slices.Insert(squads, min(columns, len(squads)), inSquads(bows, 2*gateFiles)...)
	front := func(row, column int) land.Pos {
		return d.w.Siege.at(waitingTiles+marchTiles+int32(row)*hostRowTiles, fanned(column)*squadWidth)
	}
	for i, squad := range squads {
		d.formSquad(squad, front(i/columns, i%columns))
	}
	d.formSquad(guard, front((len(squads)+columns-1)/columns, 0))
}
