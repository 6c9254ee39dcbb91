package session

import (
	"slices"
	"testing"

	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// shelf is one game's autosaves, newest first, pruned after each.
type shelf []store.Entry

func (s *shelf) save(day, hour int, outlook sim.Outlook) {
	e := store.Entry{Tick: clock.Tick(0).AfterMinutes(uint64((day-1)*24+hour) * 60)}
	e.Steps = clock.Steps(e.Tick)
	e.Condition = store.Safe
	e.Outlook = outlook
	all := slices.Insert(*s, 0, e)
	kept := autosavesToKeep(all)
	*s = filter(all, func(e store.Entry) bool { return slices.Contains(kept, e) })
}

func (s *shelf) play(from, to int, outlook sim.Outlook) {
	for day := from; day <= to; day++ {
		for _, hour := range []int{1, 9, 17} {
			s.save(day, hour, outlook)
		}
	}
}

func (s shelf) days(outlook sim.Outlook) (days []uint64) {
	for _, e := range s {
		if e.Outlook == outlook {
			days = append(days, e.Tick.Day())
		}
	}
	slices.Sort(days)
	return days
}

func expectDays(t *testing.T, got []uint64, want ...uint64) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the saves are of days %v, want %v", got, want)
	}
}

func TestAutosavesAreThinnedToDaysWeeksAndSeasons(t *testing.T) {
	var s shelf
	s.play(1, 110, sim.Sound)
	expectDays(t, s.days(sim.Sound), 1, 33, 65, 81, 89, 97, 105, 107, 108, 109, 110, 110, 110)
}

func TestNoSaveGivesWayToAWorseOne(t *testing.T) {
	var s shelf
	s.play(1, 20, sim.Sound)
	s.play(21, 40, sim.HomeFailing)
	s.play(41, 50, sim.Starving)
	s.play(51, 300, sim.Hopeless)
	expectDays(t, s.days(sim.Sound), 1, 9, 17, 18, 19, 20, 20)
	expectDays(t, s.days(sim.HomeFailing), 25, 33, 37, 38, 39, 40, 40)
	expectDays(t, s.days(sim.Starving), 50)
	expectDays(t, s.days(sim.Hopeless), 300, 300, 300)
}

func TestAGameThatWasTakenUpFromEarlierGetsItsOwnDaysAndKeepsTheFurthest(t *testing.T) {
	var s shelf
	s.play(1, 70, sim.Sound)
	s.play(10, 14, sim.Sound)
	expectDays(t, s.days(sim.Sound), 1, 10, 11, 12, 13, 14, 14, 14, 33, 49, 57, 65, 70)
}

func TestTheLongestPlayedSaveIsKeptThoughItIsNotTheFurthest(t *testing.T) {
	saves := make([]store.Entry, 6)
	for i := range saves {
		saves[i].Tick = clock.Tick(100 - i)
	}
	saves[4].Steps = 9000
	if kept := quicksavesToKeep(saves); !slices.Contains(kept, saves[4]) || slices.Contains(kept, saves[3]) {
		t.Errorf("it keeps %+v", kept)
	}
}
