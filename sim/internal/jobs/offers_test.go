package jobs

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

// clerkAt works at 08:00 in a valley whose settlements have so many days of store.
// Their sizes differ, so that the most grain is not the most days.
func clerkAt(here uint16, days ...int32) *Clerk {
	c := &Clerk{Land: testmap.Valley(), Roads: roads.Of(testmap.Valley()), Here: here, Now: testmap.At(1, 8)}
	c.Pace = travel.Tick
	for i, people := range []int32{256, 100, 5000, 2000, 30} {
		c.Towns = append(c.Towns, realm.Town{People: people, Grain: people * days[i]})
	}
	return c
}

// overDays returns an offer of each of 2000 days, with its deadline moved to the first day.
func overDays(c *Clerk, offer func() Job) (offers []Job) {
	for day := range 2000 {
		c.Now = testmap.At(1+day, 8)
		job := offer()
		if job.Kind != None {
			job.Before -= clock.Tick(day * clock.TicksPerDay)
		}
		offers = append(offers, job)
	}
	return offers
}

// hauls prices a sack at 100 times the settlement's index.
func hauls(c *Clerk, stock int) []Job {
	price := func(settlement uint16) design.Coin { return 100 * design.Coin(settlement) }
	return overDays(c, func() Job { return c.Haul(stock, price) })
}

// distinct lists the values that a field takes among the offers that were made.
func distinct[T cmp.Ordered](offers []Job, field func(Job) T) []T {
	values := map[T]bool{}
	for _, job := range offers {
		if job.Kind != None {
			values[field(job)] = true
		}
	}
	return slices.Sorted(maps.Keys(values))
}

func goals(offers []Job) []uint16 { return distinct(offers, func(j Job) uint16 { return j.To }) }

func byPay(a, b Job) int { return cmp.Compare(a.Pay, b.Pay) }

func TestAHaulGoesToTheHungriestWithinOneRoadOrTwo(t *testing.T) {
	for name, c := range map[string]struct {
		clerk *Clerk
		want  []uint16
	}{
		"the first neighbour":    {clerkAt(testmap.Village, 50, 50, 10, 50, 20), []uint16{2}},
		"the second neighbour":   {clerkAt(testmap.Village, 50, 50, 20, 50, 10), []uint16{4}},
		"either, by the day":     {clerkAt(testmap.Village, 50, 50, 20, 10, 50), []uint16{2, 3}},
		"never three roads away": {clerkAt(testmap.FarVillage, 50, 50, 40, 50, 10), []uint16{2}},
		"never to the capital":   {clerkAt(testmap.Village, 1, 50, 20, 50, 50), []uint16{2}},
		"never from the capital": {clerkAt(testmap.Home, 50, 10, 10, 10, 10), nil},
		"never to an equal":      {clerkAt(testmap.Village, 50, 50, 50, 50, 50), nil},
	} {
		expect.Slice(t, name, goals(hauls(c.clerk, 99)), c.want...)
	}
}

func TestAHaulIsOfTenToThirtySacksThatAreInStock(t *testing.T) {
	sacks := func(stock int) []int32 {
		offers := hauls(clerkAt(testmap.Village, 50, 50, 10, 50, 50), stock)
		return distinct(offers, func(j Job) int32 { return j.Sacks })
	}
	all := sacks(99)
	expect.Slice(t, "the fewest and the most", []int32{all[0], all[len(all)-1]}, 10, 30)
	expect.Slice(t, "of a stock of 11", sacks(11), 10, 11)
}

func TestAHaulPaysForItsWholeRoadAndATenthOfItsWorthThere(t *testing.T) {
	offers := hauls(clerkAt(testmap.Village, 50, 50, 50, 10, 50), 99)
	offers = slices.DeleteFunc(offers, func(j Job) bool { return j.Kind == None })
	bonus := func(j Job) int { return int(1000 * j.Pay / (100 + 6*60 + 30*design.Coin(j.Sacks))) }
	shares := distinct(offers, bonus)
	expect.Slice(t, "the pay, in thousandths of the base", []int{shares[0], shares[len(shares)-1]}, 1000, 2000)
	expect.Slice(t, "the payer", distinct(offers, func(j Job) uint16 { return j.From }), testmap.Village)
	expect.Slice(t, "the kind", distinct(offers, func(j Job) Kind { return j.Kind }), Haul)
}

func TestOfTwoWaysToOneSettlementTheShorterCounts(t *testing.T) {
	c := clerkAt(testmap.Village, 50, 50, 10, 50, 50)
	long, short := roads.Road{To: 2, Cells: 90}, roads.Road{To: 4, Cells: 20}
	for _, out := range [][]roads.Road{{long, short}, {short, long}} {
		c.Roads = roads.Net{1: out, 2: nil, 4: {{To: 2, Cells: 38}}}
		road, _ := c.hungriest(testmap.Village, 2)
		expect.Equal(t, "the road", road, roads.Road{To: 2, Cells: 58})
	}
}

func TestTheTightestDeadlinePaysDouble(t *testing.T) {
	c := clerkAt(testmap.Village, 50, 50, 10, 1, 20)
	offers := overDays(c, func() Job { return c.Escort(7) })
	want := Job{Kind: Escort, From: testmap.Village, To: testmap.Town, Party: 7}

	want.Pay = 400 + 100 + 6*30
	want.Before = testmap.At(1, 18) // the road takes 3:45, and 250 percent of that is 9:22
	expect.Equal(t, "the slackest", slices.MinFunc(offers, byPay), want)

	want.Pay *= 2
	want.Before = testmap.At(1, 12)
	expect.Equal(t, "the tightest", slices.MaxFunc(offers, byPay), want)
}

func TestAnEscortNeedsANeighbourOtherThanTheCapital(t *testing.T) {
	c := clerkAt(testmap.Village, 1, 1, 50, 50, 60)
	expect.Equal(t, "a neighbour that is better off", c.Escort(7).To, testmap.Town)
	c.Roads = roads.Net{testmap.Village: {{To: testmap.Home, Cells: 30}}}
	expect.Equal(t, "the capital alone", c.Escort(7), Job{})
}

func TestALairsBountyStandsForTwoDaysUntilAWholeHour(t *testing.T) {
	c := clerkAt(testmap.Town, 1, 1, 1, 1, 1)
	want := Job{Kind: Clear, From: testmap.Town, To: 1, Pay: 900, Before: testmap.At(3, 9)}
	expect.Equal(t, "at 08:00", c.Clear(1), want)
	c.Now = c.Now.AfterMinutes(59)
	expect.Equal(t, "at 08:59", c.Clear(1), want)
	c.Pace /= 2
	expect.Equal(t, "at half the pace", c.Clear(1).Before, testmap.At(5, 9))
}

func TestTheDiceFollowFromSeedPlaceDayAndKindButNotTheHour(t *testing.T) {
	first := clerkAt(testmap.Village, 1, 1, 1, 1, 1)
	same := func(change func(*Clerk)) bool {
		other := *first
		change(&other)
		return other.dice(Haul) == first.dice(Haul)
	}
	expect.Equal(t, "another hour", same(func(c *Clerk) { c.Now = testmap.At(1, 17) }), true)
	expect.Equal(t, "another day", same(func(c *Clerk) { c.Now = testmap.At(2, 8) }), false)
	expect.Equal(t, "another place", same(func(c *Clerk) { c.Here++ }), false)
	expect.Equal(t, "another seed", same(func(c *Clerk) { c.Land = &land.Map{Seed: 9} }), false)
	expect.Equal(t, "another kind", first.dice(Escort) == first.dice(Haul), false)
}
