package steward

import "tickmarch/sim"

// Way is an answer to the warlord.
type Way uint8

// The ways.
const (
	Thin  Way = iota // clears the sworn lairs, and meets what is left with at most two levels of walls and militia
	Fight            // builds walls and a militia
	Pay              // lays up the tribute
	Adapt            // takes the way that seems cheapest, and at the gates any answer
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
	if !s.chart.places[len(s.chart.places)-1].lair() && (s.adapts || s.way == Thin) {
		s.chart = newChart(s.chart.Atlas, s.swornLairs())
	}
	if s.adapts && s.now() < lastChoice {
		s.pickWay(host)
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
	{sim.Militia, 3, 80}, {sim.Walls, 3, 0},
}

// defencesFor returns as many as it takes to be all but sure of beating the host that a way leaves, and their odds.
func (s *steward) defencesFor(way Way, host sim.WarlordInfo) (wanted []defence, odds int) {
	const sure = 95
	men, allowed := host.Expected, defences
	if way == Thin && s.now() < s.hostDay()-12 {
		men -= s.menToScatter()
	}
	if way == Thin && !s.adapts {
		allowed = defences[:4]
	}
	walls, militia := 0, 0
	for i, d := range allowed {
		if d.kind == sim.Walls {
			walls = d.level
		} else {
			militia = d.level
		}
		odds = sim.HostOdds(s.MatchWith(walls, militia), men)
		if odds >= sure {
			return allowed[:i+1], odds
		}
	}
	return allowed, odds
}

func (s *steward) defencesWanted() (wanted []defence) {
	if host, coming := s.host(); coming && s.way != Pay {
		wanted, _ = s.defencesFor(s.way, host)
	}
	return wanted
}

// toBuild is what some defences still cost.
func (s *steward) toBuild(wanted []defence) (cost float64) {
	works := s.AppendWorks(nil)
	for _, d := range wanted {
		if level := d.kind.Row().Levels[d.level]; d.level > begun(works[d.kind]) {
			cost += float64(level.Coin + level.Goods.Worth())
		}
	}
	return cost
}

// surplus is the coin that neither the trade nor the answer to the host needs.
func (s *steward) surplus() float64 {
	left := s.coin() - s.capital() - s.toBuild(s.defencesWanted())
	if host, coming := s.host(); coming && s.way == Pay {
		left -= float64(host.CoinPerSack) * float64(host.Tribute.Sacks-host.Tribute.Granary+host.Tribute.Lacking)
	}
	return left
}
