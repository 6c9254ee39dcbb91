package campaign

import (
	"cmp"
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/jobs"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/refusal"
)

// TradeState is the markets.
type TradeState struct {
	Markets []market.Market // by settlement
}

// Trade is all that the player buys, sells and hears in settlements.
type Trade struct {
	*common
	*TradeState
	roads [][]jobs.Road
}

var (
	noSettlement = refusal.Because("there is no market here: go to a town or a village")
	marketShut   = refusal.Because(fmt.Sprintf("the market is shut until %02d:00", design.Dawn))
	noAmount     = refusal.Because("name at least one")
)

// Counter is a settlement's market.
func (t *Trade) Counter(settlement int) market.Counter {
	return market.Open(t.Land, settlement, &t.Markets[settlement], &t.Realm.Towns[settlement])
}

func (t *Trade) checkOpen() refusal.Reason {
	switch {
	case t.here < 0:
		return noSettlement
	case !design.Daylight(t.now()):
		return marketShut
	}
	return refusal.None
}

func (t *Trade) checkOwned(good goods.Good, count int) refusal.Reason {
	switch owned := int(t.Cart.Goods[good]); {
	case count <= 0:
		return noAmount
	case owned == 0:
		return refusal.Because("you have no %s of your own").Naming(good.String())
	case count > owned:
		return refusal.Because("you have only %d of your own", int64(owned))
	}
	return refusal.None
}

func checkDealtIn(good goods.Good) refusal.Reason {
	if good != goods.Grain {
		return refusal.Because("nobody here deals in %s").Naming(good.String())
	}
	return refusal.None
}

// settleAccounts follows every step and every command.
func (t *Trade) settleAccounts() { t.Treasury += t.Cart.Repay() }

// CheckBuy is the check of Buy.
func (t *Trade) CheckBuy(good goods.Good, sacks int) refusal.Reason {
	if why := cmp.Or(t.checkOpen(), checkDealtIn(good), t.checkRoom(sacks)); why.Refused() {
		return why
	}
	switch counter := t.Counter(t.here); {
	case sacks <= 0:
		return noAmount
	case sacks > counter.Stock():
		return refusal.Because("the market can spare only %d", int64(counter.Stock()))
	default:
		return t.checkCoin(counter.Cost(sacks))
	}
}

// Buy buys sacks.
func (t *Trade) Buy(good goods.Good, sacks int) {
	counter := t.Counter(t.here)
	cost := counter.Cost(sacks)
	counter.Exchange(sacks, t.Cart.Pay(cost))
	t.Cart.Load(goods.Of(good, sacks))
	t.noteGoods(journal.Bought, goods.Of(good, sacks), cost)
}

// CheckSell is the check of Sell.
func (t *Trade) CheckSell(good goods.Good, sacks int) refusal.Reason {
	if why := cmp.Or(t.checkOpen(), checkDealtIn(good), t.checkOwned(good, sacks)); why.Refused() {
		return why
	}
	counter := t.Counter(t.here)
	if proceeds := counter.Proceeds(sacks); proceeds > counter.Purse {
		const format = "that is worth %d coin, and the market has only %d"
		return refusal.Because(format, int64(proceeds), int64(counter.Purse))
	}
	return refusal.None
}

// Sell sells sacks.
func (t *Trade) Sell(good goods.Good, sacks int) {
	counter := t.Counter(t.here)
	proceeds := counter.Proceeds(sacks)
	counter.Exchange(-sacks, -proceeds)
	t.Cart.Goods[good] -= int32(sacks)
	t.Cart.Coin += proceeds
	t.noteGoods(journal.Sold, goods.Of(good, sacks), proceeds)
}

// CheckGive is the check of Give.
func (t *Trade) CheckGive(sacks int) refusal.Reason {
	if !t.AtHome() {
		return refusal.Because("the granary is at home, in %s").Naming(t.Land.Settlements[t.Land.Capital].Name)
	}
	if room := t.GranaryRoom(); sacks > room && sacks <= int(t.Cart.Goods[goods.Grain]) {
		return refusal.Because("the granary has room for only %d more: build a larger one", int64(room))
	}
	return t.checkOwned(goods.Grain, sacks)
}

// Give puts sacks in the granary at home, at any hour.
func (t *Trade) Give(sacks int) {
	t.Cart.Goods[goods.Grain] -= int32(sacks)
	t.Home().Store(int32(sacks) * design.RationsInSack)
	t.noteGoods(journal.Gave, goods.Of(goods.Grain, sacks), 0)
}

// CheckProvision is the check of Provision.
func (t *Trade) CheckProvision(rations int) refusal.Reason {
	switch room := t.MostRations() - int(t.Cart.Rations); {
	case t.here < 0:
		return noSettlement
	case rations <= 0:
		return noAmount
	case rations > room:
		return refusal.Because("you can carry only %d more rations", int64(max(room, 0)))
	case rations > int(t.Realm.Towns[t.here].Grain):
		return refusal.Because("there is no bread to be had here")
	}
	return t.checkCoin(t.Counter(t.here).RationPrice() * design.Coin(rations))
}

// Provision buys rations. An inn sells them at any hour, and from the reserve too.
func (t *Trade) Provision(rations int) {
	counter := t.Counter(t.here)
	cost := counter.RationPrice() * design.Coin(rations)
	counter.Purse += t.Cart.Pay(cost)
	counter.Town.Store(int32(-rations))
	t.Cart.Rations += int32(rations)
	t.note(journal.Provisioned, rations, cost)
}

// SellsGear reports whether the player stands in a town, since villages have none.
func (t *Trade) SellsGear() bool { return t.Land.Terrain[t.Cell] == land.Town }

// GearPrice is that of one more, or 0 if the player has all that they can use.
func (t *Trade) GearPrice(gear cart.Gear) design.Coin {
	if gear == cart.Guard && !t.Company.Full() {
		return design.HirePrice
	}
	return t.Cart.Price(gear)
}

// CheckAcquire is the check of Acquire.
func (t *Trade) CheckAcquire(index int) refusal.Reason {
	switch gear, shut := cart.Gear(index), t.checkOpen(); {
	case index < 0 || index >= int(cart.GearCount):
		return refusal.Because("there is no gear %d", int64(index))
	case shut.Refused():
		return shut
	case !t.SellsGear():
		return refusal.Because("a village has no %s to offer: go to a town").Naming(gear.String())
	case t.GearPrice(gear) == 0:
		return refusal.Because("you have no use for another %s").Naming(gear.String())
	default:
		return t.checkCoin(t.GearPrice(gear))
	}
}

// Acquire buys a cart.Gear.
func (t *Trade) Acquire(gear int) {
	if cart.Gear(gear) == cart.Guard {
		t.enlist(t.Company.Guard(t.recruitLuck()))
		return
	}
	price := t.Cart.Price(cart.Gear(gear))
	t.Treasury += t.Cart.Pay(price) // not to the purse, from which home would pay it back for grain
	t.Cart.Owned[gear]++
	t.noteAbout(uint16(t.here), journal.Acquired, gear, price)
}

// CheckLodge is the check of Lodge.
func (t *Trade) CheckLodge() refusal.Reason {
	switch {
	case t.here < 0:
		return refusal.Because("there is no inn here: go to a town or a village")
	case t.Lodged():
		return refusal.Because("you have a room already")
	}
	return t.checkCoin(design.InnPrice)
}

// Lodge takes a room until dawn. The talk at an inn tells of prices one road further away.
func (t *Trade) Lodge() {
	t.Markets[t.here].Purse += t.Cart.Pay(design.InnPrice)
	t.LodgedUntil = design.NextDawn(t.now())
	t.hearPrices(t.here, 2)
	t.note(journal.Lodged, 0, design.InnPrice)
}

// rememberPrices keeps those of the settlement that the player is leaving.
func (t *Trade) rememberPrices() {
	if t.here >= 0 {
		t.Markets[t.here].Known = t.Quote(t.here)
	}
}

// hearPrices learns those of the settlements up to so many roads away, as they stood at the last day's work.
func (t *Trade) hearPrices(from, roads int) {
	for _, road := range t.roads[from] {
		t.Markets[road.To].Hear(t.postedAt(int(road.To)))
		if roads > 1 {
			t.hearPrices(int(road.To), roads-1)
		}
	}
}

func (t *Trade) postedAt(settlement int) clock.Tick {
	day := t.now() - t.now()%clock.TicksPerDay
	if t.Calendar.DaysQueued > 0 && int(t.Realm.NextTown) <= settlement && day > 0 {
		day -= clock.TicksPerDay
	}
	return max(day, clock.Start)
}

// Quote is what the player knows of a settlement's prices.
func (t *Trade) Quote(settlement int) market.Quote {
	if settlement == t.here {
		return t.Counter(settlement).Quote(t.now())
	}
	return t.Markets[settlement].Known
}
