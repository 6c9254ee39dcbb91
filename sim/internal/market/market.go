// Package market prices a settlement's goods, and moves them and coin across its counter.
package market

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
)

// Market is what a campaign adds to a settlement.
type Market struct {
	Purse    design.Coin
	Pressure goods.Load // units that the player has lately bought, less those sold
	Posted   Prices     // at the last day's work, which is what travellers tell of
	Known    Prices
}

// Describe describes a market to a codec.
func Describe(c *codec.Codec, m *Market) {
	codec.Int(c, &m.Purse)
	m.Pressure.Describe(c)
	m.Posted.describe(c)
	m.Known.describe(c)
}

// Terms are what all markets share on a day.
type Terms struct {
	Season       clock.Season
	PursePercent int
}

// Counter is where a market deals in one good, which is grain unless For names another.
type Counter struct {
	*Market
	Town  *realm.Town
	Site  *Site
	Terms Terms
	good  goods.Good
}

// For returns the same market's counter for a good.
func (c Counter) For(g goods.Good) Counter {
	c.good = g
	return c
}

func (c Counter) usualPurse() design.Coin {
	return c.Site.purse * design.Coin(c.Terms.PursePercent) / 100
}

// Found fills the purse of a new world's market.
func (c Counter) Found() {
	c.Purse = c.usualPurse()
	c.Post()
}

// price is that of a unit once so many more have been bought. Buying and selling
// go up and down this one ladder, so no round trip gains.
func (c *Counter) price(bought int) design.Coin {
	if c.good == goods.Grain {
		return c.sackPrice(bought)
	}
	return c.warePrice(c.localPrice(c.Terms.Season), bought)
}

func (c *Counter) sackPrice(bought int) design.Coin {
	people := int64(c.Town.People)
	grain := max(int64(c.Town.Grain)-int64(bought)*design.RationsInSack, 0)
	byStore := design.Coin(design.PriceScale * c.grainPercent() * people / (100 * (grain + design.PriceDays*people)))
	pressure := design.Coin(int(c.Pressure[goods.Grain]) + bought)
	return max(byStore+design.PricePerSack*pressure, design.LeastPrice)
}

func (c *Counter) warePrice(local design.Coin, bought int) design.Coin {
	pressure := design.Coin(int(c.Pressure[c.good]) + bought)
	return max(local+c.good.Row().Price*pressure/design.UnitsPerFullPrice, design.LeastPrice)
}

// grainPercent scales the price that follows from the settlement's days of store.
func (c *Counter) grainPercent() int64 {
	percent := int64(design.VillagePercent)
	if c.Site.Kind == land.Town {
		percent = design.TownPercent
	}
	return percent * int64(c.Site.local[goods.Grain]) / 100
}

// localPrice is that of any good but grain, before the player's deals. It follows the road from where that is made.
func (c *Counter) localPrice(season clock.Season) design.Coin {
	row, percent := c.good.Row(), int32(design.MakerPercent)
	if !c.Site.Makes[c.good] {
		far := int32(design.FarPercent)
		if season == clock.Summer {
			far = design.SummerFarPercent
		}
		percent = design.NearPercent + far*c.Site.cells[c.good]/100
		if c.Site.Kind == row.WantedBy {
			percent += design.WantedPercent
		}
		if season == row.WantedIn {
			percent += percent * design.SeasonPercent / 100
		}
	}
	return row.Price * design.Coin(percent*c.Site.local[c.good]/100) / 100
}

func lessSpread(price design.Coin) design.Coin { return price * design.SellPercent / 100 }

// BuyPrice is what the next unit costs.
func (c Counter) BuyPrice() design.Coin { return c.price(0) }

// SellPrice is what the next unit fetches.
func (c Counter) SellPrice() design.Coin { return lessSpread(c.price(-1)) }

// RationPrice is what a ration costs.
func (c Counter) RationPrice() design.Coin {
	return c.For(goods.Grain).BuyPrice()*design.RationMarkup/design.RationsInSack + 1
}

// Cost is that of so many units.
func (c Counter) Cost(units int) (sum design.Coin) {
	for i := range units {
		sum += c.price(i)
	}
	return sum
}

// Proceeds is what so many units fetch.
func (c Counter) Proceeds(units int) (sum design.Coin) {
	for i := range units {
		sum += lessSpread(c.price(-1 - i))
	}
	return sum
}

// Affordable is how many units, up to a limit, some coin buys.
func (c Counter) Affordable(coin design.Coin, limit int) (units int) {
	for ; units < limit && c.price(units) <= coin; units++ {
		coin -= c.price(units)
	}
	return units
}

// Payable is how many units, up to a limit, the purse can pay for.
func (c Counter) Payable(limit int) (units int) {
	for purse := c.Purse; units < limit && lessSpread(c.price(-1-units)) <= purse; units++ {
		purse -= lessSpread(c.price(-1 - units))
	}
	return units
}

// Venture is how many units, up to a limit, are worth buying with some coin to sell at a quote, and what they come to.
func (c Counter) Venture(q Quote, coin design.Coin, limit int) (units int, cost, proceeds design.Coin) {
	for ; units < min(limit, c.Stock()); units++ {
		buy, sell := c.price(units), q.After(units)
		if buy >= sell || cost+buy > coin || proceeds+sell > q.Purse {
			break
		}
		cost += buy
		proceeds += sell
	}
	return units, cost, proceeds
}

// Stock is the units that are for sale. Where a good is not made, those are what the player has lately sold.
func (c Counter) Stock() int {
	switch {
	case c.good == goods.Grain:
		return int(max(c.Town.Grain-c.Town.People*design.ReserveDays, 0)) / design.RationsInSack
	case c.Site.Makes[c.good]:
		return max(design.MakerStock-int(c.Pressure[c.good]), 0)
	}
	return max(-int(c.Pressure[c.good]), 0)
}

// Exchange hands over units for coin. Both are negative when the market buys.
func (c Counter) Exchange(units int, coin design.Coin) {
	if c.good == goods.Grain {
		c.Town.Store(int32(-units * design.RationsInSack))
	}
	c.Pressure[c.good] += int32(units)
	c.Purse += coin
}

// Pay takes as much of an amount from the purse as it holds.
func (m *Market) Pay(amount design.Coin) design.Coin {
	paid := min(amount, m.Purse)
	m.Purse -= paid
	return paid
}

// Work is a day's trade with the rest of the world, whose coin is the treasury.
// It returns the goods that the settlement used up, less those that it made. Its grain is the realm's affair.
func (c Counter) Work(treasury *design.Coin) (used goods.Load) {
	income := (c.usualPurse() - c.Purse) / design.PurseDays
	c.Purse += income
	*treasury -= income
	for g, pressure := range c.Pressure {
		c.Pressure[g] = int32(int64(pressure) * (design.PressureDays - 1) / design.PressureDays)
		used[g] = c.Pressure[g] - pressure
	}
	used[goods.Grain] = 0
	c.Post()
	return used
}

// Post sets the prices that travellers tell of.
func (c Counter) Post() { c.Posted = c.Prices(0) }

// Prices is what someone who stands there sees.
func (c Counter) Prices(now clock.Tick) Prices {
	p := Prices{Purse: c.Purse, At: now}
	for c.good = range goods.Count {
		if c.good == goods.Grain {
			p.Goods[c.good] = c.listing(c.sackPrice(0), c.sackPrice(-1), c.sackPrice(-1-FallUnits))
			continue
		}
		local := c.localPrice(c.Terms.Season)
		p.Goods[c.good] = c.listing(c.warePrice(local, 0), c.warePrice(local, -1), c.warePrice(local, -1-FallUnits))
	}
	return p
}

// listing takes three rungs of the ladder: the next unit bought, the next sold, and the one sold after FallUnits.
func (c *Counter) listing(buy, sell, later design.Coin) Price {
	return Price{buy, lessSpread(sell), lessSpread(sell) - lessSpread(later), int32(c.Stock())}
}
