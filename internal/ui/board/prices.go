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

func addPrices(p *page, inMarket bool) {
	here, _ := p.world.Stall(p.good)
	if inMarket {
		addBestTrade(p)
	}
	remark := "nearest first"
	if inMarket {
		remark = "▲ pays more than here"
	}
	p.right.Add(newHeading(string(text.Of().Capital(p.good.String()).S(" elsewhere")), text.Of(remark)))
	if inMarket && p.showsHint() {
		p.right.Add(prose(text.Of("Buy where a good is cheap and sell where it is dear, ",
			"until you can afford to feed home. Each one that you trade moves the price.").In(text.Gold)))
	}
	var known []knownPrice
	for i := range p.Map.Settlements() {
		_, cell := p.Map.Settlement(i)
		if quote, ok := p.world.QuoteOf(i, p.good); ok && cell != p.here {
			known = append(known, knownPrice{quote, i, cell})
		}
	}
	slices.SortStableFunc(known, func(a, b knownPrice) int { return p.distance(a.cell) - p.distance(b.cell) })
	for i, price := range known {
		e := priceEntry(p, price, i < forecastPrices)
		if inMarket && price.Buy < here.Buy && price.Stock > 0 {
			e.figures[0].Color = text.Good
		}
		if inMarket && price.Sell > here.Sell {
			e.figures[1] = text.Of("▲ sell ").Int(int(price.Sell)).In(text.Good)
		}
		p.right.Add(e)
	}
}

// addBestTrade keeps its row when there is none, so that a deal does not move the rows under it.
func addBestTrade(p *page) {
	if _, kept := p.world.Books(); !kept {
		return
	}
	e := newEntry(icons.Book, text.Of("Nothing more would gain"), text.Of("for your coin and room, by what you know"))
	if best, found := p.world.BestTrade(); found {
		e = ventureEntry(p, best)
	}
	p.right.Add(newHeading("Best buy here", text.Of("the ledger has more")), e)
}

// placeIcon tells home, a job's goal, the maker of the chosen good and a town from a village.
func placeIcon(p *page, settlement int) icons.Icon {
	switch _, cell := p.Map.Settlement(settlement); {
	case settlement == p.Map.Capital():
		return icons.Home
	case slices.ContainsFunc(p.HeldJobs(), func(job sim.JobInfo) bool { return job.Goal == cell }):
		return icons.Job
	case p.world.Makes(settlement, p.good):
		return icons.OfGood(p.good)
	case p.Map.At(cell).Terrain == sim.Town:
		return icons.Coin
	}
	return icons.Sack
}

func priceEntry(p *page, price knownPrice, forecast bool) *entry {
	name := text.Of(p.Name(price.settlement))
	e := newEntry(placeIcon(p, price.settlement), name, p.way(price.cell), p.marchTo("March", price.cell))
	e.aside = text.Of().Age(price.Quote, p.Now.Day()).In(text.Faint)
	e.figures[0] = text.Of("buy ").Int(int(price.Buy)).In(text.Ink)
	e.figures[1] = text.Of("sell ").Int(int(price.Sell)).In(text.Ink)
	if price.Stock == 0 && p.good != sim.Grain {
		e.figures[0] = text.Of("sells none").In(text.Faint)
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
