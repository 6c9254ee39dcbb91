package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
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

// pickFight sets the player against the robbers of a caravan nearby, or against the keepers of a lair.
func (b *Banditry) pickFight() {
	at, found := b.CaravanUnderAttack()
	if !found || land.Apart(at, b.Cell) > 1 || b.here >= 0 {
		b.wakeKeepers()
		return
	}
	band := &b.Realm.Parties[b.Attack.Bandits]
	band.Errand = realm.Fighting
	b.Fight = Fight{Foe: Looters}
	b.Below.SpringAmbush(int(b.Attack.Bandits), below.AppendBand(nil, int(band.Strength)))
}

// LairHere returns the haunt whose lair the player stands in.
func (b *Banditry) LairHere() (haunt int, found bool) {
	return b.haunt, b.haunt >= 0 && b.Land.Haunts[b.haunt].Lair == b.Cell
}

func (b *Banditry) wakeKeepers() {
	haunt, found := b.LairHere()
	if !found || b.Fight.Foe != Nobody || b.Lairs[haunt].Keepers(b.now()) == 0 {
		return
	}
	b.Fight = Fight{Keepers, uint16(haunt)}
	b.Below.Garrison(ground.Camp(b.Cell), below.AppendBand(nil, b.Lairs[haunt].Keepers(b.now())))
}

// takeBeatenLair ends a fight with keepers once the last has fallen.
func (b *Banditry) takeBeatenLair() {
	if b.Fight.Foe != Keepers || b.Below.Ambushers() > 0 || b.Player.Health == 0 {
		return
	}
	haunt := int(b.Fight.Haunt)
	b.Fight = Fight{}
	bounty := design.HeadBounty * design.Coin(b.Lairs[haunt].Keepers(b.now()))
	b.Treasury -= bounty
	b.Lairs[haunt].Stash(0, bounty)
	b.Lairs[haunt].Clear(b.now())
	if band, found := b.Realm.BandOf(haunt); found {
		b.Realm.Resolve(band, 0, b.now())
	}
	b.loot(haunt)
	b.work.finishLairJob(haunt)
}

// CheckLoot is the check of Loot.
func (b *Banditry) CheckLoot() refusal.Reason {
	haunt, found := b.LairHere()
	if !found {
		return refusal.Because("there is no lair here")
	}
	switch lair := &b.Lairs[haunt]; {
	case lair.Keepers(b.now()) > 0:
		return refusal.Because("the lair is guarded: go below and clear it")
	case lair.Sacks == 0 && lair.Coin == 0:
		return refusal.Because("the lair is empty")
	case lair.Coin == 0:
		return b.checkRoom(1)
	}
	return refusal.None
}

// Loot takes what is left in a lair that was cleared.
func (b *Banditry) Loot() { b.loot(b.haunt) }

func (b *Banditry) loot(haunt int) {
	lair := &b.Lairs[haunt]
	sacks := b.Cart.Load(int(lair.Sacks))
	coin := lair.Coin
	lair.Stash(-sacks, -coin)
	b.Cart.Coin += coin
	b.note(journal.Looted, sacks, coin)
	b.setConditions()
}

// CheckYield is the check of Yield.
func (b *Banditry) CheckYield() refusal.Reason {
	if b.Fight.Foe != Ambushers || b.Below.Ambush == 0 {
		return refusal.Because("only bandits who have ambushed you can be paid off")
	}
	return refusal.None
}

// Yield pays ambushers off with coin and sacks. The caller takes the player up.
func (b *Banditry) Yield() {
	b.robbedBy(int(b.Below.Ambush-1), b.Cart.Pay(b.Cart.Coin/design.TollShare))
}

func (b *Banditry) endFight(band, survivors int) {
	switch {
	case survivors == 0:
		b.plunder(band)
	case b.Fight.Foe == Ambushers:
		b.robbedBy(band, 0)
	}
	b.Fight = Fight{}
}

// robbedBy leaves the cart, and a caravan that was being escorted, to a band.
func (b *Banditry) robbedBy(band int, toll design.Coin) {
	b.Fight = Fight{}
	p := &b.Realm.Parties[band]
	if p.Kind != realm.Bandits { // only in a made-up save
		b.Treasury += toll
		return
	}
	b.rob(journal.Robbed, int(p.Home), b.Cart.Lose(design.RobbersShare), toll)
	if j := b.work.jobOf(jobs.Escort); j != nil {
		caravan := &b.Realm.Parties[j.Party]
		lost := caravan.Sacks / design.RobbersShare
		caravan.Sacks -= lost
		b.Lairs[p.Home].Stash(int(lost), 0)
		b.work.fail(j)
	}
}

// plunder pays the bounty on a beaten band, and shares out the sacks that it carried.
func (b *Banditry) plunder(band int) {
	p := &b.Realm.Parties[band]
	bounty := design.HeadBounty * design.Coin(p.Strength)
	b.Treasury -= bounty
	b.Cart.Coin += bounty
	if b.Fight.Foe != Looters || b.Attack.Until == 0 {
		b.note(journal.Bounty, b.Cart.Load(int(p.Sacks)), bounty)
		b.setConditions()
		return
	}
	share := b.Cart.Load(int(p.Sacks) / design.RescueShare)
	b.Realm.Parties[b.Attack.Caravan].Sacks += p.Sacks - uint8(share)
	b.Realm.Hold(int(b.Attack.Caravan), realm.Waylaid, b.now(), 0)
	thanks := b.trade.Markets[b.nearestSettlement(b.Cell)].Pay(design.RescuePay)
	b.Cart.Coin += thanks
	b.Attack = CaravanAttack{}
	b.note(journal.Rescued, share, bounty+thanks)
	b.setConditions()
}
