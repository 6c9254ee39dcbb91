package market

import (
	"slices"
	"testing"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/roads"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestEachGoodIsMadeNearHomeWhereTheLandSuitsIt(t *testing.T) {
	d := testmap.DraftValley()
	for settlement, terrain := range map[int]land.Terrain{
		testmap.Town: land.Forest, testmap.FarVillage: land.Mountain, testmap.SouthVillage: land.Desert,
	} {
		at := d.Settlements[settlement].Cell
		kind := d.Terrain[at]
		d.Fill(terrain, at.Offset(-8, -8), 17, 17)
		d.Terrain[at] = kind
	}
	for d.Seed = range uint64(50) {
		sites := Survey(d.Map, roads.Of(d.Map))
		for g, maker := range map[goods.Good]int{
			goods.Cloth: testmap.Home, goods.Timber: testmap.Town,
			goods.Iron: testmap.FarVillage, goods.Salt: testmap.SouthVillage,
		} {
			for i, site := range sites {
				expect.Equal(t, g.String(), site.Makes[g], i == maker)
			}
		}
		expect.Equal(t, "cells from home to the iron", sites[testmap.Home].cells[goods.Iron], 90)
	}
}

func TestLandThatSuitsNothingStillHasEveryGood(t *testing.T) {
	m := testmap.Valley()
	sites := Survey(m, roads.Of(m))
	for g := goods.Grain + 1; g < goods.Count; g++ {
		expect.Equal(t, g.String(), slices.ContainsFunc(sites, func(s Site) bool { return s.Makes[g] }), true)
	}
}

func TestPursesGoByKindAndEachPriceDiffersByChance(t *testing.T) {
	m := testmap.DraftValley().Map
	var locals []int32
	for m.Seed = range uint64(300) {
		locals = append(locals, found(m, testmap.Village).local[goods.Salt])
	}
	expect.Slice(t, "percents", []int32{slices.Min(locals), slices.Max(locals)},
		100-design.LocalPercent, 100+design.LocalPercent)
	purses := []design.Coin{found(m, testmap.Home).purse, found(m, testmap.Village).purse, found(m, testmap.Town).purse}
	expect.Slice(t, "purses", purses, design.HomePurse, design.VillagePurse, design.TownPurse)
}
