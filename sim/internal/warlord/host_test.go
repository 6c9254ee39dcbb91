package warlord

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/test/expect"
)

// twoSworn has three lairs, of which the first and the last are sworn.
func twoSworn() (*State, []lairs.Lair) {
	s := &State{Stage: Dated, Arrives: At(usualDay, 12), Percent: 100, Band: 50, Sworn: 2}
	s.Haunts[1] = 2
	return s, make([]lairs.Lair, 3)
}

func TestALairGrowsByWhatItHoldsUpToAFullHoard(t *testing.T) {
	sends := func(load goods.Load, coin design.Coin) int {
		s, all := twoSworn()
		all[0].Stash(load, coin)
		return s.Expected(&all[0], 0)
	}
	const full = design.FullHoard
	share := Rows[0].Sworn / 2
	expect.Near(t, "with nothing", sends(goods.Load{}, 0), share*design.LeanPercent/100, 1)
	expect.Near(t, "with a full hoard", sends(goods.Load{full / 2, full / 2}, 0), share*design.FatPercent/100, 1)
	expect.Equal(t, "with more", sends(goods.Load{9 * full}, 0), sends(goods.Load{full}, 0))
	expect.Equal(t, "with coin", sends(goods.Load{}, 40*design.CoinPerUnit), sends(goods.Load{40}, 0))
}

func TestTheHostThatComesIsTheOneThatWasExpectedOnEveryDay(t *testing.T) {
	s, all := twoSworn()
	all[2].Stash(goods.Load{70}, 0)
	all[0].QuietUntil = At(30, 15)
	today, first := s.Men(all, clock.Start)
	expect.Equal(t, "at the start", today, 50)
	for day := 2; day <= usualDay; day++ {
		s.Grow(all, At(day-1, 0), At(day, 0))
		_, expected := s.Men(all, At(day, 9))
		expect.Equal(t, "expected", expected, first)
	}
	today, _ = s.Men(all, s.Arrives)
	expect.Equal(t, "on the day", today, first)
	expect.Equal(t, "the lair that is not sworn", all[1].Sworn, 0)
}

func TestALairThatIsClearedLateSendsFewerThanOneClearedEarly(t *testing.T) {
	sends := func(day int) int {
		s, all := twoSworn()
		s.Grow(all, 0, At(day, 0))
		all[0].Clear(At(day, 9))
		return s.Expected(&all[0], At(day, 9))
	}
	early, late := sends(10), sends(90)
	expect.Equal(t, "late is better", 0 < late && late < early, true)
	expect.Equal(t, "on the eve", sends(usualDay-1), 0)
}

func TestTheEstimateDoesNotGiveAwayADayThatIsNotKnown(t *testing.T) {
	expected := func(stage Stage, day int) int {
		s, all := twoSworn()
		s.Stage, s.Arrives = stage, At(day, 12)
		_, men := s.Men(all, At(40, 0))
		return men
	}
	expect.Equal(t, "while it is rumoured", expected(Rumoured, 122), expected(Rumoured, 113))
	expect.Equal(t, "a later host is larger", expected(Dated, 122) > expected(Dated, 113), true)
}

func TestAHostHasALimit(t *testing.T) {
	s, all := twoSworn()
	s.Band = design.MostHost
	all[2].Swear(9 * lairs.PartsOfAMan)
	today, expected := s.Men(all, 0)
	expect.Slice(t, "men", []int{today, expected}, design.MostHost, design.MostHost)
}

func TestEachWarlordIsTheEasiestToAnswerInOneWay(t *testing.T) {
	tribute := func(warlord uint8) int { return (&State{Warlord: warlord}).Tribute(200) }
	walled := Defence{Walls: 2, Town: 90}
	expect.Equal(t, "to buy off", tribute(0) < min(tribute(1), tribute(2)), true)
	expect.Equal(t, "to thin", lairbound.Band < min(greedy.Band, rash.Band), true)
	expect.Equal(t, "to meet", walled.Match(rash) > max(walled.Match(greedy), walled.Match(lairbound)), true)
}
