// Package goods is the table of what can be traded, and loads of it.
package goods

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/land"
)

// Good is a place in the table. The values are stored in saves and replays, so a new row goes at the end.
type Good uint8

// The goods that a rule names.
const (
	Grain Good = iota
	Timber
	Iron
	Salt
	Cloth
)

// Count is how many goods there are.
const Count = Good(len(rows))

// Row is all about a good. A unit of any good takes the same room in the cart.
type Row struct {
	Name        string
	Unit, Units string
	Price       design.Coin    // of a unit, a day's march from where it is made
	Land        []land.Terrain // round a settlement that makes it
	LandPercent int32          // of that land that it takes
	WantedBy    land.Terrain   // towns or villages, which pay more
	WantedIn    clock.Season   // when everyone pays more
}

// Grain is grown, eaten and priced by each settlement's own store, so its row only describes it.
var rows = [...]Row{
	{"grain", "sack", "sacks", 120, []land.Terrain{land.Field}, 1, land.Town, clock.Summer},
	{"timber", "log", "logs", 80, []land.Terrain{land.Forest}, 30, land.Town, clock.Winter},
	{"iron", "bar", "bars", 220, []land.Terrain{land.Mountain}, 8, land.Town, clock.Summer},
	{"salt", "keg", "kegs", 120, []land.Terrain{land.Sea, land.Desert}, 20, land.Village, clock.Autumn},
	{"cloth", "bolt", "bolts", 170, []land.Terrain{land.Open, land.Field}, 50, land.Village, clock.Summer},
}

// Row returns the good's row, which must not be changed.
func (g Good) Row() *Row { return &rows[g] }

// String names the good.
func (g Good) String() string {
	if g >= Count {
		return "unknown"
	}
	return rows[g].Name
}

// Unit is the word for so many units of the good.
func (g Good) Unit(count int) string {
	if count == 1 {
		return rows[g].Unit
	}
	return rows[g].Units
}
