package works

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

var at = testmap.At

func TestEveryLevelTakesCoinGoodsAndDaysAndANoteCanNameIt(t *testing.T) {
	for kind := range KindCount {
		for i, level := range kind.Row().Levels {
			if i > 0 && (level.Coin <= 0 || level.Goods.Empty() || level.Days <= 0) {
				t.Errorf("the %s lacks a price: %+v", level.Name, level)
			}
			if i > 0 && level.Coin < kind.Row().Levels[i-1].Coin {
				t.Errorf("the %s costs less than the level before it", level.Name)
			}
			expect.Equal(t, "its name", NameOf(kind.Code(i)), level.Name)
		}
		expect.Equal(t, "beyond the top", NameOf(kind.Code(kind.Top()+1)), "")
	}
	expect.Equal(t, "a negative code", NameOf(-1), "")
}

func TestALevelIsFinishedOnTheLastOfItsDawns(t *testing.T) {
	level := Level{Days: 5}
	for begun, due := range map[clock.Tick]clock.Tick{at(3, 6) - 1: at(7, 6), at(3, 6): at(8, 6), at(3, 23): at(8, 6)} {
		expect.Equal(t, "the dawn", level.DueIfBegun(begun), due)
	}
}

func TestTheLastStartIsTheFirstInstantThatIsTooLate(t *testing.T) {
	level := Level{Days: 8}
	for before, last := range map[clock.Tick]clock.Tick{at(65, 0): at(57, 6), at(113, 12): at(106, 6)} {
		expect.Equal(t, "the last start", level.LastStart(before), last)
		expect.Equal(t, "in time just before", level.DueIfBegun(last-1) <= before, true)
		expect.Equal(t, "in time then", level.DueIfBegun(last) <= before, false)
	}
}

func TestTheNextLevelIsLessItsRebateAndItsStock(t *testing.T) {
	var s Sites
	s[Walls] = Site{Due: 1, Stock: goods.Load{timber: 2, iron: 999}}
	s.Cheapen(Walls, 30)
	s.Cheapen(Walls, 30)
	full := rows[Walls].Levels[2]
	next, _ := s.Next(Walls)
	expect.Equal(t, "the coin, at most half off", next.Coin, full.Coin/2)
	expect.Equal(t, "the goods", next.Goods, goods.Load{timber: full.Goods[timber] - 2})
	next, _ = s.Next(Militia)
	expect.Equal(t, "another work's", next, rows[Militia].Levels[1])
	s[Walls].Level = 2
	_, exists := s.Next(Walls)
	expect.Equal(t, "one beyond the top", exists, false)
}

func TestALevelUnderWayCountsFromItsDawn(t *testing.T) {
	s := Sites{Granary: {Level: 1, Due: 500}}
	expect.Slice(t, "levels", []string{s.Built(Granary).Name, s.BuiltAt(Granary, 499).Name,
		s.BuiltAt(Granary, 500).Name},
		"dry granary", "dry granary", "great granary")
}

func TestSitesAreSavedAndImpossibleOnesRefused(t *testing.T) {
	expect.Saved(t, func(c *codec.Codec, s *Sites) { s.Describe(c) })
	for site, possible := range map[Site]bool{
		{Level: 2, Rebate: 50}: true, {Level: 1, Due: 1}: true,
		{Level: 3}: false, {Level: 2, Due: 1}: false, {Rebate: 51}: false, {Stock: goods.Load{iron: -1}}: false,
	} {
		if s := (Sites{Fields: site}); s.Possible() != possible {
			t.Errorf("that %+v is possible is %t", site, !possible)
		}
	}
}
