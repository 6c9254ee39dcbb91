package steward

import "tickmarch/sim"

// bandStrength is the strength with which the steward seeks no way round a band.
const bandStrength = 5

// strength counts the company and the player's own sword, in bandits of the season.
func (s *steward) strength() float64 {
	if s.Defeat().Mortal {
		return 0
	}
	strength := 3 + float64(s.Campaign().Gear[sim.SwordGear])
	strength *= float64(s.Player().Health) / float64(sim.FullHealth)
	for _, h := range s.AppendCompany(nil) {
		if h.DaysUntilFit == 0 {
			strength += (0.9 + 0.1*float64(h.Level)) * float64(h.Health) / float64(h.FullHealth)
		}
	}
	return strength
}

// companyWanted is one guard, who keeps bands away by day, unless there is fighting to do.
func (s *steward) companyWanted() int {
	_, coming := s.host()
	if coming && (s.thins() && s.now() > s.hostDay()-48 || s.way == Fight && s.now() > s.hostDay()-14) {
		return sim.MostHirelings
	}
	return 1
}

// equip buys gear, swords and bread, as the purse allows.
func (s *steward) equip() {
	market, found := s.Market()
	if !found {
		return
	}
	if price := float64(market.Gear[sim.MuleGear]); price > 0 && s.coin() > price+s.capital()*0.7 && s.now() < winter {
		s.try(sim.Acquire, int(sim.MuleGear))
	}
	if price := float64(market.Gear[sim.SwordGear]); price > 0 && s.thins() && s.coin() > price+s.capital()/2 {
		s.try(sim.Acquire, int(sim.SwordGear))
	}
	recruits := s.AppendRecruits(nil)
	for i := len(recruits) - 1; i >= 0; i-- { // The last is the best, and hiring one moves those after it.
		hired := s.Campaign().Hirelings
		reserve := min(1000+600*float64(hired), s.capital()/2)
		if hired < s.companyWanted() && s.coin() > float64(recruits[i].Price)+reserve {
			s.try(sim.Hire, i)
		}
	}
	if _, coming := s.host(); !coming && s.now() > winter && s.Campaign().Hirelings > 2 {
		s.try(sim.Dismiss, 0)
	}
	if c := s.Campaign(); c.Rations < 7*(1+c.Hirelings) && market.Settlement != s.chart.places[home].settlement {
		market, _ = s.Market()
		s.try(sim.Provision, market.MostRations)
	}
}

// raid is what clearing a lair would bring.
type raid struct {
	coin, men float64 // The men are counted in coin.
	from, due float64 // It has little use before from, since the lair fills again, and none after due.
}

func (r raid) worth(at float64) float64 {
	const rampDays = 8
	if at > r.due {
		return 0
	}
	return r.coin + r.men*min(max((at-r.from)/rampDays, 0.05), 1)
}

// raids has one for each place. It is zero where there is no lair that the company could take.
func (s *steward) raids() []raid {
	const (
		headBounty = 200
		chiefLoot  = 600
		chiefsMen  = 1
	)
	raids := make([]raid, len(s.chart.places))
	host, coming := s.host()
	if !coming || !s.thins() {
		return raids
	}
	lairs, sworn := s.AppendLairs(nil), float64(len(s.swornLairs()))
	for _, l := range lairs {
		if at, found := s.chart.placeAt(l.Cell); found && l.Keepers > 0 && float64(l.Keepers) <= s.strength()+1 {
			man := s.manWorth()
			loot := float64(l.Coin) + float64(headBounty*l.Keepers+chiefLoot+40*l.Sacks)
			raids[at] = raid{
				coin: loot + man*float64(min(chiefsMen, host.Band)),
				men:  man * float64(l.Sends), from: s.hostDay() - 20 - 1.5*sworn, due: s.hostDay(),
			}
		}
	}
	return raids
}

// raid clears the lair at a place, if there is one to be had.
func (s *steward) raid(at int) {
	if s.chart.places[at].lair() && s.raids()[at].coin > 0 && s.try(sim.Enter, 0) {
		s.fight()
	}
}
