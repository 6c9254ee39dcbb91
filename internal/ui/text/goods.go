package text

import "tickmarch/sim"

// Units appends an amount of a good without its name, as in "3 bars".
func (t Line) Units(g sim.Good, count int) Line { return t.Int(count).S(" ", g.Unit(count)) }

// Goods appends an amount of a good, as in "3 bars of iron".
func (t Line) Goods(g sim.Good, count int) Line { return t.Units(g, count).S(" of ", g.String()) }

// Part appends a load's amount of a good: in full if that is all of it, and otherwise briefly, as in "3 iron".
func (t Line) Part(load sim.Load, g sim.Good) Line {
	if count := int(load[g]); count < load.Total() {
		return t.Int(count).S(" ", g.String())
	}
	return t.Goods(g, load.Total())
}

// Load appends all its parts, as in "4 grain, 3 iron".
func (t Line) Load(load sim.Load) Line {
	if load.Empty() {
		return t.S("no goods")
	}
	separator := ""
	for g := range sim.GoodCount {
		if load[g] > 0 {
			t, separator = t.S(separator).Part(load, g), ", "
		}
	}
	return t
}
