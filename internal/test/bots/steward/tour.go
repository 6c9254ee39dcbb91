package steward

import (
	"math"
	"slices"

	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	mostStops = 11
	tries     = 60 // changes to the tour that are weighed at each stop
	awayDays  = 8  // after which the steward wants to see home again
	autumn    = 2 * clock.DaysPerSeason
	winter    = 3 * clock.DaysPerSeason
	yearEnd   = clock.DaysPerYear
)

// plan is what a tour asks for at its first stop, and what all of it is worth.
type plan struct {
	buys    [sim.GoodCount]int // negative to sell
	accepts [sim.LetterJob + 1]bool
	leaves  float64
	gain    float64
	days    float64
	score   float64 // the gain, less the worth of the days and the harm of being late
}

// job is one that is held or offered.
type job struct {
	sim.JobInfo
	place   int
	offered bool
}

// planner weighs tours by what is known at one stop.
type planner struct {
	*chart
	needs
	here     int
	start    walker
	cart     sim.CampaignInfo
	markets  []market // by place
	raids    []raid   // by place
	jobs     []job
	rate     float64
	homesick float64 // when home should be seen again

	// These belong to the tour that is being weighed.
	stops       []stop
	lots        []shipment
	shortOfCoin bool
}

// plan improves the tour by random changes.
func (s *steward) plan(here int) *plan {
	p := s.newPlanner(here)
	tour := s.tour
	if len(tour) == 0 || p.legs[here][tour[0]] == (leg{}) {
		tour = p.appendWay(nil, here, home)
	}
	best := p.weigh(tour)
	effort := tries
	if len(tour) < 2 {
		effort *= 3
	}
	tried := [][]int{tour}
	for range effort {
		other := s.vary(here, tour)
		known := slices.ContainsFunc(tried, func(t []int) bool { return slices.Equal(t, other) })
		if known || len(other) >= mostStops {
			continue
		}
		tried = append(tried, other)
		if weighed := p.weigh(other); weighed.score > best.score {
			tour, best = other, weighed
		}
	}
	s.tour = tour
	if best.days > 1 {
		s.rate += (max(best.gain/best.days, 0) - s.rate) / 8
	}
	return &best
}

func (s *steward) newPlanner(here int) *planner {
	const thrift = 0.75 // Only a day that is worth less than so much of the usual is cut from a tour.
	p := &planner{
		chart: s.chart, needs: s.needs(), here: here, cart: s.Campaign(), raids: s.raids(),
		rate: s.rate * thrift, homesick: s.leftHome + awayDays,
	}
	if here == home {
		p.homesick = s.now() + awayDays
	}
	p.start = walker{s.now(), float64(s.Player().Stamina) / float64(sim.FullStamina)}
	for _, place := range p.places {
		p.markets = append(p.markets, s.recall(place.settlement))
	}
	held := s.AppendJobs(nil)
	for i, info := range s.AppendOffers(held) {
		at, found := p.placeAt(info.Goal)
		risky := info.Kind == sim.EscortJob && s.strength() < bandStrength
		if offered := i >= len(held); found && !(offered && risky) {
			p.jobs = append(p.jobs, job{info, at, offered})
		}
	}
	return p
}

// vary replaces a stretch of a tour with a way through some place near it.
func (s *steward) vary(here int, tour []int) []int {
	c, stops := s.chart, append([]int{here}, tour...)
	first := s.random.IntN(len(stops))
	last := min(first+s.random.IntN(4), len(stops)-1)
	from, to := stops[first], stops[last]
	via := s.random.IntN(len(c.places))
	for range s.random.IntN(6) {
		if other := s.random.IntN(len(c.places)); c.hours[from][other] < c.hours[from][via] {
			via = other
		}
	}
	if !c.joined(from, via) {
		via = from
	}
	varied := c.appendWay(c.appendWay(slices.Clone(tour[:first]), from, via), via, to)
	return append(varied, tour[last:]...)
}

// walker is the steward's estimate of a march.
type walker struct{ now, bars float64 }

func (w walker) hour() float64 { return 24 * (w.now - math.Floor(w.now)) }

func (w walker) atDawn() walker {
	const dawn = sim.Dawn / 24.0
	return walker{math.Floor(w.now-dawn+1e-6) + 1 + dawn, 1}
}

// march returns when the walker leaves one place, and how they reach the next.
func (p *planner) march(w walker, from, to int) (leaves float64, _ walker) {
	const (
		bedHours  = 4
		campHours = 8
		daylight  = sim.Dusk - sim.Dawn
	)
	l := p.legs[from][to]
	hours, bars := l.hours+0.1, l.bars*float64(p.cart.StaminaPercent+6)/100
	if w.now+0.5 >= winter {
		hours *= 2
	}
	if !p.places[from].lair() {
		wanted := min(bars, 1)
		if p.places[to].lair() {
			wanted = 1
		}
		rest := max(wanted-w.bars, 0) * bedHours
		whole := hours + max(bars-1, 0)*campHours
		if w.hour()+rest+whole > sim.Dusk && (whole < daylight || w.hour() > sim.Dawn+2) {
			w = w.atDawn()
		} else {
			w = walker{w.now + rest/24, max(w.bars, wanted)}
		}
	}
	hours += max(bars-w.bars, 0) * campHours
	return w.now, walker{w.now + hours/24, max(w.bars-bars, 0)}
}

// weigh plays a tour through in the mind.
func (p *planner) weigh(tour []int) (result plan) {
	result.leaves = p.schedule(tour)
	end := p.stops[len(p.stops)-1].at
	result.days = end - p.start.now
	if len(tour) == 0 {
		result.days = p.start.atDawn().now - p.start.now
	}
	result.gain = p.takeJobs(&result) + p.takeLairs()
	result.gain += p.loadCart(&result)
	result.score = result.gain - p.rate*result.days - p.lateness()
	if len(tour) == 0 {
		result.score -= p.rate * 4 // Any tour that can be made is better than standing still.
	}
	return result
}

func (p *planner) schedule(tour []int) (leaves float64) {
	p.stops = p.stops[:0]
	w, from := p.start, p.here
	p.addStop(from, w.now, w.now)
	for i, to := range tour {
		var left float64
		left, w = p.march(w, from, to)
		if i == 0 {
			leaves = left
		}
		arrives := w.now
		if !p.places[to].lair() && (w.hour() >= sim.Dusk || w.hour() < sim.Dawn) {
			w = w.atDawn()
		}
		p.addStop(to, arrives, w.now)
		from = to
	}
	return leaves
}

func (p *planner) takeJobs(result *plan) (gain float64) {
	const spare = 0.5 / 24
	for _, j := range p.jobs {
		at := slices.IndexFunc(p.stops[1:], func(s stop) bool { return s.place == j.place }) + 1
		inTime := at > 0 && p.stops[at].arrives+spare < days(j.Before) && p.stops[at].arrives < p.deadline
		fits := !j.offered || float64(j.Sacks) <= p.stops[0].room
		if j.Kind == sim.LairJob && p.raids[j.place].coin == 0 || !inTime || !fits {
			if !j.offered {
				gain -= float64(j.Forfeit)
			}
			continue
		}
		gain += float64(j.Pay)
		result.accepts[j.Kind] = result.accepts[j.Kind] || j.offered
		p.carry(at, len(p.stops), -float64(j.Sacks), -float64(j.Pay))
		if j.offered {
			p.carry(0, len(p.stops), float64(j.Sacks), 0)
		}
	}
	return gain
}

func (p *planner) takeLairs() (gain float64) {
	for i, s := range p.stops {
		again := slices.ContainsFunc(p.stops[:i], func(earlier stop) bool { return earlier.place == s.place })
		if p.places[s.place].lair() && !again {
			gain += p.raids[s.place].worth(s.at) * s.weight
		}
	}
	return gain
}

// lateness is the harm of coming home after the granary is empty, after the host, or after too long.
func (p *planner) lateness() (harm float64) {
	const (
		starvingDay = 9000
		missedDay   = 200_000
		homesickDay = 700
		spareDays   = 1.5
	)
	fedUntil, seen := p.fedUntil, false
	for _, s := range p.stops[1:] {
		if s.place != home {
			continue
		}
		if fedUntil < yearEnd {
			harm += starvingDay * max(s.arrives+spareDays-max(fedUntil, p.start.now), 0)
		}
		fedUntil += s.sacksGiven / p.sacksADay
		if !seen {
			harm += homesickDay*max(s.arrives-p.homesick, 0) + p.callsHome*(s.arrives-p.start.now)
		}
		seen = true
	}
	if late := p.stops[len(p.stops)-1].arrives - p.deadline; late > 0 && len(p.stops) > 1 {
		harm += missedDay * (late + 0.25)
	}
	return harm
}
