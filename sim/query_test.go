package sim

import (
	"bytes"
	"fmt"
	"math"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestTheMapDescribesItsCellsAndSettlements(t *testing.T) {
	d := testmap.DraftValley()
	d.Capital = town
	d.Height[roadside] = 60
	d.Flow[roadside] = 3
	var data bytes.Buffer
	expect.NoError(t, newMap(d.Finish()).Encode(&data))
	m, err := DecodeMap(data.Bytes())
	expect.NoError(t, err)
	expect.Equal(t, "a cell", m.At(roadside), CellInfo{Terrain: Open, Height: 60, Weight: 2, Roads: 0x11, Flow: 3})
	expect.Slice(t, "settlements and the capital", []int{m.Settlements(), m.Capital()}, 5, town)
	for i, want := range map[int]string{-1: "", 0: "Aton", 4: "Eton", 5: ""} {
		name, _ := m.Settlement(i)
		expect.Equal(t, "a name", name, want)
	}
	expect.Slice(t, "a route", m.Route(roadside, cell(12, 0)), cell(11, 0), cell(12, 0))
	expect.Slice(t, "a route into the river", m.Route(roadside, cell(-10, 0)))
	expect.Equal(t, "the last neighbour", Neighbour(roadside, -1), cell(11, -1))
	expect.Equal(t, "the capital's defence", m.Defence(cell(60, 0)), StoneWall)
	expect.Equal(t, "its hinterland", m.Hinterland(cell(60, 0)), Open)
	expect.Equal(t, "a lair's fixtures", len(m.AppendFixtures(nil, farLair)) >= 9, true)
	_, err = DecodeMap(data.Bytes()[:99])
	expect.Error(t, err, "map")
}

func TestEachTownIsDescribed(t *testing.T) {
	w := valley(Sandbox)
	w.realm.Towns[0] = realm.Town{People: 21, Grain: 2, Crop: 3}
	got := []TownInfo{w.Town(-1), w.Town(0), w.Town(4), w.Town(5)}
	expect.Slice(t, "towns", got, TownInfo{}, TownInfo{21, 2, 3}, TownInfo{1000, 50_000, 0}, TownInfo{})
}

func TestAPartyTellsWhereItIsFromAndBound(t *testing.T) {
	parties := []realm.Party{
		party(Caravan, Travelling, roadside), party(Lord, Travelling, roadside), party(Lord, Mustering, roadside),
		party(Farmers, Outbound, roadside), party(Bandits, Lurking, roadside),
	}
	for i := range parties[:4] {
		parties[i].Home = town
	}
	parties[0].Sacks = 9
	parties[0].Camping = true
	parties[0].Glide = [2]int16{5, 6}
	w := valley(Sandbox, parties...)
	expect.Equal(t, "the caravan", w.Party(0), PartyInfo{
		Drawn: w.realm.Drawn(0, w.Tick()), Heading: Vec{X: 5, Y: 6}, Kind: Caravan, Errand: Travelling,
		Camping: true, Strength: 3, Sacks: 9, Home: town, Bound: village,
	})
	for id, want := range map[int][3]int{
		1: {1, town, village}, 2: {2, town, town}, 3: {3, town, town},
		4: {4, -1, -1}, 5: {-1, -1, -1}, -1: {-1, -1, -1},
	} {
		p := w.Party(id)
		expect.Equal(t, "ID, home and goal", [3]int{p.ID, p.Home, p.Bound}, want)
	}
}

func TestOnlyACampaignHidesDistantBandits(t *testing.T) {
	for mode, want := range map[Mode][]int{Sandbox: {0, 1}, Campaign: {1}} {
		w := valley(mode, twoBands()...)
		put(w, cell(63, 0))
		seen, _ := w.AppendParties(make([]PartyInfo, 0, 2), Area{W: MapSide, H: MapSide})
		expect.Slice(t, "seen", idsOf(seen), want...)
	}
}

func idsOf(parties []PartyInfo) (ids []int) {
	for _, p := range parties {
		ids = append(ids, p.ID)
	}
	return ids
}

func standing(cells ...Cell) *World {
	var parties []realm.Party
	for _, c := range cells {
		parties = append(parties, party(Caravan, Staying, c))
	}
	return valley(Sandbox, parties...)
}

func TestAnAreaIsWidenedToWholeSquaresAndWraps(t *testing.T) {
	w := standing(CellAt(1019, 8), CellAt(1020, 8), CellAt(3, 15), CellAt(4, 8), CellAt(0, 7), CellAt(0, 16))
	for area, want := range map[Area][]int{
		{X: -1, Y: 11, W: 2, H: 2}:                   {1, 2},
		{X: -4, Y: 8, W: 8, H: 8}:                    {1, 2},
		{X: -1, Y: 11, W: 6, H: 1}:                   {1, 3},
		{X: 3, Y: 3, W: math.MaxInt, H: math.MaxInt}: {0, 1, 2, 3, 4, 5},
		{X: 1, W: 0, H: 1024}:                        nil,
		{Y: 9, W: 1024, H: 0}:                        nil,
	} {
		got, fit := w.AppendParties(make([]PartyInfo, 0, len(want)), area)
		expect.Slice(t, fmt.Sprint(area), idsOf(got), want...)
		expect.Equal(t, "they fit", fit, true)
	}
	got, fit := w.AppendParties(make([]PartyInfo, 1, 6), Area{W: MapSide, H: MapSide})
	expect.Slice(t, "with room for five of six: fit, and appended", []bool{fit, len(got) > 1}, false, false)
}

func TestACrowdIsThePartiesInItsBlockWhateverItsSideAndCorner(t *testing.T) {
	w := newWorld(valleyMap(), 2000)
	run(w, 600)
	for _, side := range []int{-4, 0, 1, 3, 4, 8, 30, 64, 1024, 2048} {
		for _, corner := range []Cell{cell(0, 0), cell(1, 0), cell(0, 1), cell(28, -4)} {
			want := 0
			for _, p := range w.realm.Parties {
				if c := p.Pos.Cell(); (c.X()-corner.X())&1023 < side && (c.Y()-corner.Y())&1023 < side {
					want++
				}
			}
			got, _ := w.Crowd(corner, side)
			expect.Equal(t, fmt.Sprint("the crowd at ", corner, " of side ", side), got, want)
		}
	}
}

func TestACrowdsCentreIsItsMeanPosition(t *testing.T) {
	w := standing(CellAt(16, 35), CellAt(18, 35))
	_, byCell := w.Crowd(CellAt(16, 32), 4)
	_, bySquare := w.Crowd(CellAt(8, 32), 16)
	_, ofNobody := standing().Crowd(CellAt(16, 32), 4)
	want := []Pos{CellAt(17, 35).Centre(), {X: 18 * CellUnits, Y: 34 * CellUnits}, {}}
	expect.Slice(t, "centres", []Pos{byCell, bySquare, ofNobody}, want...)
}

func TestBelowAPartyGlidesOnToWhereTheNextTickDrawsIt(t *testing.T) {
	w := valley(Sandbox, party(Caravan, Travelling, cell(-3, -3)))
	run(w, 40)
	before := w.Party(0)
	w.Step()
	half := before.Drawn.To(w.Party(0).Drawn).Times(DirectionUnits / 2)
	expect.Equal(t, "it moves both ways", half.X > 0 && half.Y > 0, true)
	got := []Pos{before.DrawnAfter(0), before.DrawnAfter(32), before.DrawnAfter(99)}
	expect.Slice(t, "places", got, before.Drawn, before.Drawn.Plus(half), w.Party(0).Drawn)
}

func TestTheAvatarIsDescribedWithItsTimers(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	w.below.Avatar = below.Avatar{
		Z: 100, Stride: 7, Hurt: 3, Winded: 50, HurtFrom: Vec{X: 5}, Cooldowns: [4]uint16{1, 2, 3, 4},
		Block: below.Block{Held: true, Lift: 2, Jolt: 9},
	}
	want := AvatarInfo{
		Eye: 100 + 13*TileUnits/2, Stride: 7, Hurt: Timer{3, 16}, Breath: 550, FullBreath: 600, HurtFrom: Vec{X: 5},
		Cooldowns: [4]Timer{{1, 32}, {2, 64}, {3, 256}, {4, 16}},
		Blocking:  true, Covered: true, Lift: Timer{2, 5}, Blocked: Timer{9, 32}, Broken: Timer{0, 96},
	}
	expect.Equal(t, "blocking", w.Avatar(), want)

	w.below.Avatar.Block = below.Block{Held: true, Broken: 5, Jolt: 8, Parried: true}
	w.below.Avatar.Winded = 501
	w.below.SetConditions(below.Conditions{FineSword: true})
	a := w.Avatar()
	expect.Slice(t, "timers", []Timer{a.Blocked, a.Parried, a.Broken}, Timer{}, Timer{8, 32}, Timer{5, 96})
	expect.Slice(t, "flags", []bool{a.Covered, a.Tired, a.FineSword}, false, true, true)
}

func TestBodiesWithinADistanceAreDescribedWithTheirTimers(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	pos := w.Player().Pos.Plus(Vec{X: 100})
	w.below.Bodies = []below.Body{
		{Pos: pos},
		{Kind: Wolf, Pos: pos.Plus(Vec{X: 1}), Health: 1},
		{
			Kind: Swordsman, Side: EnemySide, Level: 1, Roll: 1, Pos: pos, Z: 7, Facing: Vec{Y: 4}, Stride: 5,
			Health: 1, Windup: 6, Hurt: 16, Timer: 8, Target: 1,
		},
		{Kind: Wolf, Pos: pos, Health: 9, Hurt: 17},
		{Kind: Swordsman, Side: PlayerSide, Roll: 3, Pos: pos, Timer: 8},
		{Kind: Chief, Side: EnemySide, Pos: pos, Health: 9, Laden: true},
		{Kind: Chief, Side: EnemySide, Pos: pos, Health: 9, Fleeing: true, Flight: 100},
	}
	hurt, corpse := Timer{0, 16}, Timer{0, 192}
	still := Timer{0, 16}
	expect.Slice(t, "bodies", w.AppendBodies(nil, 100),
		BodyInfo{
			ID: 2, Kind: Swordsman, Side: EnemySide, Level: 1, Hireling: -1, Pos: pos, Z: 7,
			Facing: Vec{Y: 4}, Stride: 5, Health: 1, FullHealth: 78, Windup: Timer{6, 32}, Hurt: Timer{16, 16},
			Corpse: corpse, Hostile: true, Hunting: true,
			Struck: still, Shielded: still,
		},
		BodyInfo{
			ID: 3, Kind: Wolf, Hireling: -1, Pos: pos, Health: 9, FullHealth: 30,
			Windup: Timer{0, 24}, Hurt: hurt, Corpse: corpse, Stagger: Timer{1, 80}, Hostile: true,
			Struck: still, Shielded: still,
		},
		BodyInfo{
			ID: 4, Kind: Swordsman, Side: PlayerSide, Hireling: 2, Pos: pos, FullHealth: 70,
			Windup: Timer{0, 32}, Hurt: hurt, Corpse: Timer{8, 192}, Fallen: true,
			Struck: still, Shielded: still,
		},
		BodyInfo{
			ID: 5, Kind: Chief, Side: EnemySide, Hireling: -1, Pos: pos, Health: 9, FullHealth: 160,
			Windup: Timer{0, 44}, Hurt: hurt, Corpse: corpse, Hostile: true, Fleeing: true, Laden: true,
			Struck: still, Shielded: still,
		})
}

func TestMissilesAreDescribed(t *testing.T) {
	w := onTheRoad(t, Sandbox)
	pos := w.Player().Pos
	w.below.Bolts = []below.Bolt{{Pos: pos, Z: 3, Life: 17}, {Life: 16}}
	w.below.Arrows = []below.Arrow{{ID: 5, Pos: pos, Velocity: Vec{X: 2}, Z: 3, Rise: 4, Life: 1}}
	expect.Slice(t, "bolts", w.AppendBolts(nil), BoltInfo{pos, 3, Timer{0, 16}}, BoltInfo{Burst: Timer{16, 16}})
	expect.Slice(t, "arrows", w.AppendArrows(nil), ArrowInfo{5, pos, Vec{X: 2}, 3, 4})
}
