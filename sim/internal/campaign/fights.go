package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/realm"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/warlord"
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
	b.Below.SpringAmbush(int(b.Attack.Bandits), b.members(int(b.Attack.Bandits)))
}

// hauntOf is a band's. Only a made-up save has the player meet another kind of party.
func (b *Banditry) hauntOf(band int) int {
	if p := &b.Realm.Parties[band]; p.Kind == realm.Bandits {
		return int(p.Home)
	}
	return 0
}

func (b *Banditry) foesHaunt() int {
	if b.Fight.Foe == Keepers || b.Below.Ambush == 0 {
		return int(b.Fight.Haunt)
	}
	return b.hauntOf(int(b.Below.Ambush - 1))
}

// Chief is the name of a lair's. A lair that was cleared has a new one.
func (b *Banditry) Chief(haunt int) company.Name {
	return company.ChiefName(fixed.Hash(b.Land.Seed, uint32(haunt), uint32(b.Lairs[haunt].QuietUntil)))
}

func (b *Banditry) members(band int) []below.Fighter {
	return b.recruitBandits(int(b.Realm.Parties[band].Strength), false)
}

// recruitBandits lists the usual mix. A chief is one of the number.
func (b *Banditry) recruitBandits(strength int, withChief bool) []below.Fighter {
	b.band = b.band[:0]
	if withChief {
		b.band = append(b.band, below.Fighter{Kind: below.Chief})
	}
	b.band = below.AppendBand(b.band, strength-len(b.band))
	below.Promote(b.band, b.BanditLevel())
	return b.band
}

// BanditLevel rises as the year goes on.
func (c *common) BanditLevel() uint8 {
	return uint8(min((c.now().Day()-1)/design.DaysPerBanditLevel, below.MaxLevel))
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
	b.Below.Garrison(ground.Camp(b.Cell), b.recruitBandits(b.Lairs[haunt].Keepers(b.now()), true))
}

// watchLair follows each step below. So a lair that stands has its keepers whenever no other fight is under way.
func (b *Banditry) watchLair() {
	if b.Fight.Foe == Keepers && b.Below.Ambushers() == 0 && b.Player.Health > 0 {
		b.takeBeatenLair()
	}
	if b.Below.Active {
		b.wakeKeepers()
	}
}

func (b *Banditry) takeBeatenLair() {
	haunt := int(b.Fight.Haunt)
	b.closeFight()
	if b.Below.ChiefFell() {
		b.Treasury -= design.ChiefLoot
		b.Cart.Coin += design.ChiefLoot
		b.noteOf(b.Chief(haunt), journal.ChiefSlain, 0, design.ChiefLoot)
		b.weakenSworn(haunt, warlord.ChiefSlain, design.ChiefsMen)
	}
	bounty := design.HeadBounty * design.Coin(b.Lairs[haunt].Keepers(b.now()))
	b.Treasury -= bounty
	b.Lairs[haunt].Stash(goods.Load{}, bounty)
	b.weighDeed(warlord.LairCleared, func() { b.Lairs[haunt].Clear(b.now()) })
	if band, found := b.Realm.BandOf(haunt); found {
		b.Realm.Resolve(band, 0, b.now())
	}
	b.loot(haunt)
	b.work.finishLairJob(haunt)
	b.hiring.countWin()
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
	case lair.Goods.Empty() && lair.Coin == 0:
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
	load := b.Cart.Load(lair.Goods)
	coin := lair.Coin
	lair.Stash(goods.Load{}.Minus(load), -coin)
	b.Cart.Coin += coin
	b.noteGoods(journal.Looted, load, coin)
	b.setConditions()
}

// CheckYield is the check of Yield.
func (b *Banditry) CheckYield() refusal.Reason {
	if b.Fight.Foe != Ambushers || b.Below.Ambush == 0 {
		return refusal.Because("only bandits who have ambushed you can be paid off")
	}
	return refusal.None
}

// Yield pays ambushers off with coin and goods. The caller takes the player up.
func (b *Banditry) Yield() {
	haunt, price := b.foesHaunt(), b.YieldPrice()
	b.lose(journal.Robbed, haunt, price)
	b.closeFight()
}

// endFight follows a fight with a band, unless a defeat or a yielding has closed it.
func (b *Banditry) endFight(band, survivors int) {
	foe := b.Fight.Foe
	b.hiring.watchField()
	b.closeFight()
	switch {
	case foe == Nobody:
	case survivors == 0 && foe == Looters && b.Attack.Until != 0:
		b.rescue(band)
	case survivors == 0:
		b.takeSpoils(band)
	case foe == Ambushers:
		b.lose(journal.Robbed, b.hauntOf(band), b.share(design.RobbersShare, 0))
	}
}

// closeFight counts what was carried off from the cart. Each load is the best goods, or coin once those are gone.
func (b *Banditry) closeFight() {
	if b.Fight.Foe == Nobody {
		return
	}
	haunt, loads := b.foesHaunt(), b.Below.Plundered()
	b.Fight = Fight{}
	b.Below.DropEnemyArrows()
	taken := b.Cart.Goods.Best(loads * design.LoadSacks)
	loads -= (taken.Total() + design.LoadSacks - 1) / design.LoadSacks
	b.rob(journal.Plundered, haunt, taken, design.LoadCoin*design.Coin(loads))
}

// lose leaves goods, and a caravan that was being escorted, to the bandits of a haunt.
func (b *Banditry) lose(how journal.Kind, haunt int, stake decision.Stake) {
	if stake.Goods.Empty() && stake.Coin == 0 && how != journal.Robbed { // The rest are news even so.
		b.note(how, 0, 0)
	}
	b.rob(how, haunt, stake.Goods, stake.Coin)
	if j := b.work.jobOf(jobs.Escort); j != nil {
		caravan := &b.Realm.Parties[j.Party]
		lost := caravan.Sacks / design.RobbersShare
		caravan.Sacks -= lost
		b.Lairs[haunt].Stash(goods.Of(goods.Grain, int(lost)), 0)
		b.work.fail(j)
	}
}

// payFor pays the coin that a beaten band is worth.
func (b *Banditry) payFor(band int) design.Coin {
	coin, purse := b.spoils(band).Coin, b.purse(band)
	b.Lairs[b.hauntOf(band)].Stash(goods.Load{}, -purse)
	b.weakenSworn(b.hauntOf(band), warlord.BandBeaten, design.BandsMen)
	b.Treasury -= coin - purse
	b.Cart.Coin += coin
	return coin
}

func (b *Banditry) takeSpoils(band int) {
	b.noteGoods(journal.Bounty, b.Cart.Load(b.spoils(band).Goods), b.payFor(band))
	b.hiring.countWin()
	b.setConditions()
}

// rescue shares out the sacks that a caravan's robbers carried.
func (b *Banditry) rescue(band int) {
	p := &b.Realm.Parties[band]
	share := b.Cart.Load(goods.Of(goods.Grain, int(p.Sacks)/design.RescueShare))
	b.Realm.Parties[b.Attack.Caravan].Sacks += p.Sacks - uint8(share.Total())
	b.Realm.Hold(int(b.Attack.Caravan), realm.Waylaid, b.now(), 0)
	thanks := b.trade.Markets[b.nearestSettlement(b.Cell)].Pay(design.RescuePay)
	b.Cart.Coin += thanks
	b.Attack = CaravanAttack{}
	b.noteGoods(journal.Rescued, share, b.payFor(band)+thanks)
	b.hiring.countWin()
	b.setConditions()
}
