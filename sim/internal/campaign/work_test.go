package campaign

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
)

// hiring is in the village, which offers a haul and an escort to the hungry town, and a bounty on the near lair.
func hiring(t *testing.T) *game {
	g := valley(t)
	g.Realm.Towns[town].Grain = 2000
	g.Realm.Towns[village].Grain = 100_000
	g.Trade.Markets[village].Purse = 10_000
	g.Lairs[near].Stash(goods.Load{}, 1)
	g.lodge(otherCaravan, village)
	g.enter(village)
	return g
}

func (g *game) lodge(id int, settlement uint16) {
	g.party(id).Pos = g.Land.Settlements[settlement].Cell.Centre()
	g.party(id).Errand = realm.Staying
	realmHooks{&g.Banditry}.Lodged(id, settlement)
}

func (g *game) expectOffers(what string, want ...jobs.Kind) {
	g.Helper()
	var kinds []jobs.Kind
	for _, j := range g.Work.AppendOffers(nil) {
		kinds = append(kinds, j.Kind)
	}
	expect.Slice(g, what, kinds, want...)
}

// hold gives the player jobs, of which a zero one is a gap.
func (g *game) hold(held ...jobs.Job) {
	for i, j := range held {
		g.Work.Jobs[i] = j
		g.Cart.Consigned += j.Sacks
	}
	g.setConditions()
}

func (g *game) expectJobs(want ...jobs.Job) {
	g.Helper()
	var all [4]jobs.Job
	copy(all[:], want)
	expect.Equal(g, "jobs", g.Work.Jobs, all)
}

// These jobs are due at 15:00 on the first day, or at 16:00.
var (
	townHaul    = jobs.Job{Kind: jobs.Haul, From: village, To: town, Sacks: 10, Pay: 200, Before: at(1, 15)}
	villageHaul = jobs.Job{Kind: jobs.Haul, From: south, To: village, Sacks: 12, Pay: 300, Before: at(1, 16)}
	townEscort  = jobs.Job{Kind: jobs.Escort, From: village, To: town, Party: otherCaravan, Pay: 500, Before: at(1, 15)}
	nearBounty  = jobs.Job{Kind: jobs.Clear, From: village, To: near, Pay: 900, Before: at(1, 16)}
	farBounty   = jobs.Job{Kind: jobs.Clear, From: town, To: far, Pay: 700, Before: at(1, 16)}
)

func TestTheOffersAreTheClerksForThisPlaceAndDay(t *testing.T) {
	g := hiring(t)
	clerk := jobs.Clerk{Land: g.Land, Towns: g.Realm.Towns, Roads: g.Trade.roads, Here: village, Now: g.now()}
	clerk.Pace = paceAt(g.now())
	haul := clerk.Haul(30, func(uint16) design.Coin { return g.Trade.Counter(town).BuyPrice() })
	want := []jobs.Job{haul, clerk.Escort(otherCaravan), clerk.Clear(near)}
	expect.Slice(t, "on arrival", g.Work.AppendOffers(nil), want...)
	expect.Equal(t, "the caravan waits until", g.party(otherCaravan).Until, uint16(at(1, 15)))
	g.tickOn(at(1, 13))
	want[1].Before = at(1, 18) // The escort would be late by now.
	expect.Slice(t, "an hour later", g.Work.AppendOffers(nil), want...)
	expect.Equal(t, "it still waits until", g.party(otherCaravan).Until, uint16(at(1, 15)))
}

func TestOffersArePostedByDayAndLastUntilDusk(t *testing.T) {
	g := hiring(t)
	for i := range g.Work.Offers.Jobs {
		g.Work.Offers.Jobs[i].Before = at(9, 0)
	}
	g.setTime(1, 17)
	g.expectOffers("before dusk", jobs.Haul, jobs.Escort, jobs.Clear)
	g.setTime(1, 18)
	g.expectOffers("at dusk")
	expect.Refused(t, g.Work.CheckAccept(0), "shut")
	g.LodgedUntil = at(9, 0)
	g.tickOn(at(2, 5))
	expect.Equal(t, "the day of the offers, before dawn", g.Work.Offers.Day, 1)
	g.tickOn(at(2, 6) + 1)
	g.expectOffers("yesterday's")
	g.tickOn(at(2, 7))
	g.expectOffers("once an hour has struck", jobs.Haul, jobs.Escort, jobs.Clear)
	g.moveTo(cell(31, 0))
	g.expectOffers("on the road")
	g.enter(farVillage)
	g.expectOffers("in another village", jobs.Haul)
}

func TestNoHaulIsPostedFromAnEmptyStore(t *testing.T) {
	g := hiring(t)
	g.Realm.Towns[village].Grain = 3000
	g.tickOn(at(2, 6))
	expect.Equal(t, "the haul", g.Work.Offers.Jobs[jobs.Haul], jobs.Job{})
}

func TestTheLastCaravanToComeInIsOfferedOnTheNextHour(t *testing.T) {
	g := valley(t)
	g.enter(village)
	g.lodge(caravan, village)
	g.lodge(otherCaravan, town)
	g.lodge(lord, village)
	g.expectOffers("at once")
	g.tickOn(at(1, 13))
	g.expectOffers("on the hour", jobs.Escort)
	expect.Equal(t, "the caravan", g.Work.Offers.Jobs[jobs.Escort].Party, caravan)
}

func TestALairHasABountyIfItHasRobbedIsKeptAndLiesWithin40Cells(t *testing.T) {
	g := valley(t)
	g.Cell = cell(35, 0)
	g.Lairs[far].Stash(goods.Load{9}, 0)
	expect.Equal(t, "with no coin", g.Work.troubles(far), false)
	g.Lairs[far].Stash(goods.Load{}, 1)
	expect.Equal(t, "at 40 cells", g.Work.troubles(far), true)
	g.Cell = cell(34, 0)
	expect.Equal(t, "at 41 cells", g.Work.troubles(far), false)
	g.enter(town)
	expect.Equal(t, "the lair on offer", g.Work.Offers.Jobs[jobs.Clear].To, far)
	g.Lairs[far].Clear(g.now())
	expect.Equal(t, "cleared", g.Work.troubles(far), false)

	island := begin(t, oddValley(), parties())
	island.Lairs[near].Stash(goods.Load{}, 1)
	expect.Equal(t, "on an island", island.Work.troubles(near), false)
}

func TestAnOfferStandsOnlyWhileItCanBeDone(t *testing.T) {
	const haul = jobs.Haul
	const escort = jobs.Escort
	const bounty = jobs.Clear
	stock := func(extra int32) func(*game) {
		return func(g *game) { g.Realm.Towns[village].Grain = 3000 + 32*g.Work.Offers.Jobs[haul].Sacks + extra }
	}
	for name, c := range map[string]struct {
		change func(*game)
		gone   jobs.Kind
	}{
		"a tick left":         {func(g *game) { g.Work.Offers.Jobs[haul].Before = g.now() + 1 }, jobs.None},
		"too late":            {func(g *game) { g.Work.Offers.Jobs[haul].Before = g.now() }, haul},
		"an empty purse":      {func(g *game) { g.Trade.Markets[village].Purse = 0 }, jobs.None},
		"the whole stock":     {stock(0), jobs.None},
		"over the stock":      {stock(-1), haul},
		"taken here today":    {func(g *game) { g.Work.Boards[village].TakenOn[escort] = 1 }, escort},
		"taken elsewhere":     {func(g *game) { g.Work.Boards[town].TakenOn[escort] = 1 }, jobs.None},
		"the caravan left":    {func(g *game) { g.party(otherCaravan).Errand = realm.Travelling }, escort},
		"another escort":      {func(g *game) { g.hold(townHaul, townEscort) }, escort},
		"the lair is cleared": {func(g *game) { g.Lairs[near].Clear(g.now()) }, bounty},
		"another is cleared":  {func(g *game) { g.Lairs[far].Clear(g.now()) }, jobs.None},
		"that bounty is held": {func(g *game) { g.hold(farBounty, nearBounty) }, bounty},
		"another is held":     {func(g *game) { g.hold(farBounty) }, jobs.None},
	} {
		g := hiring(t)
		c.change(g)
		isGone := func(kind jobs.Kind) bool { return kind == c.gone }
		g.expectOffers(name, slices.DeleteFunc([]jobs.Kind{haul, escort, bounty}, isGone)...)
	}
}

func TestAcceptingNeedsAnOfferAFreePlaceAndRoom(t *testing.T) {
	g := hiring(t)
	expect.Refused(t, g.Work.CheckAccept(-1), "no offer 0")
	expect.Refused(t, g.Work.CheckAccept(3), "no offer 4")
	g.Cart.Goods[goods.Grain] = 30 - g.Work.Offers.Jobs[jobs.Haul].Sacks
	expect.Accepted(t, g.Work.CheckAccept(0))
	g.Cart.Goods[goods.Grain]++
	expect.Refused(t, g.Work.CheckAccept(0), "room for only")
	g.hold(farBounty, farBounty, farBounty)
	expect.Accepted(t, g.Work.CheckAccept(2))
	g.hold(farBounty, farBounty, farBounty, farBounty)
	expect.Refused(t, g.Work.CheckAccept(2), "4 jobs already")
}

func TestAcceptingTakesTheNamedOfferAndSetsItsPayAside(t *testing.T) {
	g := hiring(t)
	offers := g.Work.AppendOffers(nil)
	haul := offers[0]
	escort := offers[1]
	bounty := offers[2]
	g.hold(jobs.Job{}, farBounty)

	g.Work.Accept(2)
	expect.Slice(t, "known lairs", []bool{g.Lairs[near].Known, g.Lairs[far].Known}, true, false)
	g.Work.Accept(0)
	g.expectOffers("left", jobs.Escort)
	expect.Equal(t, "the store", g.grain(village), 100_000-32*haul.Sacks)
	expect.Equal(t, "consigned", g.Cart.Consigned, haul.Sacks)
	g.Work.Accept(0)
	led := g.party(otherCaravan)
	expect.Equal(t, "the caravan's errand", led.Errand, realm.Following)
	expect.Equal(t, "its goal", g.Land.Waypoints[led.Waypoint].Destination(), town)

	g.expectJobs(bounty, farBounty, haul, escort)
	g.expectCart(0, 1600)
	expect.Equal(t, "the treasury", g.Treasury, -900-haul.Pay-escort.Pay)
	g.expectNotes(
		note{journal.JobTaken, village, int32(jobs.Clear), 900},
		note{journal.JobTaken, town, int32(jobs.Haul), haul.Pay},
		note{journal.JobTaken, town, int32(jobs.Escort), escort.Pay})
}

func TestAbandoningDropsTheNamedJobAndSendsEverythingBack(t *testing.T) {
	g := valley(t)
	g.hold(townHaul, jobs.Job{}, villageHaul, farBounty)
	expect.Refused(t, g.Work.CheckAbandon(-1), "no such job")
	expect.Refused(t, g.Work.CheckAbandon(3), "no such job")
	expect.Accepted(t, g.Work.CheckAbandon(2))
	g.Work.Abandon(1)
	g.expectJobs(townHaul, jobs.Job{}, jobs.Job{}, farBounty)
	g.expectCart(0, 1300)
	expect.Equal(t, "consigned", g.Cart.Consigned, 10)
	expect.Equal(t, "the treasury", g.Treasury, 300+300)
	expect.Slice(t, "the stores", []int32{g.grain(south), g.grain(village)}, 50_000+384, 50_000)
	expect.Equal(t, "jobs done", g.Verdict.JobsDone, 0)
	g.expectNotes(note{journal.JobFailed, village, int32(jobs.Haul), 300})
	g.expectBurdenBelow(65)
}

func TestAForfeitThatCannotBePaidIsOwedAndTakesTheNextCoin(t *testing.T) {
	g := valley(t)
	g.Cart.Coin = 5
	g.hold(townEscort)
	g.Work.Abandon(0)
	g.expectCart(0, 0)
	expect.Equal(t, "the treasury", g.Treasury, 500+5)
	expect.Equal(t, "the caravan is back", g.Realm.Lodges(otherCaravan, village), true)
	g.expectNotes(note{journal.JobFailed, town, int32(jobs.Escort), 500})
	g.Cart.Coin = 600
	g.Commanded()
	expect.Slice(t, "coin, debt and treasury", []design.Coin{g.Cart.Coin, g.Cart.Debt, g.Treasury}, 105, 0, 1000)
}

func TestArrivingFinishesEachJobThatEndsThereAndNoOther(t *testing.T) {
	g := valley(t)
	g.hold(villageHaul, townHaul, farBounty, townEscort)
	g.enter(town)
	g.expectJobs(villageHaul, jobs.Job{}, farBounty)
	g.expectCart(0, 1600+200+500)
	expect.Equal(t, "consigned", g.Cart.Consigned, 12)
	expect.Equal(t, "the store", g.grain(town), 50_000+32*(10+21))
	expect.Equal(t, "the caravan lodges", g.Realm.Lodges(otherCaravan, town), true)
	expect.Equal(t, "jobs done", g.Verdict.JobsDone, 2)
	g.expectNotes(
		note{journal.JobDone, town, int32(jobs.Haul), 200},
		note{journal.JobDone, town, int32(jobs.Escort), 500})

	g.enter(village) // which has the index of the far haunt
	g.expectJobs(jobs.Job{}, jobs.Job{}, farBounty)
}

func TestEachJobFailsOnTheTickThatItIsDue(t *testing.T) {
	g := valley(t)
	g.hold(townHaul, villageHaul, townEscort)
	g.tickOn(at(1, 14))
	g.expectJobs(townHaul, villageHaul, townEscort)
	g.tickOn(at(1, 15))
	g.expectJobs(jobs.Job{}, villageHaul)
	expect.Equal(t, "notes", len(g.notes), 2)
}

func TestArrivingOnTheTickThatAJobIsDueIsTooLate(t *testing.T) {
	for now, coin := range map[clock.Tick]design.Coin{at(1, 15) - 1: 1800, at(1, 15): 1400} {
		g := valley(t)
		g.hold(townHaul)
		g.Calendar.Now = now
		g.enter(town)
		g.expectCart(0, coin)
	}
}
