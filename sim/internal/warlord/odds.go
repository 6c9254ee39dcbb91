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
	// brittle is the defenders who count for nothing, since a small force is overrun before its blows add up.
	brittle = 8
)

// matched is the men of a host whom a hundred more defenders meet at even odds, by the level of the walls.
var matched = [below.MostWalls + 1]int64{120, 197, 280, 343}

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
	worth := int64(100 * max(d.Town-brittle, 1))
	for _, f := range d.Company {
		worth += (hirelingWorth + levelWorth*int64(f.Level)) * int64(f.Health) / int64(f.FullHealth())
	}
	return int(worth * matched[d.Walls] / (100 * int64(r.NervePercent(d.Walls))))
}

// Odds is the chance in percent of beating a host, for a defence that matches so many men. It is never certain.
func Odds(match, men int) int {
	const one = 1000
	x := steepness * one * int64(match-men) / int64(max(match+men, 1))
	curve := one/2 + one/2*x/int64(fixed.Sqrt(fixed.Sqrt(uint64(x*x*x*x+one*one*one*one))))
	return int(min(max((curve+5)/10, 1), 99))
}
