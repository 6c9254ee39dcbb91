package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestEachActionHasItsManaAndItsOwnCooldown(t *testing.T) {
	for _, c := range []struct {
		action Action
		name   string
		mana   travel.Points
		steps  int
	}{{Swing, "swing", 0, 32}, {CastBolt, "bolt", 8, 64}, {CastHeal, "heal", 15, 256}, {CastWard, "ward", 0, 16}} {
		s := road(t)
		s.Player.Health = point
		s.Use(c.action)
		s.Avatar.Warded = false
		s.expectEvents("used " + c.name)
		expect.Equal(t, "mana", s.Player.Mana, (50-c.mana)*point)
		for other := range ActionCount {
			expect.Equal(t, "cooling down", s.CheckUse(other) == CoolingDown, other == c.action)
		}
		ready := func() bool { return !s.CheckUse(c.action).Refused() }
		expect.Equal(t, "the cooldown", s.stepsUntil(ready), c.steps)
	}
}

func TestASpellNeedsAllItsMana(t *testing.T) {
	s := road(t)
	p := s.Player
	p.Health--
	for spell, mana := range map[Action]travel.Points{CastBolt: 8 * point, CastHeal: 15 * point, CastWard: point / 16} {
		p.Mana = mana
		expect.Accepted(t, s.CheckUse(spell))
		p.Mana--
		expect.Refused(t, s.CheckUse(spell), "not enough mana")
	}
}

func TestHealingGives35UpToFullHealth(t *testing.T) {
	s := road(t)
	expect.Refused(t, s.CheckUse(CastHeal), "full health")
	expect.Accepted(t, s.CheckUse(CastBolt))
	s.Player.Health = 40 * point
	for _, health := range []travel.Points{75, 100} {
		s.Use(CastHeal)
		expect.Equal(t, "health", s.Player.Health, health*point)
	}
}

func TestTheWardDrains4ManaASecondUntilItIsDroppedOrRunsDry(t *testing.T) {
	s := road(t)
	s.Use(CastWard)
	s.Use(Swing)
	expect.Equal(t, "another action", s.CheckUse(Swing), CoolingDown)
	s.steps(8)
	expect.Accepted(t, s.CheckUse(CastWard))
	s.Use(CastWard)
	s.steps(8)
	expect.Equal(t, "mana", s.Player.Mana, 50*point-point/2)
	s.expectEvents("used ward", "used swing")

	s.Player.Mana = 2*point + 1
	s.Use(CastWard)
	expect.Equal(t, "steps", s.stepsUntil(func() bool { return !s.Avatar.Warded }), 33)
	expect.Equal(t, "mana", s.Player.Mana, 0)
}

func TestASwingStrikesEveryEnemyWithin12TilesAnd60Degrees(t *testing.T) {
	s := road(t)
	s.add(Boar, 12, 0).Z = s.Avatar.Z
	s.add(Boar, 12, 0).Pos.X++
	s.add(Swordsman, 5, 8)
	s.add(Wolf, 5, -9)
	s.add(Wolf, -5, 0)
	s.add(Wolf, 5, 0).Health = 0
	s.add(Villager, 5, 0)
	s.addFriend(Swordsman, 5, 0)
	s.add(Archer, 3, -1).Health = 7
	s.Use(Swing)
	s.expectEvents("used swing", "boar lost 20", "swordsman lost 20", "archer lost 7")
	expect.Equal(t, "knocked back", onRoad.To(s.Bodies[0].Pos), fixed.Vec{X: 12*tile + ground.BodyRadius})
	expect.Equal(t, "turned on the player", s.Bodies[0].Hunts(), true)
}

func TestABoltFlies112TilesASecondAlongTheAimForTwoSeconds(t *testing.T) {
	s := road(t)
	s.Player.Face(west, fixed.Unit*3/4)
	s.Use(CastBolt)
	want := Bolt{
		Pos: onRoad.Plus(tiles(-2, 0)), Velocity: fixed.Vec{X: -5734},
		Z: s.Avatar.Z + 11*tile/2, Rise: 4300, Life: 144,
	}
	expect.Slice(t, "at first", s.Bolts, want)
	s.steps(143)
	want.Pos.X -= 127 * 5734
	want.Z += 127 * 4300
	want.Life = 1
	expect.Slice(t, "at last", s.Bolts, want)
	s.Step()
	expect.Slice(t, "after its burst", s.Bolts)
	for range 17 {
		s.launchBolt()
	}
	expect.Equal(t, "the most bolts", len(s.Bolts), 16)
}

func TestABoltDoes30ToTheFirstEnemyInItsWayAndBursts(t *testing.T) {
	s := road(t)
	s.addFriend(Swordsman, 10, 0)
	s.add(Wolf, 10, 0).Health = 0
	s.add(Boar, 20, 0)
	s.add(Swordsman, 20, 0)
	s.launchBolt()
	for range 20 {
		s.flyBolts()
	}
	s.expectEvents("boar lost 30")
	expect.Equal(t, "knocked back", onRoad.To(s.Bodies[2].Pos).X, 20*tile+ground.BodyRadius)
	expect.Equal(t, "turned on the player", s.Bodies[2].Hunts(), true)
	expect.Equal(t, "steps left of a burst on the eighth", s.Bolts[0].Life, 16-12)
}

func TestMissilesStopAtPropsUpTo16TilesAndFlyOverWater(t *testing.T) {
	terrain := &road(t).terrain
	trunk := tree().Pos
	sea := patchOf(land.Sea)
	expect.Equal(t, "at a tree", terrain.stops(trunk, 16*tile-1), true)
	expect.Equal(t, "over it", terrain.stops(trunk, 16*tile), false)
	expect.Equal(t, "over water", terrain.stops(sea, 0), false)
	expect.Equal(t, "the height over water", terrain.aboveGround(sea, 5), 5)
}

func TestASwingCosts100BreathAndNoStaminaAndIsWeakWithLess(t *testing.T) {
	for _, c := range []struct {
		before, after int
		fine          bool
		events        []string
	}{
		{100, 0, false, []string{"boar lost 20"}},
		{100, 0, true, []string{"boar lost 28"}},
		{99, 99, false, []string{"none weak", "boar lost 8"}},
		{0, 0, true, []string{"none weak", "boar lost 11"}},
	} {
		s := road(t)
		s.SetConditions(Conditions{FineSword: c.fine})
		s.Avatar.Winded = uint16(600 - c.before)
		s.add(Boar, 8, 0)
		s.swing()
		s.expectEvents(c.events...)
		expect.Equal(t, "breath", s.Avatar.Breath(), c.after)
		expect.Equal(t, "stamina", s.Player.Stamina, 110*point)
	}
}

func TestBreathComesBackInUnderFourSecondsButNotBetweenCeaselessSwings(t *testing.T) {
	s := road(t)
	for range 10 {
		s.Use(Swing)
		s.steps(32)
	}
	s.Use(Swing)
	expect.Equal(t, "breath", s.Avatar.Breath(), 0)
	expect.Equal(t, "steps", s.stepsUntil(func() bool { return s.Avatar.Breath() == 600 }), 239)
}

func TestABoltTouchesWhatIsWithin4TilesAndUnder10TilesHigh(t *testing.T) {
	for _, c := range []struct {
		aside, height int32
		touches       bool
	}{{4 * tile, 10*tile - 1, true}, {4*tile + 1, tile, false}, {0, 10 * tile, false}, {9 * tile, -tile, true}} {
		s := road(t)
		boar := s.add(Boar, 0, 0)
		boar.Pos.Y += uint32(c.aside)
		expect.Equal(t, fmt.Sprint(c), s.collideBolt(&Bolt{Pos: onRoad, Z: boar.Z + c.height}), c.touches)
	}
}

func TestTheHealMendsStandingFriendsWithin32Tiles(t *testing.T) {
	s := road(t)
	far, fallen := s.addFriend(Swordsman, 33, 0), s.addFriend(Swordsman, 5, 0)
	foe := s.add(Swordsman, 5, 0)
	far.Health, fallen.Health = 10, 0
	foe.Health = 10
	expect.Refused(t, s.CheckUse(CastHeal), "full health")
	near, scratched := s.addFriend(Swordsman, 31, 0), s.addFriend(Archer, 5, 0)
	near.Health, scratched.Health = 10, 39
	expect.Accepted(t, s.CheckUse(CastHeal))
	s.Use(CastHeal)
	healths := []int16{far.Health, fallen.Health, foe.Health, near.Health, scratched.Health}
	expect.Slice(t, "healths", healths, 10, 0, 10, 45, 40)
}

func TestTheWardHalvesTheWoundsOfFriendsWithin32Tiles(t *testing.T) {
	s := road(t)
	s.Avatar.Warded = true
	for _, b := range []*Body{s.addFriend(Swordsman, 31, 0), s.addFriend(Archer, 33, 0), s.add(Chief, 5, 0)} {
		s.strike(b, wound{damage: 20})
	}
	s.expectEvents("swordsman lost 10", "archer lost 20", "chief lost 20")
}
