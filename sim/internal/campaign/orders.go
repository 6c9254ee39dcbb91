package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
)

// Order is what the player does without being asked again. The zero value is none.
type Order struct {
	Inns  bool       // The march stops at an inn when it would not reach the next by dusk.
	Until clock.Tick // The player waits here until then, with rooms.
	// Due is set while the inn here has yet to be considered: once in each cell of a march, and each hour of a wait.
	Due bool
}

// Travel is the order to sleep at inns on the way.
func Travel() Order { return Order{Inns: true, Due: true} }

// WaitUntil is the order to stay.
func WaitUntil(until clock.Tick) Order { return Order{Until: until, Due: true} }

func (o *Order) describe(c *codec.Codec) {
	codec.Bool(c, &o.Inns)
	codec.Int(c, &o.Until)
	codec.Bool(c, &o.Due)
}

func (o *Order) stands() bool { return o.Inns || o.Until != 0 }

// follow is told what a tick has brought.
func (o *Order) follow(newCell, newHour bool) {
	o.Due = o.Due || o.Inns && newCell || o.Until != 0 && newHour
}

// callsAtInn ends an order that is over, and reports whether this is the moment to consider the inn underfoot.
// On a march that is in the middle of the settlement.
func (o *Order) callsAtInn(m *land.Map, now clock.Tick, here land.Cell, way travel.Way) bool {
	if o.Inns && len(way.Cells) == 0 || !o.Inns && now >= o.Until {
		*o = Order{}
	}
	if !o.Due || !m.Terrain[here].Settled() {
		return false
	}
	if o.Inns {
		if next, _ := way.Next(); next == here {
			return false
		}
	}
	o.Due = false
	return true
}

// UnderOrder reports whether the player travels by inns, or waits.
func (c *Campaign) UnderOrder() bool { return c.March.Order.stands() }

// betweenInns reports whether an order has nothing to decide, as on most ticks of a journey.
func (c *Campaign) betweenInns() bool {
	return c.March.Order.Inns && c.here < 0 && len(*c.Route) > 0 && c.Player.Health > 0
}

// CheckWait is the check of Wait.
func (m *March) CheckWait(ticks int) refusal.Reason {
	if ticks <= 0 || ticks > clock.TicksPerYear {
		return refusal.Because("a wait ends in the future, and within %d days", clock.DaysPerYear)
	}
	return refusal.None
}

// Wait gives up any march, and stays for so many ticks.
func (m *March) Wait(ticks int) {
	*m.Route = (*m.Route)[:0]
	*m.Order = WaitUntil(m.now() + clock.Tick(ticks))
}

// obey does what the order asks at this moment. A projection decides that, so a forecast cannot differ from it.
func (c *Campaign) obey() {
	order, way := c.March.Order, travel.Way{Cells: *c.Route, LastFirst: true}
	if c.Player.Health == 0 {
		*order = Order{}
	}
	if !order.callsAtInn(c.Land, c.now(), c.Cell, way) {
		return
	}
	p := c.Project(way, *c.March.Camp, *order)
	stay := p.planStay()
	if stay.room {
		c.Trade.Lodge()
	}
	if stay.rations > 0 {
		c.Trade.Markets[c.here].Purse += c.Cart.Pay(stay.breadCost())
		c.Cart.Rations += stay.rations
		c.Baked += stay.rations
		c.note(journal.Provisioned, int(stay.rations), stay.breadCost())
	}
	if stay.until != 0 {
		*c.March.Camp = Camp{Pitched: true, Until: stay.until}
	}
}

// stay is what an order does at an inn.
type stay struct {
	until   clock.Tick // for which the march stops, or 0
	byDay   bool       // The march goes on before the night.
	room    bool
	tooPoor bool // for a room that was wanted
	rations int32
}

func (s stay) breadCost() design.Coin { return design.BreadPrice * design.Coin(s.rations) }

// obey is Campaign.obey for the copy.
func (p *Projection) obey() {
	if p.Vitals.Health == 0 || !p.order.callsAtInn(p.land, p.Now, p.Vitals.Pos.Cell(), p.Way) {
		return
	}
	stay := p.planStay()
	p.TooPoor = p.TooPoor || stay.tooPoor
	if stay.room {
		p.Bill += p.Cart.Pay(design.InnPrice)
		p.lodgedUntil = design.NextDawn(p.Now)
	}
	p.Bill += p.Cart.Pay(stay.breadCost())
	p.Cart.Rations += stay.rations
	if stay.until != 0 {
		p.camp = Camp{Pitched: true, Until: stay.until}
	}
	switch {
	case stay.byDay:
		p.Rests++
	case stay.until != 0 || stay.room:
		p.Nights++
	}
}

// planStay changes nothing. A room comes before bread, since thieves take more than a day's hunger does.
func (p *Projection) planStay() (s stay) {
	home := p.Vitals.Pos.Cell() == p.land.CapitalCell()
	spendsNight := !design.Daylight(p.Now) || p.order.Until >= duskOf(p.Now)
	if p.order.Inns {
		fed := p.fed()
		s.until, s.byDay = fed.planHalt()
		spendsNight = s.until != 0 && !s.byDay
	}
	coin := p.Cart.Coin
	if (s.byDay || spendsNight && !home) && p.Now >= p.lodgedUntil {
		s.room = coin >= design.InnPrice
		s.tooPoor = !s.room
	}
	if s.room {
		coin -= design.InnPrice
	}
	if s.tooPoor {
		s.until = 0
	}
	if p.order.Inns || !home { // Whoever waits at home eats there.
		s.rations = p.breadToBuy(coin - p.Company.Wages())
	}
	return s
}

// breadToBuy counts the player's own sacks as food, and not a job's.
func (p *Projection) breadToBuy(coin design.Coin) int32 {
	mouths := 1 + int32(p.Company.Size)
	needed := mouths * int32(design.BreadDays+p.cellsToShelter()/design.CellsPerMeal)
	if p.Cart.Goods[goods.Grain]*design.RationsInSack+p.Cart.Rations >= needed {
		return 0
	}
	wanted := min(needed+mouths*design.SpareBreadDays, mouths*design.MostRations) - p.Cart.Rations
	return int32(max(min(design.Coin(wanted), coin/design.BreadPrice), 0))
}
