package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/travel"
)

// Sale is what some units of a good would come to at a market, by what the player knows of it.
type Sale struct {
	Good           goods.Good
	Settlement     int
	Quote          market.Quote // as it is expected to stand on arrival
	Units          int          // as many as its purse would pay for
	Cost, Proceeds design.Coin
	Minutes        int // of travel by road, with the rest that this takes
}

// Profit is negative for a loss.
func (s Sale) Profit() design.Coin { return s.Proceeds - s.Cost }

// PerDay is the profit for each day's travel. A sale takes a quarter of a day at least, since markets keep hours.
func (s Sale) PerDay() design.Coin {
	return s.Profit() * clock.MinutesPerDay / design.Coin(max(s.Minutes, clock.MinutesPerDay/4))
}

// saleAt begins a sale at a market that the player knows and that a road leads to.
func (t *Trade) saleAt(settlement int, good goods.Good, from int) (_ Sale, found bool) {
	quote, cells := t.QuoteOf(settlement, good), t.search.From(from).Cells[settlement]
	if quote.Buy == 0 || cells == roads.Unreachable {
		return Sale{}, false
	}
	start := t.Land.Settlements[from].Cell
	cells = max(cells-land.Apart(t.Cell, start), land.Apart(t.Cell, t.Land.Settlements[settlement].Cell))
	minutes := travel.SteadyMinutes(cells, paceAt(t.now()))
	if settlement != t.here && (good != goods.Grain || settlement != t.blighted()) { // Home reaps no such harvest.
		quote = t.Counter(settlement).For(good).Foresee(quote, t.now().AfterMinutes(uint64(minutes)))
	}
	return Sale{Good: good, Settlement: settlement, Quote: quote, Minutes: minutes}, true
}

// AppendSales appends what the cart's load of a good would fetch at each known market.
func (t *Trade) AppendSales(sales []Sale, good goods.Good) []Sale {
	from := int(t.nearestSettlement(t.Cell))
	for settlement := range t.Markets {
		if s, found := t.saleAt(settlement, good, from); found {
			s.Units, s.Proceeds = s.Quote.Sale(int(t.Cart.Goods[good]))
			if settlement == t.here { // A quote is right only to a coin a unit.
				counter := t.Counter(t.here).For(good)
				s.Units = counter.Payable(int(t.Cart.Goods[good]))
				s.Proceeds = counter.Proceeds(s.Units)
			}
			s.Cost = t.Books.CostOf(good, s.Units)
			sales = append(sales, s)
		}
	}
	return sales
}

// Venture is the load of a good that could be bought here and would gain most at a known market, if any would.
// It is sold after what the cart holds already, and leaves coin for the way. Home's grain is not for trading.
func (t *Trade) Venture(good goods.Good, settlement int) (_ Sale, found bool) {
	if t.here < 0 || settlement == t.here || good == goods.Grain && t.here == t.blighted() {
		return Sale{}, false
	}
	s, found := t.saleAt(settlement, good, t.here)
	if !found {
		return Sale{}, false
	}
	nights := design.Coin(2 + s.Minutes/clock.MinutesPerDay) // One who sets out late may first wait for the dawn.
	bread := design.BreadPrice * design.Coin(1+t.Company.Size)
	coin := t.Cart.Coin - nights*(design.InnPrice+bread+t.Company.Wages())
	quote := s.Quote.Offered(int(t.Cart.Goods[good]))
	s.Units, s.Cost, s.Proceeds = t.Counter(t.here).For(good).Venture(quote, coin, t.Cart.Room())
	return s, s.Units > 0
}

// BestVenture is the one that gains most for each day's travel.
func (t *Trade) BestVenture() (best Sale, found bool) {
	for good := range goods.Count {
		if t.here < 0 || t.Counter(t.here).For(good).Stock() == 0 {
			continue
		}
		for settlement := range t.Markets {
			if s, gains := t.Venture(good, settlement); gains && (!found || s.PerDay() > best.PerDay()) {
				best, found = s, true
			}
		}
	}
	return best, found
}
