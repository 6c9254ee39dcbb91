package campaign

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/works"
)

// dryRations is what a level of the granary keeps dry.
func dryRations(level int) int32 { return int32(works.Granary.Row().Levels[level].DrySacks * 32) }

// liveMeal lives home's next day's work, with nothing lived before it.
func (g *game) liveMeal() {
	g.Calendar.Now = g.NextMeal()
	g.workGranary()
}

func TestThoseAtHomeEatTheTownsSpareThenBreadAndThenItsRation(t *testing.T) {
	for _, c := range []struct {
		grain, left, dead int32
		coin, kept        design.Coin
	}{
		{grain: 300, coin: 100, left: 42, kept: 60},
		{grain: 257, coin: 100, kept: 48},
		{grain: 256, coin: 100, kept: 36},
		{grain: 0, coin: 100, kept: 36, dead: 11},
		{grain: 256, coin: 11, kept: 11, dead: 1},
	} {
		g := valley(t)
		g.hireGuard()
		g.Home().Grain, g.Cart = c.grain, cart.Cart{Coin: c.coin, Hunger: 2}
		treasury := g.Treasury
		g.Ticked(home)
		what := fmt.Sprintf("with %d rations and %d coin", c.grain, c.coin)
		expect.Slice(t, what, []int32{g.Home().Grain, 256 - g.Home().People, int32(g.Cart.Hunger)}, c.left, c.dead, 0)
		expect.Slice(t, what, []design.Coin{g.Cart.Coin, g.Treasury - treasury}, c.kept, c.coin-c.kept)
		expect.Equal(t, what+", the guard stays", g.guarded(), c.coin > 40)
	}
}

func TestThePlayerGoesHungryAwayFromHomeOrThereWithNeitherCoinNorGrain(t *testing.T) {
	away, poor := valley(t), valley(t)
	away.enter(town)
	away.Cart.Rations = 0
	poor.Home().Grain, poor.Cart = 0, cart.Cart{Coin: 11}
	for _, g := range []*game{away, poor} {
		g.Ticked(home)
		expect.Equal(t, "hunger", g.Cart.Hunger, 1)
	}
}

func TestAHungryTownTakesADaysGrainFromACartThatIsThere(t *testing.T) {
	g := valley(t)
	g.Home().Grain, g.Cart.Goods = 40, goods.Load{20}
	g.Ticked(home)
	expect.Slice(t, "sacks, granary and people", []int32{g.Cart.Goods[goods.Grain], g.Home().Grain, g.Home().People},
		13, 8, 256)
	g.expectNotes(note{journal.Unloaded, home, 7, 0})
	g.moveTo(roadside)
	g.Ticked(home)
	expect.Slice(t, "sacks and people, away", []int32{g.Cart.Goods[goods.Grain], g.Home().People}, 13, 245)
}

func TestAHungryTownLeavesTheSacksWithoutWhichThePlayerWouldNotSeeSpring(t *testing.T) {
	for coin, kept := range map[design.Coin]int32{0: 3, 371: 3, 372: 2, 1139: 1, 1140: 0} {
		g := valley(t)
		g.setTime(29, 0) // 100 meals are to come
		g.Home().Grain, g.Cart = 0, cart.Cart{Coin: coin, Rations: 5, Goods: goods.Load{6}}
		g.workGranary()
		expect.Equal(t, fmt.Sprint("sacks kept with ", coin), g.Cart.Goods[goods.Grain], kept)
	}
}

func TestTheMilitiasExtraIsCutBeforeAnybodyStarves(t *testing.T) {
	g := valley(t)
	g.Works[works.Militia].Level = 2
	g.Home().Grain = 256
	g.Ticked(home)
	expect.Slice(t, "grain and people", []int32{g.Home().Grain, g.Home().People}, 0, 256)
}

func TestFromAutumnATenthOfWhatIsNotKeptDrySpoilsEachDay(t *testing.T) {
	for _, c := range []struct {
		day, level      int
		beyond, spoiled int32
	}{
		{64, 0, 1000, 0}, {65, 0, 1000, 100}, {128, 1, 500, 50}, {65, 1, 0, 0}, {65, 2, 1000, 0},
	} {
		g := valley(t)
		g.setTime(c.day, 0)
		g.Works[works.Granary].Level = uint8(c.level)
		kept := dryRations(c.level) + c.beyond
		g.Home().Grain = kept + 256
		g.workGranary()
		expect.Equal(t, fmt.Sprint(c), kept-g.Home().Grain, c.spoiled)
	}
}

func TestTheDampIsNotedOnceInEightDays(t *testing.T) {
	g := valley(t)
	g.setTime(64, 12)
	for range 9 {
		g.Home().Grain = dryRations(0) + 256 + 640
		g.liveMeal()
	}
	g.notes = slices.DeleteFunc(g.notes, func(n note) bool { return n.kind != journal.Damp })
	g.expectNotes(note{journal.Damp, home, 2, 0}, note{journal.Damp, home, 2, 0})
}

func TestTheCropIsReapedEvenlyThroughTheAutumn(t *testing.T) {
	g := valley(t)
	g.Works[works.Granary].Level = 2
	g.Home().Grain, g.Home().Crop = 20_000, 3200
	g.setTime(63, 12)
	g.liveMeal()
	expect.Equal(t, "the crop in summer", g.Home().Crop, 3200)
	g.liveMeal()
	expect.Slice(t, "after a day", []int32{g.Home().Crop, g.Home().Grain}, 3100, 20_000-512+100)
	for range 31 {
		g.liveMeal()
	}
	expect.Slice(t, "by winter", []int32{g.Home().Crop, g.Home().Grain}, 0, 20_000-33*256+3200)
	g.expectNotes(note{journal.Reaped, home, 100, 0})
}

func TestTheDaysOfGrainAreThoseThatHomeIsThenFed(t *testing.T) {
	for _, day := range []int{1, 50, 70} {
		g := valley(t)
		g.moveTo(roadside)
		g.setTime(day, 12)
		g.Home().Grain, g.Home().Crop = 9000, 3000
		g.Works[works.Militia].Level = 1
		days := g.GranaryDays()
		fed := 0
		for store := g.granary(); store.pass(g.NextMeal(), nil, 0).lacked == 0; store = g.granary() {
			g.liveMeal()
			fed++
		}
		expect.Equal(t, fmt.Sprint("days from day ", day), fed, days)
	}
}

func TestProvisionsCountWhatIsLackingAndWhatWillSpoil(t *testing.T) {
	g := valley(t)
	expect.Equal(t, "at the start", g.Provisions(), Provisions{Days: 30, LackingSacks: 97 * 8})
	g.setTime(127, 12)
	g.Home().Grain = dryRations(0) + 256 + 3200
	beyondSpring := int(dryRations(0)+2880) / 256
	expect.Equal(t, "a meal before spring", g.Provisions(), Provisions{Days: 1 + beyondSpring, SpoilSacks: 10})
	expect.Equal(t, "with 50 more", g.ProvisionsWith(50).SpoilSacks, 15)
	g.Works[works.Granary] = works.Site{Level: 1, Due: g.now() + clock.TicksPerDay/4}
	g.Home().Grain = dryRations(1) + 3200
	expect.Equal(t, "with a great granary by then", g.Provisions().SpoilSacks, 0)
}

func TestTheGranaryTakesNoMoreThanItHolds(t *testing.T) {
	g := valley(t)
	g.Home().Grain = int32(g.Works.Built(works.Granary).MostSacks-5)*32 - 1
	g.Cart.Goods = goods.Load{6}
	expect.Accepted(t, g.Trade.CheckGive(5))
	expect.Refused(t, g.Trade.CheckGive(6), "room for only 5")
	g.Works[works.Granary].Level = 1
	expect.Accepted(t, g.Trade.CheckGive(6))
}

func TestAWaitAtAHungryHomeIsForecastWithItsSacksAndBread(t *testing.T) {
	g := valley(t)
	g.Home().Grain, g.Cart = 300, cart.Cart{Coin: 5000, Goods: goods.Load{12}}
	p := g.Project(travel.Way{}, Camp{}, WaitUntil(at(5, 12)))
	for p.Begin(); p.Now < at(5, 12); {
		p.Advance()
	}
	for range 4 {
		g.Calendar.Now = g.NextMeal()
		g.Ticked(home)
	}
	expect.Equal(t, "the cart", p.Cart, g.Cart)
	expect.Equal(t, "its sacks", p.Cart.Goods, goods.Load{})
}
