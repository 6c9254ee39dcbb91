package lairs

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestAStashAddsToTheHoardUpToItsLimit(t *testing.T) {
	l := Lair{Goods: goods.Load{3}, Coin: 10}
	l.Stash(goods.Load{4}, 20)
	expect.Equal(t, "the lair", l, Lair{Goods: goods.Load{7}, Coin: 30})
	l.Stash(goods.Load{1 << 20}, -30)
	expect.Equal(t, "the full lair", l, Lair{Goods: goods.Load{1 << 20}})
}

func TestBanditsUseUpASixteenthADay(t *testing.T) {
	l := Lair{Goods: goods.Load{255}, Coin: 1600}
	treasury := design.Coin(5)
	l.Work(&treasury)
	expect.Equal(t, "the lair", l, Lair{Goods: goods.Load{240}, Coin: 1500})
	expect.Equal(t, "the treasury", treasury, 105)
}

func TestEachFortySacksAddAKeeperUpToSix(t *testing.T) {
	for sacks, want := range map[int32]int{0: 3, 39: 3, 40: 4, 119: 5, 120: 6, 999: 6} {
		expect.Equal(t, fmt.Sprint(sacks, " sacks"), (&Lair{Goods: goods.Load{sacks}, Coin: 500}).Keepers(0), want)
	}
}

func TestAClearedLairIsQuietForSixteenDays(t *testing.T) {
	var l Lair
	l.Clear(testmap.At(3, 22))
	end := testmap.At(19, 22)
	expect.Equal(t, "keepers just before", l.Keepers(end-1), 0)
	expect.Equal(t, "keepers then", l.Keepers(end), 3)
	expect.Equal(t, "daring just before", l.Dares(4, Mark{Tempting: true}, end-1), false)
	expect.Equal(t, "daring then", l.Dares(4, Mark{}, end), true)
}

func TestByDayOnlyAStrongBandAttacksAndOnlyAnUnguardedPlayerNearby(t *testing.T) {
	const noon, night = 12, 23
	for name, c := range map[string]struct {
		hour, strength int
		mark           Mark
		want           bool
	}{
		"strong and near": {noon, 4, Mark{Apart: 3}, true},
		"weak":            {noon, 3, Mark{Apart: 3}, false},
		"far":             {noon, 4, Mark{Apart: 4}, false},
		"guarded":         {noon, 9, Mark{Guarded: true}, false},
		"escorting":       {noon, 1, Mark{Apart: 6, Guarded: true, Tempting: true}, true},
		"at night":        {night, 1, Mark{Apart: 6, Guarded: true}, true},
	} {
		expect.Equal(t, name, new(Lair).Dares(c.strength, c.mark, testmap.At(1, c.hour)), c.want)
	}
}

func TestAHauntReachesSixCellsFromItsAmbush(t *testing.T) {
	m := testmap.Valley()
	for haunt, h := range m.Haunts {
		for dy := -8; dy <= 8; dy++ {
			for dx := -8; dx <= 8; dx++ {
				want := haunt
				if max(dx, -dx, dy, -dy) > 6 {
					want = -1
				}
				expect.Equal(t, fmt.Sprint("at ", dx, dy), InReach(m, h.Ambush.Offset(dx, dy)), want)
			}
		}
	}
}

func TestNearestGoesByTheLairAmongThoseThatMatch(t *testing.T) {
	m := &land.Map{Haunts: []land.Haunt{
		{Ambush: testmap.Cell(1, 0), Lair: testmap.Cell(7, 0)},
		{Ambush: testmap.Cell(9, 0), Lair: testmap.Cell(0, 5)},
		{Ambush: testmap.Cell(9, 0), Lair: testmap.Cell(-5, 0)},
		{Ambush: testmap.Cell(0, 0), Lair: testmap.Cell(400, 0)},
	}}
	nearest := func(matches func(int) bool) int { return Nearest(m, testmap.Cell(0, 0), matches) }
	expect.Equal(t, "the first of two as near", nearest(func(int) bool { return true }), 1)
	expect.Equal(t, "without that", nearest(func(h int) bool { return h != 1 }), 2)
	expect.Equal(t, "a far one", nearest(func(h int) bool { return h == 3 }), 3)
	expect.Equal(t, "none", nearest(func(int) bool { return false }), -1)
}

func TestImpossibleLairsAreTold(t *testing.T) {
	for l, want := range map[Lair]bool{
		{}: true, {Goods: goods.Load{1 << 20}}: true,
		{Goods: goods.Load{-1}}: false, {Goods: goods.Load{1<<20 + 1}}: false, {Coin: -1}: false,
	} {
		expect.Equal(t, fmt.Sprint(l), l.Possible(), want)
	}
}

func TestTheWholeLairIsSaved(t *testing.T) { expect.Saved(t, Describe) }
