package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
)

// doDaysWork does one settlement's share of a day. The lairs are spread over the settlements,
// and the player's meal and the guard's wage go with home's share.
func (c *Campaign) doDaysWork(settlement int) {
	if settlement == c.blighted() {
		c.feedHome()
	}
	if settlement == int(c.Land.Capital) {
		c.feedPlayer()
		c.payGuard()
		c.chart()
		c.setConditions()
	}
	c.Trade.Counter(settlement).Work(&c.Treasury)
	for haunt := settlement; haunt < len(c.Lairs); haunt += len(c.Trade.Markets) {
		c.Lairs[haunt].Work(&c.Treasury)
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

func (c *Campaign) feedPlayer() {
	if c.Player.Health == 0 {
		return
	}
	fed := c.eat()
	if !fed {
		c.traveller.goHungry()
		c.note(journal.Hungered, int(c.Cart.Hunger), 0)
	} else if days := c.traveller.meals() + 1; days <= design.FoodWarningDays {
		c.note(journal.FoodLow, days, 0)
	}
}

// eat takes a sack's share off the pay of a job whose sack it opens.
func (c *Campaign) eat() (fed bool) {
	job, fed := c.traveller.eat()
	if job != nil {
		share := job.Pay / design.Coin(job.Sacks+1)
		job.Pay -= share
		c.Trade.Markets[job.From].Purse += share
		c.noteAbout(job.To, journal.OpenedSack, 1, share)
	}
	return fed
}

// Meals is how many days the cart will feed the player.
func (c *Campaign) Meals() int { return c.traveller.meals() }

func (c *Campaign) payGuard() {
	switch {
	case !c.guarded():
	case c.Cart.Coin < design.GuardWage:
		c.Trade.Dismiss()
	default:
		c.Treasury += c.Cart.Pay(design.GuardWage)
	}
}

func (c *Campaign) chart() {
	if c.Verdict.Outcome == Open {
		home := c.Home()
		c.Journal.Chart(journal.Day{People: home.People, Granary: home.Grain / design.RationsInSack, Coin: c.Cart.Coin})
	}
}
