package sim

import (
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/market"
)

type (
	// Good is something that is traded. Its String is its name.
	Good = goods.Good
	// Load is a count of units for each good.
	Load = goods.Load
)

// The goods.
const (
	Grain     = goods.Grain
	Timber    = goods.Timber
	Iron      = goods.Iron
	Salt      = goods.Salt
	Cloth     = goods.Cloth
	GoodCount = goods.Count
)

// Sale is what some units of a good would come to at a market, by what the player knows of it.
type Sale = campaign.Sale

// DealsIn reports whether the world has a good. The replays of the first releases have only grain.
func (r *Reader) DealsIn(g Good) bool {
	return r.campaign != nil && g < GoodCount && (g == Grain || !r.oldRules)
}

// StallInfo describes one good at the market underfoot.
type StallInfo struct {
	Buy, Sell Coin // the next unit
	Stock     int
	Made      bool // here
	// These are as many as coin, room, stock and the purse allow.
	MostToBuy, MostToSell int
}

func (r *Reader) counter(g Good) (_ market.Counter, found bool) {
	if !r.DealsIn(g) || r.campaign.Here() < 0 {
		return market.Counter{}, false
	}
	return r.campaign.Trade.Counter(r.campaign.Here()).For(g), true
}

// Stall describes a good at the market underfoot.
func (r *Reader) Stall(g Good) (_ StallInfo, found bool) {
	counter, found := r.counter(g)
	if !found {
		return StallInfo{}, false
	}
	k := &r.campaign.Cart
	return StallInfo{
		Buy: counter.BuyPrice(), Sell: counter.SellPrice(), Stock: counter.Stock(), Made: counter.Site.Makes[g],
		MostToBuy:  counter.Affordable(k.Coin, min(k.Room(), counter.Stock())),
		MostToSell: counter.Payable(int(k.Goods[g])),
	}, true
}

// DealIn is what so many units would cost, and fetch, at the market underfoot. It counts at most 255.
func (r *Reader) DealIn(g Good, units int) (cost, proceeds Coin) {
	counter, found := r.counter(g)
	if !found {
		return 0, 0
	}
	return counter.Cost(min(units, 255)), counter.Proceeds(min(units, 255))
}

// QuoteOf is what the player has seen or heard of a good in a settlement.
func (r *Reader) QuoteOf(settlement int, g Good) (_ Quote, known bool) {
	if !r.DealsIn(g) || settlement < 0 || settlement >= r.Map().Settlements() {
		return Quote{}, false
	}
	quote := r.campaign.Trade.QuoteOf(settlement, g)
	return quote, quote.Buy > 0
}

// Makes reports whether a settlement is known to make a good other than grain.
// Everyone knows the maker nearest to home.
func (r *Reader) Makes(settlement int, g Good) bool {
	_, known := r.QuoteOf(settlement, g)
	return known && r.campaign.Trade.Counter(settlement).Site.Makes[g]
}

// BooksInfo is the player's accounts.
type BooksInfo struct {
	Paid   [GoodCount]Coin // for the goods in the cart
	Earned Coin            // in margins, pay and loot, since the start
	Spent  Coin            // or lost, with goods at what was paid for them
}

// Books gives the accounts, which the replays of the first releases do not keep.
func (r *Reader) Books() (_ BooksInfo, kept bool) {
	if r.campaign == nil || r.oldRules {
		return BooksInfo{}, false
	}
	b := &r.campaign.Trade.Books
	return BooksInfo{b.Paid, b.Earned, b.Spent}, true
}

// AppendSales appends what the cart's load of a good would fetch at each known market that a road leads to.
func (r *Reader) AppendSales(sales []Sale, g Good) []Sale {
	if !r.DealsIn(g) {
		return sales
	}
	return r.campaign.Trade.AppendSales(sales, g)
}

// AppendVentures appends, for each good and known market, the load that could be bought here and would gain most there.
func (r *Reader) AppendVentures(ventures []Sale) []Sale {
	for g := Grain; r.DealsIn(g); g++ {
		for settlement := range r.Map().Settlements() {
			if s, gains := r.campaign.Trade.Venture(g, settlement); gains {
				ventures = append(ventures, s)
			}
		}
	}
	return ventures
}

// BestTrade is the venture that gains most for each day's travel.
func (r *Reader) BestTrade() (_ Sale, found bool) {
	if r.campaign == nil || r.oldRules {
		return Sale{}, false
	}
	return r.campaign.Trade.BestVenture()
}
