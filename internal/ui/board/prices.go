package board

import (
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

// forecastPrices is how many of the nearest markets are given an arrival, at the cost of a path search each.
const forecastPrices = 24

type knownPrice struct {
	sim.Quote
	settlement int
	cell       sim.Cell
}

func addPrices(p *page, here sim.MarketInfo, inMarket bool) {
	remark := "nearest first"
	if inMarket {
		remark = "green beats the price here"
	}
	p.right.Add(newHeading("Prices elsewhere", text.Of(remark)))
	if inMarket && p.showsHint() {
		p.right.Add(prose(text.Of("Buy where grain is cheap and sell where it is dear, ",
			"until you can afford to feed home. Each sack moves the price.").In(text.Gold)))
	}
	var known []knownPrice
	for i := range p.Map.Settlements() {
		_, cell := p.Map.Settlement(i)
		if quote, ok := p.world.Quote(i); ok && cell != p.here {
			known = append(known, knownPrice{quote, i, cell})
		}
	}
	slices.SortStableFunc(known, func(a, b knownPrice) int { return p.distance(a.cell) - p.distance(b.cell) })
	for i, price := range known {
		e := priceEntry(p, price, i < forecastPrices)
		if inMarket && price.Buy < here.Buy {
			e.figures[0].Color = text.Good
		}
		if inMarket && price.Sell > here.Sell {
			e.figures[1].Color = text.Good
		}
		p.right.Add(e)
	}
}

func priceEntry(p *page, price knownPrice, forecast bool) *entry {
	e := newEntry(icons.Sack, text.Of(p.Name(price.settlement)), p.way(price.cell), p.marchTo("March", price.cell))
	e.aside = text.Of().Age(price.Quote, p.Now.Day()).In(text.Faint)
	e.figures[0] = text.Of("buy ").Int(int(price.Buy)).In(text.Ink)
	e.figures[1] = text.Of("sell ").Int(int(price.Sell)).In(text.Ink)
	switch {
	case price.settlement == p.Map.Capital():
		e.icon = icons.Home
	case slices.ContainsFunc(p.HeldJobs(), func(job sim.JobInfo) bool { return job.Goal == price.cell }):
		e.icon = icons.Job
	case p.Map.At(price.cell).Terrain == sim.Town:
		e.icon = icons.Coin
	}
	if !forecast {
		return e
	}
	if route, _ := p.preview(price.cell); route != nil {
		switch way, end := &e.lines[0], p.world.Forecast(route, 0); {
		case end.Starved:
			*way = way.Text.S(", too far without food").In(text.Alarm)
		case summary.Daylight(end.Arrival):
			way.Text = way.Text.S(", by ").ShortWhen(end.Arrival, p.Now)
		default:
			*way = way.Text.S(", by ").ShortWhen(end.Arrival, p.Now).S(", shut").In(text.Caution)
		}
	}
	return e
}
