package goods

import (
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
)

// Load is a count of units for each good.
type Load [Count]int32

// Of is a load of one good.
func Of(g Good, count int) (l Load) {
	l[g] = int32(count)
	return l
}

// Describe describes the load to a codec.
func (l *Load) Describe(c *codec.Codec) { codec.Array(c, l[:], codec.Int[int32]) }

// Most is as much of one good as any place holds.
const Most = 1 << 20

// Possible reports whether someone could hold the load.
func (l Load) Possible() bool {
	for _, count := range l {
		if count < 0 || count > Most {
			return false
		}
	}
	return true
}

// Empty reports whether the load has nothing.
func (l Load) Empty() bool { return l == Load{} }

// Total counts the units of all goods.
func (l Load) Total() (total int) {
	for g := range l { // Ranging over the values would copy the array, on each tick of a march.
		total += int(l[g])
	}
	return total
}

// Worth is that of the load at the table's prices.
func (l Load) Worth() (worth design.Coin) {
	for g, count := range l {
		worth += rows[g].Price * design.Coin(count)
	}
	return worth
}

// Plus is both loads together.
func (l Load) Plus(other Load) Load {
	for g := range l {
		l[g] += other[g]
	}
	return l
}

// Minus is the load without another. A count may become negative.
func (l Load) Minus(other Load) Load {
	for g := range l {
		l[g] -= other[g]
	}
	return l
}

// Min is as much of each good as both loads have.
func (l Load) Min(other Load) Load {
	for g := range l {
		l[g] = min(l[g], other[g])
	}
	return l
}

// Covers reports whether the load has all of another.
func (l Load) Covers(need Load) bool { return l.Min(need) == need }

// Share is one part in so many of each good, rounded up.
func (l Load) Share(parts int32) Load {
	for g := range l {
		l[g] = (l[g] + parts - 1) / parts
	}
	return l
}

// Best is up to so many units of the load, the dearest first.
func (l Load) Best(units int) (best Load) {
	for units > 0 && !l.Empty() {
		dearest := Count
		for g := range Count {
			if l[g] != 0 && (dearest == Count || rows[g].Price > rows[dearest].Price) {
				dearest = g
			}
		}
		best[dearest] = min(l[dearest], int32(units))
		units -= int(best[dearest])
		l[dearest] = 0
	}
	return best
}
