package sim

import (
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/design"
)

// Outfit is what the player brings to a staged fight.
type Outfit struct {
	Stamina      Points
	Guard, Sword bool
}

// AtLair returns a campaign whose player has just gone below in the middle of a lair with so many keepers.
func AtLair(haunt, keepers int, o Outfit) *World {
	w := newWorld(sharedMap(), 0)
	w.play(campaign.New)
	c := w.campaign
	haunt %= len(c.Lairs)
	c.Lairs[haunt].Sacks = int32(keepers-design.LairKeepers) * design.SacksPerKeeper
	c.Player.Pos = c.Land.Haunts[haunt].Lair.Centre()
	w.Step()
	c.Player.Stamina = o.Stamina
	if o.Guard {
		c.Cart.Owned[GuardGear] = 1
	}
	if o.Sword {
		c.Cart.Owned[SwordGear] = 1
	}
	if err := w.Apply(enter); err != nil {
		panic(err)
	}
	return w
}
