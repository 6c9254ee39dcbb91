//go:build soak

package ground

import (
	"sync"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

var generated = sync.OnceValue(func() *land.Map { return land.Generate(7, func(string, int) {}) })

func tilesFrom(p land.Pos, east, south int) land.Pos {
	return p.Plus(fixed.Vec{X: int32(east) * tile, Y: int32(south) * tile})
}

func countFixtures(m *land.Map, c land.Cell) map[FixtureKind]int {
	counts := map[FixtureKind]int{}
	for _, f := range AppendFixtures(nil, m, c) {
		counts[f.Kind]++
	}
	return counts
}

// someSettlements has the capital, and three of each defence among both towns and villages.
func someSettlements(m *land.Map) []land.Cell {
	cells := []land.Cell{m.Settlements[m.Capital].Cell}
	taken := map[[2]int]int{}
	for _, s := range m.Settlements {
		sort := [2]int{int(m.Terrain[s.Cell]), int(DefenceOf(m, s.Cell))}
		taken[sort]++
		if taken[sort] <= 3 {
			cells = append(cells, s.Cell)
		}
	}
	return cells
}

func TestSoakASettlementIsRingedAsItsDefenceSaysAndHasAMarket(t *testing.T) {
	m := generated()
	seen := map[Defence]bool{}
	for _, s := range m.Settlements {
		counts, defence := countFixtures(m, s.Cell), DefenceOf(m, s.Cell)
		seen[defence] = true
		stalls := map[land.Terrain]int{land.Town: 8, land.Village: 4}[m.Terrain[s.Cell]]
		ringed := counts[Rampart] > 50 && counts[Gateway] >= 4 && counts[Turret] >= 2*counts[Gateway]
		open := counts[Rampart]+counts[Gateway]+counts[Turret] == 0
		if counts[Stall] != stalls || ringed == (defence == Undefended) || open != (defence == Undefended) {
			t.Errorf("%s has the defence %d, and %v", s.Name, defence, counts)
		}
	}
	if capital := m.Settlements[m.Capital].Cell; len(seen) != 3 || DefenceOf(m, capital) != StoneWall {
		t.Errorf("the defences are %v, and the capital's %d", seen, DefenceOf(m, capital))
	}
}

func TestSoakEveryRoadAndStreetIsOpenFromTheCentreToBeyondTheGates(t *testing.T) {
	m := generated()
	for _, s := range m.Settlements {
		for way, step := range land.Compass {
			if way%2 == 1 && m.Links[s.Cell]&(1<<way) == 0 {
				continue
			}
			for out := range 320 {
				for _, aside := range [...]int{-6, 0, 6} {
					p := tilesFrom(s.Cell.Centre(), step.X*out-step.Y*aside, step.Y*out+step.X*aside)
					if Walled(m, p) || m.Links[s.Cell]&(1<<way) != 0 && !Free(m, p) {
						t.Fatalf("way %d out of %s is blocked after %d steps", way, s.Name, out)
					}
				}
			}
		}
	}
}

// escapes floods outwards from a cell's centre, tile by tile, over what is not blocked.
func escapes(c land.Cell, blocked func(land.Pos) bool) bool {
	const reach = 310
	var seen [2*reach + 1][2*reach + 1]bool
	open := [][2]int{{0, 0}}
	for len(open) > 0 {
		x, y := open[len(open)-1][0], open[len(open)-1][1]
		open = open[:len(open)-1]
		if seen[x+reach][y+reach] || blocked(tilesFrom(c.Centre(), x, y)) {
			continue
		}
		if max(x, -x, y, -y) == reach {
			return true
		}
		seen[x+reach][y+reach] = true
		open = append(open, [2]int{x - 1, y}, [2]int{x, y - 1}, [2]int{x, y + 1}, [2]int{x + 1, y})
	}
	return false
}

func TestSoakABodyCanWalkOutOfEverySettlementAndLair(t *testing.T) {
	m := generated()
	blocked := func(p land.Pos) bool { return Walled(m, p) || !Free(m, p) }
	for _, s := range m.Settlements {
		if !escapes(s.Cell, blocked) {
			t.Errorf("there is no way out of %s", s.Name)
		}
	}
	for i, h := range m.Haunts {
		if !escapes(h.Lair, blocked) {
			t.Errorf("there is no way out of lair %d", i)
		}
	}
}

func TestSoakTheGatesAreTheOnlyWayThroughADefence(t *testing.T) {
	m := generated()
	for _, c := range someSettlements(m) {
		var doors []Fixture
		for _, f := range AppendFixtures(nil, m, c) {
			if f.Kind == Gateway {
				f.Kind = Rampart
				doors = append(doors, f)
			}
		}
		leaks := escapes(c, func(p land.Pos) bool { return Walled(m, p) || touchesAny(doors, p) })
		if leaks != (DefenceOf(m, c) == Undefended) {
			t.Errorf("with its gates shut, that %v with the defence %d can be left is %t", c, DefenceOf(m, c), leaks)
		}
	}
}

func touchesAny(fixtures []Fixture, body land.Pos) bool {
	for _, f := range fixtures {
		if f.Touches(body, BodyRadius) {
			return true
		}
	}
	return false
}

func TestSoakWalledIsTrueJustWhereAFixtureIsSeen(t *testing.T) {
	m := generated()
	for _, c := range append(someSettlements(m), m.Haunts[0].Lair) {
		fixtures := AppendFixtures(nil, m, c)
		for _, f := range fixtures {
			for i := range 13 * 13 {
				if p := tilesFrom(f.Pos, i%13*2-12, i/13*2-12); Walled(m, p) != touchesAny(fixtures, p) {
					t.Fatalf("beside %+v, Walled is %t at %v", f, Walled(m, p), p)
				}
			}
		}
	}
}

func TestSoakNoFixtureTouchesAHouseOrStandsInDeepWater(t *testing.T) {
	m := generated()
	for _, s := range m.Settlements {
		for _, f := range AppendFixtures(nil, m, s.Cell) {
			if Deep(m, f.Pos) {
				t.Fatalf("%+v of %s is under water", f, s.Name)
			}
			for i := range 9 {
				prop, ok := PropAt(m, tilesFrom(f.Pos, (i%3-1)*PlotTiles, (i/3-1)*PlotTiles))
				if ok && (prop.Kind == House || prop.Kind == Tower) && touchesWalls(f, prop) {
					t.Fatalf("%+v of %s runs through a house", f, s.Name)
				}
			}
		}
	}
}

// touchesWalls tries nine points along each side of a building.
func touchesWalls(f Fixture, building Prop) bool {
	r := building.Radius
	for i := range int32(9) {
		along := (i - 4) * r / 4
		for _, off := range [...]fixed.Vec{{X: along, Y: r}, {X: along, Y: -r}, {X: r, Y: along}, {X: -r, Y: along}} {
			if f.Touches(building.Pos.Plus(off), tile) {
				return true
			}
		}
	}
	return false
}

func TestSoakEachLairHasAWholeCampWithRoomRoundItsFire(t *testing.T) {
	m := generated()
	for i, h := range m.Haunts {
		fire := tilesFrom(h.Lair.Centre(), 72, 0)
		counts := countFixtures(m, h.Lair)
		whole := len(AppendFixtures(nil, m, h.Lair)) == len(camps[layoutOf(m, h.Lair)])
		if !whole || counts[Campfire] != 1 || counts[Hoard] != 1 || !Walled(m, fire) {
			t.Errorf("lair %d has %v", i, counts)
		}
		for k := range 33 * 33 {
			p := tilesFrom(fire, k%33-16, k/33-16)
			if off := fire.To(p); fixed.Within(off, 16*tile) && !fixed.Within(off, 5*tile) && Walled(m, p) {
				t.Fatalf("lair %d has something near its fire, at %v", i, off)
			}
		}
		if beside := h.Lair.Offset(1, 0); len(AppendFixtures(nil, m, beside)) > 0 || Walled(m, Camp(beside)) {
			t.Errorf("the cell beside lair %d has a camp too", i)
		}
	}
}
