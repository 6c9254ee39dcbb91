// Package works is what the player can build at home: the table of works, and how far each has come.
package works

import (
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
)

// Kind is a place in the table. The values are stored in saves and replays.
type Kind uint8

// The kinds of work.
const (
	Walls Kind = iota
	Militia
	Granary
	Fields
	KindCount
)

// Level is one step of a work.
type Level struct {
	Name  string
	Does  string // for a level whose figures do not say
	Coin  design.Coin
	Goods goods.Load
	Days  int

	// These are what home has at this level, and not what the level adds.
	Fighters            int
	DrySacks, MostSacks int // that the granary keeps from spoiling, and that it takes
	CropSacks           int // reaped over the autumn
}

// Row is a work. Its first level is what home begins with.
type Row struct {
	Name   string
	Needed Occasion // by which a level must be finished to be of use
	Levels []Level
}

// Occasion is what a work is built for.
type Occasion uint8

// The occasions.
const (
	BySpring Occasion = iota
	ByHarvest
	ByHost
)

const (
	timber = goods.Timber
	iron   = goods.Iron
	salt   = goods.Salt
	cloth  = goods.Cloth
)

var rows = [KindCount]Row{
	Walls: {"walls", ByHost, []Level{
		{Name: "no walls"},
		{Name: "palisade", Does: "foes must use the gates", Coin: 3000, Goods: goods.Load{timber: 30}, Days: 5},
		{
			Name: "stone wall", Does: "archers shoot from cover",
			Coin: 20000, Goods: goods.Load{timber: 30, iron: 15}, Days: 9,
		},
		{
			Name: "ring of towers", Does: "the best defence there is",
			Coin: 20000, Goods: goods.Load{timber: 30, iron: 30}, Days: 9,
		},
	}},
	Militia: {"militia", ByHost, []Level{
		{Name: "no militia"},
		{Name: "first muster", Coin: 3000, Goods: goods.Load{iron: 10, cloth: 10}, Days: 6, Fighters: 25},
		{Name: "second muster", Coin: 15000, Goods: goods.Load{iron: 15, cloth: 15}, Days: 8, Fighters: 38},
		{Name: "third muster", Coin: 15000, Goods: goods.Load{iron: 20, cloth: 20}, Days: 8, Fighters: 78},
	}},
	Granary: {"granary", BySpring, []Level{
		{Name: "leaky barn", DrySacks: 64, MostSacks: 400},
		{
			Name: "dry granary", Coin: 3000, Goods: goods.Load{timber: 15, salt: 15}, Days: 5,
			DrySacks: 136, MostSacks: 500,
		},
		{
			Name: "great granary", Coin: 36000, Goods: goods.Load{timber: 30, salt: 30}, Days: 8,
			DrySacks: 2000, MostSacks: 2000,
		},
	}},
	Fields: {"fields", ByHarvest, []Level{
		{Name: "blighted fields"},
		{Name: "near field", Coin: 2000, Goods: goods.Load{timber: 15, iron: 5}, Days: 8, CropSacks: 96},
		{Name: "far field", Coin: 5000, Goods: goods.Load{timber: 20, iron: 10}, Days: 10, CropSacks: 224},
	}},
}

// Row returns the kind's row, which must not be changed.
func (k Kind) Row() *Row { return &rows[k] }

// Top is the kind's highest level.
func (k Kind) Top() int { return len(rows[k].Levels) - 1 }

// String names the kind.
func (k Kind) String() string {
	if k >= KindCount {
		return "unknown"
	}
	return rows[k].Name
}

// Code is one number for a level of the kind, which a note can hold.
func (k Kind) Code(level int) int { return level*int(KindCount) + int(k) }

// NameOf names the level that a code stands for, or is "" if there is none.
func NameOf(code int) string {
	kind, level := Kind(code%int(KindCount)), code/int(KindCount)
	if code < 0 || level > kind.Top() {
		return ""
	}
	return rows[kind].Levels[level].Name
}
