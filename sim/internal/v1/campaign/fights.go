package campaign

import (
	"errors"

	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/jobs"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/realm"
)

// Foe is whom the player is fighting below. The values are stored in saves.
type Foe uint8

// The foes.
const (
	Nobody    Foe = iota
	Ambushers     // a band that caught the player
	Looters       // a band that the player caught at a caravan
	Keepers       // of a lair
	foeCount
)

// Fight is the one under way.
type Fight struct {
	Foe   Foe
	Haunt uint16 // of the Keepers
}

// Ambushed follows a band's catching the player.
func (c *Campaign) Ambushed() { c.Fight = Fight{Foe: Ambushers} }

// Entered follows the player's going below of their own will, which may be to pick a fight.
func (c *Campaign) Entered() {
	at, found := c.InPlight()
	if !found || land.Apart(at, c.Cell) > 1 || c.here >= 0 {
		c.wakeKeepers()
		return
	}
	band := &c.Realm.Parties[c.Plight.Bandits]
	band.Errand = realm.Fighting
	c.Fight = Fight{Foe: Looters}
	c.Below.SpringAmbush(int(c.Plight.Bandits), int(band.Strength))
}

// LairHere returns the haunt whose lair the player stands in.
func (c *Campaign) LairHere() (haunt int, found bool) {
	return c.haunt, c.haunt >= 0 && c.Land.Haunts[c.haunt].Lair == c.Cell
}

func (c *Campaign) wakeKeepers() {
	haunt, found := c.LairHere()
	if !found || c.Fight.Foe != Nobody || c.Lairs[haunt].Keepers(c.now()) == 0 {
		return
	}
	c.Fight = Fight{Keepers, uint16(haunt)}
	c.Below.Garrison(ground.Camp(c.Cell), c.Lairs[haunt].Keepers(c.now()))
}

// SteppedBelow follows each step in the subworld.
func (c *Campaign) SteppedBelow() {
	c.track()
	if c.Fight.Foe == Keepers && c.Below.Ambushers() == 0 && c.Player.Health > 0 {
		c.takeLair(int(c.Fight.Haunt))
	}
	c.judge()
}

// CameUp ends a fight with keepers, who are all back at their posts by the next.
func (c *Campaign) CameUp() { c.Fight = Fight{} }

func (c *Campaign) takeLair(haunt int) {
	c.Fight = Fight{}
	bounty := design.HeadBounty * design.Coin(c.Lairs[haunt].Keepers(c.now()))
	c.Treasury -= bounty
	c.Lairs[haunt].Stash(0, bounty)
	c.Lairs[haunt].Clear(c.now())
	if band, found := c.Realm.BandOf(haunt); found {
		c.Realm.Resolve(band, 0, c.now())
	}
	c.loot(haunt)
	for i := range c.Jobs {
		if j := &c.Jobs[i]; j.Kind == jobs.Clear && int(j.To) == haunt {
			c.finish(j)
		}
	}
}

// Loot takes what is left in a lair that was cleared.
func (c *Campaign) Loot() error {
	haunt, found := c.LairHere()
	if !found {
		return errors.New("there is no lair here")
	}
	switch lair := &c.Lairs[haunt]; {
	case lair.Keepers(c.now()) > 0:
		return errors.New("the lair is guarded: go below and clear it")
	case lair.Sacks == 0 && lair.Coin == 0:
		return errors.New("the lair is empty")
	case lair.Coin == 0 && c.Cart.Room() == 0:
		return c.fit(1)
	}
	c.loot(haunt)
	return nil
}

func (c *Campaign) loot(haunt int) {
	lair := &c.Lairs[haunt]
	sacks := c.Cart.Load(int(lair.Sacks))
	coin := lair.Coin
	lair.Stash(-sacks, -coin)
	c.Cart.Coin += coin
	c.note(journal.Looted, sacks, coin)
	c.setConditions()
}

// Block raises the block with 1, and lowers it with 0.
func (c *Campaign) Block(raised int) error {
	if raised != 0 && raised != 1 {
		return errors.New("a block is raised with 1, and lowered with 0")
	}
	c.Below.HoldBlock(raised == 1)
	return nil
}

// Yield pays ambushers off. The caller ends the fight, which costs the sacks too.
func (c *Campaign) Yield() error {
	if c.Fight.Foe != Ambushers || c.Below.Ambush == 0 {
		return errors.New("only bandits who have ambushed you can be paid off")
	}
	c.robbedBy(int(c.Below.Ambush-1), c.Cart.Pay(c.Cart.Coin/design.TollShare))
	return nil
}

// Fought follows the end of a fight with a band, before the realm is told.
func (c *Campaign) Fought(band, survivors int) {
	switch {
	case survivors == 0:
		c.plunder(band)
	case c.Fight.Foe == Ambushers:
		c.robbedBy(band, 0)
	}
	c.Fight = Fight{}
}

// robbedBy leaves the cart, and a caravan that was being escorted, to a band.
func (c *Campaign) robbedBy(band int, toll design.Coin) {
	c.Fight = Fight{}
	p := &c.Realm.Parties[band]
	if p.Kind != realm.Bandits { // only in a made-up save
		c.Treasury += toll
		return
	}
	c.rob(journal.Robbed, int(p.Home), c.Cart.Lose(design.RobbersShare), toll)
	if j := c.jobOf(jobs.Escort); j != nil {
		caravan := &c.Realm.Parties[j.Party]
		lost := caravan.Sacks / design.RobbersShare
		caravan.Sacks -= lost
		c.Lairs[p.Home].Stash(int(lost), 0)
		c.fail(j)
	}
}

// plunder pays the bounty on a beaten band, and shares out the sacks that it carried.
func (c *Campaign) plunder(band int) {
	p := &c.Realm.Parties[band]
	bounty := design.HeadBounty * design.Coin(p.Strength)
	c.Treasury -= bounty
	c.Cart.Coin += bounty
	if c.Fight.Foe != Looters || c.Plight.Until == 0 {
		c.note(journal.Bounty, c.Cart.Load(int(p.Sacks)), bounty)
		c.setConditions()
		return
	}
	share := c.Cart.Load(int(p.Sacks) / design.RescueShare)
	c.Realm.Parties[c.Plight.Caravan].Sacks += p.Sacks - uint8(share)
	c.Realm.Hold(int(c.Plight.Caravan), realm.Waylaid, c.now(), 0)
	thanks := c.Markets[c.nearestSettlement(c.Cell)].Pay(design.RescuePay)
	c.Cart.Coin += thanks
	c.Plight = Plight{}
	c.note(journal.Rescued, share, bounty+thanks)
	c.setConditions()
}
