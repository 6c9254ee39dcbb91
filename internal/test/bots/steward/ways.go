package steward

import "tickmarch/sim"

// Way is an answer to the warlord.
type Way uint8

// The ways.
const (
	Thin  Way = iota // clears the sworn lairs, and meets what is left with the defence that it calls for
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
		case host.Tribute.Sacks < host.Expected:
			s.way = Pay
		case host.Band*3 < host.Expected:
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
	}
	return 350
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

// defences are in the order of their worth for their cost. The militia is left until late, since it eats.
var defences = []defence{
	{sim.Walls, 1, 0}, {sim.Militia, 1, 56}, {sim.Walls, 2, 0}, {sim.Militia, 2, 70},
	{sim.Walls, 3, 0}, {sim.Militia, 3, 80},
}

// defencesWanted is as many as it takes to be all but sure of beating the host that the steward means to leave.
func (s *steward) defencesWanted() []defence {
	const sure, escapes = 98, 0.3
	host, coming := s.host()
	if !coming || s.way == Pay {
		return nil
	}
	men := host.Expected
	if s.way == Thin && s.now() < s.hostDay()-12 {
		men = host.Band + int(escapes*float64(men-host.Band))
	}
	walls, more := 0, -s.Home().Fighters
	for i, d := range defences {
		if d.kind == sim.Walls {
			walls = d.level
		} else {
			more = d.kind.Row().Levels[d.level].Fighters - s.Home().Fighters
		}
		if s.OddsWith(walls, more, men) >= sure {
			return defences[:i+1]
		}
	}
	return defences
}

// surplus is the coin that neither the trade nor the answer to the host needs.
func (s *steward) surplus() float64 {
	left := s.coin() - s.capital()
	works := s.AppendWorks(nil)
	for _, d := range s.defencesWanted() {
		if level := d.kind.Row().Levels[d.level]; d.level > begun(works[d.kind]) {
			left -= float64(level.Coin + level.Goods.Worth())
		}
	}
	if host, coming := s.host(); coming && s.way == Pay {
		left -= float64(host.CoinPerSack) * float64(host.Tribute.Sacks-host.Tribute.Granary+host.Tribute.Lacking)
	}
	return left
}
