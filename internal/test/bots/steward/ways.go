package steward

import "tickmarch/sim"

// Way is an answer to the warlord.
type Way uint8

// The ways.
const (
	Thin  Way = iota // clears the sworn lairs, and meets what is left from behind a palisade
	Fight            // builds walls and a militia
	Pay              // lays up the tribute
	Adapt            // picks one of those by what it has been shown
)

// String names the way.
func (w Way) String() string { return [...]string{"thin", "fight", "pay", "adapt"}[w] }

// host describes the one that is known to be coming.
func (s *steward) host() (_ sim.WarlordInfo, coming bool) {
	host, known := s.Warlord()
	return host, known && host.Stage < sim.HostOver
}

// hostDay is the earliest that it could be, until it is known.
func (s *steward) hostDay() float64 {
	if host, _ := s.host(); host.Arrives != 0 {
		return days(host.Arrives)
	}
	return yearEnd - 16
}

func (s *steward) swornLairs() (cells []sim.Cell) {
	for _, l := range s.AppendLairs(nil) {
		if l.Sworn {
			cells = append(cells, l.Cell)
		}
	}
	return cells
}

// heedWarlord puts the sworn lairs on the chart, and picks a way, once word has come.
func (s *steward) heedWarlord() {
	host, coming := s.host()
	if !coming {
		return
	}
	if s.way == Adapt {
		switch {
		case host.Tribute.Sacks*10 < host.Expected*18:
			s.way = Pay
		case host.Band*4 < host.Expected:
			s.way = Thin
		default:
			s.way = Fight
		}
	}
	if s.thins() && !s.chart.places[len(s.chart.places)-1].lair() {
		s.chart = newChart(s.chart.Atlas, s.swornLairs())
	}
}

func (s *steward) thins() bool {
	_, coming := s.host()
	return coming && s.way == Thin
}

// manWorth is what the steward would give for the host to have one man fewer.
func (s *steward) manWorth() float64 {
	switch host, coming := s.host(); {
	case !coming:
		return 150
	case host.Expected < host.DaringMen-10:
		return 0
	case s.way == Fight:
		return 300
	}
	return 450
}

func (s *steward) tributeSacks() float64 {
	if host, coming := s.host(); coming && s.way == Pay {
		return float64(host.Tribute.Sacks)
	}
	return 0
}

// defence is a level of the walls or the militia, and the day from which it is wanted.
type defence struct {
	kind  sim.WorkKind
	level int
	from  float64
}

// defences leaves the militia until late, since it eats.
func (s *steward) defences() []defence {
	all := []defence{
		{sim.Walls, 1, 0}, {sim.Militia, 1, 56}, {sim.Walls, 2, 0}, {sim.Militia, 2, 70},
		{sim.Walls, 3, 0}, {sim.Militia, 3, 80},
	}
	switch _, coming := s.host(); {
	case !coming || s.way == Pay:
		return nil
	case s.way == Thin:
		return all[:2]
	}
	return all
}
