package market

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// Foresee moves a quote on to a later instant, by what everyone knows of the year: grain is eaten and
// reaped, and each other good has its season. It uses nothing that the market has done since the quote.
// What the player's own deals had done to the quote is taken to last, though it fades.
func (c Counter) Foresee(q Quote, then clock.Tick) Quote {
	buy := q.Buy
	if c.good == goods.Grain {
		buy = c.withStore(q.Buy, storeGained(q.At, then))
	} else {
		buy += c.localPrice(then.Season()) - c.localPrice(q.At.Season())
	}
	buy = max(buy, design.LeastPrice)
	q.Sell = max(q.Sell+lessSpread(buy-q.Buy), lessSpread(design.LeastPrice))
	q.Buy = buy
	return q
}

// withStore works out the days of store that a price of grain tells of, and prices that store with more days or fewer.
func (c *Counter) withStore(price design.Coin, days int64) design.Coin {
	scale, was := design.PriceScale*c.grainPercent()/100, int64(price)
	dearest := max(scale/design.PriceDays, was) // that of a bare store
	return design.Coin(min(scale*was/max(scale+was*days, 1), dearest))
}

// storeGained is the days of store that a settlement usually gains between two instants, or loses if it is negative.
// Autumn reaps a year's food, so a whole year gains none.
func storeGained(from, to clock.Tick) (days int64) {
	const reapedInADay = clock.DaysPerYear / clock.DaysPerSeason
	for passed := range (max(to, from) - from) / clock.TicksPerDay % clock.DaysPerYear {
		days--
		if day := from + (passed+1)*clock.TicksPerDay; day.Season() == clock.Autumn {
			days += reapedInADay
		}
	}
	return days
}
