package sim

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/travel"
)

// OrderInfo is the order that the player is under. It is zero if there is none.
type OrderInfo struct {
	Travelling bool       // by inns
	WaitsUntil clock.Tick // or 0
}

// StandingOrder describes the order that Travel or Wait gave.
func (r *Reader) StandingOrder() OrderInfo {
	o := &r.state().Campaign.Order
	return OrderInfo{o.Inns, o.Until}
}

// NextDawn is when the markets next open.
func (r *Reader) NextDawn() clock.Tick { return design.NextDawn(r.Tick()) }

// WaitUntil is the command to wait for an instant. One that has passed, or is over a year off, is refused.
func (r *Reader) WaitUntil(at clock.Tick) Command {
	return Command{Op: Wait, X: int32(min(max(at, r.Tick())-r.Tick(), clock.TicksPerYear+1))}
}

// ForecastTravel is [Reader.Forecast] for the order Travel.
func (r *Reader) ForecastTravel(route []Cell, moreSacks int) Forecast {
	return r.forecastEnd(route, moreSacks, campaign.Travel())
}

// AppendTravelForecasts is [Reader.AppendForecasts] for the order Travel, on a route from [Map.Route].
func (r *Reader) AppendTravelForecasts(stages []Forecast, route []Cell) []Forecast {
	f := r.forecaster(travel.Way{Cells: route}, 0, campaign.Camp{}, campaign.Travel())
	return f.appendStages(stages)
}

// ForecastWait says how things would stand after the order to wait until an instant. It is zero if that is refused.
func (r *Reader) ForecastWait(until clock.Tick) Forecast {
	if r.Check(r.WaitUntil(until)).Refused() {
		return Forecast{}
	}
	f := r.forecaster(travel.Way{}, 0, campaign.Camp{}, campaign.WaitUntil(until))
	for p := &f.projection; p.Now < until && p.Vitals.Health > 0; {
		p.Advance()
	}
	return f.stage(r.Player().Pos.Cell())
}

// Marching reports whether the player has a route, and is not in camp.
func (r *Reader) Marching() bool {
	s := r.state()
	return len(s.Player.Route) > 0 && !s.Campaign.Camp.Pitched
}
