package market

import (
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/test/expect"
)

func dawnOf(day int) clock.Tick { return clock.Tick(day-1)*clock.TicksPerDay + clock.TicksPerDay/4 }

func TestGrainIsForeseenByTheStoreThatItsPriceTellsOf(t *testing.T) {
	c := counter(5000) // 50 days, at 160
	for _, span := range []struct {
		name     string
		from, to int
		want     design.Coin
	}{
		{"the same day", 10, 10, 160},
		{"20 days of eating", 10, 30, 200},
		{"a store that runs bare", 1, 64, 320},
		{"20 days of harvest", 70, 90, 100},
		{"30 of eating and 10 of harvest", 34, 74, 160},
		{"a whole year", 70, 198, 160},
	} {
		seen := c.Prices(dawnOf(span.from))
		got := c.Foresee(seen.Quote(goods.Grain), dawnOf(span.to))
		expect.Equal(t, span.name, got.Buy, span.want)
		expect.Near(t, span.name+", to sell", int(got.Sell), int(lessSpread(span.want)), 3)
	}
}

func TestOtherGoodsAreForeseenAtTheirSeasonsPriceWithThePlayersDealsKept(t *testing.T) {
	for g := goods.Timber; g < goods.Count; g++ {
		c := counter(5000).For(g)
		c.Site.cells[g], c.Pressure[g] = 100, -10
		spring := c.Prices(dawnOf(1))
		for day := 33; day < clock.DaysPerYear; day += clock.DaysPerSeason {
			got := c.Foresee(spring.Quote(g), dawnOf(day))
			later := c
			later.Terms.Season = dawnOf(day).Season()
			expect.Equal(t, g.String(), got.Buy, later.BuyPrice())
			expect.Near(t, g.String()+", to sell", int(got.Sell), int(later.SellPrice()), 1)
		}
	}
}
