package market

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// FallUnits is how many units a Price's Fall is measured over.
const FallUnits = 32

// Price is how one good stands at a market. Buy is 0 if that is not known.
type Price struct {
	Buy, Sell design.Coin // the next unit
	Fall      design.Coin // of Sell, once FallUnits have been sold
	Stock     int32       // for sale
}

// Prices is a whole market at one moment.
type Prices struct {
	Goods [goods.Count]Price
	Purse design.Coin
	At    clock.Tick
	Heard bool // from others, and not seen
}

func (p *Prices) describe(c *codec.Codec) {
	codec.Array(c, p.Goods[:], func(c *codec.Codec, price *Price) {
		codec.Int(c, &price.Buy)
		codec.Int(c, &price.Sell)
		codec.Int(c, &price.Fall)
		codec.Int(c, &price.Stock)
	})
	codec.Int(c, &p.Purse)
	codec.Int(c, &p.At)
	codec.Bool(c, &p.Heard)
}

// Quote is what the player knows of one good at a market. Buy is 0 if nothing.
type Quote struct {
	Buy, Sell design.Coin // the next unit
	Fall      design.Coin // of Sell, once 32 units have been sold
	Stock     int
	Purse     design.Coin
	At        clock.Tick
	Heard     bool // from others, and not seen
}

// Quote picks one good.
func (p *Prices) Quote(g goods.Good) Quote {
	price := &p.Goods[g]
	return Quote{price.Buy, price.Sell, price.Fall, int(price.Stock), p.Purse, p.At, p.Heard}
}

// After is what a unit would fetch once so many had been sold. It is rounded down, as the market's prices are.
func (q Quote) After(sold int) design.Coin {
	fall := (q.Fall*design.Coin(sold) + FallUnits - 1) / FallUnits
	return max(q.Sell-fall, lessSpread(design.LeastPrice))
}

// Sale is how many of some units the purse would pay for, and what those would fetch.
func (q Quote) Sale(units int) (sold int, proceeds design.Coin) {
	for ; sold < units && proceeds+q.After(sold) <= q.Purse; sold++ {
		proceeds += q.After(sold)
	}
	return sold, proceeds
}

// Offered is how the quote would stand after the sale of so many units.
func (q Quote) Offered(units int) Quote {
	sold, proceeds := q.Sale(units)
	q.Sell, q.Purse = q.After(sold), q.Purse-proceeds
	return q
}

// Hear learns the prices that were posted at an instant, unless the player knows later ones.
func (m *Market) Hear(posted clock.Tick) {
	if m.Known.Goods[goods.Grain].Buy == 0 || m.Known.At < posted {
		m.Known = m.Posted
		m.Known.At = posted
		m.Known.Heard = true
	}
}
