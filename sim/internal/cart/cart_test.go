package cart

import (
	"testing"

	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/test/expect"
)

func owning(mules, guards, swords uint8) *Cart {
	return &Cart{Owned: [GearCount]uint8{Mule: mules, Guard: guards, Sword: swords}}
}

func TestOnlyMulesAddCapacity(t *testing.T) {
	expect.Equal(t, "with no mule", owning(0, 0, 1).Capacity(), 30)
	expect.Equal(t, "with one", owning(1, 0, 0).Capacity(), 60)
	expect.Equal(t, "with two", owning(2, 0, 0).Capacity(), 90)
}

func TestOwnAndConsignedSacksBothTakeRoom(t *testing.T) {
	k := Cart{Goods: goods.Load{7}, Consigned: 12}
	expect.Equal(t, "room", k.Room(), 11)
	expect.Equal(t, "loaded of 4", k.Load(goods.Load{4}), goods.Load{4})
	expect.Equal(t, "loaded of 9", k.Load(goods.Load{9}), goods.Load{7})
	expect.Equal(t, "loaded on a full cart", k.Load(goods.Load{1}), goods.Load{})
	expect.Equal(t, "the cart", k, Cart{Goods: goods.Load{18}, Consigned: 12})
}

func TestEachHundredCellsEarnAPointOfSkillUpTo32(t *testing.T) {
	for cells, want := range map[uint32]uint8{99: 0, 100: 1, 3199: 31, 3200: 32, 25_600: 32} {
		expect.Equal(t, "skill", (&Cart{Marched: cells}).Skill(), want)
	}
}

func TestAllSacksWeighAndSkillLightensThem(t *testing.T) {
	expect.Equal(t, "empty", (&Cart{Rations: 16}).Burden(), 64)
	expect.Equal(t, "loaded", (&Cart{Goods: goods.Load{8}, Consigned: 16}).Burden(), 67)
	expect.Equal(t, "loaded and skilled", (&Cart{Goods: goods.Load{8}, Consigned: 16, Marched: 1600}).Burden(), 50)
}

func TestGearHasItsPriceUntilThePlayerHasAllOfIt(t *testing.T) {
	prices := func(k *Cart) []design.Coin { return []design.Coin{k.Price(Mule), k.Price(Guard), k.Price(Sword)} }
	expect.Slice(t, "with nothing", prices(owning(0, 0, 0)), 1500, 0, 1200)
	expect.Slice(t, "with a mule", prices(owning(1, 0, 0)), 3000, 0, 1200)
	expect.Slice(t, "with two mules and a sword", prices(owning(2, 0, 1)), 0, 0, 0)
}

func TestEatingTakesARationAndOpensAnOwnSackOnlyWhenNoneIsLeft(t *testing.T) {
	for name, c := range map[string]struct {
		before, after Cart
		fed           bool
	}{
		"a ration": {Cart{Rations: 2, Goods: goods.Load{2}, Hunger: 1},
			Cart{Rations: 1, Goods: goods.Load{2}}, true},
		"the last ration": {Cart{Rations: 1, Goods: goods.Load{2}}, Cart{Goods: goods.Load{2}}, true},
		"the last sack":   {Cart{Goods: goods.Load{1}, Hunger: 4}, Cart{Rations: 31}, true},
		"one of two":      {Cart{Goods: goods.Load{2}}, Cart{Goods: goods.Load{1}, Rations: 31}, true},
		"consigned sacks": {Cart{Consigned: 5, Hunger: 2}, Cart{Consigned: 5, Hunger: 2}, false},
	} {
		expect.Equal(t, name+" feeds", c.before.Eat(), c.fed)
		expect.Equal(t, name, c.before, c.after)
	}
}

func TestWhatCannotBePaidIsOwedUntilCoinComesIn(t *testing.T) {
	k := Cart{Coin: 100}
	expect.Equal(t, "paid of 130", k.Owe(130), 100)
	expect.Equal(t, "paid of 20 more", k.Owe(20), 0)
	k.Coin = 40
	expect.Equal(t, "repaid of 50", k.Repay(), 40)
	k.Coin = 40
	expect.Equal(t, "repaid of 10", k.Repay(), 10)
	expect.Equal(t, "the cart", k, Cart{Coin: 30})
}

func TestPayingTakesNoMoreThanThereIs(t *testing.T) {
	k := Cart{Coin: 100}
	expect.Equal(t, "paid of 30", k.Pay(30), 30)
	expect.Equal(t, "paid of 80", k.Pay(80), 70)
	expect.Equal(t, "left", k.Coin, 0)
}

func TestImpossibleCartsAreTold(t *testing.T) {
	for _, k := range []*Cart{{}, {Goods: goods.Load{10}, Consigned: 20}, owning(2, 0, 1)} {
		expect.Equal(t, "possible", k.Possible(), true)
	}
	for _, k := range []*Cart{
		{Coin: -1}, {Rations: -1}, {Goods: goods.Load{-1}}, {Consigned: -1}, {Goods: goods.Load{11}, Consigned: 20},
		owning(3, 0, 0), owning(0, 1, 0), owning(0, 0, 2),
	} {
		if k.Possible() {
			t.Errorf("%+v is taken as possible", *k)
		}
	}
}

func TestGearKeepsItsStoredValuesAndNames(t *testing.T) {
	for value, name := range []string{"mule", "guard", "sword", "unknown"} {
		expect.Equal(t, "name", Gear(value).String(), name)
	}
}

func TestTheWholeCartIsSaved(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, k *Cart) { k.Describe(c) })
}
