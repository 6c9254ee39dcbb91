package cart

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// Books is the player's accounts. They follow the cart, so no rule that gives or takes has to write in them.
type Books struct {
	Paid   [goods.Count]design.Coin // for the goods in the cart
	Earned design.Coin              // margins, pay and loot
	Spent  design.Coin              // or lost, with goods at what was paid for them

	// These are the cart as it was last entered.
	Balance design.Coin
	Goods   goods.Load
}

// OpenBooks begins the accounts of a cart, with its goods at the table's prices.
func OpenBooks(k *Cart) Books {
	b := Books{Balance: k.Coin - k.Debt, Goods: k.Goods}
	for g := range goods.Count {
		b.Paid[g] = g.Row().Price * design.Coin(k.Goods[g])
	}
	return b
}

// Describe describes the books to a codec.
func (b *Books) Describe(c *codec.Codec) {
	codec.Array(c, b.Paid[:], codec.Int[design.Coin])
	codec.Int(c, &b.Earned)
	codec.Int(c, &b.Spent)
	codec.Int(c, &b.Balance)
	b.Goods.Describe(c)
}

// CostOf is what was paid for so many of the units of a good in the cart.
func (b *Books) CostOf(g goods.Good, units int) design.Coin {
	if units >= int(b.Goods[g]) || b.Goods[g] <= 0 {
		return b.Paid[g]
	}
	return b.Paid[g] * design.Coin(units) / design.Coin(b.Goods[g])
}

// Follow enters all that has come into the cart or left it, other than by a deal. Goods that come so cost nothing.
func (b *Books) Follow(k *Cart) {
	if balance := k.Coin - k.Debt; balance != b.Balance {
		b.Earned += max(balance-b.Balance, 0)
		b.Spent += max(b.Balance-balance, 0)
		b.Balance = balance
	}
	if b.Goods == k.Goods {
		return
	}
	for g := range goods.Count {
		if gone := b.Goods[g] - k.Goods[g]; gone > 0 {
			cost := b.CostOf(g, int(gone))
			b.Paid[g] -= cost
			b.Spent += cost
		}
	}
	b.Goods = k.Goods
}

// Buy moves units into a cart for coin, and enters that.
func (b *Books) Buy(k *Cart, g goods.Good, units int, cost design.Coin) {
	b.Follow(k)
	b.Paid[g] += cost
	b.exchange(k, g, units, -cost)
}

// Sell moves units out of a cart for coin, and enters the margin.
func (b *Books) Sell(k *Cart, g goods.Good, units int, proceeds design.Coin) {
	b.Follow(k)
	cost := b.CostOf(g, units)
	b.Paid[g] -= cost
	b.Earned += proceeds - cost
	b.exchange(k, g, -units, proceeds)
}

func (b *Books) exchange(k *Cart, g goods.Good, units int, coin design.Coin) {
	k.Goods[g] += int32(units)
	k.Coin += coin
	b.Goods = k.Goods
	b.Balance += coin
}
