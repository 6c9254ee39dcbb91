// Package market prices a settlement's grain, and moves sacks and coin across its counter.
package market

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/realm"
)

// Quote is what the player knows of a market's prices. Buy is 0 if nothing.
type Quote struct {
	Buy, Sell design.Coin
	At        clock.Tick
	Heard     bool // from others, and not seen
}

// Market is what a campaign adds to a settlement.
type Market struct {
	Purse    design.Coin
	Pressure int32       // sacks that the player has lately bought, less those sold
	Posted   design.Coin // the price at the last day's work, which is what travellers tell of
	Known    Quote
}

// Describe describes a market to a codec.
func Describe(c *codec.Codec, m *Market) {
	codec.Int(c, &m.Purse)
	codec.Int(c, &m.Pressure)
	codec.Int(c, &m.Posted)
	codec.Int(c, &m.Known.Buy)
	codec.Int(c, &m.Known.Sell)
	codec.Int(c, &m.Known.At)
	codec.Bool(c, &m.Known.Heard)
}

// Counter is a market with its settlement's store.
type Counter struct {
	*Market
	Town    *realm.Town
	percent int64
	norm    design.Coin // what the purse tends to
}

// Open returns a settlement's counter.
func Open(m *land.Map, settlement int, market *Market, town *realm.Town) Counter {
	c := Counter{Market: market, Town: town, percent: design.VillagePercent, norm: design.VillagePurse}
	if m.Terrain[m.Settlements[settlement].Cell] == land.Town {
		c.percent = design.TownPercent
		c.norm = design.TownPurse
	}
	if settlement == int(m.Capital) {
		c.norm = design.HomePurse
	}
	local := int64(fixed.Hash(m.Seed+31, uint32(settlement), 0) % (2*design.LocalPercent + 1))
	c.percent = c.percent * (100 - design.LocalPercent + local) / 100
	return c
}

// Found fills the purse of a new world's market.
func (c Counter) Found() {
	c.Purse = c.norm
	c.Posted = c.BuyPrice()
}

// price is that of a sack once so many more have been bought. Buying and selling
// go up and down this one ladder, so no round trip gains.
func (c Counter) price(bought int) design.Coin {
	people := int64(c.Town.People)
	grain := max(int64(c.Town.Grain)-int64(bought)*design.RationsInSack, 0)
	base := design.PriceScale * c.percent * people / (100 * (grain + design.PriceDays*people))
	return max(design.Coin(base)+design.PricePerSack*design.Coin(int(c.Pressure)+bought), design.LeastPrice)
}

func lessSpread(price design.Coin) design.Coin { return price * design.SellPercent / 100 }

// BuyPrice is what the next sack costs.
func (c Counter) BuyPrice() design.Coin { return c.price(0) }

// SellPrice is what the next sack fetches.
func (c Counter) SellPrice() design.Coin { return lessSpread(c.price(-1)) }

// RationPrice is what a ration costs.
func (c Counter) RationPrice() design.Coin {
	return c.BuyPrice()*design.RationMarkup/design.RationsInSack + 1
}

// Cost is that of so many sacks.
func (c Counter) Cost(sacks int) (sum design.Coin) {
	for i := range sacks {
		sum += c.price(i)
	}
	return sum
}

// Proceeds is what so many sacks fetch.
func (c Counter) Proceeds(sacks int) (sum design.Coin) {
	for i := range sacks {
		sum += lessSpread(c.price(-1 - i))
	}
	return sum
}

// Affordable is how many sacks, up to a limit, some coin buys.
func (c Counter) Affordable(coin design.Coin, limit int) (sacks int) {
	for ; sacks < limit && c.price(sacks) <= coin; sacks++ {
		coin -= c.price(sacks)
	}
	return sacks
}

// Payable is how many sacks, up to a limit, the purse can pay for.
func (c Counter) Payable(limit int) (sacks int) {
	for purse := c.Purse; sacks < limit && lessSpread(c.price(-1-sacks)) <= purse; sacks++ {
		purse -= lessSpread(c.price(-1 - sacks))
	}
	return sacks
}

// Stock is the sacks that are for sale.
func (c Counter) Stock() int {
	return int(max(c.Town.Grain-c.Town.People*design.ReserveDays, 0)) / design.RationsInSack
}

// Exchange hands over sacks for coin. Both are negative when the market buys.
func (c Counter) Exchange(sacks int, coin design.Coin) {
	c.Town.Store(int32(-sacks * design.RationsInSack))
	c.Pressure += int32(sacks)
	c.Purse += coin
}

// Pay takes as much of an amount from the purse as it holds.
func (m *Market) Pay(amount design.Coin) design.Coin {
	paid := min(amount, m.Purse)
	m.Purse -= paid
	return paid
}

// Work is a day's trade with the rest of the world, whose coin is the treasury.
func (c Counter) Work(treasury *design.Coin) {
	income := (c.norm - c.Purse) / design.PurseDays
	c.Purse += income
	*treasury -= income
	c.Pressure = c.Pressure * (design.PressureDays - 1) / design.PressureDays
	c.Posted = c.BuyPrice()
}

// Quote is what someone who stands there sees.
func (c Counter) Quote(now clock.Tick) Quote {
	return Quote{Buy: c.BuyPrice(), Sell: c.SellPrice(), At: now}
}

// Hear learns the price that was posted at an instant, unless the player knows a later one.
func (m *Market) Hear(posted clock.Tick) {
	if m.Known.Buy == 0 || m.Known.At < posted {
		m.Known = Quote{Buy: m.Posted, Sell: lessSpread(m.Posted), At: posted, Heard: true}
	}
}
