package sim

import (
	"math"
	"slices"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Leg is a cell of the player's route, and what it takes to get there from where they are.
type Leg struct {
	Cell    Cell
	Arrival clock.Tick // in a sandbox if they never had to stop; in a campaign with the camps
	Stamina int64      // in the units of Points, which a long route would overflow
}

// Forecast is what a march would take.
type Forecast struct {
	Leg       // its last
	Camps int // on the way, in a campaign
}

// forecaster walks a copy of the player.
type forecaster struct {
	Forecast
	world  *Reader
	walker travel.Walker
	way    travel.Way // still to go
	burden travel.Burden
	start  clock.Tick
	time   travel.Time // since then
}

// forecasterOf sets out now on a route from Map.Route.
func (r *Reader) forecasterOf(route []Cell) forecaster {
	return forecaster{
		world: r, walker: r.state().Player.Walker, way: travel.Way{Cells: route},
		burden: r.rules.Gait().Burden, start: r.Tick(),
	}
}

// forecaster goes on with the present march.
func (r *Reader) forecaster() forecaster {
	f := r.forecasterOf(r.state().Player.Route)
	f.way.LastFirst = true
	if r.rules.Gait().Camped {
		f.waitOutCamp()
	}
	return f
}

func (f *forecaster) arrived() bool { return len(f.way.Cells) == 0 }

func (f *forecaster) now() clock.Tick {
	return f.start + clock.Tick((f.time+travel.Tick-1)/travel.Tick)
}

// marchOn goes to the way's next cell.
func (f *forecaster) marchOn() {
	cell, rest := f.way.Next()
	const plenty = travel.Time(math.MaxInt32)
	if f.world.campaign == nil {
		f.walker.Stamina = FullStamina
	}
	before := *f
	stop := f.march(cell, plenty)
	if stop == travel.Spent { // a long stride does not tell on which tick
		*f = before
		f.marchTickByTick(cell)
	}
	f.way = rest
	f.Cell = cell
	f.Arrival = f.now()
}

func (f *forecaster) march(cell Cell, time travel.Time) travel.Stop {
	before := f.walker.Stamina
	left, stop := f.walker.Toward(f.world.Map().land, cell, time, f.burden)
	f.time += (time - left) * travel.Tick / f.world.rules.PaceAt(f.now())
	f.Stamina += int64(before - f.walker.Stamina)
	return stop
}

func (f *forecaster) marchTickByTick(cell Cell) {
	for f.walker.Pos != cell.Centre() {
		stop := f.march(cell, f.world.rules.PaceAt(f.now()))
		if stop == travel.Blocked {
			return
		}
		if stop == travel.Spent && f.walker.Pos != cell.Centre() {
			f.camp()
		}
	}
}

func (f *forecaster) camp() {
	f.Camps++
	ticks := travel.ShortCamp(f.world.Map().land, f.walker.Pos, f.way, f.burden)
	if ticks == 0 {
		ticks = travel.TicksToFill(0, FullStamina)
	}
	travel.Recover(&f.walker.Stamina, FullStamina, int32(ticks))
	f.start = f.now() + ticks
	f.time = 0
}

// waitOutCamp begins the march when the present camp will end.
func (f *forecaster) waitOutCamp() {
	p := &f.world.state().Player
	rested := max(
		travel.TicksToFill(p.Health, FullHealth),
		travel.TicksToFill(p.Mana, FullMana),
		travel.TicksToFill(p.Stamina, FullStamina),
	)
	recovery := max(f.world.rules.Gait().Recovery, 1)
	wait := (rested + clock.Tick(recovery) - 1) / clock.Tick(recovery)
	if until := f.world.state().Campaign.Camp.Until; until > f.start {
		wait = min(until-f.start, clock.TicksPerDay)
	}
	travel.Recover(&f.walker.Stamina, FullStamina, int32(min(wait*clock.Tick(recovery), rested)))
	f.start += wait
}

// Forecast says what a route from [Map.Route] would take, if the player set out now with so many more sacks.
func (r *Reader) Forecast(route []Cell, moreSacks int) Forecast {
	if slices.ContainsFunc(route, land.OffMap) {
		return Forecast{}
	}
	f := r.forecasterOf(route)
	if c := r.campaign; c != nil {
		load := min(max(int(c.Cart.Sacks+c.Cart.Consigned)+min(moreSacks, math.MaxUint8), 0), math.MaxUint8)
		f.burden = travel.BurdenOf(c.Cart.Skill(), uint8(load))
	}
	for !f.arrived() {
		f.marchOn()
	}
	return f.Forecast
}

// AppendForecasts appends what it takes to reach each cell of a route from [Map.Route].
// A nil route means the one that is being marched.
func (r *Reader) AppendForecasts(stages []Forecast, route []Cell) []Forecast {
	if slices.ContainsFunc(route, land.OffMap) {
		return stages
	}
	f := r.forecasterOf(route)
	if route == nil {
		f = r.forecaster()
	}
	for !f.arrived() {
		f.marchOn()
		stages = append(stages, f.Forecast)
	}
	return stages
}
