package below

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func (s *scene) count(kind Kind) (n int) {
	for _, b := range s.Bodies {
		if b.Kind == kind {
			n++
		}
	}
	return n
}

// expectSpread checks the least and the most tiles from a place to a body.
func (s *scene) expectSpread(centre land.Pos, least, most int64) {
	s.Helper()
	var distances []int64
	for _, b := range s.Bodies {
		distances = append(distances, (centre.To(b.Pos).Len()+tile/2)/tile)
	}
	expect.Slice(s, "the spread", []int64{slices.Min(distances), slices.Max(distances)}, least, most)
}

func TestOnlyCooldownsAndDiceOutlastAVisitAbove(t *testing.T) {
	s := road(t)
	*s.State = *expect.Filled[State]()
	was := *s.State
	s.Player.Moved = true
	s.Leave()
	want := State{Bodies: []Body{}, Bolts: []Bolt{}, Arrows: []Arrow{}, Squads: []Squad{}, Random: was.Random}
	want.Avatar.Cooldowns = was.Avatar.Cooldowns
	expect.Equal(t, "the state above", reflect.DeepEqual(*s.State, want), true)
	expect.Equal(t, "moved above", s.Player.Moved, false)

	s.Player.Moved = true
	s.Enter()
	avatar := Avatar{Facing: east, Z: ground.Footing(country(), onRoad), Cooldowns: was.Avatar.Cooldowns}
	expect.Equal(t, "the avatar", s.Avatar, avatar)
	expect.Slice(t, "active and moved", []bool{s.Active, s.Player.Moved}, true, false)
	expect.Slice(t, "visited", s.Visited[:], onRoad.Cell(), land.CellCount, land.CellCount, land.CellCount)
}

func TestAnAmbushFrightens4StaminaIntoAnyone(t *testing.T) {
	for before, after := range map[travel.Points]travel.Points{0: 4, 9: 9} {
		s := road(t)
		s.Player.Stamina = before * point
		s.SpringAmbush(0, recruits(Swordsman))
		expect.Equal(t, "stamina", s.Player.Stamina, after*point)
	}
}

func TestNobodyIsSetDownInATree(t *testing.T) {
	s := road(t)
	s.Garrison(tree().Pos, AppendBand(nil, 1000))
	expect.Equal(t, "stuck", slices.ContainsFunc(s.Bodies, func(b Body) bool { return !s.terrain.Free(b.Pos) }), false)
}

// repopulate comes below afresh, at a place that need not be clear.
func (s *scene) repopulate(at land.Pos) {
	s.Leave()
	s.Player.Pos = at
	s.populate()
}

func TestEachTerrainHasItsCreaturesAndBeastsShunRoads(t *testing.T) {
	for _, c := range []struct {
		at          land.Pos
		kind        Kind
		least, most int
	}{
		{patchOf(land.Open), Boar, 1, 2},
		{patchOf(land.Swamp), Boar, 2, 4},
		{patchOf(land.Forest), Wolf, 2, 4},
		{patchOf(land.Snow), Wolf, 1, 3},
		{patchOf(land.Mountain), Wolf, 1, 2},
		{cell(30, 0).Centre(), Villager, 5, 10},
		{cell(60, 0).Centre(), Villager, 10, 20},
		{patchOf(land.Field), Gone, 0, 0},
		{patchOf(land.Desert), Gone, 0, 0},
		{cell(20, 0).Centre(), Gone, 0, 0},
	} {
		s := road(t)
		var counts []int
		for range 100 {
			s.repopulate(c.at)
			expect.Equal(t, "bodies of its kind", s.count(c.kind), len(s.Bodies))
			counts = append(counts, len(s.Bodies))
		}
		expect.Slice(t, kindNames[c.kind], []int{slices.Min(counts), slices.Max(counts)}, c.least, c.most)
	}
}

func TestVillagersLiveRoundTheCentreAndBeastsInADenAwayFromThePlayer(t *testing.T) {
	gather := func(at land.Pos) *scene {
		s := road(t)
		var all []Body
		for range 1000 {
			s.repopulate(at)
			all = append(all, s.Bodies...)
		}
		s.Bodies = all
		return s
	}
	gather(cell(30, 0).Centre()).expectSpread(cell(30, 0).Centre(), 20, 80)
	// A den lies 200 to 440 tiles out and over 192 from the player, and its boars up to 16 from it.
	wild := patchOf(land.Open)
	gather(wild).expectSpread(wild, 188, 455)
	amongDens := wild.Plus(tiles(320, 0))
	gather(amongDens).expectSpread(amongDens, 179, 757)
}

func TestTheLastFourCellsGetNoNewCreatures(t *testing.T) {
	for others, fresh := range map[int]bool{3: false, 4: true} {
		s := enterAt(t, cell(60, 0).Centre())
		for i := range others + 1 {
			s.Bodies = nil
			s.Player.Pos = cell(60+others-i, 0).Centre()
			s.Step()
		}
		expect.Equal(t, fmt.Sprint("after ", others), len(s.Bodies) > 0, fresh)
	}
}

func TestCreaturesStopAt32AndFillGapsFirst(t *testing.T) {
	s := road(t)
	for range 30 {
		s.add(Wolf, 0, 0)
	}
	s.Bodies[7] = Body{}
	s.Player.Pos = cell(60, 0).Centre()
	s.populate()
	expect.Slice(t, "bodies and villagers", []int{len(s.Bodies), s.count(Villager)}, 32, 3)
	s.Bodies[8] = Body{}
	s.Player.Pos = cell(30, 0).Centre()
	s.populate()
	expect.Slice(t, "with one more gap", []int{len(s.Bodies), s.count(Villager)}, 32, 4)

	s.Bodies = slices.Repeat([]Body{{Kind: Wolf}}, 16383)
	_, last := s.place(Body{Kind: Wolf}, 0)
	_, beyond := s.place(Body{Kind: Wolf}, 0)
	expect.Slice(t, "at the limit", []bool{last, beyond}, true, false)
}

func TestThePlayerCannotLeaveHarmAndIsInDangerWhileHunted(t *testing.T) {
	wolf := func(x int32, health int16, target Target, windup uint8) func(*scene) {
		return func(s *scene) {
			s.add(Villager, 1, 0)
			*s.add(Wolf, 0, 0) = Body{
				Kind: Wolf, Pos: atGate.Plus(tiles(-x, 0)), Health: health, Target: target, Windup: windup,
			}
		}
	}
	arrow := func(velocity fixed.Vec, side Side) func(*scene) {
		return func(s *scene) { s.Arrows = []Arrow{{Pos: atGate.Plus(tiles(-200, 0)), Velocity: velocity, Side: side}} }
	}
	for name, c := range map[string]struct {
		change          func(*scene)
		held, dangerous bool
	}{
		"a wolf at 96 tiles":     {wolf(96, 1, nobody, 0), true, true},
		"a wolf at 97":           {wolf(97, 1, nobody, 0), false, false},
		"a dead wolf":            {wolf(5, 0, thePlayer, 1), false, false},
		"a hunter":               {wolf(200, 1, thePlayer, 0), false, true},
		"a blow at the player":   {wolf(200, 1, thePlayer, 1), true, true},
		"a blow at another":      {wolf(200, 1, firstBody, 1), false, false},
		"an arrow on its way":    {arrow(east, EnemySide), true, true},
		"an arrow that has gone": {arrow(west, EnemySide), false, false},
		"a friend's arrow":       {arrow(east, PlayerSide), false, false},
	} {
		s := gate(t, 0)
		c.change(s)
		expect.Slice(t, name, []bool{s.CheckLeave().Refused(), s.Dangerous()}, c.held, c.dangerous)
		s.Player.Pos.X++
		expect.Slice(t, name+", from shelter", []bool{s.CheckLeave().Refused(), s.Dangerous()}, false, false)
		s.Escaped = 1
		expect.Equal(t, "with an ambusher at large", s.Dangerous(), true)
	}
}

func TestAFallAtASettlementsEdgeIsHarmIfWalkingOrStoppingLandsOutside(t *testing.T) {
	for _, c := range []struct {
		inside, walk int32
		harm         bool
	}{{4, 0, false}, {4, 1, false}, {4, -1, true}, {-4, 1, true}} {
		s := gate(t, c.inside)
		s.Player.Hold(fixed.Vec{X: c.walk})
		s.Avatar.Z += 40 * tile
		s.Step()
		avatar, vitals := s.Avatar, *s.Player.Vitals
		expect.Equal(t, fmt.Sprint(c), strings.Contains(s.CheckLeave().Error(), "middle of a fall"), c.harm)
		expect.Equal(t, "asking changed nothing", s.Avatar == avatar && *s.Player.Vitals == vitals, true)
	}
}

func TestAJumpIsHarmOnlyFromALedge(t *testing.T) {
	s := road(t)
	s.Player.Jump()
	expect.Accepted(t, s.CheckLeave())
	s.Avatar.Z += 13 * tile
	expect.Refused(t, s.CheckLeave(), "fall")
	s.Avatar.Z += 100_000 * tile
	expect.Refused(t, s.CheckLeave(), "fall")
}

func TestAnAmbushStands96TilesAheadAndWaitsThreeSecondsUnlessStruck(t *testing.T) {
	for _, struck := range []bool{false, true} {
		s := road(t)
		s.Player.Face(west, 0)
		s.SpringAmbush(7, recruits(Swordsman, Swordsman))
		expect.Equal(t, "the party", s.Ambush, 8)
		s.expectSpread(onRoad.Plus(tiles(-96, 0)), 6, 6)
		if struck {
			s.strike(&s.Bodies[1], wound{damage: 1})
		}
		s.steps(190)
		expect.Equal(t, "it has set out", s.tilesTo(&s.Bodies[0]) < 90, struck)
	}
}

func TestAnAmbushWithNoRoomAheadStandsToASideAndThePlayerTurnsToIt(t *testing.T) {
	s := gate(t, 0)
	s.SpringAmbush(0, recruits(Swordsman, Archer, Chief))
	expect.Equal(t, "the facing", s.Avatar.Facing, fixed.Vec{Y: fixed.Unit})
	for _, b := range s.Bodies {
		expect.Equal(t, "ahead, and outside", atGate.To(b.Pos).Y > 80*tile && !s.terrain.Settled(b.Pos), true)
	}
	expect.Equal(t, "ambushers", s.Ambushers(), 3)
}

func TestAPlayerWhoDoesNothingOutlivesTheFirst15SecondsOfAnAmbushButNotAMinute(t *testing.T) {
	veterans := []Fighter{Fresh(Swordsman, 4), Fresh(Archer, 4), Fresh(Archer, 4), Fresh(Swordsman, 4)}
	for i, band := range [][]Fighter{AppendBand(nil, 2), AppendBand(nil, 4), AppendBand(nil, 8), veterans} {
		s := road(t)
		s.SpringAmbush(0, band)
		s.steps(15 * second)
		expect.Equal(t, fmt.Sprint("wounded and alive, against band ", i), s.wounded() && s.Player.Health > 0, true)
		s.steps(45 * second)
		expect.Equal(t, "health after a minute", s.Player.Health, 0)
	}
}

func TestKeepersWhoAreLeftFarBehindGoHomeAndStayThere(t *testing.T) {
	s := road(t)
	camp := onRoad.Plus(tiles(72, 0))
	s.Garrison(camp, recruits(Swordsman, Archer))
	s.until("swordsman wound up")
	s.moveTo(onRoad.Plus(tiles(-1500, 0)))
	s.steps(10 * second)
	s.expectSpread(camp, 6, 14)
	expect.Equal(t, "keepers", s.Ambushers(), 2)
	s.moveTo(onRoad)
	s.Player.Health = travel.FullHealth
	s.stepsUntil(s.wounded)
}

func TestFatesAreReadBackByIndexAndANewFightForgetsTheLast(t *testing.T) {
	s := road(t)
	s.Muster([]Fighter{{Kind: Archer}, {Swordsman, 2, 50}})
	s.SpringAmbush(0, recruits(Chief, Archer))
	s.strike(&s.Bodies[1], wound{damage: 999, by: firstBody})
	s.Garrison(onRoad, recruits(ShieldBearer))
	for _, c := range []struct {
		side    Side
		index   int
		fate    Fate
		fielded bool
	}{
		{PlayerSide, 0, Fate{}, false}, {PlayerSide, 1, Fate{Health: 50}, true},
		{EnemySide, 0, Fate{}, true}, {EnemySide, 1, Fate{Health: 40}, true}, {EnemySide, 2, Fate{Health: 100}, true},
	} {
		fate, fielded := s.Fate(c.side, c.index)
		expect.Equal(t, fmt.Sprint(c), fate == c.fate && fielded == c.fielded, true)
	}
	s.Bodies[2].Fleeing = true
	s.Bodies[3].Health = 0
	fallen, fled := s.Losses(EnemySide)
	expect.Slice(t, "standing, fallen and fled", []int{s.Ambushers(), fallen, fled}, 0, 2, 1)
	expect.Equal(t, "the chief fell", s.ChiefFell(), true)
	s.SpringAmbush(0, recruits(Archer))
	fallen, fled = s.Losses(EnemySide)
	expect.Slice(t, "in the next fight", []int{s.Ambushers(), fallen, fled}, 1, 0, 0)
	expect.Equal(t, "a chief fell in it", s.ChiefFell(), false)
}

func TestHirelingsComeAndGoWithoutMovingTheOthers(t *testing.T) {
	s := road(t)
	s.Enlist(0, Fresh(Archer, 0))
	s.Enlist(1, Fresh(Archer, 1))
	s.Enlist(2, Fresh(Swordsman, 0))
	expect.Equal(t, "two archers share a post", s.Bodies[0].Post == s.Bodies[1].Post, false)
	expect.Equal(t, "squads", len(s.Squads), 1)
	last := s.Bodies[2].Pos
	s.Bodies[0].Health = 0
	s.Discharge(0)
	fate, _ := s.Fate(PlayerSide, 0)
	expect.Equal(t, "the health of the one who moved up", fate.Health, 44)
	s.Discharge(0)
	s.Enlist(1, Fighter{Kind: Archer})
	expect.Slice(t, "kinds", []Kind{s.Bodies[0].Kind, s.Bodies[1].Kind, s.Bodies[2].Kind}, Archer, Gone, Swordsman)
	expect.Slice(t, "rolls", []uint16{s.Bodies[0].Roll, s.Bodies[2].Roll}, 0, 1)
	expect.Equal(t, "the last one's place", s.Bodies[2].Pos, last)
}
