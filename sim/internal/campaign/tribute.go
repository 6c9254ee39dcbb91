package campaign

import (
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/warlord"
)

// Tribute is what would buy the host off, and where that would come from today. All but Coin counts sacks.
type Tribute struct {
	Sacks         int
	Cart, Granary int
	Coin          design.Coin // in place of some of the sacks
	Lacking       int         // of those from the granary, that home needs before spring
	Missing       int         // that can be found nowhere
}

// Tribute is that of the host which is expected.
func (c *Campaign) Tribute() Tribute {
	_, men := c.HostMen()
	return c.raiseTribute(c.War.Tribute(men))
}

// raiseTribute takes the cart's grain, then what the granary can spare, then coin, and only then what home needs.
func (c *Campaign) raiseTribute(sacks int) Tribute {
	t := Tribute{Sacks: sacks}
	left := t.Sacks
	take := func(most int) int {
		taken := min(max(most, 0), left)
		left -= taken
		return taken
	}
	t.Cart = take(int(c.Cart.Goods[goods.Grain]))
	t.Granary = take((int(c.Home().Grain) - c.MealsToSpring()*c.HomeRation()) / design.RationsInSack)
	bought := take(min(t.Sacks*design.TributeCoinPercent/100, int(c.Cart.Coin/design.CoinPerTributeSack)))
	t.Coin = design.Coin(bought) * design.CoinPerTributeSack
	t.Lacking = take(c.granarySacks() - t.Granary)
	t.Granary += t.Lacking
	t.Missing = left
	return t
}

func tributeTerms(c *Campaign, _ int) decision.Option {
	t := c.Tribute()
	terms := decision.Option{Odds: decision.NoOdds}
	terms.Price = decision.Stake{Goods: goods.Of(goods.Grain, t.Cart+t.Granary), Coin: t.Coin}
	if t.Missing > 0 {
		const format = "the tribute is %d sacks, and you are %d short"
		terms.Refusal = refusal.Because(format, int64(t.Sacks), int64(t.Missing))
	}
	return terms
}

func payTribute(c *Campaign, _ int, terms decision.Option) {
	c.surrender(terms.Price, true)
	c.endWar(warlord.Bought)
	c.noteHome(journal.TributePaid, terms.Price.Goods.Total(), terms.Price.Coin)
}

// plunder is all that a host finds in home.
func (c *common) plunder(withPlayer bool) decision.Stake {
	stake := decision.Stake{Goods: goods.Of(goods.Grain, c.granarySacks())}
	if withPlayer {
		stake.Goods, stake.Coin = stake.Goods.Plus(c.Cart.Goods), c.Cart.Coin
	}
	return stake
}

// surrender gives a stake to the host. Its grain comes from the player's cart before the granary.
func (c *common) surrender(stake decision.Stake, withPlayer bool) {
	var fromCart goods.Load
	if withPlayer {
		fromCart = stake.Goods.Min(c.Cart.Goods)
	}
	c.spendGoods(fromCart)
	fromGranary := stake.Goods.Minus(fromCart)
	c.bookGoods(fromGranary)
	c.Home().Grain -= fromGranary[goods.Grain] * design.RationsInSack
	c.Treasury += c.Cart.Pay(stake.Coin)
	c.losePeople(stake.People)
}

func (c *common) losePeople(people int) {
	c.Home().People = max(c.Home().People-int32(people), realm.MinPeople)
	c.setConditions()
}

// openGatesTerms take people for whatever the plunder lacks of the tribute, so that an empty town is no bargain.
func openGatesTerms(c *Campaign, _ int) decision.Option {
	price := c.plunder(true)
	short := c.Tribute().Sacks - int(price.Goods[goods.Grain]) - int(price.Coin/design.CoinPerTributeSack)
	price.People = min(max(short/design.SacksPerCaptive, design.FewestCaptives), int(c.Home().People)/2)
	ruinous := int(c.Home().People)-price.People < design.PeopleToWin
	return decision.Option{Price: price, Odds: decision.NoOdds, Ruinous: ruinous && c.Verdict.Outcome == Open}
}

func openGates(c *Campaign, _ int, terms decision.Option) {
	c.surrender(terms.Price, true)
	c.endWar(warlord.Yielded)
	c.noteHome(journal.GatesOpened, terms.Price.People, 0)
}
