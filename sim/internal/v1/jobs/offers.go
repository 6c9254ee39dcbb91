package jobs

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/realm"
)

// Road leads from a settlement to its neighbour.
type Road struct {
	To    uint16
	Cells int // its length, with a diagonal step as √2
}

// Roads lists, by settlement, the roads out of it.
func Roads(m *land.Map) [][]Road {
	roads := make([][]Road, len(m.Settlements))
	for _, road := range m.Roads {
		var length int64
		for i := 1; i < len(road.Cells); i++ {
			length += road.Cells[i-1].Centre().To(road.Cells[i].Centre()).Len()
		}
		cells := int(length / land.CellUnits)
		roads[road.From] = append(roads[road.From], Road{road.To, cells})
		roads[road.To] = append(roads[road.To], Road{road.From, cells})
	}
	return roads
}

// Clerk makes one settlement's offers. Its dice follow from the place and the day, so coming back rolls nothing anew.
type Clerk struct {
	Land  *land.Map
	Towns []realm.Town
	Roads [][]Road
	Here  uint16
	Now   clock.Tick
}

func (c *Clerk) dice(kind Kind) fixed.Random {
	return fixed.Random(fixed.Hash(c.Land.Seed+32+uint64(kind), uint32(c.Here), uint32(c.Now.Day())))
}

// hungrier compares days of store.
func (c *Clerk) hungrier(a, b uint16) bool {
	return int64(c.Towns[a].Grain)*int64(c.Towns[b].People) < int64(c.Towns[b].Grain)*int64(c.Towns[a].People)
}

// hungriest looks so many roads away, and never at the blighted capital, which cannot pay. It may find none.
func (c *Clerk) hungriest(from uint16, roads int) (best Road, found bool) {
	consider := func(r Road) {
		if r.To != c.Here && r.To != c.Land.Capital &&
			(!found || c.hungrier(r.To, best.To) || r.To == best.To && r.Cells < best.Cells) {
			best, found = r, true
		}
	}
	for _, road := range c.Roads[from] {
		consider(road)
		if roads == 1 {
			continue
		}
		if further, ok := c.hungriest(road.To, roads-1); ok {
			consider(Road{further.To, road.Cells + further.Cells})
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
	return Job{
		Kind: Clear, From: c.Here, To: uint16(haunt), Pay: design.LairPay,
		Before: c.wholeHourAfter(design.LairHours * 60),
	}
}

// timed gives a job its road, its deadline, and the pay for both.
func (c *Clerk) timed(j Job, road Road, dice *fixed.Random) Job {
	const slackest = design.MostSlack - design.LeastSlack
	slack := dice.Between(0, slackest)
	j.From = c.Here
	j.To = road.To
	j.Pay += design.JobPay + design.PayPerCell*design.Coin(road.Cells)
	j.Pay += j.Pay * design.Coin(slackest-slack) / slackest
	j.Before = c.wholeHourAfter(travel.RoadMinutes(road.Cells) * (design.LeastSlack + slack) / 100)
	return j
}

func (c *Clerk) wholeHourAfter(minutes int) clock.Tick {
	due := c.Now.AfterMinutes(uint64(minutes))
	return due.AfterMinutes(uint64(60 - due.Minute()))
}
