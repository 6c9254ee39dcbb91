package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/test/expect"
)

// blocking has held the block for too long to parry.
func blocking(t *testing.T) *scene {
	s := road(t)
	s.Player.HoldBlock(true)
	s.steps(12)
	return s
}

func TestABlockCovers70DegreesToEachSideForBreath(t *testing.T) {
	for _, c := range []struct {
		x, y  int32
		event string
		cost  int
	}{
		{6, 0, "swordsman blocked", 100},
		{37, 100, "swordsman blocked", 100},
		{37, -100, "swordsman blocked", 100},
		{36, 100, "swordsman struck 14", 0},
		{-6, 0, "swordsman struck 14", 0},
	} {
		s := blocking(t)
		s.Player.takeBlow(s.add(Swordsman, c.x, c.y))
		s.expectEvents(c.event)
		expect.Equal(t, "breath", s.Avatar.Breath(), 600-c.cost)
		expect.Equal(t, "stamina", s.Player.Stamina, 110*point)
	}
}

func TestABlockThatCannotBePaidForBreaksFor96StepsAndLetsHalfThrough(t *testing.T) {
	s := blocking(t)
	s.Avatar.Winded = 500
	s.Player.takeBlow(s.add(Swordsman, 6, 0))
	s.expectEvents("swordsman blocked")
	s.Avatar.Winded = 501
	s.Player.takeBlow(s.add(Swordsman, 6, 0))
	s.Player.takeBlow(s.add(Wolf, 6, 0))
	s.expectEvents("swordsman broke", "swordsman struck 7", "wolf struck 5")
	expect.Equal(t, "breath", s.Avatar.Breath(), 99)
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

func TestAParryGivesBreathBackAndStopsOneBlowOnly(t *testing.T) {
	s := road(t)
	s.Player.HoldBlock(true)
	first, second := s.add(Swordsman, 6, 1), s.add(Swordsman, 6, -1)
	s.Avatar.Winded = 300
	s.Player.takeBlow(first)
	expect.Equal(t, "the block", s.Avatar.Block, Block{Held: true, Timing: 36, Jolt: 32, Parried: true})
	expect.Equal(t, "breath", s.Avatar.Breath(), 500)
	s.Player.moveBlock()
	expect.Equal(t, "the jolt", s.Avatar.Block.Jolt, 31)
	s.Player.takeBlow(second)
	expect.Equal(t, "the block", s.Avatar.Block, Block{Held: true, Lift: 1, Timing: 35, Jolt: 32})
	s.expectEvents("swordsman parried", "swordsman blocked")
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
	for steps, event := range map[int]string{78: "swordsman lost 40", 79: "swordsman lost 20"} {
		s := road(t)
		swordsman := s.add(Swordsman, 6, 0)
		s.Player.HoldBlock(true)
		s.Player.takeBlow(swordsman)
		s.steps(steps)
		expect.Equal(t, "it shows no wound at the end", swordsman.Hurt == 0, steps == 79)
		s.swing()
		s.expectEvents("swordsman parried", event)
		expect.Equal(t, "the stagger after a wound", swordsman.Stagger(), 0)
	}
}
