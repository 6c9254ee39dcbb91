package campaign

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/company"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
)

// Sides returns the company, a band and the name of its chief. The lists are good until the next call.
func (b *Banditry) Sides(band int) (ours, theirs []below.Fighter, chief company.Name) {
	return b.fighters(), b.members(band), b.Chief(b.hauntOf(band))
}

// share is one part in so many of the goods and of the coin, and any caravan that is being escorted.
func (b *Banditry) share(ofGoods int32, ofCoin design.Coin) decision.Stake {
	stake := decision.Stake{Goods: b.Cart.Goods.Share(ofGoods), Escort: b.work.jobOf(jobs.Escort) != nil}
	if ofCoin > 0 {
		stake.Coin = b.Cart.Coin / ofCoin
	}
	return stake
}

// YieldPrice is what it costs to give up a fight that has begun.
func (b *Banditry) YieldPrice() decision.Stake { return b.share(design.RobbersShare, design.TollShare) }

// spoils is what beating a band wins: the bounty, its share of its lair's coin, and the sacks that there is room for.
func (b *Banditry) spoils(band int) decision.Stake {
	p := &b.Realm.Parties[band]
	return decision.Stake{
		Coin:  design.HeadBounty*design.Coin(p.Strength) + b.purse(band),
		Goods: grainOf(p).Best(b.Cart.Room()),
	}
}

func (b *Banditry) purse(band int) design.Coin {
	return b.Lairs[b.hauntOf(band)].Coin / design.PurseShare
}

func fightTerms(c *Campaign, band int) decision.Option {
	return decision.Option{Gain: c.Banditry.spoils(band), Risk: c.Banditry.defeatPrice(), Odds: decision.NoOdds}
}

func fight(c *Campaign, band int, _ decision.Option) { c.SpringAmbush(band) }

func payTerms(c *Campaign, _ int) decision.Option {
	return decision.Option{Price: c.Banditry.share(design.TollShare, design.TollShare), Odds: decision.NoOdds}
}

func pay(c *Campaign, band int, terms decision.Option) {
	c.Banditry.lose(journal.PaidOff, c.Banditry.hauntOf(band), terms.Price)
	c.PartFrom(band, int(c.Realm.Parties[band].Strength))
}

// fleeTerms are worse for each pursuer and for a heavier cart. A flight that fails is a fight.
func fleeTerms(c *Campaign, band int) decision.Option {
	pursuers, load := int(c.Realm.Parties[band].Strength), c.Cart.Carried()
	odds := design.FleePercent - design.PursuerPercent*pursuers - load/design.SacksPerPercent
	terms := decision.Option{Price: c.Banditry.share(design.RobbersShare, 0), Odds: max(odds, design.LeastFleePercent)}
	terms.Price.Stamina = design.FleeStamina * travel.Point
	terms.Risk.Stamina = terms.Price.Stamina
	if c.Player.Stamina <= terms.Price.Stamina {
		terms.Refusal = refusal.Because("too spent to flee: that takes more than %d stamina", design.FleeStamina)
	}
	return terms
}

func flee(c *Campaign, band int, terms decision.Option) {
	c.Player.Stamina -= terms.Price.Stamina
	if c.Random.Below(100) >= terms.Odds {
		c.note(journal.Caught, 0, 0)
		c.SpringAmbush(band)
		return
	}
	c.Banditry.lose(journal.Fled, c.Banditry.hauntOf(band), terms.Price)
	c.PartFrom(band, int(c.Realm.Parties[band].Strength))
}

func hasCompany(c *Campaign) bool { return c.Company.Size > 0 }

func sendTerms(c *Campaign, band int) decision.Option {
	b := &c.Banditry
	ours, theirs, _ := b.Sides(band)
	terms := decision.Option{Gain: b.spoils(band), Risk: b.YieldPrice(), Odds: company.Odds(ours, theirs)}
	if !c.Company.AnyFit() {
		terms.Refusal = refusal.Because("none of your company is fit to fight")
	}
	return terms
}

// send plays the whole fight at once, by the subworld's rules.
func send(c *Campaign, band int, terms decision.Option) {
	b := &c.Banditry
	ours, theirs, _ := b.Sides(band)
	result := below.FightOut(c.Random.Next(), ours, theirs)
	for i := len(result.Ours) - 1; i >= 0; i-- { // A death moves the later ones up.
		c.Hiring.meetFate(i, result.Ours[i])
	}
	if result.Won {
		b.takeSpoils(band)
		c.PartFrom(band, 0)
		return
	}
	survivors := 0
	for _, fate := range result.Theirs {
		if fate.Health > 0 {
			survivors++
		}
	}
	c.note(journal.Routed, 0, 0)
	b.lose(journal.Robbed, b.hauntOf(band), terms.Risk)
	c.PartFrom(band, max(survivors, 1))
}
