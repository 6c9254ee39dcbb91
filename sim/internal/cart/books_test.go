package cart

import (
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/test/expect"
)

func TestTheBooksCountMarginsAndNotTurnover(t *testing.T) {
	k := Cart{Coin: 5000}
	b := OpenBooks(&k)
	b.Buy(&k, goods.Iron, 10, 1000)
	b.Buy(&k, goods.Iron, 10, 2000)
	b.Buy(&k, goods.Salt, 4, 400)
	b.Sell(&k, goods.Iron, 5, 1100)
	b.Follow(&k)
	expect.Equal(t, "the cart", k, Cart{Coin: 2700, Goods: goods.Load{goods.Iron: 15, goods.Salt: 4}})
	expect.Slice(t, "earned, spent, and paid for iron and salt",
		[]design.Coin{b.Earned, b.Spent, b.Paid[goods.Iron], b.Paid[goods.Salt]}, 350, 0, 2250, 400)
}

func TestWhatLeavesTheCartIsSpentAtItsCostAndLootCostsNothing(t *testing.T) {
	k := Cart{Coin: 500}
	b := OpenBooks(&k)
	b.Buy(&k, goods.Salt, 4, 400)
	k.Goods = goods.Load{goods.Salt: 1, goods.Cloth: 2}
	k.Owe(150)
	b.Follow(&k)
	expect.Equal(t, "spent", b.Spent, 300+150)
	k.Coin += 70
	k.Repay()
	b.Sell(&k, goods.Cloth, 2, 90)
	expect.Slice(t, "earned and spent", []design.Coin{b.Earned, b.Spent}, 70+90, 450)
}

func TestTheWholeBooksAreSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, b *Books) { b.Describe(c) })
}
