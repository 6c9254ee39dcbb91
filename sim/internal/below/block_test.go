package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

// blocking has held the block for too long to parry.
func blocking(t *testing.T) *scene {
	s := road(t)
	s.Player.HoldBlock(true)
	s.steps(12)
	return s
}

func TestABlockCovers70DegreesToEachSideForStamina(t *testing.T) {
	for _, c := range []struct {
		x, y  int32
		event string
		cost  travel.Points
	}{
		{6, 0, "bandit blocked", 4},
		{37, 100, "bandit blocked", 4},
		{37, -100, "bandit blocked", 4},
		{36, 100, "bandit struck 14", 0},
		{-6, 0, "bandit struck 14", 0},
	} {
		s := blocking(t)
		s.Player.takeBlow(s.add(Bandit, c.x, c.y))
		s.expectEvents(c.event)
		expect.Equal(t, "stamina", s.Player.Stamina, (110-c.cost)*point)
	}
}

func TestABlockThatCannotBePaidForBreaksFor96StepsAndLetsHalfThrough(t *testing.T) {
	s := blocking(t)
	s.Player.Stamina = 8 * point
	s.Player.takeBlow(s.add(Bandit, 6, 0))
	s.expectEvents("bandit blocked")
	s.Player.Stamina = 8*point - 1
	s.Player.takeBlow(s.add(Bandit, 6, 0))
	s.Player.takeBlow(s.add(Wolf, 6, 0))
	s.expectEvents("bandit broke", "bandit struck 7", "wolf struck 5")
	expect.Equal(t, "stamina", s.Player.Stamina, 8*point-1)
	s.Bodies = nil
	expect.Equal(t, "steps broken", s.stepsUntil(s.Player.Covered), 96)
}

func TestASwingOpensTheBlockFor20Steps(t *testing.T) {
	s := blocking(t)
	s.Use(Swing)
	expect.Equal(t, "steps open", s.stepsUntil(s.Player.Covered), 20)
}

func TestTheBlockIsSeenToRiseAndFallIn5Steps(t *testing.T) {
	s := road(t)
	var lifts []uint8
	for step := range 12 {
		s.Player.HoldBlock(step < 6)
		s.Step()
		lifts = append(lifts, s.Avatar.Block.Lift)
	}
	expect.Slice(t, "lifts", lifts, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0, 0)
}

func TestABlockRaisedInTheLast12StepsParriesABlowFromTheFront(t *testing.T) {
	for _, c := range []struct {
		windup uint8
		x      int32
		event  string
	}{{1, 6, "wolf parried"}, {12, 6, "wolf parried"}, {13, 6, "wolf blocked"}, {1, -6, "wolf struck 5"}} {
		s := road(t)
		wolf := s.add(Wolf, c.x, 0)
		s.await("wolf wound up")
		s.stepsUntil(func() bool { return wolf.Windup == c.windup })
		s.Player.HoldBlock(true)
		s.await(c.event)
	}
}

func TestAParryIsFreeAndStopsOneBlowOnly(t *testing.T) {
	s := road(t)
	s.Player.HoldBlock(true)
	first, second := s.add(Bandit, 6, 1), s.add(Bandit, 6, -1)
	s.Player.takeBlow(first)
	expect.Equal(t, "the block", s.Avatar.Block, Block{Held: true, Timing: 36, Jolt: 32, Parried: true})
	expect.Equal(t, "stamina", s.Player.Stamina, 110*point)
	s.Player.moveBlock()
	expect.Equal(t, "the jolt", s.Avatar.Block.Jolt, 31)
	s.Player.takeBlow(second)
	expect.Equal(t, "the block", s.Avatar.Block, Block{Held: true, Lift: 1, Timing: 35, Jolt: 32})
	s.expectEvents("bandit parried", "bandit blocked")
	expect.Slice(t, "staggers", []int{first.Stagger(), second.Stagger()}, 80, 0)
}

func TestOnlyAFreshRaise48StepsAfterTheLastCanParry(t *testing.T) {
	for _, c := range []struct {
		steps        int
		lower, raise bool
		timing       uint8
	}{{47, true, true, 1}, {48, true, true, 48}, {48, false, true, 0}, {48, true, false, 0}} {
		s := road(t)
		s.Player.HoldBlock(true)
		s.steps(c.steps)
		s.Player.HoldBlock(!c.lower)
		s.Player.HoldBlock(c.raise)
		expect.Equal(t, fmt.Sprint(c), s.Avatar.Block.Timing, c.timing)
	}
}

func TestAStaggeredEnemyDoesNothingAndTakesADoubleRiposte(t *testing.T) {
	for steps, event := range map[int]string{78: "bandit lost 40", 79: "bandit lost 20"} {
		s := road(t)
		bandit := s.add(Bandit, 6, 0)
		s.Player.HoldBlock(true)
		s.Player.takeBlow(bandit)
		s.steps(steps)
		expect.Equal(t, "it shows no wound at the end", bandit.Hurt == 0, steps == 79)
		s.swing()
		s.expectEvents("bandit parried", event)
		expect.Equal(t, "the stagger after a wound", bandit.Stagger(), 0)
	}
}
