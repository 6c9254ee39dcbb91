package campaign

import (
	"cmp"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/warlord"
)

// Outcome is what a step of an incident costs and wins.
func (c *common) Outcome(step incidents.Step) decision.Outcome { return c.outcome(step.Outcome()) }

// outcome leaves the host and the defence out of a game that has no warlord.
func (c *common) outcome(o *incidents.Outcome) decision.Outcome {
	fit := func(s decision.Stake) decision.Stake {
		if c.War.Stage == warlord.Absent {
			s.Host, s.Defenders = 0, 0
			s.Delay = 0
		}
		return s
	}
	return decision.Outcome{Price: fit(o.Price), Gain: fit(o.Gain)}
}

// checkOutcome refuses one that the player cannot pay for, or has no room for.
func (c *common) checkOutcome(o decision.Outcome) refusal.Reason {
	price, stored := o.Price, int(c.Home().Grain/design.RationsInSack)
	switch {
	case price.Stamina > 0 && c.Player.Stamina <= price.Stamina:
		return refusal.Because("you are too tired: that takes more than %d stamina", int64(price.Stamina/travel.Point))
	case price.Granary > stored:
		return refusal.Because("that takes %d sacks, and the granary has %d", int64(price.Granary), int64(stored))
	case price.People > 0 && int(c.Home().People)-price.People < design.PeopleToWin:
		return refusal.Because("home cannot spare another soul")
	case o.Gain.Hireling != below.Fighter{} && c.Company.Full():
		return refusal.Because("a company has at most %d", design.MostHirelings)
	}
	return cmp.Or(c.checkCoin(price.Coin), c.checkGoods(price.Goods))
}

// undergo carries an outcome out, apart from its marks, which follow from the records.
func (c *common) undergo(o decision.Outcome) {
	price, gain := o.Price, o.Gain
	c.owe(price.Coin)
	c.Cart.Coin += gain.Coin
	c.Treasury -= gain.Coin
	c.spendGoods(price.Goods)
	c.gainGoods(gain.Goods)
	c.Player.Stamina -= price.Stamina
	if recruit := gain.Hireling; recruit != (below.Fighter{}) {
		c.Company.Add(company.New(c.Company.Guard(uint64(c.now())).Name, recruit.Kind, int(recruit.Level)))
	}

	stored := int(c.Home().Grain / design.RationsInSack)
	lost := min(price.Granary+stored*price.GranaryPercent/100, stored) - gain.Granary
	c.Home().Store(int32(-lost * design.RationsInSack))
	c.bookGoods(goods.Of(goods.Grain, lost))
	c.losePeople(price.People - gain.People)
	for i := 0; price.HarvestPercent > 0 && i < len(c.Realm.Towns); i++ {
		crop := &c.Realm.Towns[i].Crop
		*crop -= int32(int64(*crop) * int64(price.HarvestPercent) / 100)
	}

	c.ChangeHost(warlord.Joined, price.Host)
	c.ChangeHost(warlord.Deserted, -gain.Host)
	c.Rally(gain.Defenders - price.Defenders)
	if gain.Delay > 0 {
		c.DelayHost(gain.Delay)
	}
}
