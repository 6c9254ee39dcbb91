package steward

import (
	"slices"

	"tickmarch/sim"
)

// lastChoice is the day after which it is too late to take another way.
const lastChoice = 76

// pickWay changes the way only for one that is clearly cheaper.
func (s *steward) pickWay(host sim.WarlordInfo) {
	const loyalty = 0.85
	best, least := s.way, 0.0
	for way := range Adapt {
		cost := s.costOf(way, host)
		if way == s.way {
			cost *= loyalty
		}
		if way == 0 || cost < least {
			best, least = way, cost
		}
	}
	s.way = best
}

// costOf estimates a way in coin, from the host, the land round home and the crises that are known.
func (s *steward) costOf(way Way, host sim.WarlordInfo) float64 {
	const percentOfRisk = 2000
	if way == Pay {
		cost := float64(host.Tribute.Sacks) * s.sackCost()
		if host.Tribute.Sacks > looseTribute {
			cost += s.toBuild([]defence{{kind: sim.Granary, level: 2}})
		}
		return cost
	}
	wanted, odds := s.defencesFor(way, host)
	cost := s.toBuild(wanted) + percentOfRisk*float64(100-odds)
	if s.knowsOf("fever") {
		cost *= 1.1 // It strikes the barracks.
	}
	if way == Thin {
		cost += s.raidsCost()
	}
	return cost
}

// sackCost is that of bringing one home from the villages within a day or two.
func (s *steward) sackCost() float64 {
	const (
		usual    = 200
		haulHour = 3
		villages = 4
	)
	var hours []float64
	for at, p := range s.chart.places {
		if !p.lair() && s.chart.land.At(p.cell).Terrain == sim.Village {
			hours = append(hours, s.chart.hours[home][at])
		}
	}
	slices.Sort(hours)
	cost := float64(usual)
	for _, h := range hours[:min(len(hours), villages)] {
		cost += haulHour * min(h, 48) / villages
	}
	if s.knowsOf("frost") || s.knowsOf("rot") {
		cost *= 1.25
	}
	return cost
}

func (s *steward) knowsOf(crisis string) bool {
	return slices.ContainsFunc(s.AppendIncidents(nil), func(in sim.IncidentInfo) bool { return in.Word == crisis })
}

// raidsCost is the company's keep, and the hours of marching to each sworn lair and back.
func (s *steward) raidsCost() float64 {
	const company, marchHour = 26000, 120
	cost := float64(company)
	for _, cell := range s.swornLairs() {
		if at, found := s.chart.placeAt(cell); found {
			cost += marchHour * s.chart.hours[home][at]
		}
	}
	return cost
}

// menToScatter is those whom raids would keep from the host. A lair that was cleared early raises some more.
func (s *steward) menToScatter() (men int) {
	for _, l := range s.AppendLairs(nil) {
		if _, found := s.chart.placeAt(l.Cell); found && l.Sworn {
			men += l.Sends * 4 / 5
		}
	}
	return men
}
