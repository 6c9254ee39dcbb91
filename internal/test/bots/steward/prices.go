package steward

import (
	"math"

	"tickmarch/sim"
)

// prices is what the steward remembers of each market, by settlement, beside the quotes.
type prices map[int]*memory

// memory lets the steward allow for a market's getting over its own deals.
type memory struct {
	purse  float64                // the first that was heard of
	bought [sim.GoodCount]float64 // less what was sold, as it weighed on a day
	on     float64
}

// lingers is the share of a deal's effect that is left after the midnights between two times.
func lingers(from, to float64) float64 {
	return lingering[min(max(int(to)-int(from), 0), len(lingering)-1)]
}

var lingering = func() (table [16]float64) {
	for midnights := range len(table) - 1 {
		table[midnights] = math.Pow(2.0/3, float64(midnights))
	}
	return table
}()

func (m *memory) add(g sim.Good, bought int, now float64) {
	for i := range m.bought {
		m.bought[i] *= lingers(m.on, now)
	}
	m.bought[g] += float64(bought)
	m.on = now
}

// stall is one good at a market. Each unit that is dealt in moves both prices by the slope.
type stall struct{ buy, sell, slope, stock float64 }

// market is a settlement's, as it was last heard of.
type market struct {
	*memory
	stalls [sim.GoodCount]stall
	makes  [sim.GoodCount]bool
	coin   float64
	heard  float64
}

// recall returns a market with no memory if nothing has been heard of it.
func (s *steward) recall(settlement int) (m market) {
	const fallUnits = 32 // The ledger shows how far a price falls with a load.
	const usualStock = 60
	here, inMarket := s.Market()
	for g := range sim.GoodCount {
		q, known := s.QuoteOf(settlement, g)
		if !known {
			return market{}
		}
		// From afar, a player hears only whether there is any.
		if q.Stock > 0 && !(inMarket && here.Settlement == settlement) {
			q.Stock = usualStock
			if g == sim.Grain {
				q.Stock *= 3
			}
		}
		m.stalls[g] = stall{float64(q.Buy), float64(q.Sell), float64(q.Fall) / fallUnits, float64(q.Stock)}
		m.makes[g] = s.Makes(settlement, g)
		m.coin, m.heard = float64(q.Purse), days(q.At)
	}
	if s.prices[settlement] == nil {
		s.prices[settlement] = &memory{purse: m.coin}
	}
	m.memory = s.prices[settlement]
	return m
}

// expect guesses how the market will stand at a time.
func (m *market) expect(at float64) (stalls [sim.GoodCount]stall, purse float64) {
	if m.memory == nil {
		return stalls, 0
	}
	for g, st := range m.stalls {
		faded := m.bought[g] * (lingers(m.on, m.heard) - lingers(m.on, at))
		shift := faded * st.slope
		switch {
		case sim.Good(g) == sim.Grain:
			shift = faded * min(st.slope, 1) // The rest of its slope is the store's, which stays as it was left.
		case m.makes[g]:
			st.stock += faded
		case int(at) > int(m.heard):
			st.stock = 0
		}
		st.buy -= shift
		st.sell -= shift
		stalls[g] = st
	}
	return stalls, m.purse + (m.coin-m.purse)*lingers(m.heard, at)
}

// deal does the plan's business at this market. It buys and sells by turns, since each makes room for the other.
func (s *steward) deal(p *plan) {
	here, found := s.Market()
	for moved := found; moved; {
		moved = false
		for g := range sim.GoodCount {
			stall, _ := s.Stall(g)
			op, units := sim.Buy, min(p.buys[g], stall.MostToBuy)
			if p.buys[g] < 0 {
				op, units = sim.Sell, max(p.buys[g], -stall.MostToSell)
			}
			if units != 0 && s.apply(sim.Command{Op: op, X: int32(max(units, -units)), Y: int32(g)}) == nil {
				s.prices[here.Settlement].add(g, units, s.now())
				p.buys[g] -= units
				moved = true
			}
		}
	}
	offers := s.AppendOffers(nil)
	for i := len(offers) - 1; i >= 0; i-- { // Taking one moves those after it.
		if p.accepts[offers[i].Kind] {
			s.try(sim.Accept, i)
		}
	}
}
