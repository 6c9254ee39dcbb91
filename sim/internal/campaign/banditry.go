package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/realm"
)

// BanditryState is what bandits are doing to the player and to caravans nearby.
type BanditryState struct {
	Attack CaravanAttack
	Fight  Fight
}

// Banditry is bandits, thieves and lairs, as the player meets them.
type Banditry struct {
	*common
	*BanditryState
	trade  *Trade
	work   *Work
	hiring *Hiring

	band []below.Fighter // the last that was listed
}

// CaravanAttack is a caravan that is being robbed within earshot.
type CaravanAttack struct {
	Caravan, Bandits uint32
	Until            clock.Tick
}

func (a *CaravanAttack) describe(c *codec.Codec) {
	codec.Int(c, &a.Caravan)
	codec.Int(c, &a.Bandits)
	codec.Int(c, &a.Until)
}

// CaravanUnderAttack returns the cell of a caravan that can still be rescued.
func (b *Banditry) CaravanUnderAttack() (at land.Cell, found bool) {
	if b.now() >= b.Attack.Until {
		return 0, false
	}
	bandits := &b.Realm.Parties[b.Attack.Bandits]
	at = b.Realm.Parties[b.Attack.Caravan].Pos.Cell()
	return at, bandits.Kind == realm.Bandits && bandits.Errand == realm.Looting
}

// realmHooks is what the realm asks of a campaign.
type realmHooks struct{ *Banditry }

// Dares reports whether a band goes for the player.
func (b *Banditry) Dares(bandits *realm.Party) bool {
	if b.Marks.Has(marks.SafeConduct, b.now()) {
		return false
	}
	mark := lairs.Mark{
		Apart:    land.Apart(b.Land.Haunts[bandits.Home].Ambush, b.Cell),
		Guarded:  b.guarded(),
		Tempting: b.work.jobOf(jobs.Escort) != nil || b.Marks.Has(marks.Feud, b.now()),
	}
	return b.Fight.Foe == Nobody && b.Lairs[bandits.Home].Dares(int(bandits.Strength), mark, b.now())
}

func (b realmHooks) Waylaid(traveller, bandits int) {
	caravan, band := &b.Realm.Parties[traveller], &b.Realm.Parties[bandits]
	owner := b.Land.Waypoints[caravan.Waypoint].Destination()
	b.Lairs[band.Home].Stash(goods.Load{}, b.trade.Markets[owner].Pay(design.CaravanCoin))
	_, busy := b.CaravanUnderAttack()
	if busy || b.Fight.Foe != Nobody || land.Apart(caravan.Pos.Cell(), b.Cell) > design.CaravanAttackCells {
		return
	}
	const minutes = design.CaravanAttackHours * 60
	b.Attack = CaravanAttack{uint32(traveller), uint32(bandits), b.now().AfterMinutes(minutes)}
	b.Realm.Hold(traveller, realm.Waylaid, b.now(), minutes)
	b.Realm.Hold(bandits, realm.Looting, b.now(), minutes)
	b.note(journal.CaravanAttacked, int(band.Sacks), 0)
}

func (b realmHooks) Stashed(bandits *realm.Party) { b.Lairs[bandits.Home].Stash(grainOf(bandits), 0) }

func grainOf(p *realm.Party) goods.Load { return goods.Of(goods.Grain, int(p.Sacks)) }

func (b realmHooks) Lodged(id int, settlement uint16) {
	if b.Realm.Parties[id].Kind == realm.Caravan {
		b.work.Boards[settlement].Caravan = uint32(id)
	}
}

// Hides reports whether the player cannot see a party.
func (c *Campaign) Hides(p *realm.Party) bool {
	if p.Kind != realm.Bandits {
		return false
	}
	sight := design.NightSight
	if design.Daylight(c.now()) {
		sight = design.DaySight
	}
	return land.Apart(p.Pos.Cell(), c.Cell) > sight
}

func (b *Banditry) findLair() {
	_, inIt := b.LairHere()
	if b.haunt < 0 || b.Lairs[b.haunt].Known || !design.Daylight(b.now()) && !inIt {
		return
	}
	b.Lairs[b.haunt].Known = true
	b.note(journal.LairFound, 0, 0)
}

// rouse brings a band out of its lair for someone who is out in the dark.
func (b *Banditry) rouse() {
	if b.haunt < 0 || design.Daylight(b.now()) {
		return
	}
	if band, found := b.Realm.BandOf(b.haunt); found && b.Dares(&b.Realm.Parties[band]) {
		b.Realm.Rouse(band)
	}
}

// Exposed reports whether thieves could find the cart where it stands.
func (b *Banditry) Exposed() bool { return !b.AtHome() && !b.Lodged() && !b.Senseless() }

// riskThieves rolls for theft, once an hour while the cart stands still.
func (b *Banditry) riskThieves() {
	if design.Daylight(b.now()) || b.Fight.Foe != Nobody || !b.Exposed() || b.Player.Health == 0 {
		return
	}
	hours := design.FoundHours
	if b.guarded() {
		hours = design.GuardedHours
	}
	if b.Marks.Has(marks.Watchdog, b.now()) {
		hours *= design.WatchdogTimes
	}
	roll := b.Random.Below(hours)
	if roll > 0 {
		return
	}
	haunt := lairs.Nearest(b.Land, b.Cell, func(haunt int) bool { return b.Lairs[haunt].Keepers(b.now()) > 0 })
	if haunt >= 0 {
		b.rob(journal.Pilfered, haunt, b.Cart.Goods.Share(design.ThievesShare), b.Cart.Coin/design.ThievesShare)
	}
}

// rob carries goods and coin from the cart to a lair, and leaves tracks to it.
func (b *Banditry) rob(how journal.Kind, haunt int, load goods.Load, coin design.Coin) {
	coin = b.Cart.Pay(coin)
	if load.Empty() && coin == 0 {
		return
	}
	b.Cart.Goods = b.Cart.Goods.Minus(load)
	b.Lairs[haunt].Stash(load, coin)
	b.Lairs[haunt].Known = true
	b.noteGoods(how, load, coin)
	b.setConditions()
}
