package campaign

import (
	"cmp"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/warlord"
)

// checkOutcome refuses one that the player cannot pay for, or has no room for.
func (c *common) checkOutcome(o decision.Outcome) refusal.Reason {
	price, stored := o.Price, c.granarySacks()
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

	c.bookGoods(goods.Of(goods.Grain, strikeHome(c.Home(), &o)))
	for i := range c.Realm.Towns {
		if town := &c.Realm.Towns[i]; town != c.Home() {
			spoilCrop(town, price.HarvestPercent)
		}
	}
	c.setConditions()

	c.ChangeHost(warlord.Joined, price.Host)
	c.ChangeHost(warlord.Deserted, -gain.Host)
	c.Rally(gain.Defenders - price.Defenders)
	if gain.Delay > 0 {
		c.DelayHost(gain.Delay)
	}
}

// strikeHome is what an outcome does to home itself, which forecasts do to a copy.
func strikeHome(home *realm.Town, o *decision.Outcome) (lostSacks int) {
	price, gain := &o.Price, &o.Gain
	stored := int(home.Grain / design.RationsInSack)
	lostSacks = min(price.Granary+stored*price.GranaryPercent/100, stored) - gain.Granary
	home.Store(int32(-lostSacks * design.RationsInSack))
	home.People = max(home.People+int32(gain.People-price.People), realm.MinPeople)
	spoilCrop(home, price.HarvestPercent)
	return lostSacks
}

func spoilCrop(town *realm.Town, percent int) {
	town.Crop -= int32(int64(town.Crop) * int64(percent) / 100)
}
