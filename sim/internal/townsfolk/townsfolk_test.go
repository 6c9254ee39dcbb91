package townsfolk

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestEveryoneHasWordsForEveryMood(t *testing.T) {
	for person := range PersonCount {
		if row := person.Row(); slices.Contains(row.Says[:], "") {
			t.Errorf("%s is at a loss for words", row.Name)
		}
	}
}

func TestEachSeasonAsksOnItsThirdAndFifteenthDayAndWaitsSixteen(t *testing.T) {
	for place, day := range [InYear]int{3, 15, 35, 47, 67, 79, 99, 111} {
		asked := Asked(5, place)
		expect.Equal(t, "the asking", asked.At, testmap.At(day, 6))
		expect.Equal(t, "the lapse", asked.Before, testmap.At(day+16, 0))
	}
}

func TestAYearRepeatsNoRequestAndTheSeedsBetweenThemMakeAll(t *testing.T) {
	ever := map[*Request]bool{}
	for seed := range uint64(12) {
		year := map[*Request]bool{}
		for place := range InYear {
			request := Asked(seed, place).Request
			year[request], ever[request] = true, true
		}
		expect.Equal(t, "requests in a year", len(year), 8)
	}
	expect.Equal(t, "requests in all", len(ever), 12)
}

// Someone who asked for two things at once could speak of only one.
func TestEveryRequestHasANeedARewardAndAnAskerOfItsOwn(t *testing.T) {
	for _, season := range requests {
		askers := map[Person]bool{}
		for _, r := range season {
			if r.Need == (Need{}) || r.Reward == (Reward{}) || askers[r.Asker] {
				t.Errorf("the request for %s is %+v", r.Title, r)
			}
			askers[r.Asker] = true
		}
	}
}
