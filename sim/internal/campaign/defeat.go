package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Senseless reports whether the player has yet to wake from a defeat.
func (c *common) Senseless() bool { return c.now() < c.WakesAt }

// MortalUntil is when the player will have got over the last defeat.
func (c *common) MortalUntil() clock.Tick { return c.WakesAt + design.MortalDays*clock.TicksPerDay }

// Mortal reports whether another defeat would be death.
func (c *common) Mortal() bool { return c.WakesAt != 0 && c.now() < c.MortalUntil() }

func (b *Banditry) defeatPrice() decision.Stake {
	stake := b.share(design.RobbersShare, design.DefeatShare)
	stake.Days = design.SenselessDays
	return stake
}

// Felled follows the step on which the player's health ran out below. It reports whether that is a defeat short of
// death, which only a fight with bandits or the host can be. The caller then takes the player up.
func (c *Campaign) Felled() (lives bool) {
	b := &c.Banditry
	switch {
	case c.Mortal():
		return false
	case c.Below.Siege.Begun:
		c.fallAtWalls()
	case b.Fight.Foe == Nobody:
		return false
	default:
		haunt := b.foesHaunt()
		c.Hiring.watchField()
		b.closeFight()
		b.lose(journal.Defeated, haunt, b.defeatPrice())
		c.Hiring.scatter()
	}
	c.Player.Health = travel.Point
	c.Player.Pos = c.nearestShelter().Centre()
	c.Cart.Hunger = 0
	c.WakesAt = c.now().AfterMinutes(design.SenselessDays * clock.MinutesPerDay)
	return true
}

// nearestShelter is the nearest settlement that can be reached on foot, or else home.
func (c *common) nearestShelter() land.Cell {
	nearest, least := c.Land.CapitalCell(), land.Side
	for _, s := range c.Land.Settlements {
		if apart := land.Apart(s.Cell, c.Cell); apart < least && c.Land.Connected(s.Cell, c.Cell) {
			nearest, least = s.Cell, apart
		}
	}
	return nearest
}
