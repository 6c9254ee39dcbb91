package below

import "tickmarch/sim/internal/design"

// Kind is what a body is. The values are stored in saves.
type Kind uint8

// The kinds.
const (
	Gone Kind = iota
	Villager
	Swordsman
	Wolf
	Boar
	Archer
	ShieldBearer
	Chief
	Warlord
	kindCount
)

// Side is whom a fighter stands with. The values are stored in saves.
type Side uint8

// The sides. Beasts and villagers have none.
const (
	NoSide Side = iota
	PlayerSide
	EnemySide
	sideCount
)

func (s Side) other() Side { return PlayerSide + EnemySide - s }

// MaxLevel is the highest level. A recruit's is 0.
const MaxLevel = 4

// Traits is what a kind is like.
type Traits struct {
	Cost             int // what it is worth in a fight
	Health, damage   int16
	pace             int32 // in percent of the player's on the same ground
	opens            int32 // the distance at which it begins a blow, or draws
	Windup, recovery uint8 // the steps of warning before a blow, and of rest after it
	back             int8  // the tiles by which it stands behind a band's swordsmen

	// A shield stops so many percent of what comes from the front.
	stopsBlows, stopsArrows int16

	notice               int32 // the distance at which a beast goes for the player
	beast, shoots, leads bool
}

const (
	beastWindup = 0.375 * second
	lungeReach  = 10 * tile
)

// Kinds holds each kind's traits. Swordsmen beat shield-bearers, who beat archers, who beat swordsmen.
var Kinds = [kindCount]Traits{
	Villager: {Health: 20, pace: 100, Windup: beastWindup},
	Wolf: {
		Health: 30, damage: 5, pace: 110, opens: strikeReach, Windup: beastWindup, recovery: 1 * second,
		beast: true, notice: 80 * tile,
	},
	Boar: {
		Health: 50, damage: 9, pace: 90, opens: strikeReach, Windup: beastWindup, recovery: 1.5 * second,
		beast: true, notice: 32 * tile,
	},
	Swordsman: {Cost: 100, Health: 70, damage: 14, pace: 85, opens: lungeReach, Windup: 32, recovery: 56},
	ShieldBearer: {
		Cost: 100, Health: 100, damage: 8, pace: 80, opens: lungeReach, Windup: 40, recovery: 64,
		back: -8, stopsBlows: 35, stopsArrows: 95,
	},
	Archer: {
		Cost: 100, Health: 40, damage: 20, pace: 80, opens: 76 * tile, Windup: 64, recovery: 36,
		back: 12, shoots: true,
	},
	Chief: {
		Cost: 250, Health: 160, damage: 22, pace: 80, opens: lungeReach, Windup: 44, recovery: 60,
		back: 5, leads: true,
	},
	Warlord: {
		Cost: 500, Health: 360, damage: 34, pace: 75, opens: lungeReach, Windup: 52, recovery: 60,
		leads: true,
	},
}

func byLevel(base int16, level uint8) int16 {
	return int16(int32(base) * (100 + design.LevelPercent*int32(level)) / 100)
}
