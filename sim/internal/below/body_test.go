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

func TestEachKindHasItsHealthAndEachLevelAdds12Percent(t *testing.T) {
	for kind, health := range map[Kind]int16{
		Villager: 20, Wolf: 30, Boar: 50, Swordsman: 70, ShieldBearer: 100, Archer: 40, Chief: 160,
	} {
		expect.Equal(t, kindNames[kind], Fresh(kind, 0).Health, health)
	}
	veteran := Fresh(Swordsman, 4)
	expect.Equal(t, "a veteran's health", veteran.Health, 103)
	s := road(t)
	foe := s.add(Swordsman, 5, 0)
	foe.Level = 4
	s.Player.takeBlow(foe)
	s.expectEvents("swordsman struck 20")
}

func TestEachEnemyNoticesThePlayerAtItsDistance(t *testing.T) {
	for kind, notice := range map[Kind]int32{Wolf: 80, Boar: 32, Swordsman: 200, Archer: 200} {
		for extra, comes := range []bool{true, false} {
			s := road(t)
			enemy := s.add(kind, notice+int32(extra), 0)
			enemy.Timer = 255 // so that a beast does not stroll
			s.steps(100)
			expect.Equal(t, fmt.Sprint(kindNames[kind], " at ", extra), s.tilesTo(enemy) < int64(notice)-8, comes)
		}
	}
}

func TestAChaseEndsBeyond320TilesOrWithThePlayerDeadOrSheltered(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*scene)
		goesOn bool
	}{
		"at 319 tiles": {func(*scene) {}, true},
		"beyond":       {func(s *scene) { s.Bodies[0].Pos.X -= 9 * tile }, false},
		"dead":         {func(s *scene) { s.Player.Health = 0 }, false},
		"sheltered":    {func(s *scene) { s.Player.Pos.X++ }, false},
	} {
		s := gate(t, 0)
		wolf := s.add(Wolf, -319, 0)
		wolf.Target = thePlayer
		c.change(s)
		s.steps(16)
		expect.Equal(t, name, wolf.Hunts(), c.goesOn)
	}
}

func TestEachEnemyWindsUpForItsTimeAndThenRests(t *testing.T) {
	for _, c := range []struct {
		kind             Kind
		windup, recovery int
		blow             string
	}{
		{Wolf, 24, 64, "wolf struck 5"},
		{Boar, 24, 96, "boar struck 9"},
		{Swordsman, 32, 56, "swordsman struck 14"},
		{ShieldBearer, 40, 64, "shield struck 8"},
		{Chief, 44, 60, "chief struck 22"},
	} {
		s := road(t)
		s.Avatar.Provoked = true
		s.add(c.kind, 20, 0)
		woundUp := kindNames[c.kind] + " wound up"
		s.await(woundUp)
		expect.Equal(t, "steps of warning", s.await(c.blow), c.windup)
		expect.Near(t, "steps of rest", s.await(woundUp), c.recovery+10, 10)
	}
}

func TestAttacksOnThePlayerBegin40StepsApartOrFarMoreUntilThePlayerStrikes(t *testing.T) {
	for provoked, apart := range map[bool]int{true: 40, false: 80} {
		s := road(t)
		s.SpringAmbush(0, AppendBand(nil, 12))
		s.Avatar.Provoked = provoked
		begun := func() bool {
			s.Player.Health = travel.FullHealth
			return s.saw("swordsman wound up") || s.saw("shield wound up") || s.saw("archer drew")
		}
		var gaps []int
		for range 24 {
			gaps = append(gaps, s.stepsUntil(begun))
			s.events = nil
		}
		expect.Near(t, "the least steps between two", slices.Min(gaps[1:]), apart+2, 2)
	}
	s := road(t)
	s.add(Boar, 5, 0)
	s.swing()
	expect.Equal(t, "a swing provokes", s.Avatar.Provoked, true)
}

func TestAShieldStopsSomeOfWhatComesFromTheFrontUnlessItIsBusy(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Body)
		means  means
		lost   int16
	}{
		"a blow":                {func(*Body) {}, byBlow, 13},
		"an arrow":              {func(*Body) {}, byArrow, 1},
		"a spell":               {func(*Body) {}, bySpell, 20},
		"from behind":           {func(b *Body) { b.Facing = east }, byBlow, 20},
		"in a wind-up":          {func(b *Body) { b.Windup = 9 }, byBlow, 20},
		"in a stagger":          {func(b *Body) { b.Hurt = 40 }, byBlow, 20},
		"a blow after his own":  {func(b *Body) { b.Timer = 9 }, byBlow, 13},
		"an arrow after a blow": {func(b *Body) { b.Timer = 9 }, byArrow, 20},
	} {
		s := road(t)
		b := s.add(ShieldBearer, 8, 0)
		b.Facing = west
		c.change(b)
		s.strike(b, wound{20, nobody, east, c.means})
		expect.Equal(t, name, 100-b.Health, c.lost)
		stopped := c.lost < 20
		expect.Slice(t, name+": told, and no flinch", []bool{s.saw("shield shielded"), b.Hurt == 0}, stopped, stopped)
	}
}

func TestBeastsOfDifferentKindsFightEachOtherBeforeThePlayer(t *testing.T) {
	s := road(t)
	s.add(Villager, 21, 4)
	s.add(Boar, 22, 0).Health = 0
	wolf, boar := s.add(Wolf, 20, 0), s.add(Boar, 25, 0)
	s.stepsUntil(func() bool { return wolf.Health < 30 && boar.Health < 50 })
	expect.Equal(t, "the player is wounded", s.wounded(), false)
	boar.Health = 0
	s.stepsUntil(wolf.Hunts)
}

func TestWhoFightsWhom(t *testing.T) {
	s := road(t)
	all := []*Body{
		s.add(Swordsman, 0, 0), s.add(Archer, 0, 0), s.addFriend(Swordsman, 0, 0),
		s.add(Wolf, 0, 0), s.add(Wolf, 0, 0), s.add(Boar, 0, 0), s.add(Villager, 0, 0),
	}
	for i, foes := range [][]int{{2, 3, 4, 5}, {2, 3, 4, 5}, {0, 1, 3, 4, 5}, {0, 1, 2, 5}} {
		for j, other := range all {
			expect.Equal(t, fmt.Sprint(i, " against ", j), all[i].opposes(other), slices.Contains(foes, j))
		}
	}
}

func TestATargetThatIsNotThereIsForgotten(t *testing.T) {
	s := road(t)
	wolf := s.add(Wolf, 100, 0)
	wolf.Target = firstBody + 1
	s.steps(4)
	expect.Equal(t, "the target", wolf.Target, nobody)
}

func TestTheGridFindsEveryBodyWithinARadiusHoweverManyThereAre(t *testing.T) {
	random := fixed.Random(1)
	var bodies []Body
	for range 500 { // across the corner where the map wraps
		bodies = append(bodies, Body{Kind: Wolf, Health: 1})
		bodies[len(bodies)-1].Pos = land.Pos{}.Plus(random.Direction().Times(int32(random.Below(40 * tile))))
	}
	g := new(grid)
	g.index(bodies)
	for i, b := range bodies {
		radius := int32(i%20) * tile
		found := slices.Collect(g.around(b.Pos, radius))
		for j, other := range bodies {
			if fixed.Within(b.Pos.To(other.Pos), radius) && !slices.Contains(found, j) {
				t.Fatalf("body %d was not found from body %d", j, i)
			}
		}
	}
}

func TestAStrollerStandsForUpToTwoSecondsAndWalksForTwoAtAQuarterPace(t *testing.T) {
	s := gate(t, 100)
	villager := actor{s.add(Villager, 0, 0), s.World, 0}
	var timers []uint8
	facings := map[fixed.Vec]bool{}
	for range 1000 {
		villager.Timer = 0
		villager.think()
		timers = append(timers, villager.Timer)
		facings[villager.Facing] = true
	}
	expect.Slice(t, "the shortest and the longest", []uint8{slices.Min(timers), slices.Max(timers)}, 128, 255)
	expect.Equal(t, "many directions", len(facings) > 500, true)
	villager.Facing = east
	for timer, step := range map[uint8]int32{128: 0, 127: stride / 4} {
		villager.Timer = timer
		villager.think()
		expect.Equal(t, "the step", villager.Velocity.X, step)
	}
}

func TestNoVillagerLeavesASettlementAndNothingHostileEnters(t *testing.T) {
	s := gate(t, 0)
	villager, wolf := s.add(Villager, 1, 0), s.add(Wolf, -1, 0)
	foe, friend := s.add(Archer, -1, 0), s.addFriend(Archer, -1, 0)
	s.shove(villager, tiles(-2, 0))
	var inside []bool
	for _, b := range []*Body{villager, wolf, foe, friend} {
		s.shove(b, tiles(2, 0))
		inside = append(inside, s.terrain.Settled(b.Pos))
	}
	expect.Slice(t, "inside", inside, true, false, false, true)
	expect.Equal(t, "the villager's place", villager.Pos, atGate.Plus(tiles(3, 0)))
}

func TestABeastsCorpseLiesForThreeSecondsAndAFightersStays(t *testing.T) {
	s := road(t)
	wolf, archer := s.add(Wolf, 5, 0), s.add(Archer, 5, 0)
	wolf.Windup = 1
	s.strike(wolf, wound{damage: 29})
	expect.Slice(t, "wounded", []uint8{wolf.Windup, wolf.Hurt, wolf.Timer}, 1, 16, 0)
	s.strike(wolf, wound{damage: 29})
	s.strike(archer, wound{damage: 40})
	expect.Slice(t, "dead", []uint8{wolf.Windup, wolf.Hurt, wolf.Timer}, 0, 16, 192)
	expect.Equal(t, "steps", s.stepsUntil(func() bool { return *wolf == Body{} }), 192)
	s.steps(999)
	expect.Equal(t, "the archer lies there", archer.Present(), true)
	s.expectEvents("wolf lost 29", "wolf lost 1", "archer lost 40")
}

func TestBeastsBeyond1400TilesAreForgotten(t *testing.T) {
	s := road(t)
	near, far := s.add(Wolf, 1390, 0), s.add(Wolf, -1410, 0)
	s.steps(16)
	expect.Slice(t, "present", []bool{near.Present(), far.Present()}, true, false)
}

func TestSwordsmenWorkRoundThePlayerOppositeWays(t *testing.T) {
	s := road(t)
	first, second := s.add(Swordsman, 9, 2), s.add(Swordsman, 9, -2)
	s.Avatar.Respite = 255
	s.steps(64)
	expect.Equal(t, "on both flanks", onRoad.To(first.Pos).Y > 6*tile && onRoad.To(second.Pos).Y < -6*tile, true)
}

func TestALungeFollowsAStepBackButARunEscapes(t *testing.T) {
	for _, blocking := range []bool{true, false} { // which halves the pace
		s := road(t)
		s.add(Swordsman, -20, 0)
		s.await("swordsman wound up")
		s.Player.HoldBlock(blocking)
		s.Player.Hold(east)
		s.steps(32)
		expect.Equal(t, "wounded", s.wounded(), blocking)
	}
}
