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
	wallTiles    = 124 // to either side, along which archers stand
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

// BeginSiege takes the player before the gate, with the town's fighters behind and the host in sight.
func (w *World) BeginSiege(a Assault) {
	w.Leave()
	w.Random = fixed.Random(fixed.Hash(a.Seed, 4, 0))
	gate, out := ground.GateToward(w.terrain.Map, a.From)
	nerve := w.Random.Between(design.LeastHostNerve, design.MostHostNerve) * a.NervePercent / 100
	w.Siege = Siege{true, gate, out, uint8(a.Walls), uint8(nerve)}
	w.Battle.Begun = true
	w.Player.Pos = w.Siege.at(24, 0)
	w.Player.Stamina = max(w.Player.Stamina, 4*design.LastStamina*travel.Point)
	w.Enter()
	w.Avatar.Facing = out
	w.Avatar.Exposed = design.ExposedSteps
	w.Order = Hold
	w.Bodies = slices.Grow(w.Bodies, len(a.Company)+a.Defenders+a.Host)
	w.Arrows = slices.Grow(w.Arrows, cap(w.Bodies))

	town := deployment{w: w, side: PlayerSide, fighters: a.Company, front: w.Siege.at(-22, 0), facing: out}
	town.refuge = w.Siege.Gate
	town.deploy()
	if a.Walls == 0 {
		town.formLine(a.Defenders)
	} else {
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

// station is where the nth squad of the town's foot stands: in the gateway and behind it, or in a line without walls.
func (s *Siege) station(nth int) land.Pos {
	if s.Walls == 0 {
		return s.at(12, fanned(nth)*squadWidth)
	}
	return s.at(4-int32(nth)*(2*rankSpacing+2), 0)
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

// postArchers stands them along the wall, from the gate outwards.
func (d *deployment) postArchers() {
	w, s := d.w, &d.w.Siege
	fixtures := w.terrain.Floor().Home.AppendFixtures(nil, w.terrain.Map, s.Gate.Cell())
	for _, hand := range [2]int32{1, -1} {
		squad, posted := uint16(0), 0
		for aside := int32(squadWidth / 2); aside < wallTiles && posted < s.wall().archers/2; aside += rankSpacing {
			at := s.at(-s.wall().back, hand*aside)
			inTurret := func(f ground.Fixture) bool { return f.Kind == ground.Turret && f.Touches(at, 2*tile) }
			onWall := func(f ground.Fixture) bool { return f.Kind == ground.Rampart && f.Touches(at, 3*tile) }
			if slices.ContainsFunc(fixtures, inTurret) || !slices.ContainsFunc(fixtures, onWall) {
				continue
			}
			if squad == 0 {
				squad = d.newSquad(at, 1)
				w.Squads[squad-1].Nerve, w.Squads[squad-1].Shoots = 0, true
			}
			index, _ := w.place(Body{
				Kind: Archer, Health: Kinds[Archer].Health, Side: PlayerSide, Pos: at, Facing: s.Out, Squad: squad,
				Perch: uint8(s.wall().walk),
			}, 0)
			w.Squads[squad-1].add(index)
			posted++
		}
	}
}

// arrayHost has a line of foot in front, then the archers and more foot, and the warlord behind them all.
func (d *deployment) arrayHost(men int) {
	const archersPercent = 20
	guard := levy(min(design.GuardMen, men/8)+1, design.GuardLevel, Swordsman, ShieldBearer)
	guard[min(len(guard), gateFiles)/2] = Fresh(Warlord, 0)
	men -= len(guard)
	bows := levy(men*archersPercent/100, design.HostLevel, Archer)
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
