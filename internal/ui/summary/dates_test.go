package summary

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestTheNextDateIsShownWithTheNextThreatAndWithoutAJob(t *testing.T) {
	job, work := sim.Date{At: 1, Kind: sim.JobDate}, sim.Date{At: 2, Kind: sim.WorkDate}
	season, crisis := sim.Date{At: 3, Kind: sim.SeasonDate}, sim.Date{At: 4, Kind: sim.CrisisDate}
	host := sim.Date{At: 5, Kind: sim.HostDate}
	testbed.Equal(t, "all", upcoming([]sim.Date{job, work, season, crisis, host}), [2]sim.Date{work, crisis})
	testbed.Equal(t, "two threats", upcoming([]sim.Date{crisis, host}), [2]sim.Date{crisis, host})
	testbed.Equal(t, "no threat", upcoming([]sim.Date{work, season}), [2]sim.Date{work})
}

func TestADateIsCountedInDaysUntilItIsNearAndADeadlineBelongsToTheDayThatItEnds(t *testing.T) {
	const day = clock.TicksPerDay
	s := Campaign{Now: day / 2}
	for want, d := range map[string]sim.Date{
		"in 12 h 0 min": {At: day}, "in 3 days": {At: 3 * day}, "in 2 days": {At: 3 * day, Kind: sim.RequestDate},
	} {
		testbed.Equal(t, "when", string(s.AppendWhen(nil, d)), want)
	}
}

func TestEveryKindOfDateHasALook(t *testing.T) {
	for kind, look := range DateLooks {
		if look == (DateLook{}) {
			t.Errorf("kind %d has none", kind)
		}
	}
}
