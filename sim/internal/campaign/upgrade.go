package campaign

import (
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// Upgraded gives a campaign of the first releases what it lacks, but no threat whose warning would have come by now.
func (c *Campaign) Upgraded() {
	c.Trade.Upgraded()
	for _, n := range c.Journal.AppendNotes(nil) {
		c.EverNoted.Add(n.Kind)
	}
	if c.Verdict.Outcome == Open {
		c.DrawWarlord()
		c.Incidents.Plan()
	}
	if c.War.Stage == warlord.Absent { // Home had these walls. Against a host they have to be earned.
		c.Works[works.Walls].Level = uint8(works.Walls.Top())
	}
	for site := &c.Works[works.Granary]; int(site.Level) < works.Granary.Top() && c.grainAtRisk(); {
		site.Level++
	}
	c.setConditions()
}

// grainAtRisk reports whether the damp has begun, or the granary would not keep its grain and the cart's.
func (c *Campaign) grainAtRisk() bool {
	carried := int(c.Cart.Goods[goods.Grain])
	return c.now() >= DampBegins() || c.ProvisionsWith(carried).SpoilSacks > 0 || c.GranaryRoom() <= carried
}
