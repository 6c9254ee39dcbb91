package jobs

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/travel"
)

// Clerk makes one settlement's offers. Its dice follow from the place and the day, so coming back rolls nothing anew.
type Clerk struct {
	Land  *land.Map
	Towns []realm.Town
	Roads roads.Net
	Here  uint16
	Now   clock.Tick
	Pace  travel.Time // that the season allows
}

func (c *Clerk) dice(kind Kind) fixed.Random {
	return fixed.Random(fixed.Hash(c.Land.Seed+32+uint64(kind), uint32(c.Here), uint32(c.Now.Day())))
}

// hungrier compares days of store.
func (c *Clerk) hungrier(a, b uint16) bool {
	return int64(c.Towns[a].Grain)*int64(c.Towns[b].People) < int64(c.Towns[b].Grain)*int64(c.Towns[a].People)
}

// hungriest looks so many roads away, and never at the blighted capital, which cannot pay. It may find none.
func (c *Clerk) hungriest(from uint16, hops int) (best roads.Road, found bool) {
	consider := func(r roads.Road) {
		better := !found || c.hungrier(r.To, best.To) || r.To == best.To && r.Cells < best.Cells
		if better && r.To != c.Here && r.To != c.Land.Capital {
			best, found = r, true
		}
	}
	for _, road := range c.Roads[from] {
		consider(road)
		if hops == 1 {
			continue
		}
		if further, ok := c.hungriest(road.To, hops-1); ok {
			consider(roads.Road{To: further.To, Cells: road.Cells + further.Cells})
		}
	}
	return best, found
}

// Haul offers sacks for the hungriest settlement nearby, if it is worse off. Price is that of a sack there.
func (c *Clerk) Haul(stock int, price func(settlement uint16) design.Coin) Job {
	dice := c.dice(Haul)
	road, found := c.hungriest(c.Here, dice.Between(1, 2))
	sacks := dice.Between(design.FewestHauled, design.MostHauled)
	if !found || !c.hungrier(road.To, c.Here) || sacks > stock || c.Here == c.Land.Capital {
		return Job{}
	}
	pay := price(road.To) * design.Coin(sacks) * design.HaulPercent / 100
	return c.timed(Job{Kind: Haul, Sacks: int32(sacks), Pay: pay}, road, &dice)
}

// Escort offers a caravan that lodges here, bound for the hungriest neighbour.
func (c *Clerk) Escort(caravan int) Job {
	dice := c.dice(Escort)
	road, found := c.hungriest(c.Here, 1)
	if !found {
		return Job{}
	}
	return c.timed(Job{Kind: Escort, Party: uint32(caravan), Pay: design.EscortPay}, road, &dice)
}

// Clear offers a bounty on a lair.
func (c *Clerk) Clear(haunt int) Job {
	due := c.dueAfter(design.LairHours * 60)
	return Job{Kind: Clear, From: c.Here, To: uint16(haunt), Pay: design.LairPay, Before: due}
}

// Letter offers the capital's job, which takes no room in the cart.
func (c *Clerk) Letter(to roads.Road) Job {
	due := c.dueAfter(design.LetterHours*60 + travel.RoadMinutes(to.Cells))
	return Job{Kind: Letter, From: c.Here, To: to.To, Pay: design.LetterPay, Before: due}
}

// timed gives a job its road, its deadline, and the pay for both.
func (c *Clerk) timed(j Job, road roads.Road, dice *fixed.Random) Job {
	const slackest = design.MostSlack - design.LeastSlack
	slack := dice.Between(0, slackest)
	j.From = c.Here
	j.To = road.To
	j.Pay += design.JobPay + design.PayPerCell*design.Coin(road.Cells)
	j.Pay += j.Pay * design.Coin(slackest-slack) / slackest
	j.Before = c.dueAfter(travel.RoadMinutes(road.Cells) * (design.LeastSlack + slack) / 100)
	return j
}

// dueAfter allows as much longer than some minutes as the season's pace is slower.
func (c *Clerk) dueAfter(minutes int) clock.Tick {
	return WholeHourAfter(c.Now, minutes*int(travel.Tick)/int(c.Pace))
}

// WholeHourAfter is the first that comes more than some minutes after an instant.
func WholeHourAfter(from clock.Tick, minutes int) clock.Tick {
	due := from.AfterMinutes(uint64(minutes))
	return due.AfterMinutes(uint64(60 - due.Minute()))
}
