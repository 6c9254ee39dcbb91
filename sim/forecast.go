package sim

import (
	"math"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/travel"
)

// Forecast is what it takes to march to a cell, if no bandit or thief interferes.
type Forecast struct {
	Cell    Cell
	Arrival clock.Tick // in a campaign with the camps; in a sandbox if the player never had to stop
	Stamina int64      // in the units of Points, which a long route would overflow
	Camps   int
	Hungry  bool // by then
	Starved bool // The player never gets there, and Arrival is when they die.

	// The rest is a campaign's.
	Nights    int  // for which an order stops at an inn, or at home
	Rests     int  // that an order takes in a room by day
	Bill      Coin // of the order's rooms and bread
	TooPoor   bool // for a room that the order wants
	Coin      Coin // left by then
	Meals     int  // likewise, in days
	Deserters int  // who leave on the way, unpaid or unfed
}

// StopsIndoors reports whether the order would stop indoors, for a night or a rest.
func (f Forecast) StopsIndoors() bool { return f.Nights > 0 || f.Rests > 0 }

// NeedsInn reports whether the order would stop indoors, or is too poor to.
func (f Forecast) NeedsInn() bool { return f.StopsIndoors() || f.TooPoor }

// forecaster goes along a way cell by cell.
type forecaster struct {
	world *Reader
	way   travel.Way // still to be forecast

	projection campaign.Projection // in a campaign
	hirelings  uint8               // at its start
	walker     travel.Walker       // in a sandbox
	time       travel.Time
	stamina    int64
}

func (r *Reader) forecaster(way travel.Way, moreSacks int, camp campaign.Camp, order campaign.Order) forecaster {
	f := forecaster{world: r, way: way, walker: r.state().Player.Walker}
	if r.campaign == nil {
		return f
	}
	f.projection = r.campaign.Project(way, camp, order)
	cart := &f.projection.Cart
	cart.Goods[Grain] += int32(min(max(moreSacks, -int(cart.Goods[Grain])), math.MaxUint8-cart.Carried()))
	if r.oldRules { // The guard of those rules ate nothing.
		f.projection.Company.Size = 0
	}
	f.hirelings = f.projection.Company.Size
	if order.Due {
		f.projection.Begin()
	}
	return f
}

func (f *forecaster) next() Forecast {
	cell, rest := f.way.Next()
	f.way = rest
	if f.world.campaign == nil {
		return f.walkTo(cell)
	}
	p := &f.projection
	for len(p.Way.Cells) > len(rest.Cells) && p.Vitals.Health > 0 {
		p.Advance()
	}
	return f.stage(cell)
}

func (f *forecaster) stage(cell Cell) Forecast {
	p := &f.projection
	return Forecast{
		Cell: cell, Arrival: p.Now, Stamina: p.Stamina, Camps: p.Camps,
		Hungry: p.Cart.Hunger > 0, Starved: p.Vitals.Health == 0,
		Nights: p.Nights, Rests: p.Rests, Bill: p.Bill, TooPoor: p.TooPoor, Coin: p.Cart.Coin, Meals: p.Meals(),
		Deserters: int(f.hirelings - p.Company.Size),
	}
}

func (f *forecaster) walkTo(cell Cell) Forecast {
	const plenty = travel.Time(math.MaxInt32)
	f.walker.Stamina = FullStamina
	left, _ := f.walker.Toward(f.world.Map().land, cell, plenty, travel.Unburdened)
	f.time += plenty - left
	f.stamina += int64(FullStamina - f.walker.Stamina)
	ticks := clock.Tick((f.time + travel.Tick - 1) / travel.Tick)
	return Forecast{Cell: cell, Arrival: f.world.Tick() + ticks, Stamina: f.stamina}
}

// Forecast says what a route from [Map.Route] would take, if the player set out now with so many more sacks.
func (r *Reader) Forecast(route []Cell, moreSacks int) Forecast {
	return r.forecastEnd(route, moreSacks, campaign.Order{})
}

func (r *Reader) forecastEnd(route []Cell, moreSacks int, order campaign.Order) (end Forecast) {
	f := r.forecaster(travel.Way{Cells: route}, moreSacks, campaign.Camp{}, order)
	for range route {
		end = f.next()
	}
	return end
}

// AppendForecasts appends what it takes to reach each cell of a route from [Map.Route].
// A nil route means the one that is being marched, with its camp and its order.
func (r *Reader) AppendForecasts(stages []Forecast, route []Cell) []Forecast {
	if s := r.state(); route == nil {
		f := r.forecaster(s.Player.way(), 0, s.Campaign.Camp, s.Campaign.Order)
		return f.appendStages(stages)
	}
	f := r.forecaster(travel.Way{Cells: route}, 0, campaign.Camp{}, campaign.Order{})
	return f.appendStages(stages)
}

func (f *forecaster) appendStages(stages []Forecast) []Forecast {
	for range f.way.Cells {
		stage := f.next()
		if stage.Hungry && f.world.oldRules {
			break
		}
		stages = append(stages, stage)
	}
	return stages
}
