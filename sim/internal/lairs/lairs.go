// Package lairs keeps what bandits have robbed, and says when they dare to attack.
package lairs

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/land"
)

// Lair is what a campaign adds to a haunt.
type Lair struct {
	Goods      goods.Load
	Coin       design.Coin
	QuietUntil clock.Tick // it stands empty, having been cleared
	Sworn      int32      // the men whom it has raised for the warlord, in parts
	Known      bool       // to the player
}

// Describe describes a lair to a codec.
func Describe(c *codec.Codec, l *Lair) {
	l.Goods.Describe(c)
	codec.Int(c, &l.Coin)
	codec.Int(c, &l.QuietUntil)
	codec.Bool(c, &l.Known)
	codec.Int(c, &l.Sworn)
}

// Possible reports whether the rules can run on the lair.
func (l *Lair) Possible() bool {
	return l.Goods.Possible() && l.Coin.Possible() && l.Sworn >= 0 && l.Sworn <= mostSworn
}

// PartsOfAMan is the unit of Sworn, which grows by less than a man a day.
const PartsOfAMan = 1000

const mostSworn = design.MostHost * PartsOfAMan

// Swear adds so many parts to the sworn men.
func (l *Lair) Swear(parts int32) { l.Sworn = min(l.Sworn+parts, mostSworn) }

// SwornMen counts whole men.
func (l *Lair) SwornMen() int { return int(l.Sworn / PartsOfAMan) }

// Stash adds to the hoard.
func (l *Lair) Stash(load goods.Load, coin design.Coin) {
	for g := range l.Goods {
		l.Goods[g] = min(l.Goods[g]+load[g], goods.Most)
	}
	l.Coin += coin
}

// Work is a day's eating and spending.
func (l *Lair) Work(treasury *design.Coin) (used goods.Load) {
	for g, count := range l.Goods {
		used[g] = count / design.HoardDays
	}
	l.Goods = l.Goods.Minus(used)
	spent := l.Coin / design.HoardDays
	l.Coin -= spent
	*treasury += spent
	return used
}

// Keepers is how many bandits guard the hoard.
func (l *Lair) Keepers(now clock.Tick) int {
	if now < l.QuietUntil {
		return 0
	}
	own := min(design.LairKeepers+l.Goods.Total()/design.SacksPerKeeper, design.MostKeepers)
	return own + min(l.SwornMen()/design.SwornPerKeeper, design.MostSwornKeepers)
}

// Clear empties the lair of bandits for a time, and scatters its sworn men.
func (l *Lair) Clear(now clock.Tick) {
	l.Sworn = 0
	l.QuietUntil = now.AfterMinutes(design.LairQuietDays * clock.MinutesPerDay)
}

// Mark is the player, as a band weighs them up.
type Mark struct {
	Apart    int // cells from the band's ambush
	Guarded  bool
	Tempting bool // with a caravan, or in a feud
}

// Dares reports whether a band of this lair attacks. The dark, or a tempting mark, makes any band bold.
func (l *Lair) Dares(strength int, mark Mark, now clock.Tick) bool {
	switch {
	case now < l.QuietUntil:
		return false
	case !design.Daylight(now) || mark.Tempting:
		return true
	}
	return !mark.Guarded && strength >= design.DayStrength && mark.Apart <= design.DayReach
}

// InReach returns the haunt whose bandits could come for someone in a cell, or -1. Haunts lie too far apart for two.
func InReach(m *land.Map, cell land.Cell) int {
	const reach = land.HauntReach
	for dy := -reach; dy <= reach; dy += land.SquareSide {
		for dx := -reach; dx <= reach; dx += land.SquareSide {
			haunt, found := m.HauntIn(land.Square(cell.Offset(dx, dy)))
			if found && land.Apart(m.Haunts[haunt].Ambush, cell) <= reach {
				return haunt
			}
		}
	}
	return -1
}

// Nearest returns the haunt whose lair is nearest to a cell, of those that match, or -1.
func Nearest(m *land.Map, cell land.Cell, matches func(haunt int) bool) int {
	nearest, least := -1, land.Side
	for i, h := range m.Haunts {
		if apart := land.Apart(h.Lair, cell); apart < least && matches(i) {
			nearest, least = i, apart
		}
	}
	return nearest
}
