package sim

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/test/expect"
)

func deal(op Op, g Good, units int) Command { return Command{Op: op, X: int32(units), Y: int32(g)} }

// expectOpening checks what a new player is promised, and makes the sale.
func expectOpening(t *testing.T, w *World) {
	t.Helper()
	offers := w.AppendOffers(nil)
	best, found := w.BestTrade()
	if len(offers) == 0 || !found || offers[0].To != best.Settlement {
		t.Fatalf("home offers %+v, and the best trade is %+v", offers, best)
	}
	for g := Timber; g < GoodCount; g++ {
		near := slices.ContainsFunc(w.AppendSales(nil, g), func(s Sale) bool {
			return w.Makes(s.Settlement, g) && s.Minutes <= 2*clock.MinutesPerDay
		})
		expect.Equal(t, "a known maker of "+g.String(), near, true)
	}
	apply(t, w, do(Accept, 0), deal(Buy, best.Good, best.Units))
	put(w, offers[0].Goal)
	sales := w.AppendSales(nil, best.Good)
	here := sales[slices.IndexFunc(sales, func(s Sale) bool { return s.Settlement == best.Settlement })]
	apply(t, w, deal(Sell, best.Good, here.Units))
	books, _ := w.Books()
	margin := books.Earned - offers[0].Pay
	expect.Equal(t, "the profit that was shown on the spot", here.Profit(), margin)
	leeway := Coin(best.Units) + best.Profit()/Coin(best.Units) // The purse may fall just short of the last unit.
	if miss := margin - best.Profit(); margin < 100 || max(miss, -miss) > leeway {
		t.Errorf("%+v gained %d", best, margin)
	}
	recruit := w.AppendRecruits(nil)[0]
	expect.Equal(t, "coin for a hireling and a week's wages", w.Campaign().Coin >= recruit.Price+7*recruit.Wage, true)
}

func TestHomeOpensWithAJobAndAKnownSaleThatGainsWhatTheLedgerSaid(t *testing.T) {
	expectOpening(t, valley(Campaign))
	expectOpening(t, generated(Campaign, 10))
}

func TestTheBestTradeLeavesCoinForTwoNightsOfRoomsBreadAndWages(t *testing.T) {
	for hirelings, kept := range []Coin{84, 188, 292} {
		w := valley(Campaign)
		enlist(w, []BodyKind{Swordsman, Archer}[:hirelings]...)
		w.campaign.Cart.Coin = 1000
		best, _ := w.BestTrade()
		w.campaign.Cart.Coin = best.Cost + kept
		same, _ := w.BestTrade()
		w.campaign.Cart.Coin--
		less, _ := w.BestTrade()
		expect.Slice(t, "units", []int{same.Units, less.Units}, best.Units, best.Units-1)
	}
}

func TestAVentureCountsOnNoPurseThatTheCargoWillEmpty(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart.Coin, w.campaign.Cart.Owned[MuleGear] = 20_000, 2
	toVillage := func(s Sale) bool { return s.Settlement == village && s.Good == Cloth }
	ventures := w.AppendVentures(nil)
	apply(t, w, deal(Buy, Cloth, ventures[slices.IndexFunc(ventures, toVillage)].Units))
	expect.Equal(t, "more for the village", slices.ContainsFunc(w.AppendVentures(nil), toVillage), false)
	best, _ := w.BestTrade()
	expect.Equal(t, "more for another market", best.Units > 0, true)
}

func TestTheLedgerPricesALoadAtEachKnownMarketAsFarAsItsPurseGoes(t *testing.T) {
	w := valley(Campaign)
	apply(t, w, deal(Buy, Cloth, 10))
	cost := 1600 - w.Campaign().Coin
	w.campaign.Trade.Markets[town].Known.Purse = 500
	sales := map[int]Sale{}
	for _, s := range w.AppendSales(nil, Cloth) {
		sales[s.Settlement] = s
	}
	expect.Slice(t, "cost and units in the village", []int{int(sales[village].Cost), sales[village].Units},
		int(cost), 10)
	poor := sales[town]
	expect.Equal(t, "a part in the town", poor.Units < 10 && poor.Proceeds <= 500, true)
	expect.Equal(t, "that part's cost", poor.Cost, cost*Coin(poor.Units)/10)
	expect.Slice(t, "minutes", []int{sales[home].Minutes, sales[village].Minutes, poor.Minutes}, 0, 486, 973)
	expect.Equal(t, "a day's profit", sales[village].PerDay(), sales[village].Profit()*1440/486)
	w.state().Calendar.Now = at(100, 8)
	expect.Equal(t, "minutes in winter", w.AppendSales(nil, Cloth)[village].Minutes, 486+225)
}

func TestAnOldReplayHasOnlyGrainAndAnOldSaveHasEveryGood(t *testing.T) {
	old := loadOld(t, valley(Campaign))
	_, shown := old.Show().Stall(Cloth)
	_, kept := old.Show().Books()
	expect.Slice(t, "cloth and books in a replay", []bool{shown, kept}, false, false)
	w := old.Upgrade()
	for g := Timber; g < GoodCount; g++ {
		known := slices.ContainsFunc(w.AppendSales(nil, g), func(s Sale) bool { return w.Makes(s.Settlement, g) })
		expect.Equal(t, "a known maker of "+g.String(), known, true)
	}
	apply(t, w, deal(Buy, Cloth, 1))
}

func homeDistance(w *World, s Sale) int {
	_, at := w.Map().Settlement(s.Settlement)
	return land.Apart(at, w.campaign.Marks.Home)
}

// expectOffersCanBeMet visits settlements in any season and state, and forecasts each offer by a player's route.
func expectOffersCanBeMet(t *testing.T, w *World, visits int) {
	dice := fixed.Random(w.Map().Seed())
	seen := map[JobKind]int{}
	c := w.campaign
	for i := range c.Lairs {
		c.Lairs[i].Coin = 100
	}
	for visit := range visits {
		settlement := dice.Below(w.Map().Settlements())
		if visit%3 == 0 { // A flood lies round home.
			known := w.AppendSales(nil, Grain)
			slices.SortFunc(known, func(a, b Sale) int { return homeDistance(w, a) - homeDistance(w, b) })
			settlement = known[dice.Below(min(len(known), 8))].Settlement
		}
		_, here := w.Map().Settlement(settlement)
		w.state().Calendar.Now = at(1+visit%128, 6+dice.Below(6))
		put(w, here)
		c.Decisions.Kind = decision.None // An event would hold the next visit up.
		mark := [...]marks.Kind{marks.None, marks.Flood, marks.Frost, marks.Swift}[dice.Below(4)]
		from := design.DawnAfter(w.Tick(), dice.Below(2)) - clock.TicksPerDay*clock.Tick(min(visit%128, dice.Below(2)))
		c.Marks.List = append(c.Marks.List[:0], marks.Mark{Kind: mark, Days: 2}.From(from))
		w.state().Calendar.Now += clock.Tick(dice.Below(clock.TicksPerDay / 5))
		w.state().Player.Stamina = Points(dice.Between(1, 110)) * Point
		c.Cart.Goods, c.Cart.Owned[MuleGear] = Load{Iron: int32(dice.Below(60))}, 2
		c.Cart.Rations, c.Cart.Hunger = int32(dice.Below(3)), 0
		if c.Cart.Rations == 0 {
			c.Cart.Hunger = uint8(dice.Below(3))
		}
		for _, offer := range w.AppendOffers(nil) {
			seen[offer.Kind]++
			end := w.Forecast(w.Map().Route(here, offer.Goal), offer.Sacks)
			if end.Starved || end.Arrival >= offer.Before {
				t.Fatalf("at %d, %+v is forecast as %+v", w.Tick(), offer, end)
			}
		}
	}
	expect.Equal(t, fmt.Sprint("several kinds in ", seen), len(seen) >= 3, true)
}

func TestEveryOfferCanBeMetByTheForecastThatThePlayerSees(t *testing.T) {
	expectOffersCanBeMet(t, generated(Campaign, 850), 384)
}

func TestTheDeadlineThatIsShownIsTheOneThatIsTaken(t *testing.T) {
	w := hiring()
	rested := w.AppendOffers(nil)[1]
	apply(t, w, do(SetStamina, Point))
	w.state().Calendar.Now = rested.Before - 1
	offers := w.AppendOffers(nil)
	at := slices.IndexFunc(offers, func(j JobInfo) bool { return j.Kind == EscortJob })
	apply(t, w, do(Accept, at))
	expect.Slice(t, "the job", w.AppendJobs(nil), offers[at])
	expect.Equal(t, "later for the tired", offers[at].Before > rested.Before, true)
}

func TestTheLedgerAllowsForTheHarvestAndTheSeasonSinceAQuote(t *testing.T) {
	w := generated(Campaign, 850)
	liveUntil := func(day uint64) {
		for w.Tick().Day() < day {
			provide(w)
			for range clock.TicksPerDay {
				stepDeclining(w)
			}
		}
	}
	liveUntil(56)
	trade := &w.campaign.Trade
	for i := range trade.Markets {
		trade.Markets[i].Known = trade.Counter(i).Prices(w.Tick())
	}
	liveUntil(80)
	for g := range GoodCount {
		var expected, paid Coin
		for _, s := range w.AppendSales(nil, g) {
			if s.Minutes > 0 && s.Minutes < clock.MinutesPerDay {
				expected += s.Quote.Sell
				paid += trade.Counter(s.Settlement).For(g).SellPrice()
			}
		}
		expect.Near(t, "percent of the price of "+g.String(), int(100*expected/paid), 100, 15)
	}
}
