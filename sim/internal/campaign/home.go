package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
)

// doDaysWork does one settlement's share of a day. The lairs are spread over the settlements,
// and the meals and the wages of the road go with home's share.
func (c *Campaign) doDaysWork(settlement int) {
	if settlement == c.blighted() {
		c.feedHome()
	}
	if settlement == int(c.Land.Capital) {
		c.keepPlayer()
		c.chart()
		c.setConditions()
	}
	c.Trade.Counter(settlement).Work(&c.Treasury)
	for haunt := settlement; haunt < len(c.Lairs); haunt += len(c.Trade.Markets) {
		c.bookGoods(c.Lairs[haunt].Work(&c.Treasury))
	}
}

// GranaryDays is how many more days home will be fed in full.
func (c *Campaign) GranaryDays() int { return int(c.Home().Grain / c.Home().People) }

// MealsToSpring is how many more times home has to be fed.
func (c *Campaign) MealsToSpring() int {
	next := c.NextMeal()
	if next >= Spring {
		return 0
	}
	return int((Spring-1)/clock.TicksPerDay-next/clock.TicksPerDay) + 1
}

func (c *Campaign) feedHome() {
	home := c.Home()
	unfed := max(home.People-home.Grain, 0)
	home.Grain = max(home.Grain-home.People, 0)
	dead := min((unfed+design.UnfedPerDeath-1)/design.UnfedPerDeath, home.People-realm.MinPeople)
	home.People -= dead
	switch {
	case c.Verdict.Outcome == Lost:
	case dead > 0:
		c.noteAbout(c.Land.Capital, journal.TownStarved, int(dead), 0)
	case c.GranaryDays() <= design.WarningDays:
		c.noteAbout(c.Land.Capital, journal.GranaryLow, c.GranaryDays(), 0)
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
	} else if days := c.Meals() + 1; days <= design.FoodWarningDays {
		c.note(journal.FoodLow, days, 0)
	}
	if wages := c.Company.Wages(); wages > c.Cart.Coin {
		c.note(journal.WagesLow, 0, wages)
	}
}

// A Campaign is the ledger of its own traveller.

func (c *Campaign) openedSack(job jobs.Job, share design.Coin) {
	c.Trade.Markets[job.From].Purse += share
	c.noteAbout(job.To, journal.OpenedSack, 1, share)
}

func (c *Campaign) paidWage(wage design.Coin) { c.Treasury += wage }

func (c *Campaign) deserted(index int, who company.Hireling, why journal.Kind) {
	c.Hiring.left(index, who, why)
}

// Portions is how many rations the cart holds, loose or in sacks.
func (c *Campaign) Portions() int { return c.traveller.portions() }

// Meals is how many days the cart will feed the player, while the company eats too.
func (c *Campaign) Meals() int {
	hirelings := int(c.Company.Size)
	return (c.Portions() + hirelings) / (hirelings + 1)
}

func (c *Campaign) chart() {
	if c.Verdict.Outcome == Open {
		home := c.Home()
		c.Journal.Chart(journal.Day{People: home.People, Granary: home.Grain / design.RationsInSack, Coin: c.Cart.Coin})
	}
}
