package below

import (
	"testing"

	"tickmarch/sim/internal/test/expect"
)

func TestMoraleFallsWithEachLossAndRunsOutAsABandBreaks(t *testing.T) {
	s := road(t)
	s.Muster(AppendBand(nil, 2))
	s.Bodies[0].Health = 0
	s.SpringAmbush(0, AppendBand(nil, 8))
	s.steps(16)
	expect.Slice(t, "at first", []int{s.Morale(PlayerSide), s.Morale(EnemySide)}, 100, 100)
	for i := 2; i < 10; i++ { // The unwounded would not run from so few.
		s.Bodies[i].Health--
	}
	for i := 2; s.Ambushers() > 0; i++ {
		before := s.Morale(EnemySide)
		s.Bodies[i].Health = 0
		s.steps(16)
		expect.Equal(t, "it fell", s.Morale(EnemySide) < before, true)
		expect.Equal(t, "it ran out", s.Morale(EnemySide) == 0, s.Ambushers() == 0)
	}
}

func TestAChiefHoldsMoraleUpUntilHeFalls(t *testing.T) {
	s := road(t)
	s.SpringAmbush(0, AppendBand([]Fighter{Fresh(Chief, 0)}, 9))
	s.Bodies[1].Health = 0
	s.steps(16)
	expect.Equal(t, "with him", s.Morale(EnemySide), 100)
	s.Bodies[0].Health = 0
	s.steps(16)
	expect.Near(t, "without him", s.Morale(EnemySide), 42, 10)
}
