package campaign

import (
	"testing"

	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
)

const sackCoin = design.CoinPerTributeSack

// The answers at the gates.
const (
	lead = iota
	captains
	tribute
	yield
)

// atGates has 256 people, who need 64 sacks to see spring.
func atGates(t *testing.T, men, granary int32, load goods.Load, coin design.Coin) *game {
	g := threatened(t, men)
	g.Home().People, g.Home().Grain = 256, granary*design.RationsInSack
	g.Cart.Goods, g.Cart.Coin = load, coin
	g.watchAt(120, 12)
	g.notes = nil
	return g
}

func (g *game) terms(index int) decision.Option { return g.Decisions.AppendOptions(nil)[index] }

func TestTributeComesFromTheCartThenWhatHomeCanSpareThenCoinThenWhatItNeeds(t *testing.T) {
	g := atGates(t, 100, 84, goods.Load{10, 5}, 6*sackCoin+7)
	for _, want := range []Tribute{
		{Sacks: 8, Cart: 8},
		{Sacks: 30, Cart: 10, Granary: 20},
		{Sacks: 34, Cart: 10, Granary: 20, Coin: 4 * sackCoin},
		{Sacks: 40, Cart: 10, Granary: 24, Coin: 6 * sackCoin, Lacking: 4},
		{Sacks: 103, Cart: 10, Granary: 84, Coin: 6 * sackCoin, Lacking: 64, Missing: 3},
	} {
		expect.Equal(t, "the tribute", g.raiseTribute(want.Sacks), want)
	}
}

func TestCoinStandsForOnlyAShareOfTheTribute(t *testing.T) {
	got := atGates(t, 100, 0, goods.Load{}, 1000*sackCoin).raiseTribute(100)
	const share = design.TributeCoinPercent
	expect.Equal(t, "the tribute", got, Tribute{Sacks: 100, Coin: share * sackCoin, Missing: 100 - share})
}

func TestPayingTakesJustTheTributeAndSendsTheLairsMenHome(t *testing.T) {
	g := threatened(t, 100)
	g.Lairs[near].Swear(20 * lairs.PartsOfAMan)
	sacks := int32(g.War.Tribute(120))
	g.Home().People, g.Home().Grain = 256, (64+sacks-12)*design.RationsInSack
	g.Cart.Goods, g.Cart.Coin = goods.Load{10, 5}, 3*sackCoin
	g.watchAt(120, 12)
	g.notes = nil
	treasury, used := g.Treasury, g.Used
	expect.Accepted(t, g.Decisions.CheckChoose(tribute))
	g.Decisions.Choose(tribute)
	expect.Equal(t, "the cart", g.Cart.Goods, goods.Load{0, 5})
	expect.Equal(t, "the coin", g.Cart.Coin, sackCoin)
	expect.Equal(t, "the granary", g.grain(home), 64*design.RationsInSack)
	expect.Equal(t, "the coin that is booked", g.Treasury-treasury, 2*sackCoin)
	expect.Equal(t, "the goods that are booked", g.Used.Minus(used), goods.Load{sacks - 2})
	expect.Equal(t, "the ending", g.War.Ending, warlord.Bought)
	expect.Equal(t, "the lair's men", g.Lairs[near].Sworn, 0)
	g.expectNotes(note{journal.TributePaid, home, sacks - 2, 2 * sackCoin})
}

func TestATributeThatIsOneSackShortIsRefused(t *testing.T) {
	g := atGates(t, 100, 0, goods.Load{}, 0)
	g.Home().Grain = int32(g.Tribute().Sacks)*design.RationsInSack - 1
	expect.Refused(t, g.Decisions.CheckChoose(tribute), "you are 1 short")
	g.Home().Grain++
	expect.Accepted(t, g.Decisions.CheckChoose(tribute))
}

func TestOpeningTheGatesCostsAllThatIsThereAndSomePeople(t *testing.T) {
	g := atGates(t, 100, 300, goods.Load{10, 5}, 900)
	g.Cart.Consigned = 3
	price := decision.Stake{Goods: goods.Load{310, 5}, Coin: 900, People: design.FewestCaptives}
	expect.Equal(t, "the price", g.terms(yield).Price, price)
	g.Decisions.Choose(yield)
	expect.Equal(t, "the cart", g.Cart.Goods, goods.Load{})
	left := []int32{int32(g.Cart.Coin), g.Cart.Consigned, g.grain(home), g.Home().People}
	expect.Slice(t, "coin, a job's sacks, grain and people", left, 0, 3, 0, 256-design.FewestCaptives)
	expect.Equal(t, "the ending", g.War.Ending, warlord.Yielded)
	g.expectNotes(note{journal.GatesOpened, home, design.FewestCaptives, 0})
}

func TestPeopleMakeUpForWhatATownThatYieldsLacksAndThePlayerIsToldIfThatLosesTheYear(t *testing.T) {
	g := atGates(t, design.MostHost, 0, goods.Load{}, 0)
	expect.Equal(t, "at most half", g.terms(yield).Price.People, 128)
	for _, people := range []int{256 - design.PeopleToWin, 257 - design.PeopleToWin} {
		g.Cart.Coin = 9 * sackCoin
		g.Home().Grain = int32(g.Tribute().Sacks-9-people*design.SacksPerCaptive) * design.RationsInSack
		expect.Equal(t, "people", g.terms(yield).Price.People, people)
		expect.Equal(t, "ruinous", g.terms(yield).Ruinous, 256-people < design.PeopleToWin)
	}
}
