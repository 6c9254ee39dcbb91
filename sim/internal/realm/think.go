package realm

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// think costs the same however many parties there are: it searches nothing.
func (r *Realm) think(id int, p *Party) {
	from := p.Pos
	switch {
	case p.Camping:
		p.Camping = p.Stamina < travel.FullStamina
	case p.Errand == Travelling:
		r.followRoad(id, p)
	case p.Errand == Lurking:
		r.lurk(id, p)
	case p.Errand == Fighting:
	case timed[p.Errand]:
		if p.stayIsOver(r.now) {
			r.endStay(p)
		}
	case p.Errand == Hunting:
		r.hunt(p)
	case p.Errand == Chasing:
		r.chase(id, p)
	case p.Errand == Following:
		r.follow(p)
	default:
		r.crossCountry(p)
	}
	if p.Pos == from {
		p.Glide = [2]int16{}
		travel.Recover(&p.Stamina, travel.FullStamina, ThinkTicks)
		return
	}
	r.moved(id, p, from)
}

func (r *Realm) moved(id int, p *Party, from land.Pos) {
	way := from.To(p.Pos)
	p.Glide = [2]int16{int16(way.X / (1 << glideShift)), int16(way.Y / (1 << glideShift))}
	if p.Errand == Mustering {
		p.Glide = [2]int16{}
	}
	if p.Errand == Travelling && land.Square(from.Cell()) != land.Square(p.Pos.Cell()) {
		r.passBy(id, p)
	}
}

// march reports whether the party arrived, and with how much time to spare.
func (r *Realm) march(p *Party, goal land.Cell, time travel.Time) (travel.Time, bool) {
	time, stop := p.Toward(r.land, goal, time, p.burden())
	switch stop {
	case travel.Spent:
		p.Camping = true
	case travel.Blocked: // no generated map leads a party into water, but a loaded one might
		r.muster(p)
	}
	return time, stop == travel.Arrived
}

func (r *Realm) followRoad(id int, p *Party) {
	time := r.thinkTime
	for {
		left, arrived := r.march(p, r.land.Waypoints[p.Waypoint].Cell(), time)
		if !arrived {
			return
		}
		if r.atRoadsEnd(p) {
			r.unload(p)
			r.hooks.Lodged(id, r.land.Waypoints[p.Waypoint].Destination())
			return
		}
		time = left
		p.Waypoint++
	}
}

// unload ends a journey at its road's end.
func (r *Realm) unload(p *Party) {
	r.Towns[r.land.Waypoints[p.Waypoint].Destination()].Store(int32(p.Sacks) * sack)
	p.Sacks = 0
	p.stay(Staying, r.now, r.Random.Between(60, 360))
}

func (r *Realm) atRoadsEnd(p *Party) bool {
	w := r.land.Waypoints[p.Waypoint]
	return w.Cell() == r.land.Settlements[w.Destination()].Cell
}

func (r *Realm) home(p *Party) land.Cell {
	if p.Kind == Bandits {
		return r.land.Haunts[p.Home].Lair
	}
	return r.land.Settlements[p.Home].Cell
}

// crossCountry takes farmers and bandits between home and their place of work.
func (r *Realm) crossCountry(p *Party) {
	goal := r.home(p)
	next := Staying
	if p.Errand == Outbound {
		goal = land.Cell(p.Mark)
		next = Working
		if p.Kind == Bandits {
			goal = r.land.Haunts[p.Home].Ambush
			next = Lurking
		}
	}
	_, arrived := r.march(p, goal, r.thinkTime)
	if !arrived {
		return
	}
	minutes := r.Random.Between(240, 600)
	if p.Kind == Farmers && next == Staying {
		minutes = untilMorning(r.now) + r.Random.Below(180)
	}
	if p.Kind == Bandits && p.Sacks > 0 {
		r.hooks.Stashed(p)
	}
	p.Sacks = 0
	p.stay(next, r.now, minutes)
}

func untilMorning(now clock.Tick) int {
	return (5*60 - now.MinuteOfDay() + clock.MinutesPerDay) % clock.MinutesPerDay
}

func (r *Realm) endStay(p *Party) {
	switch {
	case p.Errand == Waylaid:
		p.Errand = Travelling
	case p.Errand == Looting:
		p.Errand = Homebound
	case p.Kind == Bandits:
		p.Errand = Outbound
	case p.Errand == Working:
		r.Towns[p.Home].tend()
		p.Errand = Homebound
	case p.Kind == Farmers && r.now.Season() == clock.Winter:
		p.stay(Staying, r.now, untilMorning(r.now)+r.Random.Between(1, 180))
	case p.Kind == Farmers:
		fields := r.land.Settlements[p.Home].Fields
		p.Errand = Outbound
		p.Mark = uint32(fields[r.Random.Below(len(fields))])
	case p.Errand == Mustering:
		r.setOut(p, p.Home)
	default:
		r.setOut(p, r.land.Waypoints[p.Waypoint].Destination())
	}
}

// setOut picks a road. A lord who is away rides home; a caravan loads what the town can spare.
func (r *Realm) setOut(p *Party, from uint16) {
	exits := r.land.Exits[from]
	p.Errand = Travelling
	p.Waypoint = exits[r.Random.Below(len(exits))]
	for _, exit := range exits {
		if p.Kind == Lord && r.land.Waypoints[exit].Destination() == p.Home {
			p.Waypoint = exit
		}
	}
	if p.Kind == Caravan {
		r.load(p, from)
	}
}

func (r *Realm) load(p *Party, from uint16) {
	to := r.land.Waypoints[p.Waypoint].Destination()
	p.Sacks = 0
	if int(from) != r.cordoned && int(to) != r.cordoned {
		p.Sacks = r.Towns[from].spareFor(&r.Towns[to], r.now)
	}
}

// muster puts a new party in the place of a lost one, at home.
func (r *Realm) muster(p *Party) {
	p.Pos = r.home(p).Centre()
	p.Stamina = travel.FullStamina
	p.Glide = [2]int16{}
	p.Camping = false
	p.Sacks = 0
	p.Strength = uint16(r.Random.Between(kinds[p.Kind].weakest, kinds[p.Kind].strongest))
	p.stay(Mustering, r.now, r.Random.Between(12*60, 36*60))
}
