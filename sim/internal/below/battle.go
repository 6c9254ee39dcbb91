package below

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

const (
	hostsApart = 280 * tile
	bandsApart = 160 * tile
	// longestLull is the steps without a wound after which the weaker host leaves the field.
	longestLull = 90 * second
)

// Battle is a fight of two hosts that goes on until one has fallen or fled, whatever the player does.
type Battle struct {
	Begun  bool
	Winner Side
	Lull   uint16 // steps since the last wound, or since the end
}

func (b *Battle) describe(c *codec.Codec) {
	codec.Bool(c, &b.Begun)
	codec.Int(c, &b.Winner)
	codec.Int(c, &b.Lull)
}

// InBattle reports whether the subworld is a battle, under way or over.
func (s *State) InBattle() bool { return s.Battle.Begun }

// BeginBattle takes the player to open country, and draws up two hosts there. The player stands before their own.
// It has the odd fighter, if there is one.
func (w *World) BeginBattle(seed uint64, fighters int) {
	w.Random = fixed.Random(fixed.Hash(seed, 2, 0))
	north := fixed.Vec{Y: -fixed.Unit}
	middle := battlefield(w.terrain.Map, &w.Random).Centre()
	w.Battle.Begun = true
	w.Player.Pos = middle.Plus(north.Times(24*tile - hostsApart/2))
	w.Enter()
	w.Avatar.Facing = north
	w.drawUp(middle, north, hostsApart, host(fighters-fighters/2), host(fighters/2))
}

// host is a band, or else a chief and ranks. Only a fifth of those are archers, so that the lines decide the day.
func host(size int) []Fighter {
	if size <= largestBand {
		return AppendBand(nil, size)
	}
	mix := [...]Kind{Swordsman, ShieldBearer, Archer, Swordsman, ShieldBearer}
	fighters := append(make([]Fighter, 0, size), Fresh(Chief, 0))
	for i := 1; i < size; i++ {
		fighters = append(fighters, Fresh(mix[i%len(mix)], 0))
	}
	return fighters
}

// battlefield picks the cell with the most open country around it, of those that it tries.
func battlefield(m *land.Map, random *fixed.Random) (best land.Cell) {
	most := -1
	for tries := 0; tries < 1<<14 && most < 9; tries++ {
		cell, open := land.Cell(random.Below(land.CellCount)), 0
		for i := range 9 {
			c := cell.Offset(i%3-1, i/3-1)
			if (m.Terrain[c] == land.Open || m.Terrain[c] == land.Field) && m.Links[c] == 0 {
				open++
			}
		}
		if open > most {
			best, most = cell, open
		}
	}
	return best
}

func (w *World) drawUp(middle land.Pos, facing fixed.Vec, apart int32, ours, theirs []Fighter) {
	w.Order = Charge
	for i, fighters := range [2][]Fighter{ours, theirs} {
		d := deployment{
			w: w, side: PlayerSide + Side(i), fighters: fighters,
			front: middle.Plus(facing.Times(-apart / 2)), facing: facing, refuge: w.Player.Pos,
		}
		d.deploy()
		facing = scaled(facing, -1, 1)
	}
	w.hosts = w.census()
}

// loser is the host that has given up, as one does when a third of it is left, and that is well outnumbered.
func (b *Battle) loser(w *World) Side {
	if w.Siege.Begun {
		return w.Siege.loser(w)
	}
	weaker := PlayerSide
	if w.hosts[EnemySide].standing < w.hosts[PlayerSide].standing {
		weaker = EnemySide
	}
	host, other := w.hosts[weaker], w.hosts[weaker.other()]
	begun := host.standing + host.fallen + host.fled
	hopeless := begun > largestBand && 3*host.standing <= begun && 3*host.standing <= 2*other.standing
	if host.standing > 0 && !hopeless && b.Lull < longestLull {
		return NoSide
	}
	return weaker
}

// judge ends a step of a battle.
func (b *Battle) judge(w *World) {
	w.hosts = w.census()
	b.Lull = min(b.Lull, longestLull) + 1
	if b.Winner != NoSide {
		return
	}
	loser := b.loser(w)
	if loser == NoSide {
		return
	}
	for i := range w.Squads {
		if s := &w.Squads[i]; s.Side == loser && s.Standing > 0 && w.hosts[loser].standing > 0 {
			w.rout(uint16(i + 1))
		}
	}
	b.Winner, b.Lull = loser.other(), 0
	w.Arrows = w.Arrows[:0]
	w.Avatar.Provoked = false
	w.hosts = w.census()
	w.observer.Decided(BattleEnded, b.Winner)
}

// Result is how a fight with no player ended. The fates are by index.
type Result struct {
	Won          bool
	Ours, Theirs []Fate
	Steps        int
}

// FightOut fights two lists to the end on level ground, with no player.
func FightOut(seed uint64, ours, theirs []Fighter) Result {
	s := &State{Random: fixed.Random(fixed.Hash(seed, 3, 0)), Battle: Battle{Begun: true}}
	w := Resume(nil, s, new(Vitals), unobserved{})
	s.Phase = uint8(s.Random.Next())
	w.drawUp(land.Pos{}, s.Random.Direction(), bandsApart, ours, theirs)
	result := Result{Ours: make([]Fate, len(ours)), Theirs: make([]Fate, len(theirs))}
	for ; s.Battle.Winner == NoSide; result.Steps++ {
		w.stepBodies()
	}
	result.Won = s.Battle.Winner == PlayerSide
	fates := [sideCount][]Fate{PlayerSide: result.Ours, EnemySide: result.Theirs}
	for i := range s.Bodies {
		b := &s.Bodies[i]
		fates[b.Side][b.Roll-1] = b.fate()
	}
	return result
}
