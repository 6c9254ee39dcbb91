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

func TestOnlyCooldownsDiceAndTheGuardsWoundsOutlastAVisitAbove(t *testing.T) {
	s := road(t)
	*s.State = *expect.Filled[State]()
	was := *s.State
	s.Player.Moved = true
	s.Leave()
	want := State{Bodies: []Body{}, Bolts: []Bolt{}, Random: was.Random, GuardWounds: was.GuardWounds}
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

func TestEverySecondMemberOfABandAfterTheFirstIsAnArcher(t *testing.T) {
	for strength, archers := range []int{0, 0, 0, 1, 1, 2, 2} {
		ambush, lair := road(t), road(t)
		ambush.Escaped = 9
		lair.Escaped = 9
		ambush.SpringAmbush(0, strength)
		lair.Garrison(onRoad, strength)
		for _, s := range []*scene{ambush, lair} {
			expect.Slice(t, "archers and all", []int{s.count(Archer), s.Ambushers()}, archers, strength)
		}
	}
}

func TestAnAmbushStands56TilesAheadAndItsArchersWaitTwoSeconds(t *testing.T) {
	s := road(t)
	s.Player.Face(west, 0)
	s.SpringAmbush(7, 300)
	expect.Equal(t, "the party", s.Ambush, 8)
	s.expectSpread(onRoad.Plus(tiles(-56, 0)), 5, 18)
	s.Bodies[0].Health = 0
	s.Bodies[0].Timer = 5
	s.SpringAmbush(7, 0)
	expect.Slice(t, "timers", []uint8{s.Bodies[0].Timer, s.Bodies[1].Timer, s.Bodies[299].Timer}, 5, 128, 0)
}

func TestAmbushersWithNoRoomAheadStandRoundThePlayerOrEscape(t *testing.T) {
	s := gate(t, 0)
	s.SpringAmbush(0, 300)
	s.expectSpread(s.Player.Pos, 10, 40)
	s = gate(t, 100)
	s.SpringAmbush(0, 3)
	expect.Slice(t, "bodies and ambushers", []int{len(s.Bodies), s.Ambushers()}, 0, 3)
}

func TestAnAmbushFrightens4StaminaIntoAnyone(t *testing.T) {
	for before, after := range map[travel.Points]travel.Points{0: 4, 9: 9} {
		s := road(t)
		s.Player.Stamina = before * point
		s.SpringAmbush(0, 2)
		expect.Equal(t, "stamina", s.Player.Stamina, after*point)
	}
}

func TestKeepersStandRoundTheirCampEvenWithNoRoom(t *testing.T) {
	s := road(t)
	camp := onRoad.Plus(tiles(72, 0))
	s.Garrison(camp, 300)
	s.expectSpread(camp, 6, 24)
	s = road(t)
	s.Garrison(atGate.Plus(tiles(100, 0)), 3)
	expect.Equal(t, "bodies", len(s.Bodies), 3)
}

func TestNobodyIsSetDownInATree(t *testing.T) {
	s := road(t)
	s.Garrison(tree().Pos, 100)
	expect.Equal(t, "stuck", slices.ContainsFunc(s.Bodies, func(b Body) bool { return !s.terrain.Free(b.Pos) }), false)
}

func TestOnlyLivingOutlawsAreAmbushers(t *testing.T) {
	s := road(t)
	s.add(Bandit, 9, 0).Health = 1
	s.add(Archer, 9, 0)
	s.add(Bandit, 9, 0).Health = 0
	s.add(Wolf, 9, 0)
	expect.Equal(t, "ambushers", s.Ambushers(), 2)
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
	expect.Slice(t, "at the limit", []bool{s.spawn(Wolf, onRoad), s.spawn(Wolf, onRoad)}, true, false)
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
	arrow := func(velocity fixed.Vec, life uint8) func(*scene) {
		return func(s *scene) { s.Arrows[5] = Arrow{Pos: atGate.Plus(tiles(-200, 0)), Velocity: velocity, Life: life} }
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
		"an arrow on its way":    {arrow(east, 1), true, true},
		"an arrow that has gone": {arrow(west, 1), false, false},
		"a spent arrow":          {arrow(east, 0), false, false},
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
