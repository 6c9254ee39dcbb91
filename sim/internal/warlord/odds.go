package warlord

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
)

// MostWalls is the highest level of walls.
const MostWalls = below.MostWalls

// The numbers of the odds are fitted to real battles, in which the player does nothing. A test compares the two.
const (
	hirelingWorth = 120 // against 100 for one of the town
	levelWorth    = 25
	// steepness is how much a lead in strength counts.
	steepness = 7
)

// matches lists the men of a host whom so many defenders meet at even odds, by the level of the walls.
// It is a table because walls help few defenders far less than they help many.
// TestSoakTheTableOfMatchesIsWhatSiegesGive measures its rows.
var matches = [...]struct {
	defenders int64
	men       [MostWalls + 1]int64
}{
	{0, [...]int64{0, 0, 0, 0}},
	{30, [...]int64{30, 43, 55, 63}},
	{60, [...]int64{60, 97, 118, 145}},
	{80, [...]int64{82, 124, 185, 224}},
	{100, [...]int64{102, 160, 285, 347}},
	{120, [...]int64{122, 213, 388, 439}},
	{150, [...]int64{150, 325, 508, 565}},
	{240, [...]int64{236, 740, 940, 990}},
}

// matchedBy reads the table between its rows, or beyond the last. Worth and the result are in hundredths of a man.
func matchedBy(worth int64, walls int) int64 {
	i := 1
	for i < len(matches)-1 && worth > 100*matches[i].defenders {
		i++
	}
	less, more := &matches[i-1], &matches[i]
	rise, run := more.men[walls]-less.men[walls], more.defenders-less.defenders
	return 100*less.men[walls] + (worth-100*less.defenders)*rise/run
}

// Defence is who meets the host, and behind what.
type Defence struct {
	Walls   int
	Town    int // the watch, the militia and the allies
	Company []below.Fighter
}

// Fighters counts the town and the archers whom its walls bring.
func (d Defence) Fighters() int { return d.Town + below.WallArchers(d.Walls) }

// NervePercent is the share of its usual nerve that the host has before so high a level of walls.
func (r *Row) NervePercent(walls int) int {
	if walls == 0 {
		return 100
	}
	return r.WallsPercent
}

// Match is the size of a warlord's host that the defence meets at even odds.
func (d Defence) Match(r *Row) int {
	worth := int64(100 * d.Town)
	for _, f := range d.Company {
		worth += (hirelingWorth + levelWorth*int64(f.Level)) * int64(f.Health) / int64(f.FullHealth())
	}
	return int(matchedBy(worth, d.Walls) / int64(r.NervePercent(d.Walls)))
}

// Odds is the chance in percent of beating a host, for a defence that matches so many men. It is never certain.
func Odds(match, men int) int {
	const one = 1000
	x := steepness * one * int64(match-men) / int64(max(match+men, 1))
	curve := one/2 + one/2*x/int64(fixed.Sqrt(fixed.Sqrt(uint64(x*x*x*x+one*one*one*one))))
	return int(min(max((curve+5)/10, 1), 99))
}
