package sim

import (
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
)

func tilesFrom(p Pos, east, south int) Pos {
	return p.Plus(Vec{X: int32(east) * TileUnits, Y: int32(south) * TileUnits})
}

func countFixtures(m *Map, c Cell) map[FixtureKind]int {
	counts := map[FixtureKind]int{}
	for _, f := range m.AppendFixtures(nil, c) {
		counts[f.Kind]++
	}
	return counts
}

// someSettlements has the capital, and three of each defence among both towns and villages.
func someSettlements(m *Map) []Cell {
	cells := []Cell{m.land.Settlements[m.Capital()].Cell}
	taken := map[[2]int]int{}
	for _, s := range m.land.Settlements {
		sort := [2]int{int(m.land.Terrain[s.Cell]), int(m.Defence(s.Cell))}
		taken[sort]++
		if taken[sort] <= 3 {
			cells = append(cells, s.Cell)
		}
	}
	return cells
}

func TestASettlementIsRingedAsItsDefenceSaysAndHasAMarket(t *testing.T) {
	m := sharedMap()
	seen := map[Defence]bool{}
	for _, s := range m.land.Settlements {
		counts, defence := countFixtures(m, s.Cell), m.Defence(s.Cell)
		seen[defence] = true
		stalls := map[Terrain]int{Town: 8, Village: 4}[m.land.Terrain[s.Cell]]
		ringed := counts[Rampart] > 50 && counts[Gateway] >= 4 && counts[Turret] >= 2*counts[Gateway]
		open := counts[Rampart]+counts[Gateway]+counts[Turret] == 0
		if counts[Stall] != stalls || ringed == (defence == Undefended) || open != (defence == Undefended) {
			t.Errorf("%s has the defence %d, and %v", s.Name, defence, counts)
		}
	}
	if _, capital := m.Settlement(m.Capital()); len(seen) != 3 || m.Defence(capital) != StoneWall {
		t.Errorf("the defences are %v, and the capital's %d", seen, m.Defence(capital))
	}
}

func TestEveryRoadAndStreetIsOpenFromTheCentreToBeyondTheGates(t *testing.T) {
	m := sharedMap().land
	for _, s := range m.Settlements {
		for way, step := range land.Compass {
			if way%2 == 1 && m.Links[s.Cell]&(1<<way) == 0 {
				continue
			}
			for out := range 320 {
				for _, aside := range [...]int{-6, 0, 6} {
					p := tilesFrom(s.Cell.Centre(), step.X*out-step.Y*aside, step.Y*out+step.X*aside)
					if ground.Walled(m, p) || m.Links[s.Cell]&(1<<way) != 0 && !ground.Free(m, p) {
						t.Fatalf("way %d out of %s is blocked after %d steps", way, s.Name, out)
					}
				}
			}
		}
	}
}

// escapes floods outwards from a cell's centre, tile by tile, over what is not blocked.
func escapes(c Cell, blocked func(Pos) bool) bool {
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

func TestABodyCanWalkOutOfEverySettlementAndLair(t *testing.T) {
	m := sharedMap().land
	blocked := func(p Pos) bool { return ground.Walled(m, p) || !ground.Free(m, p) }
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

func TestTheGatesAreTheOnlyWayThroughADefence(t *testing.T) {
	m := sharedMap()
	for _, c := range someSettlements(m) {
		var doors []Fixture
		for _, f := range m.AppendFixtures(nil, c) {
			if f.Kind == Gateway {
				f.Kind = Rampart
				doors = append(doors, f)
			}
		}
		leaks := escapes(c, func(p Pos) bool { return ground.Walled(m.land, p) || touchesAny(doors, p) })
		if leaks != (m.Defence(c) == Undefended) {
			t.Errorf("with its gates shut, that %v with the defence %d can be left is %t", c, m.Defence(c), leaks)
		}
	}
}

func touchesAny(fixtures []Fixture, body Pos) bool {
	for _, f := range fixtures {
		if f.Touches(body, ground.BodyRadius) {
			return true
		}
	}
	return false
}

func TestWalledIsTrueJustWhereAFixtureIsSeen(t *testing.T) {
	m := sharedMap()
	for _, c := range append(someSettlements(m), m.land.Haunts[0].Lair) {
		fixtures := m.AppendFixtures(nil, c)
		for _, f := range fixtures {
			for i := range 13 * 13 {
				if p := tilesFrom(f.Pos, i%13*2-12, i/13*2-12); ground.Walled(m.land, p) != touchesAny(fixtures, p) {
					t.Fatalf("beside %+v, Walled is %t at %v", f, ground.Walled(m.land, p), p)
				}
			}
		}
	}
}

func TestWalledAllocatesNothing(t *testing.T) {
	m := sharedMap()
	_, capital := m.Settlement(m.Capital())
	for _, c := range [...]Cell{capital, m.land.Haunts[0].Lair} {
		fixtures := m.AppendFixtures(nil, c)
		allocations := testing.AllocsPerRun(1, func() {
			for _, f := range fixtures {
				ground.Walled(m.land, f.Pos)
			}
		})
		if allocations != 0 {
			t.Errorf("%v allocations in %v", allocations, c)
		}
	}
}

func TestNoFixtureTouchesAHouseOrStandsInDeepWater(t *testing.T) {
	m := sharedMap()
	for _, s := range m.land.Settlements {
		for _, f := range m.AppendFixtures(nil, s.Cell) {
			if ground.Deep(m.land, f.Pos) {
				t.Fatalf("%+v of %s is under water", f, s.Name)
			}
			for i := range 9 {
				if prop, ok := m.Prop(tilesFrom(f.Pos, (i%3-1)*PlotTiles, (i/3-1)*PlotTiles)); ok && (prop.Kind == House || prop.Kind == Tower) && touchesWalls(f, prop) {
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
		for _, off := range [...]Vec{{X: along, Y: r}, {X: along, Y: -r}, {X: r, Y: along}, {X: -r, Y: along}} {
			if f.Touches(building.Pos.Plus(off), TileUnits) {
				return true
			}
		}
	}
	return false
}

func TestEachLairHasACampWithRoomForItsKeepers(t *testing.T) {
	m := sharedMap()
	for i, h := range m.land.Haunts {
		fire := tilesFrom(h.Lair.Centre(), 72, 0)
		counts := countFixtures(m, h.Lair)
		if counts[Tent] != 4 || counts[Campfire] != 1 || counts[Hoard] != 1 || counts[Stakes] != 4 || !ground.Walled(m.land, fire) {
			t.Errorf("lair %d has %v", i, counts)
		}
		for k := range 49 * 49 {
			p := tilesFrom(fire, k%49-24, k/49-24)
			if off := fire.To(p); fixed.Within(off, 24*TileUnits) && !fixed.Within(off, 5*TileUnits) && ground.Walled(m.land, p) {
				t.Fatalf("a keeper of lair %d could wake inside something, at %v", i, off)
			}
		}
		if beside := h.Lair.Offset(1, 0); len(m.AppendFixtures(nil, beside)) > 0 || ground.Walled(m.land, ground.Camp(beside)) {
			t.Errorf("the cell beside lair %d has a camp too", i)
		}
	}
}

func TestACampLeavesARoadOpen(t *testing.T) {
	m := *sharedMap().land
	lair := m.Haunts[0].Lair
	m.Links = make([]uint8, land.CellCount)
	m.Links[lair] = 1 // eastwards
	if counts := countFixtures(&Map{land: &m}, lair); counts[Tent] != 3 || counts[Campfire] != 0 || counts[Hoard] != 1 {
		t.Errorf("it has %v", counts)
	}
}
