package ui

import (
	"cmp"
	"slices"

	"tickmarch/internal/art/icons"
	"tickmarch/sim"
)

// forecastPrices is how many of the nearest markets are given an arrival, at the cost of a path search each.
const forecastPrices = 24

type knownPrice struct {
	sim.Quote
	settlement int
	cell       sim.Cell
}

// knownPrices lists those of other places, nearest first.
func knownPrices(w *sim.Reader) (known []knownPrice) {
	from := w.Player().Pos.Cell()
	for i := range w.Map().Settlements() {
		_, cell := w.Map().Settlement(i)
		if quote, ok := w.Quote(i); ok && cell != from {
			known = append(known, knownPrice{quote, i, cell})
		}
	}
	slices.SortStableFunc(known, func(a, b knownPrice) int { return cmp.Compare(distance(from, a.cell), distance(from, b.cell)) })
	return known
}

func (b *board) addPrices(s *sheet, here sim.MarketInfo, inMarket bool) {
	remark := text("nearest first")
	if inMarket {
		remark = text("green beats the price here")
	}
	s.addHeading("Prices elsewhere", remark)
	if inMarket && b.teaches() {
		s.addProse(text("Buy where grain is cheap and sell where it is dear, until you can afford to feed home. Each sack moves the price."), gold)
	}
	for i, p := range knownPrices(b.world()) {
		e := b.priceEntry(p, i < forecastPrices)
		if inMarket && p.Buy < here.Buy {
			e.figures[0].color = good
		}
		if inMarket && p.Sell > here.Sell {
			e.figures[1].color = good
		}
		s.add(e)
	}
}

func (b *board) priceEntry(p knownPrice, forecast bool) *entry {
	l := &b.shows.Ledger
	e := &entry{
		icon: icons.Sack, title: text(nameOf(l.Map, p.settlement)).in(ink), aside: words().age(p.Quote, l.Now).in(faint),
		figures: [2]phrase{text("buy ").int(int(p.Buy)).in(ink), text("sell ").int(int(p.Sell)).in(ink)},
		choices: []choice{b.marchTo("March", p.cell)},
	}
	switch {
	case p.settlement == l.Map.Capital():
		e.icon = icons.Home
	case slices.ContainsFunc(l.heldJobs(), func(job sim.JobInfo) bool { return job.Goal == p.cell }):
		e.icon = icons.Job
	case l.Map.At(p.cell).Terrain == sim.Town:
		e.icon = icons.Coin
	}
	way := words().way(b.shows.player.Pos.Cell(), p.cell).in(faint)
	if route := b.routeIf(forecast, p.cell); route != nil {
		arrival := b.world().Forecast(route, 0).Arrival
		way.text = way.text.s(", by ").clock(arrival)
		if days := arrival.Day() - l.Now.Day(); days > 0 {
			way.text = way.text.s(" +").uint(days).s(" d")
		}
		if !daylight(arrival) {
			way = way.text.s(", shut").in(caution)
		}
	}
	e.lines = []phrase{way}
	return e
}

func (b *board) routeIf(wanted bool, goal sim.Cell) (route []sim.Cell) {
	if wanted {
		route, _ = b.ui.game.Preview(goal)
	}
	return route
}
