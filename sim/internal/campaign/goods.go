package campaign

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/refusal"
)

// bookGoods records goods that are eaten, spoilt or built with, or with negative counts, goods that are made.
// It is to goods what the treasury is to coin.
func (c *common) bookGoods(used goods.Load) { c.Used = c.Used.Plus(used) }

// checkGoods refuses a load that the player's own goods do not cover.
func (c *common) checkGoods(need goods.Load) refusal.Reason {
	for g := range goods.Count {
		if has := c.Cart.Goods[g]; need[g] > has {
			return refusal.Because("that takes %d %s, and you have %d", int64(need[g]), int64(has)).Naming(g.String())
		}
	}
	return refusal.None
}

// spendGoods uses up a load that has passed checkGoods.
func (c *common) spendGoods(load goods.Load) {
	c.Cart.Goods = c.Cart.Goods.Minus(load)
	c.bookGoods(load)
	c.setConditions()
}

// gainGoods makes as much of a load as the cart has room for.
func (c *common) gainGoods(load goods.Load) (taken goods.Load) {
	taken = c.Cart.Load(load)
	c.bookGoods(goods.Load{}.Minus(taken))
	c.setConditions()
	return taken
}

// owe pays the treasury. What the player cannot pay is a debt, which takes their next coin.
func (c *common) owe(amount design.Coin) { c.Treasury += c.Cart.Owe(amount) }

// noteGoods tells of goods and coin that changed hands where the player is. The note's Count is all the units.
func (c *common) noteGoods(kind journal.Kind, load goods.Load, coin design.Coin) {
	place := c.nearestSettlement(c.Cell)
	c.write(journal.Note{Kind: kind, Place: place, Count: int32(load.Total()), Goods: load, Coin: coin})
}
