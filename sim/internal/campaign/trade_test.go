package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/test/expect"
)

func shopping(t *testing.T, settlement int) (*game, *Trade) {
	g := valley(t)
	g.enter(settlement)
	return g, &g.Trade
}

func TestBuyingAndSellingDealWithTheMarketUnderfoot(t *testing.T) {
	for _, here := range []uint16{village, town} {
		g, trade := shopping(t, int(here))
		counter := trade.Counter(int(here))
		purse, cost := counter.Purse, counter.Cost(5)
		trade.Buy(goods.Grain, 5)
		g.expectCart(5, 1600-cost)
		expect.Equal(t, "the purse", counter.Purse, purse+cost)
		expect.Equal(t, "the store", g.grain(int(here)), 50_000-160)

		proceeds := counter.Proceeds(2)
		trade.Sell(goods.Grain, 2)
		g.expectCart(3, 1600-cost+proceeds)
		expect.Equal(t, "the purse", g.purse(int(here)), purse+cost-proceeds)
		expect.Equal(t, "the store", g.grain(int(here)), 50_000-96)
		g.expectNotes(note{journal.Bought, here, 5, cost}, note{journal.Sold, here, 2, proceeds})
	}
}

func TestAPurchaseNeedsRoomStockAndCoinForAllOfIt(t *testing.T) {
	g, trade := shopping(t, village)
	expect.Refused(t, trade.CheckBuy(goods.Grain, 0), "at least one")
	expect.Refused(t, trade.CheckBuy(goods.Grain, -1), "at least one")
	expect.Accepted(t, trade.CheckBuy(goods.Grain, 1))
	g.Cart.Coin = trade.Counter(village).Cost(30)
	expect.Accepted(t, trade.CheckBuy(goods.Grain, 30))
	expect.Refused(t, trade.CheckBuy(goods.Grain, 31), "room for only 30 more")
	g.Cart.Coin--
	expect.Refused(t, trade.CheckBuy(goods.Grain, 30),
		fmt.Sprintf("costs %d coin, and you have %d", g.Cart.Coin+1, g.Cart.Coin))
	g.Realm.Towns[village].Grain = 3000 + 64
	expect.Accepted(t, trade.CheckBuy(goods.Grain, 2))
	expect.Refused(t, trade.CheckBuy(goods.Grain, 3), "spare only 2")
	g.Cart.Consigned = 30
	expect.Refused(t, trade.CheckBuy(goods.Grain, 1), "cart is full")
}

func TestASaleNeedsOwnSacksAndAPurseThatCanPay(t *testing.T) {
	g, trade := shopping(t, village)
	g.Cart.Consigned = 10
	expect.Refused(t, trade.CheckSell(goods.Grain, 1), "no grain of your own")
	g.Cart.Goods[goods.Grain] = 2
	expect.Refused(t, trade.CheckSell(goods.Grain, 0), "at least one")
	expect.Refused(t, trade.CheckSell(goods.Grain, 3), "only 2 of your own")
	worth := trade.Counter(village).Proceeds(2)
	trade.Markets[village].Purse = worth
	expect.Accepted(t, trade.CheckSell(goods.Grain, 2))
	trade.Markets[village].Purse--
	expect.Refused(t, trade.CheckSell(goods.Grain, 2),
		fmt.Sprintf("worth %d coin, and the market has only %d", worth, worth-1))
	expect.Accepted(t, trade.CheckSell(goods.Grain, 1))
}

func TestMarketsAreOpenFromSixToEighteenAndInnsAlways(t *testing.T) {
	g, trade := shopping(t, home)
	g.Cart.Goods[goods.Grain] = 1
	dawn, dusk := at(2, 6), at(2, 18)
	for now, open := range map[clock.Tick]bool{dawn - 1: false, dawn: true, dusk - 1: true, dusk: false} {
		g.Calendar.Now = now
		for _, why := range []refusal.Reason{
			trade.CheckBuy(goods.Grain, 1), trade.CheckSell(goods.Grain, 1), trade.CheckAcquire(0),
		} {
			if open {
				expect.Accepted(t, why)
			} else {
				expect.Refused(t, why, "shut until 06:00")
			}
		}
		expect.Accepted(t, cmp.Or(trade.CheckGive(1), trade.CheckProvision(1), trade.CheckLodge()))
	}
}

func TestNothingIsSoldOnTheRoad(t *testing.T) {
	g, trade := shopping(t, home)
	g.moveTo(cell(1, 0))
	expect.Refused(t, trade.CheckBuy(goods.Grain, 1), "no market here")
	expect.Refused(t, trade.CheckSell(goods.Grain, 1), "no market here")
	expect.Refused(t, trade.CheckProvision(1), "no market here")
	expect.Refused(t, trade.CheckAcquire(0), "no market here")
	expect.Refused(t, g.Work.CheckAccept(0), "no market here")
	expect.Refused(t, trade.CheckLodge(), "no inn here")
}

func TestSacksAreGivenOnlyAtHome(t *testing.T) {
	g := begin(t, oddValley(), parties())
	g.Cart.Goods[goods.Grain] = 9
	expect.Refused(t, g.Trade.CheckGive(10), "only 9")
	expect.Accepted(t, g.Trade.CheckGive(9))
	g.Trade.Give(8)
	g.expectCart(1, 1600)
	expect.Equal(t, "grain", g.grain(town), 7680+256)
	expect.Equal(t, "days", g.GranaryDays(), 31)
	g.expectNotes(note{journal.Gave, town, 8, 0})
	g.enter(0)
	expect.Refused(t, g.Trade.CheckGive(1), "at home, in Cton")
}

func TestRationsAreBoughtUpTo16FromTheWholeStore(t *testing.T) {
	g, trade := shopping(t, village)
	expect.Refused(t, trade.CheckProvision(0), "at least one")
	expect.Refused(t, trade.CheckProvision(9), "only 8 more")
	expect.Accepted(t, trade.CheckProvision(8))
	g.Realm.Towns[village].Grain = 3
	expect.Refused(t, trade.CheckProvision(4), "no bread")
	cost := 3 * trade.Counter(village).RationPrice()
	g.Cart.Coin = cost - 1
	expect.Refused(t, trade.CheckProvision(3), "that costs")
	g.Cart.Coin = cost
	expect.Accepted(t, trade.CheckProvision(3))

	trade.Provision(3)
	expect.Equal(t, "the cart", g.Cart, cart.Cart{Rations: 11, Marched: 1})
	expect.Equal(t, "the store", g.grain(village), 0)
	expect.Equal(t, "the purse", g.purse(village), 3000+cost)
	g.expectNotes(note{journal.Provisioned, village, 3, cost})
	g.Cart.Rations = 31
	expect.Refused(t, trade.CheckProvision(1), "only 0 more")
}

func TestGearIsSoldInTownsAndPaidToTheTreasury(t *testing.T) {
	g, trade := shopping(t, village)
	expect.Refused(t, trade.CheckAcquire(1), "a village has no guard")
	g.enter(town)
	expect.Refused(t, trade.CheckAcquire(-1), "no gear -1")
	expect.Refused(t, trade.CheckAcquire(3), "no gear 3")
	for _, c := range []struct {
		gear  int
		price design.Coin
	}{{0, 1500}, {0, 3000}, {2, 1200}} {
		g.Cart.Coin = c.price - 1
		expect.Refused(t, trade.CheckAcquire(c.gear), "that costs")
		g.Cart.Coin++
		expect.Accepted(t, trade.CheckAcquire(c.gear))
		trade.Acquire(c.gear)
		g.expectCart(0, 0)
		g.expectNotes(note{journal.Acquired, town, int32(c.gear), c.price})
	}
	expect.Slice(t, "owned", g.Cart.Owned[:], 2, 0, 1)
	expect.Slice(t, "the treasury and the purse", []design.Coin{g.Treasury, g.purse(town)}, 5700, 16000)
	expect.Refused(t, trade.CheckAcquire(2), "no use for another sword")
}

func TestARoomCosts30AndLastsUntilDawnOrLeaving(t *testing.T) {
	g, trade := shopping(t, village)
	g.Cart.Coin = 29
	expect.Refused(t, trade.CheckLodge(), "costs 30 coin")
	g.Cart.Coin = 60
	trade.Lodge()
	g.expectCart(0, 30)
	expect.Equal(t, "the purse", g.purse(village), 3030)
	g.expectNotes(note{journal.Lodged, village, 0, 30})
	g.tickOn(at(2, 6) - 1)
	expect.Refused(t, trade.CheckLodge(), "a room already")
	g.tickOn(at(2, 6))
	expect.Accepted(t, trade.CheckLodge())
	trade.Lodge()
	g.moveTo(cell(31, 0))
	expect.Equal(t, "lodged on the road", g.Lodged(), false)
}

func (g *game) expectKnown(want ...int) {
	g.Helper()
	var known []int
	for settlement := range g.Trade.Markets {
		if g.Trade.QuoteOf(settlement, goods.Grain).Buy > 0 {
			known = append(known, settlement)
		}
	}
	expect.Slice(g, "markets with a known price", known, want...)
}

func TestPricesAreHeardOneRoadAwayAndTwoAtAnInnOrAtTheStart(t *testing.T) {
	g, trade := shopping(t, home)
	if slices.Contains(trade.sites[farVillage].Makes[:], true) { // A maker may be known from further off.
		trade.Markets[farVillage].Known = market.Prices{}
	}
	g.expectKnown(home, village, town, south)
	g.moveTo(roadside)
	for settlement := range trade.Markets {
		trade.Markets[settlement].Known = market.Prices{}
	}
	g.enter(farVillage)
	g.expectKnown(town, farVillage)
	trade.Lodge()
	g.expectKnown(village, town, farVillage)
}

func TestAPriceIsKnownAsItWasOnLeaving(t *testing.T) {
	for _, here := range []int{home, town} {
		g, trade := shopping(t, here)
		trade.Buy(goods.Grain, 2)
		prices := trade.Counter(here).Prices(g.now())
		seen := prices.Quote(goods.Grain)
		expect.Equal(t, "on the spot", trade.QuoteOf(here, goods.Grain), seen)
		g.moveTo(roadside)
		g.Realm.Towns[here].Grain = 0
		g.tickOn(at(2, 12))
		expect.Equal(t, "a day later", trade.QuoteOf(here, goods.Grain), seen)
	}
}

func TestHearsayIsDatedByTheLastDaysWork(t *testing.T) {
	for _, c := range []struct {
		day    int
		queued uint64
		next   uint16
		want   clock.Tick
	}{
		{1, 0, 0, 2731},
		{1, 1, 0, 2731},
		{2, 1, 0, 2731},
		{3, 0, 0, 16384},
		{3, 1, town, 8192},
		{3, 1, town + 1, 16384},
	} {
		g, trade := shopping(t, village)
		trade.Markets[town].Known = market.Prices{}
		g.Calendar.DaysQueued = c.queued
		g.Realm.NextTown = c.next
		g.tickOn(at(c.day, 13))
		expect.Equal(t, fmt.Sprint(c), trade.QuoteOf(town, goods.Iron).At, c.want)
	}
}
