package campaign

import (
	"cmp"
	"fmt"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/cart"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/market"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/roads"
)

// TradeState is the markets, and the player's accounts.
type TradeState struct {
	Markets []market.Market // by settlement
	Books   cart.Books
}

// Trade is all that the player buys, sells and hears in settlements.
type Trade struct {
	*common
	*TradeState
	roads  roads.Net
	search *roads.Search
	sites  []market.Site // by settlement
}

func newTrade(c *common, s *TradeState) Trade {
	net := roads.Of(c.Land)
	return Trade{c, s, net, roads.NewSearch(c.Land, net), market.Survey(c.Land, net)}
}

// found opens the markets and the books of a new campaign. The player knows the markets up to two roads from home,
// and the nearest that makes each good.
func (t *Trade) found() {
	t.Books = cart.OpenBooks(&t.Cart)
	for i := range t.Markets {
		t.Counter(i).Found()
	}
	t.hearPrices(t.here, 2)
	t.hearOfMakers()
}

// Upgraded gives a campaign that had only grain the prices of the other goods, and word of where they are made.
func (t *Trade) Upgraded() {
	for i := range t.Markets {
		grain := t.Markets[i].Posted.Goods[goods.Grain]
		t.Counter(i).Post()
		t.Markets[i].Posted.Goods[goods.Grain] = grain
	}
	t.hearOfMakers()
}

func (t *Trade) hearOfMakers() {
	cells := t.search.From(int(t.Land.Capital)).Cells
	for good := range goods.Count {
		nearest := -1
		for i := range t.sites {
			if t.sites[i].Makes[good] && (nearest < 0 || cells[i] < cells[nearest]) {
				nearest = i
			}
		}
		if nearest >= 0 && t.Markets[nearest].Known.Goods[good].Buy == 0 {
			t.Markets[nearest].Known = market.Prices{}
			t.Markets[nearest].Hear(t.postedAt(nearest))
		}
	}
}

var (
	noSettlement = refusal.Because("there is no market here: go to a town or a village")
	marketShut   = refusal.Because(fmt.Sprintf("the market is shut until %02d:00", design.Dawn))
	noAmount     = refusal.Because("name at least one")
)

// Counter is a settlement's market, for grain.
func (t *Trade) Counter(settlement int) market.Counter {
	return market.Counter{
		Market: &t.Markets[settlement], Town: &t.Realm.Towns[settlement], Site: &t.sites[settlement],
		Terms: market.Terms{Season: t.now().Season(), PursePercent: t.Difficulty.Row().PursePercent},
	}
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

// collectDebt follows every step and every command.
func (t *Trade) collectDebt() {
	if t.Cart.Debt > 0 {
		t.Treasury += t.Cart.Repay()
	}
}

// CheckBuy is the check of Buy.
func (t *Trade) CheckBuy(good goods.Good, units int) refusal.Reason {
	if why := cmp.Or(t.checkOpen(), t.checkRoom(units)); why.Refused() {
		return why
	}
	switch counter := t.Counter(t.here).For(good); {
	case units <= 0:
		return noAmount
	case counter.Stock() == 0:
		return refusal.Because("this market has no %s for sale").Naming(good.String())
	case units > counter.Stock():
		return refusal.Because("the market can spare only %d", int64(counter.Stock()))
	default:
		return t.checkCoin(counter.Cost(units))
	}
}

// Buy buys units of a good.
func (t *Trade) Buy(good goods.Good, units int) {
	counter := t.Counter(t.here).For(good)
	cost := counter.Cost(units)
	counter.Exchange(units, cost)
	t.Books.Buy(&t.Cart, good, units, cost)
	t.noteGoods(journal.Bought, goods.Of(good, units), cost)
}

// CheckSell is the check of Sell.
func (t *Trade) CheckSell(good goods.Good, units int) refusal.Reason {
	if why := cmp.Or(t.checkOpen(), t.checkOwned(good, units)); why.Refused() {
		return why
	}
	counter := t.Counter(t.here).For(good)
	if proceeds := counter.Proceeds(units); proceeds > counter.Purse {
		const format = "that is worth %d coin, and the market has only %d"
		return refusal.Because(format, int64(proceeds), int64(counter.Purse))
	}
	return refusal.None
}

// Sell sells units of a good.
func (t *Trade) Sell(good goods.Good, units int) {
	counter := t.Counter(t.here).For(good)
	proceeds := counter.Proceeds(units)
	counter.Exchange(-units, -proceeds)
	t.Books.Sell(&t.Cart, good, units, proceeds)
	t.noteGoods(journal.Sold, goods.Of(good, units), proceeds)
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
		t.Markets[t.here].Known = t.Counter(t.here).Prices(t.now())
	}
}

// hearPrices learns those of the settlements up to so many roads away, as they stood at the last day's work.
func (t *Trade) hearPrices(from, hops int) {
	for _, road := range t.roads[from] {
		t.Markets[road.To].Hear(t.postedAt(int(road.To)))
		if hops > 1 {
			t.hearPrices(int(road.To), hops-1)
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

// QuoteOf is what the player knows of a good in a settlement.
func (t *Trade) QuoteOf(settlement int, good goods.Good) market.Quote {
	if settlement == t.here {
		seen := t.Counter(settlement).Prices(t.now())
		return seen.Quote(good)
	}
	return t.Markets[settlement].Known.Quote(good)
}
