package campaign

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

func TestHomeEatsARationAHeadAndOneIn24UnfedDies(t *testing.T) {
	for _, c := range []struct {
		before, after realm.Town
		notes         []note
	}{
		{realm.Town{People: 256, Grain: 1792}, realm.Town{People: 256, Grain: 1536}, nil},
		{realm.Town{People: 256, Grain: 1791}, realm.Town{People: 256, Grain: 1535}, lowFor(5)},
		{realm.Town{People: 256, Grain: 256}, realm.Town{People: 256}, lowFor(0)},
		{realm.Town{People: 256, Grain: 255}, realm.Town{People: 255}, starved(1)},
		{realm.Town{People: 256, Grain: 232}, realm.Town{People: 255}, starved(1)},
		{realm.Town{People: 256, Grain: 231}, realm.Town{People: 254}, starved(2)},
		{realm.Town{People: 256}, realm.Town{People: 245}, starved(11)},
	} {
		g := begin(t, oddValley(), parties())
		g.moveTo(roadside)
		*g.Home() = c.before
		g.Ticked(town)
		expect.Equal(t, "home", *g.Home(), c.after)
		g.expectNotes(c.notes...)
	}
}

func lowFor(days int32) []note { return []note{{journal.GranaryLow, town, days, 0}} }

func starved(dead int32) []note { return []note{{journal.TownStarved, town, dead, 0}} }

func TestALostHomeStarvesUnnotedDownTo20People(t *testing.T) {
	g := valley(t)
	g.Verdict.Outcome = Lost
	*g.Home() = realm.Town{People: 21}
	g.Ticked(home)
	g.Ticked(home)
	expect.Equal(t, "people", g.Home().People, 20)
	expect.Equal(t, "days charted", g.Journal.Charted, 1)
	g.expectNotes()
}

func TestFromSpringTheCampaignFeedsThePlayerAndNotHome(t *testing.T) {
	g := valley(t)
	g.setTime(129, 0)
	g.Ticked(home)
	expect.Slice(t, "grain and rations", []int32{g.Home().Grain, g.Cart.Rations}, 7680, 7)
}

func TestEachSettlementsShareOfADayWorksItsOwnMarketAndLairs(t *testing.T) {
	g := begin(t, oddValley(), parties())
	for haunt := range g.Lairs {
		g.Lairs[haunt].Stash(goods.Load{}, 160)
	}
	g.Trade.Markets[village].Purse = 0
	g.Trade.Markets[south].Purse = 0
	g.Ticked(village)
	for haunt, coin := range []design.Coin{160, 150, 160, 160, 160, 160, 150} {
		g.expectHoard(haunt, 0, coin)
	}
	expect.Slice(t, "purses", []design.Coin{g.purse(village), g.purse(south)}, 1000, 0)
	expect.Equal(t, "the treasury", g.Treasury, 20-1000)
	g.Ticked(0)
	g.expectHoard(0, 0, 150)
	expect.Slice(t, "grain and rations", []int32{g.Home().Grain, g.Cart.Rations}, 7680, 8)
}

func TestThePlayerEatsARationADayAndOpensASackForMore(t *testing.T) {
	g := valley(t)
	g.Cart = cart.Cart{Rations: 1, Goods: goods.Load{7}}
	g.Commanded()
	g.Ticked(home)
	expect.Equal(t, "after a day", g.Cart, cart.Cart{Goods: goods.Load{7}})
	g.Ticked(home)
	expect.Equal(t, "after two", g.Cart, cart.Cart{Rations: 31, Goods: goods.Load{6}})
	g.expectBurdenBelow(64)
	g.expectNotes()
}

func TestHungerTakes15HealthFromItsThirdDayUntilDeath(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	g.Cart.Rations = 0
	for day, health := range []travel.Points{100, 100, 85, 70, 55, 40, 25, 10} {
		g.Ticked(home)
		expect.Equal(t, "health", g.Player.Health, health*travel.Point)
		g.expectNotes(note{journal.Hungered, home, int32(day + 1), 0})
	}
	g.Ticked(home)
	g.Ticked(home)
	expect.Equal(t, "health", g.Player.Health, 0)
	g.expectNotes(note{journal.Hungered, home, 9, 0}, note{kind: journal.Lost})
}

func TestThePlayerIsWarnedOnEachOfTheLastThreeDaysWithFood(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	g.Cart.Rations = 4
	for range 4 {
		g.Ticked(home)
	}
	const low = journal.FoodLow
	g.expectNotes(note{low, home, 3, 0}, note{low, home, 2, 0}, note{low, home, 1, 0})
}

func TestASackOfAJobIsEatenBeforeThePlayerGoesHungryAndComesOffThePay(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	g.Cart = cart.Cart{Consigned: 21}
	g.Work.Jobs[0] = jobs.Job{Kind: jobs.Haul, From: town, To: south, Sacks: 1, Pay: 70, Before: Spring}
	g.Work.Jobs[2] = jobs.Job{Kind: jobs.Haul, From: village, To: town, Sacks: 20, Pay: 1000, Before: Spring}
	treasury := g.Treasury
	expect.Equal(t, "meals", g.Meals(), 19*32)
	g.Ticked(home)
	expect.Equal(t, "the cart", g.Cart, cart.Cart{Rations: 31, Consigned: 20})
	expect.Equal(t, "the job's sacks", g.Work.Jobs[2].Sacks, 19)
	expect.Equal(t, "its pay", g.Work.Jobs[2].Pay, 950)
	expect.Equal(t, "what the treasury got back", g.Treasury-treasury, 50)
	g.expectNotes(note{journal.OpenedSack, town, 1, 50})
}

func TestTheCountOfHungryDaysStopsAt255(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	g.Cart = cart.Cart{Hunger: 255}
	g.Ticked(home)
	expect.Equal(t, "hunger", g.Cart.Hunger, 255)
}

func TestAGuardIsPaid40ADayAndLeavesIfHeIsNot(t *testing.T) {
	for coin, kept := range map[design.Coin]design.Coin{100: 60, 40: 0, 39: 39} {
		g := valley(t)
		g.Cart.Coin = coin
		g.hireGuard()
		g.Ticked(home)
		g.expectCart(0, kept)
		expect.Equal(t, "the treasury", g.Treasury, coin-kept)
		expect.Equal(t, "he stays", g.guarded(), coin >= 40)
	}
}

func TestEachDayIsChartedAfterItsMealsAndWages(t *testing.T) {
	g := valley(t)
	g.Ticked(home)
	g.hireGuard()
	g.Ticked(home)
	expect.Slice(t, "days", g.Journal.Days[1:g.Journal.Charted],
		journal.Day{People: 256, Granary: 232, Coin: 1600},
		journal.Day{People: 256, Granary: 224, Coin: 1560})
}

func TestTheVerdictIsGivenOnTheTickThatDecidesIt(t *testing.T) {
	for _, c := range []struct {
		now    clock.Tick
		people int32
		health travel.Points
		want   string
	}{
		{1<<20 - 1, 192, 1, "open"},
		{1 << 20, 192, 1, "won"},
		{1 << 20, 191, 1, "lost"},
		{1 << 20, 192, 0, "lost"},
		{5000, 191, 1, "lost"},
		{5000, 256, 0, "lost"},
	} {
		g := valley(t)
		g.Home().People = c.people
		g.Player.Health = c.health
		g.tickOn(c.now)
		expect.Equal(t, fmt.Sprint(c), g.Verdict.Outcome.String(), c.want)
	}
}

func TestOnlyAWinScoresTheTownAndTheVerdictStands(t *testing.T) {
	for _, c := range []struct {
		people int32
		note   journal.Kind
		want   Verdict
		total  int
	}{
		{200, journal.Won, Verdict{Won, 1<<20 + 1, Score{2000, 2560, 720, 45, 16, 2000}, 3}, 7341},
		{191, journal.Lost, Verdict{Lost, 1<<20 + 1, Score{Days: 2560, Jobs: 45, Coin: 16}, 3}, 2621},
	} {
		g := begin(t, oddValley(), parties())
		g.moveTo(roadside)
		g.Home().People = c.people
		g.Verdict.JobsDone = 3
		g.tickOn(1<<20 + 1)
		g.Home().People = 256
		g.Player.Health = 0
		g.tickOn(1<<20 + 2)
		expect.Equal(t, "the verdict", g.Verdict, c.want)
		expect.Equal(t, "the total", g.Verdict.Score.Total(), c.total)
		expect.Equal(t, "days charted", g.Journal.Charted, 2)
		g.expectNotes(note{kind: c.note, place: town})
	}
}
