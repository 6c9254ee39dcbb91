package steward

import "tickmarch/sim"

const (
	lot  = 15 // units that are planned at a time
	rent = 7  // for a unit's room in the cart, over one leg
)

// stop is a call on a tour. Room and coin are those with which the cart leaves it.
type stop struct {
	place       int
	arrives, at float64 // The market is open from at.
	weight      float64 // of a gain there, since a later one is less sure
	stalls      [sim.GoodCount]stall
	purse       float64
	room, coin  float64
	sacksGiven  float64
}

func (p *planner) addStop(place int, arrives, at float64) {
	const doubt = 0.025 // a day
	c := &p.cart
	s := stop{
		place: place, arrives: arrives, at: at, weight: 1 / (1 + doubt*(at-p.start.now)),
		room: float64(c.Capacity - c.Consigned - c.Goods.Total()),
		coin: float64(c.Coin) - float64(c.Wages+60)*(at-p.start.now+2),
	}
	s.stalls, s.purse = p.markets[place].expect(at)
	if place == home {
		s.stalls[sim.Grain] = stall{} // Home's grain is not for trading.
	}
	p.stops = append(p.stops, s)
}

// carry takes room and coin from the stops from one up to another.
func (p *planner) carry(from, to int, units, coin float64) {
	for i := from; i < to; i++ {
		p.stops[i].room -= units
		p.stops[i].coin -= coin
	}
}

// shipment is a lot that is taken from one stop to another.
type shipment struct {
	good        sim.Good
	from, to    int
	units       float64
	cost, price float64 // of each
	want        *want   // that it meets, or nil if it is sold
	merit       float64
}

// loadCart finds a use for what the cart holds, and then adds the best lot to buy until none is left that gains.
func (p *planner) loadCart(result *plan) (gain float64) {
	p.renew(p.stops[len(p.stops)-1].at)
	for g := range sim.GoodCount {
		for held := float64(p.cart.Goods[g]); held > 0; {
			best := p.bestOutlet(g, min(held, lot))
			if best.units == 0 {
				break
			}
			held -= best.units
			gain += p.unload(best, result)
		}
	}
	for range 3 { // The coin of one round's sales may buy more in the next.
		more := p.buyLots(result)
		gain += more
		if more == 0 || !p.shortOfCoin {
			break
		}
	}
	return gain
}

// buyLots weighs a lot again only when it seems the best, since taking one seldom improves another.
func (p *planner) buyLots(result *plan) (gain float64) {
	p.shortOfCoin = false
	lots := p.lots[:0]
	for from := range len(p.stops) - 1 {
		for g := range sim.GoodCount {
			if p.stops[from].stalls[g].stock >= 1 {
				lots = append(lots, p.bestShipment(from, g))
			}
		}
	}
	p.lots = lots
	for len(lots) > 0 {
		best := &lots[0]
		for i := range lots {
			if lots[i].merit > best.merit {
				best = &lots[i]
			}
		}
		if best.merit == 0 {
			break
		}
		hoped := best.merit
		*best = p.bestShipment(best.from, best.good)
		if best.merit >= 0.95*hoped {
			p.move(best.from, best.good, best.units, best.cost, result)
			p.carry(best.from, len(p.stops), best.units, best.units*best.cost)
			gain += p.unload(*best, result)
		}
	}
	return gain
}

func (p *planner) unload(s shipment, result *plan) (gain float64) {
	proceeds := 0.0
	if s.want == nil {
		proceeds = s.units * s.price
		p.move(s.to, s.good, -s.units, s.price, result)
	} else {
		s.want.left -= s.units
		if s.good == sim.Grain {
			p.stops[s.to].sacksGiven += s.units
		}
	}
	p.carry(s.to, len(p.stops), -s.units, -proceeds)
	return s.units * (s.price - s.cost) * p.stops[s.to].weight
}

// move buys units at a stop, or sells them if they are negative. That also tells on other calls at the same market.
func (p *planner) move(at int, g sim.Good, bought, price float64, result *plan) {
	if at == 0 {
		result.buys[g] += int(bought)
	}
	here := &p.stops[at]
	for i := range p.stops {
		if s := &p.stops[i]; s.place == here.place {
			share, st := lingers(min(s.at, here.at), max(s.at, here.at)), &s.stalls[g]
			st.buy += share * bought * st.slope
			st.sell += share * bought * st.slope
			st.stock -= share * max(bought, 0)
			s.purse += share * bought * price
		}
	}
}

// bestOutlet is that of some units in the cart, unless they are better kept for a later tour.
func (p *planner) bestOutlet(g sim.Good, units float64) (best shipment) {
	kept := 0.45 * float64(g.Row().Price)
	if p.start.now > yearEnd-6 {
		kept = 0
	}
	for to := range p.stops {
		s := shipment{good: g, to: to, units: units, cost: kept}
		p.outlet(&s, true)
		s.merit = s.price - kept + rent*float64(len(p.stops)-to)
		if s.units > 0 && s.price > kept && s.merit > best.merit {
			best = s
		}
	}
	return best
}

// outlet prices a shipment at its end, and cuts it down to what is taken there.
func (p *planner) outlet(s *shipment, paid bool) {
	end := &p.stops[s.to]
	for i := 0; end.place == home && s.to > 0 && i < len(p.wants); i++ {
		w := &p.wants[i]
		if w.good != s.good || w.left < 1 || w.worth <= s.price || end.arrives > w.before {
			continue
		}
		if paid || p.stops[len(p.stops)-1].coin-s.cost*min(s.units, w.left) >= w.reserve && p.affords(s) {
			s.want, s.price = w, w.worth
		}
	}
	if s.want != nil {
		s.units = min(s.units, float64(int(s.want.left)))
		return
	}
	st := &end.stalls[s.good]
	s.price = st.sell - st.slope*s.units/2
	if s.price*s.units > end.purse {
		s.units = max(float64(int(end.purse/st.sell)), 0)
	}
}

// affords reports whether the rest of the tour can do without the cost of a shipment that brings no coin.
func (p *planner) affords(s *shipment) bool {
	for i := s.to; i < len(p.stops); i++ {
		if p.stops[i].coin < s.cost*s.units {
			return false
		}
	}
	return true
}

// bestShipment is that of a good from a stop. Cheap goods have more merit while coin is shorter than room.
func (p *planner) bestShipment(from int, g sim.Good) (best shipment) {
	const leastMargin = 6
	ease, st := float64(p.cart.Coin)/25, &p.stops[from].stalls[g]
	units, cost := min(int(st.stock), lot), st.buy+st.slope*lot/2
	for to := from + 1; to < len(p.stops) && units > 0; to++ {
		before, end := &p.stops[to-1], &p.stops[to]
		units = min(units, int(before.room))
		if before.coin < float64(units)*cost {
			units, p.shortOfCoin = int(before.coin/cost), true
		}
		if units <= 0 || end.place != home && end.stalls[g].sell < cost+leastMargin {
			continue
		}
		s := shipment{good: g, from: from, to: to, units: float64(units), cost: cost}
		p.outlet(&s, false)
		margin := s.price - cost
		s.merit = (margin + rent*float64(mostStops-to+from)) / (cost + ease)
		if s.units > 0 && margin > leastMargin && s.merit > best.merit {
			best = s
		}
	}
	return best
}
