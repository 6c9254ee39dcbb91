package realm

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestTheStoreHasToLastUntilTheFirstDayOfAutumn(t *testing.T) {
	for day, want := range map[int]int32{1: 64, 64: 1, 65: 128, 128: 65, 129: 64} {
		expect.Equal(t, fmt.Sprint("from day ", day), daysToHarvest(testmap.At(day, 12)), want)
	}
}

func TestOnlyInAutumnDoesTheCropCountAsSurplus(t *testing.T) {
	town := Town{People: 10, Grain: 2000, Crop: 500}
	expect.Equal(t, "in summer", town.surplus(testmap.At(64, 0)), 2000-10)
	expect.Equal(t, "in autumn", town.surplus(testmap.At(66, 0)), 2000-1270+500)
}

func TestCropsGrowForHalfAYearAndAreReapedThroughAutumn(t *testing.T) {
	for day, want := range map[int]Town{
		1:  {Soil: 160, Crop: 3200 + 380},
		64: {Soil: 160, Crop: 3200 + 380},
		65: {Soil: 160, Crop: 3100, Grain: 100},
		96: {Soil: 160, Grain: 3200},
		97: {Soil: 160, Crop: 3200},
	} {
		town := Town{Soil: 160, Crop: 3200, Tending: 3}
		town.farm(testmap.At(day, 0))
		expect.Equal(t, fmt.Sprint("on day ", day), town, want)
	}
}

func TestFourShiftsADayAreAllThatFieldsCanUse(t *testing.T) {
	var town Town
	for shift := range uint8(6) {
		expect.Equal(t, "shifts", town.Tending, min(shift, 4))
		town.tend()
	}
}

func TestPeopleComeAndGoWithTheFood(t *testing.T) {
	const n = 80_000
	endOfSummer := testmap.At(63, 0) // two days from the harvest
	for name, c := range map[string]struct{ before, after Town }{
		"starving":         {Town{People: n, Grain: n - 1}, Town{People: n - 801}},
		"just fed":         {Town{People: n, Grain: n}, Town{People: n - 201}},
		"a day short":      {Town{People: 100, Grain: 200}, Town{People: 99, Grain: 100}},
		"enough":           {Town{People: 100, Grain: 300}, Town{People: 100, Grain: 200}},
		"ten days over":    {Town{People: 100, Grain: 1399}, Town{People: 100, Grain: 1299}},
		"eleven days over": {Town{People: 100, Grain: 1400}, Town{People: 101, Grain: 1300}},
		"rich, and rotting": {
			Town{People: n, Grain: 2048 * 5000}, Town{People: n + 101, Grain: 2047*5000 - n},
		},
		"the fewest": {Town{People: 20}, Town{People: 20}},
		"the most":   {Town{People: 1 << 20, Grain: 1 << 30}, Town{People: 1 << 20, Grain: 1<<30 - 3<<19}},
	} {
		c.before.feed(endOfSummer)
		expect.Equal(t, name, c.before, c.after)
	}
}

func TestStoresAndCropsStopAtTheirLimit(t *testing.T) {
	town := Town{Grain: 1 << 30, Crop: 1 << 30, Soil: 100}
	town.Store(1 << 30)
	town.Store(-5)
	town.farm(noon)
	expect.Equal(t, "the town", town, Town{Grain: 1<<30 - 5, Crop: 1 << 30, Soil: 100})
}

func TestATownSparesHalfItsSurplusForOneThatIsWorseOff(t *testing.T) {
	for name, c := range map[string]struct {
		day         int
		from, other Town
		sacks       uint8
	}{
		"better off":   {1, Town{People: 100, Grain: 7040}, Town{People: 1000, Grain: 69_000}, 10},
		"as well off":  {1, Town{People: 100, Grain: 7040}, Town{People: 10, Grain: 700}, 0},
		"short itself": {1, Town{People: 100, Grain: 6000}, Town{People: 100}, 0},
		"very rich":    {1, Town{People: 100, Grain: 99_999}, Town{People: 100}, 255},
		"unreaped":     {70, Town{People: 100, Grain: 100, Crop: 99_999}, Town{People: 100}, 3},
	} {
		before := c.from.Grain
		expect.Equal(t, name, c.from.spareFor(&c.other, testmap.At(c.day, 0)), c.sacks)
		expect.Equal(t, name+": grain taken", before-c.from.Grain, 32*int32(c.sacks))
	}
}

func TestAQueuedDayIsWorkedOneSettlementAtATime(t *testing.T) {
	r, _ := valley()
	for i := range r.Towns {
		r.Towns[i].Soil = 8
	}
	r.Cordon(testmap.Town)
	calendar := clock.Calendar{Now: noon, DaysQueued: 2}
	var worked []int
	for range 11 {
		worked = append(worked, r.Work(&calendar))
	}
	expect.Slice(t, "worked", worked, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, -1)
	for i, town := range r.Towns {
		want := Town{People: 98, Grain: 6195, Crop: 32, Soil: 8}
		if i == testmap.Town {
			want = Town{People: 100, Grain: 6400, Soil: 8}
		}
		expect.Equal(t, fmt.Sprint("settlement ", i), town, want)
	}
}

func TestVillagesAreFoundedWithLandToSpareAndTownsWithout(t *testing.T) {
	r, _ := valley()
	found := func(settlement int, soilPercent int32) func() int {
		return func() int {
			town := r.foundTown(r.land.Settlements[settlement])
			soil := town.People * soilPercent / 100
			expect.Equal(t, "the town", town, Town{People: town.People, Soil: soil, Grain: soil * (64 + 12)})
			return int(town.People)
		}
	}
	spans(t, "a village's people", 120, 400, found(testmap.Village, 125))
	spans(t, "a town's people", 900, 2400, found(testmap.Town, 80))
}
