package trader

import (
	"math"
	"slices"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	legCells   = 70 // the furthest that the trader looks, as the crow flies
	rangeCells = 80 // from home
	// slope is the trader's guess at how far a price moves with each sack.
	slope = 1.3
	// cellsPerHour is the trader's guess for a leg that is not yet forecast, with the rest that it needs.
	cellsPerHour = 4.0
	// trust is the weight of that leg's gain, since its prices are older and its stock unknown.
	trust = 0.7
)

// plan is a leg: what to take on here, and where to go.
type plan struct {
	route  []sim.Cell
	sacks  int     // to buy
	offers []int   // to accept
	later  bool    // it is better begun after a rest
	gain   float64 // an hour, over this leg and the best one after it
}

func (t *trader) apart(a, b int) float64 {
	return float64(t.cell(a).Centre().To(t.cell(b).Centre()).Len()) / sim.CellUnits
}

// around lists the settlements whose prices are known, within a leg of one and in range of home.
func (t *trader) around(from int) (near []int) {
	for to := range t.Map().Settlements() {
		_, known := t.Quote(to)
		if known && to != from && t.apart(from, to) <= legCells && t.apart(t.home, to) <= rangeCells {
			near = append(near, to)
		}
	}
	return near
}

func (t *trader) cheapest() sim.Coin {
	least := t.market().Buy
	for _, s := range t.around(t.market().Settlement) {
		quote, _ := t.Quote(s)
		least = min(least, quote.Buy)
	}
	return least
}

// wantedDays is how full the trader would have the granary.
func (t *trader) wantedDays() int {
	const (
		lean      = 10
		harvested = 78 // the day by which grain is cheap again
	)
	day := int(t.Tick().Day())
	if day >= harvested {
		return clock.DaysPerYear
	}
	return max(harvested-day, lean)
}

func (t *trader) urgent() bool {
	c := t.Campaign()
	return c.SacksToSpring > 0 && c.GranaryDays < 5
}

// cargo is the best load for a leg and its gain, by the prices known. Home's price is what its need is worth.
func (t *trader) cargo(from, to, room, held int, coin sim.Coin) (sacks int, gain float64) {
	here, _ := t.Quote(from)
	there, _ := t.Quote(to)
	price, fall := float64(there.Sell), slope
	if c := t.Campaign(); to == t.home {
		price, coin = t.worthAtHome(coin)
		fall = 0
		room = min(room, c.SacksToSpring-held)
	}
	gain = float64(held) * max(price-fall*float64(held)/2-float64(t.cheapest()), 0)
	for ; sacks < room && from != t.home; sacks++ {
		cost := float64(here.Buy) + slope*float64(sacks)
		margin := price - fall*float64(held+sacks) - cost
		if margin <= 0 || sim.Coin(cost) > coin {
			break
		}
		coin -= sim.Coin(cost)
		gain += margin
	}
	return sacks, gain
}

// worthAtHome is the most that the trader would pay for a sack for the granary, and the coin that may go on that.
func (t *trader) worthAtHome(coin sim.Coin) (price float64, spare sim.Coin) {
	c := t.Campaign()
	switch {
	case t.urgent():
		return 1000, coin - workingCoin/8
	case c.SacksToSpring == 0 || c.GranaryDays >= t.wantedDays():
		return 0, 0
	}
	return float64(t.cheapest()) + 110, coin - workingCoin
}

func (t *trader) bestPlan() (best plan) {
	here := t.market().Settlement
	goals := t.around(here)
	for _, offer := range t.AppendOffers(nil) {
		if offer.Kind != sim.LairJob && t.apart(t.home, offer.To) <= rangeCells && !t.urgent() {
			goals = append(goals, offer.To)
		}
	}
	if here != t.home {
		goals = append(goals, t.home)
	}
	slices.Sort(goals)
	best.gain = math.Inf(-1)
	for _, to := range slices.Compact(goals) {
		if p := t.planFor(here, to); p.route != nil && p.gain > best.gain {
			best = p
		}
	}
	return best
}

func (t *trader) planFor(here, to int) (p plan) {
	c := t.Campaign()
	p.route = t.route(t.cell(here), t.cell(to))
	room := c.Capacity - c.Sacks - c.Consigned
	gain := 0.0
	for i, offer := range t.AppendOffers(nil) {
		late := t.Forecast(p.route, room).Arrival >= offer.Before
		safe := offer.Kind != sim.LairJob && (offer.Kind != sim.EscortJob || c.Gear[sim.GuardGear] > 0)
		if offer.To == to && offer.Sacks <= room && !late && safe {
			p.offers = append(p.offers, i)
			room -= offer.Sacks
			gain += float64(offer.Pay)
		}
	}
	sacks, margin := t.cargo(here, to, min(room, t.market().Stock), c.Sacks, c.Coin)
	p.sacks = sacks
	forecast := t.Forecast(p.route, c.Capacity-c.Sacks-room+sacks)
	hours, later := t.daylightFor(forecast)
	p.later = later

	p.gain = (gain + margin) / (hours + legCells/cellsPerHour)
	for _, next := range append(t.around(to), t.home) {
		_, after := t.cargo(to, next, c.Capacity, 0, c.Coin)
		p.gain = max(p.gain, (gain+margin+after*trust)/(hours+t.apart(to, next)/cellsPerHour))
	}
	return p
}

// daylightFor is the hours of trading that a leg uses up, if the trader rests in a bed first and is in by dusk.
// One that cannot be made in a day is begun at dawn, and counts the night as well.
func (t *trader) daylightFor(f sim.Forecast) (hours float64, later bool) {
	const day, hoursInBed = sim.Dusk - sim.Dawn, 4
	now := t.Tick()
	left := sim.Dusk - float64(now%clock.TicksPerDay)/hour
	stamina := float64(t.Player().Stamina) / float64(sim.FullStamina)
	needed := float64(f.Stamina) / float64(sim.FullStamina)
	rest := max(min(needed, 1)-stamina, 0) * hoursInBed
	march := float64(f.Arrival-now) / hour
	if needed <= 1 { // the bed spares the camp, which takes twice as long
		march -= 2 * rest
	}
	switch {
	case rest+march < left:
		return march + needed*hoursInBed/2 + rest/2, rest > 0
	case march < day:
		return left + march, true
	}
	return left + 2*march, left < day-2
}
