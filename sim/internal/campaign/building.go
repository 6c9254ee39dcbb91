package campaign

import (
	"cmp"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// Building is the works at home.
type Building struct{ *common }

// WorkLevel is the level of a work that is finished. Home begins with 0 of each.
func (c *common) WorkLevel(kind works.Kind) int { return int(c.Works[kind].Level) }

// MilitiaFighters counts those who have finished their drill.
func (c *common) MilitiaFighters() int { return c.Works.Built(works.Militia).Fighters }

func (c *common) checkAtHome() refusal.Reason {
	if !c.AtHome() {
		return refusal.Because("that can only be done at home, in %s").Naming(c.Land.Settlements[c.Land.Capital].Name)
	}
	return refusal.None
}

// Before is the instant by which a level of a work must be finished to be of use, as far as the player knows.
func (b *Building) Before(kind works.Kind) clock.Tick {
	switch needed := kind.Row().Needed; {
	case needed == works.ByHarvest:
		return startOf(clock.Autumn)
	case needed == works.ByHost && b.War.Stage >= warlord.Dated:
		return b.War.Arrives
	}
	return Spring
}

func startOf(season clock.Season) clock.Tick {
	return clock.Tick(season) * clock.DaysPerSeason * clock.TicksPerDay
}

// CheckUseful says why a work has no level left that could be finished in time.
func (b *Building) CheckUseful(index int) refusal.Reason {
	if index < 0 || index >= int(works.KindCount) {
		return refusal.Because("there is no work %d", int64(index))
	}
	kind := works.Kind(index)
	switch next, exists := b.Works.Next(kind); {
	case !exists:
		return refusal.Because("nothing more can be added to the %s").Naming(kind.String())
	case kind.Row().Needed == works.ByHost && !b.War.Gathering():
		return refusal.Because("no host is on its way, so home needs no %s").Naming(next.Name)
	case next.DueIfBegun(max(b.now(), b.Works[kind].Due)) > b.Before(kind):
		return refusal.Because("the %s would not be ready in time").Naming(next.Name)
	}
	return refusal.None
}

// CheckBuild is the check of Build.
func (b *Building) CheckBuild(index int) refusal.Reason {
	if why := cmp.Or(b.CheckUseful(index), b.checkAtHome()); why.Refused() {
		return why
	}
	kind := works.Kind(index)
	switch {
	case b.Works[kind].UnderWay():
		return refusal.Because("the %s must be finished first").Naming(b.Works.Begun(kind).Name)
	case b.Works.UnderWay() >= design.MostWorks:
		return refusal.Because("the town has hands for only %d works at a time", design.MostWorks)
	}
	next, _ := b.Works.Next(kind)
	return cmp.Or(b.checkGoods(next.Goods), b.checkCoin(next.Coin))
}

// Build begins the next level of a work, with the goods that were left for it and the rest from the cart.
func (b *Building) Build(index int) {
	kind := works.Kind(index)
	site := &b.Works[kind]
	next, _ := b.Works.Next(kind)
	sown := next.CropSacks - b.Works.Built(kind).CropSacks
	b.spendGoods(next.Goods)
	b.Treasury += b.Cart.Pay(next.Coin)
	b.Home().Crop += int32(sown * design.RationsInSack) // The level is sure to be finished before the reaping.
	site.Stock = goods.Load{}
	site.Due = next.DueIfBegun(b.now())
	b.note(journal.WorkBegun, kind.Code(site.Begun()), next.Coin)
}

// Deliverable is what the cart holds of the goods that a work's next level still lacks.
func (b *Building) Deliverable(kind works.Kind) goods.Load {
	next, _ := b.Works.Next(kind)
	return next.Goods.Min(b.Cart.Goods)
}

// CheckDeliver is the check of Deliver.
func (b *Building) CheckDeliver(index int) refusal.Reason {
	if why := cmp.Or(b.CheckUseful(index), b.checkAtHome()); why.Refused() {
		return why
	}
	if kind := works.Kind(index); b.Deliverable(kind).Empty() {
		next, _ := b.Works.Next(kind)
		return refusal.Because("you carry nothing that the %s still lacks").Naming(next.Name)
	}
	return refusal.None
}

// Deliver leaves goods for the next level of a work. They cannot be taken back.
func (b *Building) Deliver(index int) {
	kind := works.Kind(index)
	site, load := &b.Works[kind], b.Deliverable(kind)
	b.spendGoods(load)
	site.Stock = site.Stock.Plus(load)
	code := int32(kind.Code(site.Begun() + 1))
	b.write(journal.Note{Kind: journal.Delivered, Place: b.Land.Capital, Count: code, Goods: load})
}

// finishWorks ends those that are due.
func (b *Building) finishWorks() {
	for kind := range works.KindCount {
		if site := &b.Works[kind]; site.UnderWay() && b.now() >= site.Due {
			site.Level++
			site.Due = 0
			b.noteHome(journal.WorkFinished, kind.Code(int(site.Level)), 0)
		}
	}
}
