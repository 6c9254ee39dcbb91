package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
)

// doDaysWork does one settlement's share of a day. The lairs are spread over the settlements,
// and the meals and the wages of the road go with home's share.
func (c *Campaign) doDaysWork(settlement int) {
	if settlement == int(c.Land.Capital) {
		c.workGranary()
		c.keepPlayer()
		c.chart()
		c.setConditions()
	}
	c.bookGoods(c.Trade.Counter(settlement).Work(&c.Treasury))
	for haunt := settlement; haunt < len(c.Lairs); haunt += len(c.Trade.Markets) {
		c.bookGoods(c.Lairs[haunt].Work(&c.Treasury))
	}
}

// MealsToSpring is how many more times home has to be fed.
func (c *Campaign) MealsToSpring() int {
	next := c.NextMeal()
	if next >= Spring {
		return 0
	}
	return int((Spring-1)/clock.TicksPerDay-next/clock.TicksPerDay) + 1
}

// workGranary feeds home, and the player too if they are there with nothing to eat.
func (c *Campaign) workGranary() {
	g := c.granary()
	var present *cart.Cart
	if c.AtHome() && c.Player.Health > 0 {
		present = &c.Cart
	}
	day := g.pass(c.now(), present, c.diners())
	*c.Home() = g.Town
	c.Treasury += day.breadCost
	c.Baked += day.bread
	if day.bread > 0 {
		c.note(journal.Provisioned, int(day.bread), day.breadCost)
	}
	if c.blighted() >= 0 && c.Verdict.Outcome != Lost {
		c.noteGranary(day)
	}
}

// diners counts those who eat from the cart today.
func (c *Campaign) diners() int {
	if c.Senseless() {
		return 0
	}
	return 1 + int(c.Company.Size)
}

func (c *Campaign) noteGranary(day granaryDay) {
	note := func(kind journal.Kind, count int32) { c.noteHome(kind, int(count), 0) }
	if day.reaped > 0 && c.now().DayOfSeason() == 1 {
		note(journal.Reaped, sacksFor(day.reaped+c.Home().Crop))
	}
	if day.spoiled >= design.RationsInSack && c.now().DayOfSeason()%design.DampNoteDays == 1 {
		note(journal.Damp, day.spoiled/design.RationsInSack)
	}
	switch days := c.GranaryDays(); {
	case day.dead > 0:
		note(journal.TownStarved, day.dead)
	case day.unloaded > 0:
		note(journal.Unloaded, day.unloaded)
	case days <= design.WarningDays && days < c.MealsToSpring():
		note(journal.GranaryLow, int32(days))
	}
}

// keepPlayer feeds the player and keeps the company. Whoever took a senseless player in does the feeding.
func (c *Campaign) keepPlayer() {
	if c.Player.Health == 0 || c.Senseless() {
		return
	}
	fed := c.traveller.dine(c)
	c.Hiring.heal()
	if !fed {
		c.note(journal.Hungered, int(c.Cart.Hunger), 0)
	} else if days := c.Meals() + 1; days <= design.FoodWarningDays && !c.AtHome() {
		c.note(journal.FoodLow, days, 0)
	}
	if wages := c.Company.Wages(); wages > c.Cart.Coin {
		c.note(journal.WagesLow, 0, wages)
	}
}

// A Campaign is the ledger of its own traveller.

func (c *Campaign) openedSack(job jobs.Job, share design.Coin) {
	c.Treasury += share
	c.noteAbout(job.To, journal.OpenedSack, 1, share)
}

func (c *Campaign) paidWage(wage design.Coin) { c.Treasury += wage }

func (c *Campaign) deserted(index int, who company.Hireling, why journal.Kind) {
	c.Hiring.left(index, who, why)
}

// Portions is how many rations the cart holds, loose or in sacks.
func (c *Campaign) Portions() int { return c.traveller.portions() }

// Meals is how many days the cart will feed the player, while the company eats too.
func (c *Campaign) Meals() int { return c.traveller.meals() }

func (c *Campaign) chart() {
	if c.Verdict.Outcome == Open {
		home := c.Home()
		c.Journal.Chart(journal.Day{People: home.People, Granary: home.Grain / design.RationsInSack, Coin: c.Cart.Coin})
	}
}
