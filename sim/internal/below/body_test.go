package below

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestEachKindHasItsHealth(t *testing.T) {
	for kind, health := range map[Kind]int16{Villager: 20, Wolf: 30, Boar: 50, Bandit: 70, Archer: 40, Bodyguard: 80} {
		s := road(t)
		s.spawn(kind, onRoad.Plus(tiles(9, 0)))
		want := Body{Kind: kind, Pos: onRoad.Plus(tiles(9, 0)), Facing: west, Health: health}
		expect.Slice(t, "bodies", s.Bodies, want)
	}
}

func TestEachEnemyNoticesThePlayerAtItsDistanceAndComesAtItsPace(t *testing.T) {
	for _, c := range []struct {
		kind         Kind
		notice, pace int32
	}{{Wolf, 80, 110}, {Boar, 32, 90}, {Bandit, 200, 85}, {Archer, 200, 80}} {
		s := road(t)
		unaware := s.add(c.kind, -c.notice, 0)
		unaware.Pos.X--
		aware := s.add(c.kind, c.notice, 0)
		expect.Equal(t, "the step", s.moved(&aware.Pos), fixed.Vec{X: -stride * c.pace / 100})
		expect.Equal(t, "the stride", int32(aware.Stride), stride*c.pace/100)
		expect.Slice(t, "hunting", []bool{aware.Hunts(), unaware.Hunts()}, true, false)
	}
}

func TestAChaseEndsBeyond320TilesOrWithThePlayerDeadOrSheltered(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*scene)
		goesOn bool
	}{
		"at 320 tiles": {func(*scene) {}, true},
		"beyond":       {func(s *scene) { s.Bodies[0].Pos.X-- }, false},
		"dead":         {func(s *scene) { s.Player.Health = 0 }, false},
		"sheltered": {func(s *scene) {
			s.Player.Pos.X++
			s.Bodies[0].Pos = atGate
		}, false},
	} {
		s := gate(t, 0)
		wolf := s.add(Wolf, -320, 0)
		wolf.Target = thePlayer
		wolf.Windup = 9
		c.change(s)
		s.Step()
		expect.Slice(t, name, []bool{wolf.Hunts(), wolf.Windup > 0}, c.goesOn, c.goesOn)
	}
}

func TestEachEnemyWindsUpStrikesAndRecoversInItsTime(t *testing.T) {
	for _, c := range []struct {
		kind             Kind
		opens            int32
		windup, recovery int
		blow             string
	}{
		{Wolf, 7, 24, 64, "wolf struck 5"},
		{Boar, 7, 24, 96, "boar struck 9"},
		{Bandit, 10, 32, 56, "bandit struck 14"},
	} {
		s := road(t)
		s.add(c.kind, -c.opens, 0).Pos.X--
		s.Step()
		s.expectEvents()

		s = road(t)
		enemy := s.add(c.kind, c.opens, 0)
		woundUp := kindNames[c.kind] + " wound up"
		expect.Equal(t, "steps until it begins", s.await(woundUp), 1)
		expect.Equal(t, "its facing", enemy.Facing, west)
		expect.Equal(t, "steps of warning", s.await(c.blow), c.windup)
		expect.Equal(t, "steps of rest", s.await(woundUp), c.recovery)
	}
}

func TestABlowMissesBeyond9Tiles(t *testing.T) {
	for extra, health := range []travel.Points{95, 100} {
		s := road(t)
		wolf := s.add(Wolf, 9, 0)
		wolf.Pos.X += uint32(extra)
		wolf.Target = thePlayer
		wolf.Windup = 1
		s.Step()
		expect.Equal(t, "health", s.Player.Health, health*point)
		expect.Slice(t, "wind-up and rest", []uint8{wolf.Windup, wolf.Timer}, 0, 64)
	}
}

func TestDifferentSidesFightEachOtherBeforeThePlayer(t *testing.T) {
	s := road(t)
	s.add(Villager, 21, 0)
	s.add(Boar, 22, 0).Health = 0
	wolf, boar := s.add(Wolf, 20, 0), s.add(Boar, 25, 0)
	s.await("wolf wound up", "boar wound up")
	expect.Equal(t, "they hunt the player", wolf.Hunts() || boar.Hunts(), false)
	s.await("boar lost 5", "wolf lost 9")
	expect.Slice(t, "targets", []Target{wolf.Target, boar.Target}, firstBody+3, firstBody+2)
	expect.Equal(t, "nobody is knocked back", wolf.Pos.To(boar.Pos), tiles(5, 0))
	boar.Health = 0
	s.Step()
	expect.Equal(t, "the winner hunts the player", wolf.Hunts(), true)
}

func TestWhoFightsWhom(t *testing.T) {
	for kind, foes := range map[Kind][]Kind{
		Bandit:    {Wolf, Boar, Bodyguard},
		Archer:    {Wolf, Boar, Bodyguard},
		Wolf:      {Bandit, Boar, Archer, Bodyguard},
		Boar:      {Bandit, Wolf, Archer, Bodyguard},
		Bodyguard: {Bandit, Wolf, Boar, Archer},
	} {
		for other := range kindCount {
			opposes := (&Body{Kind: kind}).opposes(&Body{Kind: other, Health: 1})
			expect.Equal(t, kindNames[kind]+" against "+kindNames[other], opposes, slices.Contains(foes, other))
		}
	}
}

func TestATargetThatIsNotThereIsForgotten(t *testing.T) {
	s := road(t)
	wolf := s.add(Wolf, 100, 0)
	wolf.Target = firstBody + 1
	s.Step()
	expect.Equal(t, "the target", wolf.Target, nobody)
}

func TestARivalIsFoundInTheBucketsAllRoundWithin32Tiles(t *testing.T) {
	s := road(t)
	s.add(Wolf, 8, 8)
	boar := s.add(Boar, 0, 0)
	finds := func(x, y int32) bool {
		boar.Pos = s.Bodies[0].Pos.Plus(tiles(x, y))
		s.nearby.index(s.Bodies)
		rival, found := s.nearby.rival(s.Bodies, 0)
		return found && rival == 1
	}
	for _, way := range land.Compass {
		expect.Equal(t, fmt.Sprint(way), finds(22*int32(way.X), 22*int32(way.Y)), true)
	}
	expect.Equal(t, "over 32 tiles off", finds(23, 23), false)
	expect.Equal(t, "two buckets off", finds(24, 0), false)
}

func TestASearchLooksAtTheLastSixFightersOfABucket(t *testing.T) {
	for wolves, want := range map[int]bool{5: true, 6: false} {
		s := road(t)
		s.add(Boar, 8, 8)
		for range wolves {
			s.add(Wolf, 8, 8)
			s.add(Villager, 8, 8)
		}
		s.nearby.index(s.Bodies)
		_, found := s.nearby.rival(s.Bodies, 1)
		expect.Equal(t, fmt.Sprint("behind ", wolves), found, want)
	}
}

func TestAChaserTurnsAwayFromOneWhoStandsJustAhead(t *testing.T) {
	north, south := fixed.Vec{Y: -fixed.Unit}, fixed.Vec{Y: fixed.Unit}
	for _, c := range []struct {
		chaser int
		other  fixed.Vec
		want   fixed.Vec
	}{
		{0, tiles(2, 1), north},
		{1, tiles(2, 1), north},
		{0, tiles(2, -1), south},
		{0, fixed.Vec{X: separation * 3 / 2}, north},
		{1, fixed.Vec{X: separation * 3 / 2}, south},
		{0, fixed.Vec{X: separation*3/2 + 1}, east},
	} {
		s := road(t)
		s.add(Wolf, 4, 8).Facing = east
		s.add(Wolf, 4, 8).Facing = east
		s.Bodies[1-c.chaser].Pos = s.Bodies[c.chaser].Pos.Plus(c.other)
		s.nearby.index(s.Bodies)
		expect.Equal(t, fmt.Sprint(c), s.nearby.steer(s.Bodies, c.chaser), c.want)
	}
}

func TestAStrollerStandsForUpToTwoSecondsAndWalksForTwoAtAQuarterPace(t *testing.T) {
	s := gate(t, 100)
	villager := s.add(Villager, 0, 0)
	var timers []uint8
	facings := map[fixed.Vec]bool{}
	for range 1000 {
		villager.Timer = 0
		s.stroll(villager)
		timers = append(timers, villager.Timer)
		facings[villager.Facing] = true
	}
	expect.Slice(t, "the shortest and the longest", []uint8{slices.Min(timers), slices.Max(timers)}, 128, 255)
	expect.Equal(t, "many directions", len(facings) > 500, true)
	villager.Facing = east
	villager.Timer = 129
	expect.Equal(t, "standing", s.moved(&villager.Pos).X, 0)
	expect.Equal(t, "walking", s.moved(&villager.Pos).X, stride/4)
}

func TestOnlyTheGuardCrossesTheEdgeOfASettlement(t *testing.T) {
	for kind, sides := range map[Kind][2]bool{
		Villager: {false, true}, Bodyguard: {true, true},
		Wolf: {true, false}, Boar: {true, false}, Bandit: {true, false}, Archer: {true, false},
	} {
		s := gate(t, 0)
		leaving, entering := s.add(kind, 1, 0), s.add(kind, -1, 0)
		s.shove(leaving, tiles(-1, 0))
		s.shove(entering, tiles(2, 0))
		expect.Equal(t, kindNames[kind], [2]bool{leaving.Pos == atGate, s.terrain.sheltered(entering.Pos)}, sides)
	}
}

func TestASettlementSheltersTheGuardToo(t *testing.T) {
	s := gate(t, 1)
	wolf, guard := s.add(Wolf, -3, 0), s.add(Bodyguard, 1, 0)
	for _, outside := range []bool{false, true, false} {
		guard.Pos = map[bool]land.Pos{true: atGate, false: s.Player.Pos}[outside]
		s.nearby.index(s.Bodies)
		expect.Equal(t, "the wolf goes for him", s.findTarget(0, wolf), outside)
	}
}

func TestACorpseLiesForThreeSeconds(t *testing.T) {
	s := road(t)
	wolf := s.add(Wolf, 5, 0)
	wolf.Windup = 1
	s.strike(wolf, 29, thePlayer, east)
	expect.Slice(t, "wounded", []uint8{wolf.Windup, wolf.Hurt, wolf.Timer}, 1, 16, 0)
	s.strike(wolf, 29, thePlayer, east)
	expect.Slice(t, "dead", []uint8{wolf.Windup, wolf.Hurt, wolf.Timer}, 0, 16, 192)
	expect.Equal(t, "it hunts", wolf.Hunts(), false)
	expect.Equal(t, "steps", s.stepsUntil(func() bool { return *wolf == Body{} }), 192)
	s.expectEvents("wolf lost 29", "wolf lost 1")
}

func TestBodiesBeyond1400TilesAreForgottenAndOutlawsCountAsEscaped(t *testing.T) {
	s := road(t)
	s.add(Bandit, 1400, 0)
	for _, kind := range []Kind{Bandit, Archer, Wolf} {
		s.add(kind, -1400, 0).Pos.X--
	}
	s.add(Bandit, -1500, 0).Health = 0
	s.Step()
	expect.Slice(t, "the rest", s.Bodies[1:], Body{}, Body{}, Body{}, Body{})
	expect.Slice(t, "escaped and alive", []int{int(s.Escaped), s.Ambushers()}, 2, 3)
}

func TestSwordsmenCircleOppositeWaysBetweenBlowsWithin12Tiles(t *testing.T) {
	s := road(t)
	for _, x := range []int32{8, 8, -12, -12} {
		bandit := s.add(Bandit, x, 0)
		bandit.Target = thePlayer
		bandit.Timer = 9
	}
	s.Bodies[3].Pos.X--
	s.Step()
	expect.Equal(t, "the first", onRoad.To(s.Bodies[0].Pos), fixed.Vec{X: 8 * tile, Y: stride / 2})
	expect.Equal(t, "the second", onRoad.To(s.Bodies[1].Pos), fixed.Vec{X: 8 * tile, Y: -stride / 2})
	expect.Equal(t, "one at 12 tiles circles and closes", s.Bodies[2].Stride, stride/2+stride*85/100)
	expect.Equal(t, "one beyond only closes", s.Bodies[3].Stride, stride*85/100)
}

func TestASwordsmanAndTheGuardLungeUntilWithin7Tiles(t *testing.T) {
	for extra, want := range []int32{0, stride * 85 / 100} {
		s := guarded(t)
		bandit, guard := s.add(Bandit, -7, 0), &s.Bodies[0]
		guard.Pos = onRoad
		guard.Target = firstBody + 1
		guard.Windup = 9
		bandit.Pos.X -= uint32(extra)
		bandit.Target = thePlayer
		bandit.Windup = 9
		s.Step()
		expect.Equal(t, "the guard's step", onRoad.To(guard.Pos).X, -want)
		expect.Equal(t, "the bandit's", int32(bandit.Stride), want)
	}
}

func TestIdleOutlawsJoinAComradeWhoHuntsThePlayer(t *testing.T) {
	for hunter, joined := range map[Kind]bool{Bandit: true, Archer: true, Wolf: false} {
		s := road(t)
		bandit := s.add(Bandit, 250, 0)
		archer := s.add(Archer, 260, 0)
		boar := s.add(Boar, 150, 0)
		busy := s.add(Bandit, 160, 0)
		s.Step()
		s.add(hunter, -250, 0).Target = thePlayer
		s.Step()
		hunting := []bool{bandit.Hunts(), archer.Hunts(), boar.Hunts(), busy.Hunts()}
		expect.Slice(t, "with a "+kindNames[hunter], hunting, joined, joined, false, false)
	}
}

// BenchmarkStepWith16384Bodies stands wolves and boars in a chequered square, each in reach of an enemy.
func BenchmarkStepWith16384Bodies(b *testing.B) {
	s := road(nil)
	s.observer = unheard{s}
	for i := range int32(MaxBodies) {
		x, y := i%128, i/128
		s.add(Wolf+Kind((x+y)%2), x*5-320, y*5+100)
	}
	for b.Loop() {
		for i := range s.Bodies {
			s.Bodies[i].Health = 100
		}
		s.Step()
	}
	b.ReportMetric(b.Elapsed().Seconds()*64/float64(b.N), "turns/op")
}

// unheard spares a benchmark the listing of blows.
type unheard struct{ Observer }

func (unheard) WoundUp(*Body)            {}
func (unheard) Hit(*Body, travel.Points) {}
