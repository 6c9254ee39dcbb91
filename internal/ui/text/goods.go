package text

import "tickmarch/sim"

// Units appends an amount of a good without its name, as in "3 bars".
func (t Line) Units(g sim.Good, count int) Line { return t.Int(count).S(" ", g.Unit(count)) }

// Goods appends an amount of a good, as in "3 bars of iron".
func (t Line) Goods(g sim.Good, count int) Line { return t.Units(g, count).S(" of ", g.String()) }

// Load appends one good in full, or several briefly, as in "4 grain, 3 iron".
func (t Line) Load(load sim.Load) Line {
	separator := ""
	for g := range sim.GoodCount {
		switch count := int(load[g]); {
		case count == 0:
		case count == load.Total():
			return t.Goods(g, count)
		default:
			t = t.S(separator).Int(count).S(" ", g.String())
			separator = ", "
		}
	}
	if load.Empty() {
		return t.S("no goods")
	}
	return t
}
