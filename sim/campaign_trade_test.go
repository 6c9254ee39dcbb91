package sim

import (
	"testing"

	"tickmarch/sim/clock"
)

func TestACampaignBeginsAtHomeWithAWeeksRationsAndCoinForAFewSacks(t *testing.T) {
	w := newCampaign(sharedMap(), DefaultParties)
	c, m := w.Campaign(), marketOf(w)
	same(t, "the start", [6]int{int(w.Tick()), int(c.Coin), c.Rations, c.People, c.GranaryDays, c.SacksToSpring}, [6]int{2731, 1600, 8, 256, 30, 776})
	if m.Settlement != w.Map().Capital() || !m.Open || m.MostToBuy < 3 || m.MostToBuy > 7 {
		t.Errorf("the market is %+v", m)
	}
}

func TestASandboxHasNoCampaign(t *testing.T) {
	w := newWorld(sharedMap(), 0)
	refuses(t, w, do(Buy, 1), "sandbox")
	if _, found := w.Market(); found || w.Campaign() != (CampaignInfo{}) || len(w.AppendParts(nil)) != 6 {
		t.Error("it has a market, a goal or a section")
	}
}

func TestAPriceFollowsTheTownsDaysOfStore(t *testing.T) {
	w := valley()
	visit(w, town)
	var prices []float64
	for _, days := range []int32{0, 50, 150} {
		w.realm.Towns[town].Grain = days * 1000
		prices = append(prices, float64(marketOf(w).Buy))
	}
	near(t, "with 50 days", prices[1], 224, 224*0.12)
	near(t, "with none, to that", prices[0]/prices[1], 2, 0.01)
	near(t, "with 150, to that", prices[2]/prices[1], 0.5, 0.01)
	near(t, "in a village with 50 days", float64(visit(w, village).Buy), 104, 104*0.12)
}

func TestGrainIsDearBeforeTheHarvestAndCheapAfter(t *testing.T) {
	t.Parallel()
	w := newCampaign(sharedMap(), DefaultParties)
	pricesOn := func(day int) (sum Coin) {
		run(w, day*clock.TicksPerDay-int(w.Tick()))
		for s := range w.Map().Settlements() {
			sum += w.campaign.Trade.Counter(s).BuyPrice()
		}
		return sum
	}
	spring := pricesOn(1)
	before := pricesOn(63)
	after := pricesOn(96)
	if before < spring*3/2 || before < after*2 {
		t.Errorf("all prices add up to %d in spring, %d before the harvest and %d after", spring, before, after)
	}
}

func TestEachSackMovesThePriceAndTheMarketForgetsInDays(t *testing.T) {
	w := valley()
	first := visit(w, village).Buy
	cost, _ := w.Deal(9)
	apply(t, w, do(Buy, 9))
	same(t, "the coin left", w.Campaign().Coin, 1600-cost)
	same(t, "the store", w.Town(village).Grain, 50_000-9*32)
	near(t, "the rise", float64(marketOf(w).Buy-first), 9, 1)
	runTo(w, 6)
	same(t, "what is left of it after a night", w.state().Campaign.Markets[village].Pressure, 6)
}

func TestAMarketRefusesWhatItCannotDoWhole(t *testing.T) {
	w := valley()
	visit(w, village)
	refuses(t, w, do(Buy, 0), "at least one")
	refuses(t, w, do(Buy, 31), "room for only 30")
	refuses(t, w, do(Buy, 30), "you have 1600")
	refuses(t, w, do(Sell, 1), "no sacks")
	refuses(t, w, do(Acquire, int(MuleGear)), "go to a town")
	refuses(t, w, do(Provision, 9), "only 8 more")
	apply(t, w, do(Buy, 2))
	refuses(t, w, do(Sell, 3), "only 2")
	refuses(t, w, do(Give, 1), "granary is at home")
	w.state().Campaign.Markets[village].Purse = 1
	refuses(t, w, do(Sell, 1), "market has only 1")
	w.realm.Towns[village].Grain = 3*1000 + 32
	refuses(t, w, do(Buy, 2), "spare only 1")
	put(w, valleyCell(3, 3))
	for _, op := range []Op{Buy, Sell, Provision, Accept} {
		refuses(t, w, do(op, 1), "no market here")
	}
	refuses(t, w, do(Lodge, 0), "no inn")
}

func TestMarketsAreOpenFromSixToEighteenAboveAndBelow(t *testing.T) {
	w := valley()
	runTo(w, 17)
	apply(t, w, enter, do(Buy, 2), leave)
	runTo(w, 18)
	refuses(t, w, do(Buy, 1), "shut until 06:00")
	refuses(t, w, do(Sell, 1), "shut")
	apply(t, w, do(Give, 1), do(Provision, 1), do(Lodge, 0))
	run(w, 10240-1-int(w.Tick()))
	same(t, "open at 05:59", marketOf(w).Open, false)
	w.Step()
	apply(t, w, do(Sell, 1))
}

func TestThePlayerKnowsOnlyPricesSeenOrHeard(t *testing.T) {
	w := valley()
	known := func(settlement int) Quote {
		q, _ := w.Quote(settlement)
		return q
	}
	if known(home).Heard || !known(town).Heard || known(farVillage) != (Quote{}) {
		t.Errorf("at the start they are %+v, %+v and %+v", known(home), known(town), known(farVillage))
	}
	lodger := valley()
	visit(lodger, village)
	_, before := lodger.Quote(farVillage)
	apply(t, lodger, do(Lodge, 0))
	if _, after := lodger.Quote(farVillage); before || !after {
		t.Error("a market's talk does not reach just one road, and an inn's two")
	}
	seen := visit(w, village).Buy
	put(w, valleyCell(31, 0))
	left := w.Tick()
	w.realm.Towns[village].Grain = 0
	runTo(w, 7)
	if q := known(village); q.Buy != seen || q.At != left || q.Heard {
		t.Errorf("a day after leaving at %d, with a price of %d, it is %+v", left, seen, q)
	}
}

func TestEightSacksFeedHomeForADay(t *testing.T) {
	w := valley()
	w.campaign.Cart.Sacks = 8
	apply(t, w, do(Give, 8))
	same(t, "days", w.Campaign().GranaryDays, 31)
	runTo(w, 6)
	same(t, "days on the morrow", w.Campaign().GranaryDays, 30)
}

func TestGearHasItsPriceAndItsLimit(t *testing.T) {
	w := valley()
	w.campaign.Cart.Coin = 1500 + 3000 + 400 + 1200 + 50
	apply(t, w, do(Acquire, int(MuleGear)), do(Acquire, int(MuleGear)), do(Acquire, int(GuardGear)), do(Acquire, int(SwordGear)))
	same(t, "coin and room", [2]int{int(w.Campaign().Coin), w.Campaign().Capacity}, [2]int{50, 90})
	for gear := range GearCount {
		refuses(t, w, do(Acquire, int(gear)), "no use for another")
	}
	runTo(w, 6)
	same(t, "after a day's wage", w.Campaign().Coin, 10)
	runTo(w, 6)
	same(t, "an unpaid guard has left", w.Campaign().Gear[GuardGear] == 0 && noted(w, GuardLeftNote), true)
	refuses(t, w, do(Dismiss, 0), "no guard")
}
