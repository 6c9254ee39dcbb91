package market

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

// counter serves 100 people at the base price. With 5000 rations it sells at 160, 161, 163 and buys at 145, 143, 142.
func counter(grain int32) Counter {
	return Counter{Market: &Market{}, Town: &realm.Town{People: 100, Grain: grain}, percent: 100, norm: 3000}
}

func TestThePriceFallsWithTheDaysOfStore(t *testing.T) {
	for grain, want := range map[int32]design.Coin{0: 320, 5000: 160, 15_000: 80, 71_000: 21, 1 << 30: 20} {
		expect.Equal(t, "price", counter(grain).BuyPrice(), want)
	}
	dear := counter(5000)
	dear.percent = 150
	expect.Equal(t, "at 150 percent", dear.BuyPrice(), 240)
}

func TestEachSackThatWasLatelyTradedMovesThePriceByOne(t *testing.T) {
	for pressure, want := range map[int32]design.Coin{7: 167, -7: 153, -200: 20} {
		c := counter(5000)
		c.Pressure = pressure
		expect.Equal(t, "price", c.BuyPrice(), want)
	}
}

func TestADealIsPricedSackBySack(t *testing.T) {
	c := counter(5000)
	expect.Slice(t, "costs", []design.Coin{c.Cost(0), c.Cost(1), c.Cost(2), c.Cost(3)}, 0, 160, 321, 484)
	expect.Slice(t, "proceeds", []design.Coin{c.Proceeds(0), c.Proceeds(1), c.Proceeds(3)}, 0, 145, 430)
	expect.Equal(t, "the next sack sold", c.SellPrice(), 145)
	expect.Equal(t, "three of an empty store", counter(0).Cost(3), 320+321+322)
}

func TestSellingBackWhatWasBoughtLoses(t *testing.T) {
	c := counter(5000)
	c.Exchange(3, c.Cost(3))
	expect.Equal(t, "92 percent of 163, 161 and 160", c.Proceeds(3), 149+148+147)
}

func TestARationCostsTwiceItsShareOfASackAndOneMore(t *testing.T) {
	expect.Equal(t, "at 160 a sack", counter(5000).RationPrice(), 11)
	expect.Equal(t, "at 320 a sack", counter(0).RationPrice(), 21)
}

func TestAffordableCountsWholeSacksUpToALimit(t *testing.T) {
	for coin, want := range map[design.Coin]int{159: 0, 160: 1, 483: 2, 484: 3, 9999: 5} {
		expect.Equal(t, "sacks", counter(5000).Affordable(coin, 5), want)
	}
}

func TestPayableCountsWhatThePurseCoversUpToALimit(t *testing.T) {
	for purse, want := range map[design.Coin]int{144: 0, 145: 1, 429: 2, 430: 3, 9999: 5} {
		c := counter(5000)
		c.Purse = purse
		expect.Equal(t, "sacks", c.Payable(5), want)
		expect.Equal(t, "the purse", c.Purse, purse)
	}
}

func TestThreeDaysOfStoreAreNotForSale(t *testing.T) {
	for grain, want := range map[int32]int{0: 0, 331: 0, 332: 1, 620: 10} {
		expect.Equal(t, "stock", counter(grain).Stock(), want)
	}
}

func TestAnExchangeMovesGrainCoinAndPressure(t *testing.T) {
	c := counter(5000)
	c.Exchange(5, 800)
	c.Exchange(-2, -300)
	expect.Equal(t, "grain", c.Town.Grain, 5000-3*32)
	expect.Equal(t, "the market", *c.Market, Market{Purse: 500, Pressure: 3})
}

func TestAPursePaysNoMoreThanItHolds(t *testing.T) {
	m := Market{Purse: 100}
	expect.Equal(t, "paid of 30", m.Pay(30), 30)
	expect.Equal(t, "paid of 80", m.Pay(80), 70)
	expect.Equal(t, "left", m.Purse, 0)
}

func TestADayMovesPurseAndPressureAThirdOfTheWayBack(t *testing.T) {
	for before, after := range map[Market]Market{
		{Purse: 0, Pressure: 30}:     {Purse: 1000, Pressure: 20, Posted: 180},
		{Purse: 3900, Pressure: -10}: {Purse: 3600, Pressure: -6, Posted: 154},
	} {
		c := counter(5000)
		*c.Market = before
		treasury := design.Coin(50)
		c.Work(&treasury)
		expect.Equal(t, "the market", *c.Market, after)
		expect.Equal(t, "the treasury", treasury, 50+before.Purse-after.Purse)
	}
}

func TestANewMarketHasThePurseOfItsKindAndPostsItsPrice(t *testing.T) {
	m := testmap.DraftValley().Map
	for settlement, purse := range []design.Coin{testmap.Home: 600, testmap.Village: 3000, testmap.Town: 16_000} {
		c := Open(m, settlement, &Market{}, &realm.Town{People: 100})
		c.Found()
		expect.Equal(t, "the market", *c.Market, Market{Purse: purse, Posted: c.BuyPrice()})
	}
}

func TestTownsAreDearerAndEachPlaceDiffersByUpTo12Percent(t *testing.T) {
	m := testmap.DraftValley().Map
	var percents [4][]int64
	for m.Seed = range uint64(300) {
		for settlement := range percents {
			percents[settlement] = append(percents[settlement], Open(m, settlement, nil, nil).percent)
		}
	}
	bounds := func(of int) []int64 { return []int64{slices.Min(percents[of]), slices.Max(percents[of])} }
	expect.Slice(t, "a village", bounds(testmap.Village), 57, 72)
	expect.Slice(t, "a town", bounds(testmap.Town), 123, 156)
	expect.Slice(t, "home", bounds(testmap.Home), 123, 156)
	expect.Equal(t, "two villages agree", slices.Equal(percents[testmap.Village], percents[testmap.FarVillage]), false)
}

func TestAQuoteIsBothPricesAsSeen(t *testing.T) {
	expect.Equal(t, "quote", counter(5000).Quote(77), Quote{Buy: 160, Sell: 145, At: 77})
}

func TestHearsayReplacesOnlyOlderKnowledge(t *testing.T) {
	heard := Quote{Buy: 200, Sell: 184, At: 50, Heard: true}
	for known, want := range map[Quote]Quote{
		{At: 99}:         heard,
		{Buy: 1, At: 49}: heard,
		{Buy: 1, At: 50}: {Buy: 1, At: 50},
		{Buy: 1, At: 51}: {Buy: 1, At: 51},
	} {
		m := Market{Posted: 200, Known: known}
		m.Hear(50)
		expect.Equal(t, "known", m.Known, want)
	}
}

func TestTheWholeMarketIsSaved(t *testing.T) { expect.Saved(t, Describe) }
