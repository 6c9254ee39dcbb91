package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/v1/cart"
	"tickmarch/sim/internal/v1/design"
	"tickmarch/sim/internal/v1/jobs"
	"tickmarch/sim/internal/v1/journal"
	"tickmarch/sim/internal/v1/lairs"
	"tickmarch/sim/internal/v1/realm"
)

// Plight is a caravan that is being robbed within earshot.
type Plight struct {
	Caravan, Bandits uint32
	Until            clock.Tick
}

func (p *Plight) describe(c *codec.Codec) {
	codec.Int(c, &p.Caravan)
	codec.Int(c, &p.Bandits)
	codec.Int(c, &p.Until)
}

// InPlight returns the cell of a caravan that can still be rescued.
func (c *Campaign) InPlight() (at land.Cell, found bool) {
	if c.now() >= c.Plight.Until {
		return 0, false
	}
	bandits := &c.Realm.Parties[c.Plight.Bandits]
	return c.Realm.Parties[c.Plight.Caravan].Pos.Cell(),
		bandits.Kind == realm.Bandits && bandits.Errand == realm.Looting
}

// overseer is the campaign as the realm sees it.
type overseer struct{ *Campaign }

func (c overseer) Dares(bandits *realm.Party) bool {
	mark := lairs.Mark{
		Apart:   land.Apart(c.Land.Haunts[bandits.Home].Ambush, c.Cell),
		Guarded: c.Cart.Owned[cart.Guard] > 0, Escorting: c.jobOf(jobs.Escort) != nil,
	}
	return c.Fight.Foe == Nobody && c.Lairs[bandits.Home].Dares(int(bandits.Strength), mark, c.now())
}

func (c overseer) Waylaid(traveller, bandits int) {
	caravan, band := &c.Realm.Parties[traveller], &c.Realm.Parties[bandits]
	owner := c.Land.Waypoints[caravan.Waypoint].Destination()
	c.Lairs[band.Home].Stash(0, c.Markets[owner].Pay(design.CaravanCoin))
	if _, busy := c.InPlight(); busy || c.Fight.Foe != Nobody ||
		land.Apart(caravan.Pos.Cell(), c.Cell) > design.PlightCells {
		return
	}
	const minutes = design.PlightHours * 60
	c.Plight = Plight{uint32(traveller), uint32(bandits), c.now().AfterMinutes(minutes)}
	c.Realm.Hold(traveller, realm.Waylaid, c.now(), minutes)
	c.Realm.Hold(bandits, realm.Looting, c.now(), minutes)
	c.note(journal.Plight, int(band.Sacks), 0)
}

func (c overseer) Stashed(bandits *realm.Party) { c.Lairs[bandits.Home].Stash(int(bandits.Sacks), 0) }

func (c overseer) Lodged(id int, settlement uint16) {
	if c.Realm.Parties[id].Kind == realm.Caravan {
		c.Boards[settlement].Caravan = uint32(id)
	}
}

func (c *Campaign) findLair() {
	if c.haunt < 0 || c.Lairs[c.haunt].Known || !design.Daylight(c.now()) && c.Cell != c.Land.Haunts[c.haunt].Lair {
		return
	}
	c.Lairs[c.haunt].Known = true
	c.note(journal.LairFound, 0, 0)
}

// rouseBandits brings a band out of its lair for someone who is abroad in the dark.
// It gives up if the prey is not fair game.
func (c *Campaign) rouseBandits() {
	if c.haunt < 0 || design.Daylight(c.now()) {
		return
	}
	if band, found := c.Realm.BandOf(c.haunt); found && (overseer{c}).Dares(&c.Realm.Parties[band]) {
		c.Realm.Rouse(band)
	}
}

// Exposed reports whether thieves could find the cart where it stands.
func (c *Campaign) Exposed() bool { return !c.AtHome() && !c.Lodged() }

// riskThieves is an hour in the dark beside a cart that stands still.
func (c *Campaign) riskThieves() {
	marching := len(*c.Route) > 0 && !c.Camp.Pitched
	if design.Daylight(c.now()) || marching || c.Fight.Foe != Nobody || !c.Exposed() || c.Player.Health == 0 {
		return
	}
	hours := design.FoundHours
	if c.Cart.Owned[cart.Guard] > 0 {
		hours = design.GuardedHours
	}
	roll := c.Random.Below(hours)
	if roll > 0 {
		return
	}
	haunt := lairs.Nearest(c.Land, c.Cell, func(haunt int) bool { return c.Lairs[haunt].Keepers(c.now()) > 0 })
	if haunt >= 0 {
		c.rob(journal.Pilfered, haunt, c.Cart.Lose(design.ThievesShare), c.Cart.Pay(c.Cart.Coin/design.ThievesShare))
	}
}

// rob carries what the player has lost to a lair, and leaves tracks to it.
func (c *Campaign) rob(how journal.Kind, haunt, sacks int, coin design.Coin) {
	if sacks == 0 && coin == 0 {
		return
	}
	c.Lairs[haunt].Stash(sacks, coin)
	c.Lairs[haunt].Known = true
	c.note(how, sacks, coin)
	c.setConditions()
}
