package market

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
)

// counter serves 100 people. With 5000 rations it sells at 160, 161, 163 and buys at 145, 143, 142.
func counter(grain int32) Counter {
	site := &Site{Kind: land.Village, purse: 3000, local: goods.Load{154, 100, 100, 100, 100}}
	return Counter{Market: &Market{}, Town: &realm.Town{People: 100, Grain: grain}, Site: site,
		Terms: Terms{PursePercent: 100}}
}

func TestThePriceFallsWithTheDaysOfStore(t *testing.T) {
	for grain, want := range map[int32]design.Coin{0: 320, 5000: 160, 15_000: 80, 71_000: 21, 1 << 30: 20} {
		expect.Equal(t, "price", counter(grain).BuyPrice(), want)
	}
	dear := counter(5000)
	dear.Site.local[goods.Grain] = 231
	expect.Equal(t, "at 150 percent", dear.BuyPrice(), 240)
}

func TestEachSackThatWasLatelyTradedMovesThePriceByOne(t *testing.T) {
	for pressure, want := range map[int32]design.Coin{7: 167, -7: 153, -200: 20} {
		c := counter(5000)
		c.Pressure[goods.Grain] = pressure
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
	expect.Equal(t, "the market", *c.Market, Market{Purse: 500, Pressure: goods.Load{3}})
}

func TestAPursePaysNoMoreThanItHolds(t *testing.T) {
	m := Market{Purse: 100}
	expect.Equal(t, "paid of 30", m.Pay(30), 30)
	expect.Equal(t, "paid of 80", m.Pay(80), 70)
	expect.Equal(t, "left", m.Purse, 0)
}

func TestADayMovesPurseAndPressureAThirdOfTheWayBack(t *testing.T) {
	c, treasury := counter(5000), design.Coin(50)
	c.Pressure = goods.Load{goods.Grain: 30, goods.Iron: 9, goods.Salt: -10}
	used := c.Work(&treasury)
	expect.Equal(t, "the pressure", c.Pressure, goods.Load{goods.Grain: 20, goods.Iron: 6, goods.Salt: -6})
	expect.Equal(t, "used", used, goods.Load{goods.Iron: -3, goods.Salt: 4})
	expect.Slice(t, "purse, treasury and posted price", []design.Coin{c.Purse, treasury, c.Posted.Goods[0].Buy},
		1000, -950, 180)
	c.Purse, c.Terms.PursePercent = 3900, 80
	c.Work(&treasury)
	expect.Equal(t, "a purse above the difficulty's", c.Purse, 3400)
}

func TestAGoodIsCheapWhereItIsMadeAndDearFarOffWhereAndWhenItIsWanted(t *testing.T) {
	usual := goods.Timber.Row().Price
	for name, c := range map[string]struct {
		change  func(*Counter)
		percent design.Coin
	}{
		"beside a maker": {func(*Counter) {}, design.NearPercent},
		"at a maker":     {func(c *Counter) { c.Site.Makes[goods.Timber] = true }, design.MakerPercent},
		"far off": {func(c *Counter) { c.Site.cells[goods.Timber] = 100 },
			design.NearPercent + design.FarPercent},
		"far off in summer": {
			func(c *Counter) { c.Site.cells[goods.Timber], c.Terms.Season = 100, clock.Summer },
			design.NearPercent + design.SummerFarPercent,
		},
		"in a town": {func(c *Counter) { c.Site.Kind = land.Town }, design.NearPercent + design.WantedPercent},
		"in winter": {
			func(c *Counter) { c.Terms.Season = clock.Winter }, design.NearPercent * (100 + design.SeasonPercent) / 100,
		},
		"far from iron": {func(c *Counter) { c.Site.cells[goods.Iron] = 100 }, design.NearPercent},
	} {
		timber := counter(5000).For(goods.Timber)
		c.change(&timber)
		expect.Equal(t, name, timber.BuyPrice(), usual*c.percent/100)
	}
}

func TestAMarketSellsWhatItMakesAndWhatItHasLatelyBought(t *testing.T) {
	c := counter(5000)
	c.Site.Makes[goods.Iron] = true
	iron, salt := c.For(goods.Iron), c.For(goods.Salt)
	expect.Slice(t, "stocks", []int{iron.Stock(), salt.Stock()}, design.MakerStock, 0)
	iron.Exchange(7, 0)
	salt.Exchange(-4, 0)
	expect.Slice(t, "after deals", []int{iron.Stock(), salt.Stock(), int(c.Town.Grain)}, design.MakerStock-7, 4, 5000)
}

func TestAQuoteForetellsASaleToWithinAHundredthAndKnowsThePurse(t *testing.T) {
	for g := range goods.Count {
		c := counter(50_000).For(g)
		c.Town.People, c.Purse = 1000, 100_000
		prices := c.Prices(0)
		sold, proceeds := prices.Quote(g).Sale(30)
		miss := proceeds - c.Proceeds(30)
		expect.Equal(t, g.String(), sold == 30 && max(miss, -miss)*100 <= proceeds, true)
		prices.Purse, c.Purse = 1000, 1000
		sold, _ = prices.Quote(g).Sale(30)
		expect.Equal(t, "what a small purse buys", sold, c.Payable(30))
	}
}

func TestAVentureEndsAtTheFirstUnitThatLosesOrCannotBePaidFor(t *testing.T) {
	for name, c := range map[string]struct {
		quote        Quote
		coin         design.Coin
		limit, units int
	}{
		"the margin": {Quote{Sell: 165, Fall: FallUnits, Purse: 9999}, 9999, 30, 2},
		"the coin":   {Quote{Sell: 300, Purse: 9999}, 484, 30, 3},
		"the purse":  {Quote{Sell: 300, Purse: 1499}, 9999, 30, 4},
		"the room":   {Quote{Sell: 300, Purse: 9999}, 9999, 5, 5},
	} {
		units, cost, _ := counter(5000).Venture(c.quote, c.coin, c.limit)
		expect.Equal(t, name, units, c.units)
		expect.Equal(t, "its cost", cost, counter(5000).Cost(units))
	}
}

func TestHearsayReplacesOnlyOlderKnowledge(t *testing.T) {
	at := func(buy design.Coin, at clock.Tick) Prices {
		return Prices{Goods: [goods.Count]Price{{Buy: buy}}, At: at}
	}
	heard := at(200, 50)
	heard.Heard = true
	for known, want := range map[Prices]Prices{at(0, 99): heard, at(1, 49): heard, at(1, 50): at(1, 50)} {
		m := Market{Posted: at(200, 0), Known: known}
		m.Hear(50)
		expect.Equal(t, "known", m.Known, want)
	}
}

func TestTheWholeMarketIsSaved(t *testing.T) { expect.Saved(t, Describe) }
