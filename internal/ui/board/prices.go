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

// profitRemark heads the two figures of a trade.
const profitRemark = "profit, and per day of travel"

type knownPrice struct {
	sim.Quote
	settlement int
	cell       sim.Cell
}

// knownPrices lists those of a good, the nearest first.
func knownPrices(p *page, g sim.Good) (known []knownPrice) {
	for i := range p.Map.Settlements() {
		if quote, ok := p.world.QuoteOf(i, g); ok {
			_, cell := p.Map.Settlement(i)
			known = append(known, knownPrice{quote, i, cell})
		}
	}
	slices.SortStableFunc(known, func(a, b knownPrice) int { return p.distance(a.cell) - p.distance(b.cell) })
	return known
}

func nearestMaker(p *page, g sim.Good) (_ knownPrice, known bool) {
	for _, price := range knownPrices(p, g) {
		if p.world.Makes(price.settlement, g) {
			return price, true
		}
	}
	return knownPrice{}, false
}

func makerEntry(p *page, g sim.Good, maker knownPrice) *entry {
	title := text.Of().Capital(g.String()).S(" from ", p.Name(maker.settlement))
	e := newEntry(icons.OfGood(g), title, text.Of("In this market"))
	e.figures[0] = text.Of("buy ").Int(int(maker.Buy)).In(text.Ink)
	if maker.cell != p.here {
		e.lines[0], e.choices = arrival(p, p.way(maker.cell), maker.cell), []choice{p.marchTo("Go", maker.cell)}
	}
	return e
}

func addPrices(p *page, inMarket bool) {
	here, _ := p.world.Stall(p.good)
	addBestTrades(p, inMarket)
	remark := "nearest first"
	if inMarket {
		remark = "▲ pays more than here"
	}
	p.right.Add(newHeading(string(text.Of().Capital(p.good.String()).S(" elsewhere")), text.Of(remark)))
	if inMarket && p.showsHint() {
		p.right.Add(prose(text.Of("Buy where a good is cheap and sell where it is dear, ",
			"until you can afford to feed home. Each one that you trade moves the price.").In(text.Gold)))
	}
	elsewhere := slices.DeleteFunc(knownPrices(p, p.good), func(k knownPrice) bool { return k.cell == p.here })
	for i, price := range elsewhere {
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

// addBestTrades keeps its rows when there are none, so that a deal does not move the rows under it.
func addBestTrades(p *page, inMarket bool) {
	if _, kept := p.world.Books(); !kept {
		return
	}
	p.right.Add(newHeading("Best trades", text.Of(profitRemark)), bestSaleEntry(p))
	if best, found := p.world.BestTrade(); found {
		p.right.Add(ventureEntry(p, best))
	} else if inMarket {
		why := text.Of("No more would gain, for your coin and room")
		p.right.Add(newEntry(icons.Book, text.Of("Nothing to buy"), why))
	}
	if p.here != p.HomeCell() && p.Outcome == sim.Undecided {
		p.right.Add(wayHomeEntry(p))
	}
}

// wayHomeEntry stands under the best trades, which can lead ever further from home.
func wayHomeEntry(p *page) *entry {
	title := text.Of("Home has grain for ").Count(p.GranaryDays, "day")
	e := newEntry(icons.Home, title, nil, p.marchTo("Go home", p.HomeCell()))
	e.title.Color = p.GranaryColor()
	e.lines[0] = arrival(p, p.way(p.HomeCell()), p.HomeCell())
	return e
}

func bestSaleEntry(p *page) *entry {
	var sales []sim.Sale
	for g := range sim.GoodCount {
		if sale, gains := bestSale(p, g); gains {
			sales = append(sales, sale)
		}
	}
	switch {
	case len(sales) > 0:
		return saleEntry(p, bestFirst(sales)[0])
	case p.Goods.Empty():
		return newEntry(icons.Cart, text.Of("Nothing to sell"), text.Of("You carry no goods of your own"))
	}
	return newEntry(icons.Cart, text.Of("Nothing to sell"), text.Of("No known market pays more than you did"))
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
		return icons.Wall
	}
	return icons.Cottage
}

func priceEntry(p *page, price knownPrice, forecast bool) *entry {
	name := text.Of(p.Name(price.settlement))
	e := newEntry(placeIcon(p, price.settlement), name, p.way(price.cell), p.marchTo("Go", price.cell))
	e.aside = text.Of().Age(price.Quote, p.Now.Day()).In(text.Faint)
	e.figures[0] = text.Of("buy ").Int(int(price.Buy)).In(text.Ink)
	e.figures[1] = text.Of("sell ").Int(int(price.Sell)).In(text.Ink)
	if price.Stock == 0 && p.good != sim.Grain {
		e.figures[0] = text.Of("none to buy").In(text.Faint)
	}
	if forecast {
		e.lines[0] = arrival(p, e.lines[0].Text, price.cell)
	}
	return e
}

// arrival ends a line with when a journey by inns would reach a market, once the route is known.
// That is the order which Go offers first.
func arrival(p *page, t text.Line, market sim.Cell) text.Phrase {
	if market == p.here {
		return afterComma(t).S("here").In(text.Faint)
	}
	route, _ := p.preview(market)
	if route == nil {
		return t.In(text.Faint)
	}
	switch end := p.world.ForecastTravel(route, 0); {
	case end.Starved:
		return afterComma(t).S("too far without food").In(text.Alarm)
	case summary.Daylight(end.Arrival):
		return afterComma(t).S("by ").ShortWhen(end.Arrival, p.Now).In(text.Faint)
	default:
		return afterComma(t).ShortWhen(end.Arrival, p.Now).S(", shut").In(text.Caution)
	}
}

func afterComma(t text.Line) text.Line {
	if len(t) == 0 {
		return t
	}
	return t.S(", ")
}
