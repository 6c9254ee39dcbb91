package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestASandboxHasNoCampaign(t *testing.T) {
	w := valley(Sandbox)
	_, hasMarket := w.Market()
	_, hasQuote := w.Quote(home)
	cost, _ := w.Deal(1)
	expect.Slice(t, "a market, a quote, a deal or hunger", []bool{hasMarket, hasQuote, cost > 0, w.Hungry()},
		false, false, false, false)
	expect.Equal(t, "the campaign", w.Campaign(), CampaignInfo{})
	expect.Equal(t, "the terms", w.Terms(), Terms{})
	expect.Equal(t, "the stamina price", w.StaminaPercent(90), 100)
	lists := len(w.AppendJobs(w.AppendOffers(nil))) + len(w.AppendLairs(nil)) + len(w.AppendNotes(nil))
	expect.Equal(t, "the lists", lists+len(w.AppendDays(nil)), 0)
}

func TestTheCampaignIsDescribed(t *testing.T) {
	w := valley(Campaign)
	want := CampaignInfo{
		Spring: 1 << 20, People: 256, StartPeople: 256, PeopleToWin: 192,
		GranaryDays: 30, GranarySacks: 240, SacksToSpring: 776,
		Coin: 1600, Rations: 8, Meals: 8, MostRations: 16, Capacity: 30, StaminaPercent: 100,
	}
	expect.Equal(t, "at the start", w.Campaign(), want)

	w.campaign.Cart = cart.Cart{Coin: 700, Goods: Load{40}, Consigned: 23, Owned: [3]uint8{2, 0, 1},
		Marched: 1600, Hunger: 2}
	w.campaign.Home().People = 200
	w.campaign.LodgedUntil = at(2, 6)
	w.campaign.Verdict = campaign.Verdict{Outcome: Lost, At: 9, Score: Score{Days: 5}}
	expect.Equal(t, "later", w.Campaign(), CampaignInfo{
		Outcome: Lost, Score: Score{Days: 5}, Ended: 9, Spring: 1 << 20,
		People: 200, StartPeople: 256, PeopleToWin: 192, Meals: 40 * 32,
		GranaryDays: 38, GranarySacks: 240, SacksToSpring: 554,
		Coin: 700, MostRations: 16, Hunger: 2,
		Goods: Load{40}, Sacks: 40, Consigned: 23, Capacity: 90, Gear: [3]int{2, 0, 1},
		Skill: 16, StaminaPercent: 84, Lodged: true,
	})
}

func TestTheSacksThatHomeLacksCountEachMealBeforeSpring(t *testing.T) {
	for _, c := range []struct {
		now    clock.Tick
		queued uint64
		next   uint16
		grain  int32
		sacks  int
	}{
		{at(127, 0), 0, 0, 0, 8},
		{at(127, 0), 0, 0, 224, 1},
		{at(127, 0), 0, 0, 255, 1},
		{at(127, 0), 0, 0, 256, 0},
		{at(127, 0), 0, 0, 9000, 0},
		{at(127, 0), 1, home, 0, 16},
		{at(127, 0), 1, home + 1, 0, 8},
		{at(128, 0), 1, home, 0, 8},
		{at(129, 0), 1, home, 0, 0},
	} {
		w := valley(Campaign)
		w.state().Calendar = clock.Calendar{Now: c.now, DaysQueued: c.queued}
		w.realm.NextTown = c.next
		w.campaign.Home().Grain = c.grain
		expect.Equal(t, fmt.Sprint(c), w.Campaign().SacksToSpring, c.sacks)
	}
}

func TestTheCampaignTellsWhatThreatensAndWhatCanBeDone(t *testing.T) {
	w := ambushed(t, Campaign)
	may := func(op Op) bool { return !w.Check(Command{Op: op}).Refused() }
	expect.Slice(t, "in an ambush", []bool{may(Yield), w.Campaign().Exposed, may(Loot)}, true, true, false)

	w = hiring()
	put(w, farLair)
	for lair, want := range map[lairs.Lair]bool{
		{Goods: Load{1}}: false, {QuietUntil: 9000}: false,
		{QuietUntil: 9000, Goods: Load{1}}: true, {QuietUntil: 9000, Coin: 1}: true,
	} {
		w.campaign.Lairs[testmap.FarHaunt] = lair
		expect.Equal(t, fmt.Sprint("loot in ", lair), may(Loot), want)
	}

	w.realm.Parties[0].Errand = Looting
	w.campaign.Banditry.Attack = campaign.CaravanAttack{Caravan: 2, Until: 9000}
	c := w.Campaign()
	expect.Equal(t, "a caravan is attacked", c.CaravanAttacked, true)
	expect.Slice(t, "where and until when", []int{int(c.AttackAt), int(c.AttackEnd)}, int(cell(30, 0)), 9000)
}

func TestTheTermsTellWhatYieldingAndALoadWouldCost(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Cart.Goods[Grain] = 9
	w.campaign.Cart.Marched = 3200
	want := Terms{RationsInSack: 32, WarningDays: 5, WinterPercent: 50, Sight: 12, TollGoods: Load{5}, Toll: 400}
	expect.Equal(t, "the terms", w.Terms(), want)
	expect.Equal(t, "sacks after asking", w.Campaign().Sacks, 9)
	expect.Slice(t, "prices", []int{w.StaminaPercent(-1), w.StaminaPercent(63), w.StaminaPercent(999)}, 50, 56, 75)
}

func TestTheMarketUnderfootIsDescribed(t *testing.T) {
	w := valley(Campaign)
	for settlement, gear := range map[int][3]Coin{home: {1500, 400, 1200}, village: {}} {
		put(w, cell(30*settlement, 0))
		counter := w.campaign.Trade.Counter(settlement)
		got, _ := w.Market()
		expect.Equal(t, "the market", got, MarketInfo{
			Settlement: settlement, Open: true, Buy: counter.BuyPrice(), Sell: counter.SellPrice(),
			Stock: counter.Stock(), Purse: counter.Purse, MostToBuy: counter.Affordable(1600, 30), MostRations: 8,
			Ration: counter.RationPrice(), Inn: 30, Gear: gear, GuardWage: 40, MuleSacks: 30,
		})
		for asked, counted := range map[int]int{3: 3, 999: 255} {
			cost, proceeds := w.Deal(asked)
			expect.Slice(t, "a deal", []Coin{cost, proceeds}, counter.Cost(counted), counter.Proceeds(counted))
		}
	}
	w.state().Calendar.Now = at(1, 18)
	atDusk, _ := w.Market()
	put(w, roadside)
	_, onTheRoad := w.Market()
	cost, _ := w.Deal(1)
	expect.Slice(t, "open at dusk or on the road", []bool{atDusk.Open, onTheRoad, cost > 0}, false, false, false)
}

func TestAMarketsLimitsAreJustWhatWouldBeAccepted(t *testing.T) {
	for _, c := range []struct {
		cart  cart.Cart
		grain int32
		purse Coin
	}{
		{cart.Cart{Coin: 9000, Goods: Load{20}, Consigned: 3, Rations: 9}, 50_000, 9000},
		{cart.Cart{Coin: 9000, Goods: Load{20}, Rations: 31}, 3100, 500},
		{cart.Cart{Coin: 9000}, 5, 0},
		{cart.Cart{Coin: 30}, 50_000, 0},
	} {
		w := hiring()
		w.campaign.Cart = c.cart
		w.realm.Towns[village].Grain = c.grain
		w.campaign.Trade.Markets[village].Purse = c.purse
		m, _ := w.Market()
		for op, most := range map[Op]int{Buy: m.MostToBuy, Sell: m.MostToSell, Provision: m.MostRations} {
			refused := []bool{w.Check(do(op, most)).Refused(), w.Check(do(op, most+1)).Refused()}
			expect.Slice(t, fmt.Sprint(c, op), refused, most == 0, true)
		}
	}
}

func TestOnlyPricesThatWereSeenOrHeardAreQuoted(t *testing.T) {
	w := valley(Campaign)
	w.campaign.Trade.Markets[farVillage].Known = market.Prices{} // It may be known as a maker.
	quoted := map[int]bool{-1: false, home: true, town: true, farVillage: false, 4: true, 5: false}
	for settlement, want := range quoted {
		quote, known := w.Quote(settlement)
		expect.Slice(t, fmt.Sprint(settlement), []bool{known, quote.Heard}, want, want && settlement != home)
	}
}

func TestOffersAndJobsAreListedInTheOrderOfTheirCommands(t *testing.T) {
	w := hiring()
	offers, haul := w.AppendOffers(nil), w.campaign.Work.Offers.Jobs[HaulJob]
	expect.Equal(t, "the haul", offers[0],
		JobInfo{HaulJob, village, town, cell(60, 0), int(haul.Sacks), haul.Pay, haul.Pay, haul.Before})
	expect.Equal(t, "the bounty", offers[2], JobInfo{LairJob, village, -1, nearLair, 0, 900, 900, at(3, 9)})
	apply(t, w, do(Accept, 2), do(Accept, 0), do(Accept, 0), do(Abandon, 0))
	expect.Slice(t, "jobs", w.AppendJobs(nil), offers[0], offers[1])

	coin := w.Campaign().Coin
	w.realm.Parties[0].Errand = Mustering
	apply(t, w, routeTo(w, offers[0].Goal))
	untilHalted(t, w)
	expect.Equal(t, "coin on arrival", w.Campaign().Coin, coin+offers[0].Pay+offers[1].Pay)
}

func TestKnownLairsAreListedWithTheirHoardsRoundedDown(t *testing.T) {
	w := hiring()
	w.campaign.Lairs[testmap.FarHaunt] = lairs.Lair{Goods: Load{59}, Coin: 399, Known: true}
	chief := w.campaign.Banditry.Chief(testmap.FarHaunt)
	expect.Slice(t, "lairs", w.AppendLairs(nil),
		LairInfo{Cell: farLair, Keepers: 4, Chief: chief, Sacks: 50, Coin: 300})
}

func TestTheJournalIsListed(t *testing.T) {
	w := valley(Campaign)
	apply(t, w, Command{Op: Lodge})
	expect.Slice(t, "notes", w.AppendNotes(nil), Note{At: 2731, Kind: LodgedNote, Coin: 30})
	run(w, clock.TicksPerDay)
	first, second := Day{People: 256, Granary: 240, Coin: 1600}, Day{People: 256, Granary: 232, Coin: 1570}
	expect.Slice(t, "days", w.AppendDays(nil), first, second)
}

func TestTheMostOfAnAmountIsAcceptedAndOneMoreIsNot(t *testing.T) {
	for _, coin := range []Coin{300, 99_000} {
		w := valley(Campaign)
		w.campaign.Cart.Coin = coin
		w.campaign.Cart.Goods[Grain] = 9
		for _, op := range []Op{Buy, Sell, Give, Provision} {
			expect.Equal(t, "the most is refused", w.Check(do(op, w.Most(op, Grain))).Refused(), false)
			expect.Equal(t, "one more is refused", w.Check(do(op, w.Most(op, Grain)+1)).Refused(), true)
		}
	}
}
