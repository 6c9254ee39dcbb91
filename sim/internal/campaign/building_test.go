package campaign

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// afford gives the player just what a work's next level takes.
func (g *game) afford(kind works.Kind) works.Level {
	next, _ := g.Works.Next(kind)
	g.Cart.Coin, g.Cart.Goods = next.Coin, next.Goods
	return next
}

func (g *game) build(kind works.Kind) works.Level {
	g.Helper()
	next := g.afford(kind)
	expect.Accepted(g, g.Building.CheckBuild(int(kind)))
	g.Building.Build(int(kind))
	return next
}

func TestAWorkTakesItsCoinAndGoodsAtOnceAndStandsOnItsDawn(t *testing.T) {
	g := valley(t)
	treasury := g.Treasury
	level := g.build(works.Walls)
	expect.Equal(t, "the cart's goods", g.Cart.Goods, goods.Load{})
	expect.Slice(t, "coin left and booked", []design.Coin{g.Cart.Coin, g.Treasury - treasury}, 0, level.Coin)
	expect.Equal(t, "goods booked", g.Used, level.Goods)
	g.expectNotes(note{journal.WorkBegun, home, 4, level.Coin})
	g.Works[works.Granary].Due = Spring
	g.moveTo(roadside)
	g.tickOn(at(1+level.Days, 5))
	expect.Equal(t, "the level an hour before", g.WorkLevel(works.Walls), 0)
	g.notes = nil
	g.tickOn(at(1+level.Days, 6))
	expect.Equal(t, "the site", g.Works[works.Walls], works.Site{Level: 1})
	expect.Equal(t, "the other's level", g.WorkLevel(works.Granary), 0)
	expect.Equal(t, "the note", g.notes[0], note{journal.WorkFinished, home, 4, 0})
}

func TestAWorkIsRefusedWithWhatItLacks(t *testing.T) {
	for cause, spoil := range map[string]func(*game){
		"coin, and you have":                     func(g *game) { g.Cart.Coin-- },
		"timber, and you have":                   func(g *game) { g.Cart.Goods[goods.Timber]-- },
		"only be done at home":                   func(g *game) { g.enter(town) },
		"the palisade must be finished first":    func(g *game) { g.Works[works.Walls].Due = at(9, 6) },
		"nothing more can be added to the walls": func(g *game) { g.Works[works.Walls].Level = 3 },
		"home needs no palisade":                 func(g *game) { g.War.Stage = warlord.Absent },
		"no host is on its way":                  func(g *game) { g.War.Stage = warlord.Over },
		"hands for only 2": func(g *game) {
			g.Works[works.Granary].Due, g.Works[works.Fields].Due = at(9, 6), at(9, 6)
		},
	} {
		g := valley(t)
		g.afford(works.Walls)
		spoil(g)
		expect.Refused(t, g.Building.CheckBuild(int(works.Walls)), cause)
	}
	expect.Refused(t, valley(t).Building.CheckBuild(4), "no work 4")
	expect.Refused(t, valley(t).Building.CheckDeliver(-1), "no work -1")
}

func TestNoWorkIsBegunThatWouldMissTheHarvestTheHostOrSpring(t *testing.T) {
	for _, c := range []struct {
		kind   works.Kind
		stage  warlord.Stage
		before clock.Tick
	}{
		{works.Fields, warlord.Dated, at(65, 0)},
		{works.Walls, warlord.Dated, at(115, 12)},
		{works.Militia, warlord.Dated, at(115, 12)},
		{works.Granary, warlord.Dated, at(129, 0)},
		{works.Walls, warlord.Rumoured, at(129, 0)}, // The player does not know the day yet.
	} {
		g := valley(t)
		g.War.Stage, g.War.Arrives = c.stage, at(115, 12)
		level := g.afford(c.kind)
		expect.Equal(t, c.kind.String(), g.Building.Before(c.kind), c.before)
		g.Calendar.Now = level.LastStart(c.before) - 1
		expect.Accepted(t, g.Building.CheckBuild(int(c.kind)))
		g.Calendar.Now++
		expect.Refused(t, g.Building.CheckBuild(int(c.kind)), "would not be ready in time")
		expect.Refused(t, g.Building.CheckDeliver(int(c.kind)), "would not be ready in time")
	}
}

func TestNoGoodsAreLeftForALevelThatTheOneUnderWayMakesTooLate(t *testing.T) {
	g := valley(t)
	g.Works[works.Fields].Due = at(64, 6)
	g.afford(works.Fields)
	expect.Refused(t, g.Building.CheckDeliver(int(works.Fields)), "far field would not be ready")
}

func TestGoodsAreLeftLoadByLoadAndNoMoreThanTheLevelTakes(t *testing.T) {
	g := valley(t)
	level := g.afford(works.Walls)
	need := level.Goods[goods.Timber]
	g.Cart.Goods = goods.Load{goods.Timber: need - 2, goods.Salt: 1}
	g.Building.Deliver(int(works.Walls))
	expect.Refused(t, g.Building.CheckDeliver(int(works.Walls)), "nothing that the palisade still lacks")
	g.Cart.Goods[goods.Timber] = 5
	expect.Accepted(t, g.Building.CheckDeliver(int(works.Walls)))
	g.Building.Deliver(int(works.Walls))
	g.expectNotes(note{journal.Delivered, home, 4, 0}, note{journal.Delivered, home, 4, 0})
	expect.Equal(t, "another work's stock", g.Works[works.Fields].Stock, goods.Load{})
	expect.Accepted(t, g.Building.CheckBuild(int(works.Walls)))
	g.Building.Build(int(works.Walls))
	expect.Equal(t, "the cart", g.Cart.Goods, goods.Load{goods.Timber: 3, goods.Salt: 1})
	expect.Equal(t, "the stock", g.Works[works.Walls].Stock, goods.Load{})
	expect.Equal(t, "goods booked", g.Used, level.Goods)
}

func TestAMilitiaEatsFromItsFirstDrillAndFightsFromItsLast(t *testing.T) {
	g := valley(t)
	level := g.build(works.Militia)
	expect.Slice(t, "rations and fighters", []int{g.HomeRation(), g.MilitiaFighters()}, 256+level.Fighters, 0)
	g.tickOn(g.Works[works.Militia].Due)
	expect.Slice(t, "once drilled", []int{g.HomeRation(), g.MilitiaFighters()}, 256+level.Fighters, level.Fighters)
}

func TestTheSecondFieldAddsOnlyItsOwnCrop(t *testing.T) {
	g := valley(t)
	for range 2 {
		level := g.build(works.Fields)
		expect.Equal(t, "the crop", int(g.Home().Crop), level.CropSacks*32)
		g.tickOn(g.Works[works.Fields].Due)
	}
}
