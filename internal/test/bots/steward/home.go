package steward

import (
	"slices"

	"tickmarch/sim"
)

const (
	rationsInSack = 32
	looseTribute  = 520 // the most sacks that can be raised without the great granary
)

// want is some units that home could use.
type want struct {
	good    sim.Good
	units   float64
	daily   float64 // more, for each day that the tour takes
	most    float64 // of both together
	worth   float64 // of each
	reserve float64 // of coin, that they must leave
	before  float64

	left float64 // on the tour that is being weighed
}

// needs is what home asks of a tour.
type needs struct {
	wants     []want
	since     float64
	fedUntil  float64
	sacksADay float64
	deadline  float64 // by which a tour must be over
	callsHome float64 // the harm of each day that passes before it gets there
}

// renew readies the wants for a tour that ends at a time. Each of grain counts the dearer ones before it.
func (n *needs) renew(end float64) {
	sacks := 0.0
	for i := range n.wants {
		w := &n.wants[i]
		w.left = max(min(w.units+w.daily*(end-n.since), w.most), 0)
		if w.good == sim.Grain {
			w.left = max(w.left-sacks, 0)
			sacks += w.left
		}
	}
}

// capital is the coin that the steward keeps to trade with.
func (s *steward) capital() float64 {
	return min(1500+70*float64(s.Campaign().Capacity), 300*max(yearEnd-6-s.now(), 0))
}

func (s *steward) needs() needs {
	store := s.Home()
	n := needs{
		since: s.now(), fedUntil: float64(int(s.now()) + 1 + store.Days),
		sacksADay: float64(store.Ration) / rationsInSack, deadline: yearEnd,
	}
	if host, coming := s.host(); coming && host.Arrives != 0 {
		n.deadline = days(host.Arrives) - 0.2
	}
	s.wantGrain(&n)
	add := func(load sim.Load, times, reserve, before float64) {
		for g := sim.Grain + 1; g < sim.GoodCount; g++ {
			if units := float64(load[g]); units > 0 {
				worth := times*float64(g.Row().Price) + 120
				n.wants = append(n.wants, want{
					good: g, units: units, most: units, worth: worth, reserve: reserve, before: before,
				})
			}
		}
	}
	for _, c := range s.openCrises() {
		if !c.goods.Empty() {
			add(c.goods, c.saves/float64(c.goods.Worth()), 1000, c.due)
		}
	}
	for _, r := range s.AppendRequests(nil) {
		if s.grants(r) {
			add(r.Need.Goods, 1, s.capital()/2, days(r.Before))
		}
	}
	spare := s.coin() + float64(s.Campaign().Goods.Worth())*0.7 + s.rate - s.capital()
	for _, w := range s.wishes() {
		if spare > 0 {
			add(w.Next.Goods, 1.6, s.capital()/2, w.lastStart)
		}
		if w.Next.Goods.Empty() && w.Due == 0 && s.coin() > float64(w.Next.Coin)+s.capital()/2 {
			n.callsHome = 400
		}
		spare -= float64(w.Next.Goods.Worth()+w.Next.Coin) / 2
	}
	return n
}

// wantGrain lists the sacks that keep home alive, the tribute's, and those that are worth laying in, in that order.
func (s *steward) wantGrain(n *needs) {
	const harvested = 74 // the day by which grain is cheap again
	c, store := s.Campaign(), s.Home()
	lacking, stored := float64(store.LackingSacks), float64(c.GranarySacks)
	add := func(units, daily, most, worth, reserve float64) {
		n.wants = append(n.wants, want{sim.Grain, units, daily, most, worth, reserve, yearEnd, 0})
	}
	until := func(fed float64) float64 { return (fed - n.fedUntil) * n.sacksADay }
	cover := 9.0
	if s.now() > winter-8 {
		cover = 13
	}
	add(until(s.now()+cover), n.sacksADay, lacking, 480, 0)
	dry := float64(s.AppendWorks(nil)[sim.Granary].Built.DrySacks) - stored
	switch tribute := s.tributeSacks(); {
	case s.now() < harvested-8:
		add(until(harvested), 0, float64(store.Room), 185, s.capital())
	case tribute > 0:
		needed := tribute + (yearEnd-s.now()-3)*n.sacksADay - stored - float64(store.CropSacks)
		room := dry + 20
		if s.now() > n.deadline-9 {
			room = float64(store.Room + c.Capacity)
		}
		add(room, n.sacksADay, needed-tribute/2, 380, s.capital()/2)
		add(room, n.sacksADay, needed, 300, s.capital()/2)
	default:
		add(dry+10-float64(store.CropSacks)/3, n.sacksADay, lacking, 220, s.capital())
	}
	if s.now() > yearEnd-10 {
		dry = float64(store.Room)
	}
	if surplus := s.surplus(); s.now() > harvested && surplus > 0 { // Grain scores more than the coin that buys it.
		add(dry, n.sacksADay, lacking+surplus/150, 300, s.coin()-surplus)
	}
}

// wish is the next level of a work that the steward means to build.
type wish struct {
	sim.WorkInfo
	lastStart float64
}

// begun is the highest level of a work that is finished or under way.
func begun(w sim.WorkInfo) int {
	if w.Due != 0 {
		return w.Level + 1
	}
	return w.Level
}

// wishes lists them, the most pressing first.
func (s *steward) wishes() (list []wish) {
	works := s.AppendWorks(nil)
	add := func(kind sim.WorkKind, level int, from, before float64) {
		w := works[kind]
		lastStart := before - float64(w.Next.Days)
		if begun(w)+1 == level && !w.Useless.Refused() && s.now() >= from && max(s.now(), days(w.Due)) < lastStart {
			list = append(list, wish{w, lastStart})
		}
	}
	add(sim.Fields, 1, 12, autumn)
	add(sim.Fields, 2, 12, autumn)
	add(sim.Granary, 1, 44, winter+8)
	if s.tributeSacks() > looseTribute {
		add(sim.Granary, 2, 44, s.hostDay()-4)
	} else if s.surplus() > 28000 { // The grain that it keeps scores more than the coin.
		add(sim.Granary, 2, winter+4, yearEnd-6)
	}
	for _, d := range s.defencesWanted() {
		add(d.kind, d.level, d.from, s.hostDay())
	}
	return list
}

// grants reports whether a request's reward is worth its goods.
func (s *steward) grants(r sim.RequestInfo) bool {
	worth := float64(r.Reward.People) * s.personWorth()
	if r.Reward.Recruit != sim.NoBody && s.Campaign().Hirelings < s.companyWanted()+1 {
		worth += 1200
	}
	if r.Reward.RebatePercent > 0 && (r.Reward.Work == sim.Granary || len(s.defencesWanted()) > 0) {
		worth += 100 * float64(r.Reward.RebatePercent)
	}
	return worth > float64(r.Need.Goods.Worth())
}

// keepHome does all that can be done there.
func (s *steward) keepHome() {
	if s.cell() != s.chart.places[home].cell {
		return
	}
	for _, c := range s.openCrises() {
		if !c.goods.Empty() && s.Campaign().Goods.Covers(c.goods) && s.try(sim.Consider, c.id) {
			s.attend()
		}
	}
	for i, r := range slices.Backward(s.AppendRequests(nil)) {
		if s.grants(r) {
			s.try(sim.Grant, i)
		}
	}
	for _, w := range s.wishes() {
		s.try(sim.Deliver, int(w.Kind))
		reserve := s.capital() / 2
		if w.lastStart-s.now() < awayDays {
			reserve = 800
		}
		if s.coin() >= float64(w.Next.Coin)+reserve {
			s.try(sim.Build, int(w.Kind))
		}
	}
	s.try(sim.Give, s.sacksToGive())
}

// sacksToGive leaves in the cart what home has no use for yet, or would only lose to the damp.
func (s *steward) sacksToGive() int {
	n, wanted := s.needs(), 0.0
	n.renew(s.now() + 2)
	for _, w := range n.wants {
		if w.good == sim.Grain {
			wanted += w.left
		}
	}
	return min(s.Campaign().Sacks, s.Home().Room, int(wanted))
}
