// Package cart is what the player owns and carries in a campaign, and what that costs them.
package cart

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/travel"
)

// Gear is something that coin buys. The values are stored in replays.
type Gear uint8

// The gear.
const (
	Mule  Gear = iota
	Guard      // a swordsman, who joins the company and is never Owned
	Sword
	GearCount
)

var gear = [GearCount]struct {
	name  string
	price design.Coin
	most  uint8
}{
	Mule:  {"mule", design.MulePrice, design.MostMules},
	Guard: {name: "guard"},
	Sword: {"sword", design.SwordPrice, 1},
}

// String names the gear.
func (g Gear) String() string {
	if g >= GearCount {
		return "unknown"
	}
	return gear[g].name
}

// Cart is the player's goods.
type Cart struct {
	Coin      design.Coin
	Debt      design.Coin // which takes any coin that comes in
	Rations   int32
	Goods     goods.Load // the player's own
	Consigned int32      // sacks that are carried for others
	Owned     [GearCount]uint8
	Marched   uint32 // cells
	Hunger    uint8  // days without a ration
}

// Describe describes the cart to a codec.
func (k *Cart) Describe(c *codec.Codec) {
	codec.Int(c, &k.Coin)
	codec.Int(c, &k.Debt)
	codec.Int(c, &k.Rations)
	k.Goods.Describe(c)
	codec.Int(c, &k.Consigned)
	for i := range k.Owned {
		codec.Int(c, &k.Owned[i])
	}
	codec.Int(c, &k.Marched)
	codec.Int(c, &k.Hunger)
}

// Possible reports whether the rules can run on the cart.
func (k *Cart) Possible() bool {
	for g, owned := range k.Owned {
		if owned > gear[g].most {
			return false
		}
	}
	return k.Coin.Possible() && k.Debt.Possible() && k.Goods.Possible() &&
		min(k.Rations, k.Consigned) >= 0 && k.Rations <= goods.Most && k.Room() >= 0
}

// Capacity is in units of any good.
func (k *Cart) Capacity() int { return design.CartSacks + design.MuleSacks*int(k.Owned[Mule]) }

// Carried is the units in the cart, the player's own and others'.
func (k *Cart) Carried() int { return k.Goods.Total() + int(k.Consigned) }

// Room is the units that would still fit.
func (k *Cart) Room() int { return k.Capacity() - k.Carried() }

// Load takes as much of a load as fits, the dearest goods first.
func (k *Cart) Load(load goods.Load) (taken goods.Load) {
	taken = load.Best(k.Room())
	k.Goods = k.Goods.Plus(taken)
	return taken
}

// Skill takes so many 64ths off the stamina price.
func (k *Cart) Skill() uint8 { return uint8(min(k.Marched/design.CellsPerSkill, travel.MaxSkill)) }

// Burden follows the law that parties do.
func (k *Cart) Burden() travel.Burden { return travel.BurdenOf(k.Skill(), uint8(k.Carried())) }

// Price is that of one more of some gear, or 0 if the player has all that they can use.
func (k *Cart) Price(g Gear) design.Coin {
	if k.Owned[g] == gear[g].most {
		return 0
	}
	return gear[g].price * design.Coin(1+k.Owned[g])
}

// Eat takes a ration, from a sack if need be, and reports whether there was one.
func (k *Cart) Eat() bool {
	if k.Rations == 0 && k.Goods[goods.Grain] > 0 {
		k.Goods[goods.Grain]--
		k.Rations = design.RationsInSack
	}
	if k.Rations == 0 {
		return false
	}
	k.Rations--
	k.Hunger = 0
	return true
}

// Pay takes as much of an amount as the player has.
func (k *Cart) Pay(amount design.Coin) design.Coin {
	paid := min(amount, k.Coin)
	k.Coin -= paid
	return paid
}

// Owe pays as much of an amount as the player has, and adds the rest to the debt.
func (k *Cart) Owe(amount design.Coin) (paid design.Coin) {
	paid = k.Pay(amount)
	k.Debt += amount - paid
	return paid
}

// Repay pays as much of the debt as the player can.
func (k *Cart) Repay() (paid design.Coin) {
	paid = k.Pay(k.Debt)
	k.Debt -= paid
	return paid
}
