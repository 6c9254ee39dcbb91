package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/works"
)

// granary holds the rules of home's store. It is a copy of the town, so that forecasts run the same rules as the day.
type granary struct {
	realm.Town
	works  *works.Sites
	coming []incidents.Coming
}

func (c *common) granary() granary { return granary{*c.Home(), &c.Works, c.coming} }

// foresee brings the known sequels of the day before a meal. It is for forecasts, which have no dawn to bring them.
func (g *granary) foresee(meal clock.Tick) {
	for _, sequel := range g.coming {
		if sequel.At < meal && meal <= sequel.At+clock.TicksPerDay {
			effect := sequel.Outcome(g.works).Effect()
			strikeHome(&g.Town, &effect)
		}
	}
}

// granaryDay is what one day's work did. Grain is in rations.
type granaryDay struct {
	reaped, eaten, lacked, spoiled int32

	dead      int32
	unloaded  int32 // sacks that the town took from the cart
	bread     int32 // rations that the player bought, for want of grain
	breadCost design.Coin
}

// ration is what the town eats in a day. The militia eat more from the day that their drill begins.
func (g *granary) ration() int32 {
	return g.People + int32(g.works.Begun(works.Militia).Rations())
}

// pass is the work of the day on an instant. If the player is at home, k is their cart and diners counts them
// with the company. Otherwise k is nil.
func (g *granary) pass(now clock.Tick, k *cart.Cart, diners int) (day granaryDay) {
	blighted := now < Spring // after which the realm farms and feeds the town
	if blighted && now.Season() == clock.Autumn {
		day.reaped = g.Crop / int32(clock.DaysPerSeason-now.DayOfSeason()+1)
		g.Crop -= day.reaped
		g.Store(day.reaped)
	}
	if k != nil && blighted {
		day.unloaded = min(sacksFor(g.ration()-g.Grain), spareSacks(k, now))
		k.Goods[goods.Grain] -= day.unloaded
		g.Store(day.unloaded * design.RationsInSack)
	}
	if k != nil {
		g.board(k, int32(diners), &day)
	}
	if blighted {
		g.feed(&day)
		day.spoiled = g.spoilage(now)
		g.Grain -= day.spoiled
	}
	return day
}

// sacksFor is how many hold so many rations.
func sacksFor(rations int32) int32 {
	return (max(rations, 0) + design.RationsInSack - 1) / design.RationsInSack
}

// spareSacks leaves the player those that they need until spring, as far as their coin would not buy them bread.
func spareSacks(k *cart.Cart, now clock.Tick) int32 {
	meals := design.Coin(clock.DaysPerYear - now/clock.TicksPerDay)
	unbought := int32(max(meals-k.Coin/design.BreadPrice, 0))
	return max(k.Goods[goods.Grain]-sacksFor(unbought-k.Rations), 0)
}

// board makes up the day's rations for a cart that has too few. It takes what the town can spare today, then buys
// bread, and only for want of coin takes a townsman's ration.
func (g *granary) board(k *cart.Cart, diners int32, day *granaryDay) {
	lacking := max(diners-k.Rations-k.Goods[goods.Grain]*design.RationsInSack, 0)
	spare := min(lacking, max(g.Grain-g.People, 0))
	day.bread = int32(min(design.Coin(lacking-spare), k.Coin/design.BreadPrice))
	day.breadCost = k.Pay(design.Coin(day.bread) * design.BreadPrice)
	served := min(lacking-day.bread, g.Grain)
	g.Grain -= served
	k.Rations += served + day.bread
}

// feed cuts the militia's extra before anybody goes without.
func (g *granary) feed(day *granaryDay) {
	unfed := max(g.People-g.Grain, 0)
	day.eaten = min(g.ration(), g.Grain)
	day.lacked = g.ration() - day.eaten
	day.dead = min((unfed+design.UnfedPerDeath-1)/design.UnfedPerDeath, g.People-realm.MinPeople)
	g.Grain -= day.eaten
	g.People -= day.dead
}

// spoilage is the rations that the damp takes of the present store, on the day of an instant.
func (g *granary) spoilage(now clock.Tick) int32 {
	level := g.works.BuiltAt(works.Granary, now)
	if now.Season() < design.DampSeason || !level.Damp() {
		return 0
	}
	return max(g.Grain-int32(level.DrySacks*design.RationsInSack), 0) / design.DampShare
}

// DampBegins is the instant from which grain spoils, unless it is kept dry.
func DampBegins() clock.Tick { return startOf(design.DampSeason) }

// Provisions is how home's store would fare until spring, with nothing brought to it.
type Provisions struct {
	Days         int // for which home will be fed in full
	LackingSacks int // to feed all its people until spring
	SpoilSacks   int // that the damp will take
}

// Provisions counts the militia, the harvest, the damp, and what events and crises are known to bring.
func (c *common) Provisions() Provisions { return c.ProvisionsWith(0) }

// ProvisionsWith is Provisions once so many more sacks have been given.
func (c *common) ProvisionsWith(sacks int) (p Provisions) {
	g := c.granary()
	g.Store(int32(sacks) * design.RationsInSack)
	var lacked, spoiled int32
	for at := c.NextMeal(); at < Spring; at += clock.TicksPerDay {
		g.foresee(at)
		day := g.pass(at, nil, 0)
		g.People += day.dead
		lacked += day.lacked
		spoiled += day.spoiled
		if lacked == 0 {
			p.Days++
		}
	}
	if lacked == 0 {
		p.Days += int(g.Grain / g.ration())
	}
	p.LackingSacks, p.SpoilSacks = int(sacksFor(lacked)), int(sacksFor(spoiled))
	return p
}

func (c *common) granarySacks() int { return int(c.Home().Grain) / design.RationsInSack }

// GranaryDays is how many more days home will be fed in full.
func (c *common) GranaryDays() int { return c.Provisions().Days }

// HomeRation is what the town eats in a day, in rations.
func (c *common) HomeRation() int {
	g := c.granary()
	return int(g.ration())
}

// GranaryRoom is how many more sacks the granary takes.
func (c *common) GranaryRoom() int {
	return max(c.Works.Built(works.Granary).MostSacks-int(sacksFor(c.Home().Grain)), 0)
}
