package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// planHalt returns when a march by inns leaves the inn underfoot, or 0 if it goes straight on.
// It halts by day if a rest in a room saves it the night.
func (p *Projection) planHalt() (until clock.Tick, byDay bool) {
	dusk, dawn := duskOf(p.Now), design.NextDawn(p.Now)
	if !design.Daylight(p.Now) {
		return dawn, false
	}
	if p.reachesShelterBy(dusk, p.camp) {
		return 0, false
	}
	if until, helps := p.planRest(); helps {
		return until, true
	}
	if p.Now.Hour() >= design.LatestStart || p.reachesShelterBy(duskOf(dawn), Camp{Pitched: true, Until: dawn}) {
		return dawn, false
	}
	return 0, false
}

// fed is a copy of the player who has eaten, if they are hungry and the order will buy them bread here.
func (p *Projection) fed() Projection {
	fed := *p
	if p.Cart.Hunger > 0 {
		coin := p.Cart.Coin
		if p.Now >= p.lodgedUntil && coin >= design.InnPrice { // A room may be wanted, and it comes before bread.
			coin -= design.InnPrice
		}
		fed.Cart.Rations += p.breadToBuy(coin - p.Company.Wages())
		fed.traveller().eat(noLedger{})
	}
	return fed
}

// planRest returns when a room would have given the stamina for the way to the next shelter.
// That helps if the player can pay, and would then get there by dusk.
func (p *Projection) planRest() (until clock.Tick, helps bool) {
	if p.Now >= p.lodgedUntil && p.Cart.Coin < design.InnPrice {
		return 0, false
	}
	ticks := travel.RestBefore(p.land, p.Vitals.Walker, p.Way.First(p.cellsToShelter()), p.Cart.Burden())
	if p.Cart.Hunger > 0 {
		ticks *= design.HungrySlowness
	}
	until = p.Now + 1 + ticks/design.InnRecovery // The division rounds down.
	lodged := *p
	lodged.lodgedUntil = design.NextDawn(p.Now)
	return until, ticks > 0 && lodged.reachesShelterBy(duskOf(p.Now), Camp{Pitched: true, Until: until})
}

// duskOf is that of an instant's day.
func duskOf(now clock.Tick) clock.Tick {
	const dusk = design.Dusk * clock.TicksPerDay / 24
	return now - now%clock.TicksPerDay + dusk
}

// cellsToShelter counts those up to the next settlement on the way, or else to its end.
func (p *Projection) cellsToShelter() (cells int) {
	for way := p.Way; len(way.Cells) > 0; {
		var next land.Cell
		next, way = way.Next()
		cells++
		if p.land.Terrain[next].Settled() {
			break
		}
	}
	return cells
}

// reachesShelterBy sends a copy ahead, with no order, which first waits out a camp.
func (p *Projection) reachesShelterBy(dusk clock.Tick, camp Camp) bool {
	scout, beyond := *p, len(p.Way.Cells)-p.cellsToShelter()
	scout.order, scout.camp = Order{}, camp
	for len(scout.Way.Cells) > beyond && scout.Now < dusk && scout.Vitals.Health > 0 {
		scout.Advance()
	}
	return len(scout.Way.Cells) <= beyond && scout.Now < dusk
}
