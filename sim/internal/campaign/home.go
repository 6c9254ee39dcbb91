package campaign

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/travel"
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
	fed := c.Cart.Eat()
	if fed {
		return
	}
	c.Cart.Hunger = min(c.Cart.Hunger, 254) + 1
	if c.Cart.Hunger >= design.WoundingDay {
		c.Player.Health = max(c.Player.Health-design.HungerDamage*travel.Point, 0)
	}
	c.note(journal.Hungered, int(c.Cart.Hunger), 0)
}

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
