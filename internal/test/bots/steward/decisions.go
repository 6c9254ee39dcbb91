package steward

import (
	"math"
	"slices"

	"tickmarch/sim"
)

// crisis is one that the steward has put off.
type crisis struct {
	id    int
	due   float64
	goods sim.Load // for the best answer, if that takes any
	saves float64  // what those are worth, against the next best
}

func (s *steward) openCrises() (open []crisis) {
	for _, in := range s.AppendIncidents(nil) {
		if c, found := s.crises[in.ID]; found && in.Open {
			open = append(open, c)
		}
	}
	return open
}

func (s *steward) decide() {
	d, _ := s.Decision()
	choice := 0
	switch {
	case d.Kind == sim.Encounter:
		choice = s.meetBand(&d)
	case d.Kind == sim.HostDecision:
		choice = s.meetHost(&d)
	case s.resigned:
	case d.Kind == sim.CrisisDecision:
		choice = s.meetCrisis(&d)
	default:
		choice, _ = s.bestOption(&d, func(o sim.Option) bool { return !o.Refusal.Refused() })
	}
	if !s.try(sim.Choose, choice) {
		s.try(sim.Choose, 0)
	}
}

func option(d *sim.DecisionInfo, word string) (index int, allowed bool) {
	index = slices.IndexFunc(d.Options(), func(o sim.Option) bool { return o.Word == word })
	return index, index >= 0 && !d.List[index].Refusal.Refused()
}

func (s *steward) meetBand(d *sim.DecisionInfo) (choice int) {
	if send, allowed := option(d, sim.SendWord); allowed && d.List[send].Odds >= 97 {
		return send
	}
	word := sim.PayWord
	if s.strength() >= float64(d.Sides[1].Fighters())-0.5 {
		word = sim.FightWord
	}
	choice, _ = option(d, word)
	return choice
}

// meetHost fights, if that is the steward's only way. One who meant to pay and cannot takes the best that is left.
func (s *steward) meetHost(d *sim.DecisionInfo) (choice int) {
	if s.adapts || s.resigned || s.way == Pay {
		return MeetHost(d, s.Campaign())
	}
	choice, _ = option(d, sim.SendWord)
	return choice
}

// MeetHost picks the answer at the gates that is likeliest to keep the town. A battle is left to the captains,
// so the odds are the stated ones.
func MeetHost(d *sim.DecisionInfo, c sim.CampaignInfo) (choice int) {
	const sure, hopeless = 90, 25
	send, _ := option(d, sim.SendWord)
	odds := d.List[send].Odds
	if pay, allowed := option(d, sim.PayWord); allowed && odds < sure {
		left := c.GranarySacks + c.Sacks - d.List[pay].Price.Goods.Total()
		if odds < 2*hopeless || left >= c.People/8 {
			return pay
		}
	}
	yield, _ := option(d, sim.YieldWord)
	if odds < hopeless && c.People-d.List[yield].Price.People >= c.PeopleToWin {
		return yield
	}
	return send
}

// meetCrisis puts one off while the goods for a better answer can still be fetched, or while coin is short.
func (s *steward) meetCrisis(d *sim.DecisionInfo) (choice int) {
	choice, worth := s.bestOption(d, func(o sim.Option) bool { return !o.Refusal.Refused() })
	ideal, idealWorth := s.bestOption(d, func(sim.Option) bool { return true })
	c := crisis{id: d.Incident.ID, due: days(d.List[0].Later.At), goods: d.List[ideal].Price.Goods}
	c.saves = idealWorth - worth + float64(c.goods.Worth())
	s.crises[c.id] = c
	if lastDay := c.due-s.now() < 1.1; !lastDay && (choice != ideal || d.List[choice].Price.Coin > 0) {
		return 0
	}
	return choice
}

func (s *steward) bestOption(d *sim.DecisionInfo, allowed func(sim.Option) bool) (best int, most float64) {
	most = math.Inf(-1)
	for i, o := range d.Options() {
		odds := float64(o.Later.Odds) / 100
		worth := s.worth(sim.Effect{Price: o.Price, Gain: o.Gain}, s.dearness(o.Price.Coin))
		worth += odds*s.worth(o.Later.Then, 1) + (1-odds)*s.worth(o.Later.Else, 1)
		if allowed(o) && worth > most {
			best, most = i, worth
		}
	}
	return best, most
}

// dearness is what a coin in hand is worth after a payment, since one who is short of them cannot trade.
func (s *steward) dearness(paid sim.Coin) float64 {
	if s.coin()-float64(paid) < s.capital()/2 {
		return 2
	}
	return 1
}

// worth is that of an effect in coin.
func (s *steward) worth(e sim.Effect, dearness float64) float64 {
	const (
		sack        = 150
		markDay     = 100
		lastingMark = 2500
		defenderMen = 2.5
	)
	c := s.Campaign()
	stake := func(k sim.Stake) float64 {
		sacks := k.Granary + c.GranarySacks*k.GranaryPercent/100
		worth := float64(k.Coin)*dearness + float64(k.Goods.Worth()) + sack*float64(sacks)
		worth += s.personWorth()*float64(k.People) + s.manWorth()*float64(k.Host+3*k.Delay)
		worth += 5*float64(k.Stamina/sim.Point) + markDay*float64(k.Mark.Days)
		if k.Mark != (sim.Mark{}) && k.Mark.Days == 0 {
			worth += lastingMark * (1 - s.now()/yearEnd)
		}
		if s.way != Pay {
			worth += s.manWorth() * defenderMen * float64(k.Defenders)
		}
		if k.Hireling.Kind != sim.NoBody && c.Hirelings < s.companyWanted() {
			worth += 1200
		}
		return worth
	}
	return stake(e.Gain) - stake(e.Price)
}

// personWorth rises as home comes near to having too few.
func (s *steward) personWorth() float64 {
	c := s.Campaign()
	return 8000 / float64(max(c.People-c.PeopleToWin-16, 4))
}
