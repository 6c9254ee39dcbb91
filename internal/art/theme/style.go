package theme

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

type Climate uint8

const (
	Temperate Climate = iota
	Wooded
	Arid
	Frozen
)

// Layout is where the houses of a settlement stand.
type Layout uint8

const (
	huddled Layout = iota
	AlongRoads
	AroundGreen
	InRows
)

// Style is how a settlement builds.
type Style struct {
	Town, Capital bool

	Climate Climate
	Defence sim.Defence
	Layout  Layout
	Walls   paint.RGB
	Masonry paint.RGB
	Roofs   [2]paint.RGB
	Spires  paint.RGB
	Earth   paint.RGB
	Banner  paint.RGB

	Crenellated bool // its stone towers have no roofs
}

// styles holds what the builders of each climate choose from.
var styles = [...]struct {
	walls, masonry, earth uint32
	roofs                 [4][2]uint32 // the first is for villages alone, the last for towns
}{
	Temperate: {0xf0e5cc, 0xd5d0c5, 0xb39f76, [4][2]uint32{
		{0xd0a653, 0xb98c42}, {0xbb5238, 0xd07a42}, {0x9c4432, 0xb0694a}, {0x566684, 0x74839c},
	}},
	Wooded: {0xd9bf94, 0xbdbfae, 0x9c8a62, [4][2]uint32{
		{0xb8964e, 0x8f8a48}, {0x7d5236, 0x9a6a40}, {0x8f3f32, 0x74503c}, {0x3f7268, 0x5b8a78},
	}},
	Arid: {0xf3dfb4, 0xefd2a0, 0xb08654, [4][2]uint32{
		{0xd3a469, 0xc48f58}, {0xfaf0d8, 0xd9ac72}, {0xc8794a, 0xe0b27a}, {0xfdf6e6, 0xe9cf9d},
	}},
	Frozen: {0x9a6c48, 0xa9b0bb, 0xa7a39e, [4][2]uint32{
		{0x5a4636, 0x6b5540}, {0x4c5564, 0x5a4636}, {0x7a3b30, 0x4c4440}, {0x3d4c68, 0x55627a},
	}},
}

var (
	spireColors  = [...]paint.RGB{paint.Hex(0x4f5f80), paint.Hex(0x3f8f88), paint.Hex(0xa8402f), paint.Hex(0x3f6fb0)}
	BannerColors = [...]paint.RGB{paint.Hex(0xd23c32), paint.Hex(0x2f62c8), paint.Hex(0xf2f0e6), paint.Hex(0x2f9a55)}
)

var climates = map[sim.Terrain]Climate{sim.Forest: Wooded, sim.Desert: Arid, sim.Snow: Frozen}

// StyleOf returns the style of the settlement in a cell, which is the same on the map and in the subworld.
// It also returns the dice that chose the style, for laying the settlement out.
func StyleOf(worldMap *sim.Map, cell sim.Cell) (s Style, d mathf.Dice) {
	d = mathf.DiceAt(cell.X(), cell.Y(), int(worldMap.Seed()))
	pick := func(n int) int { return int(d.Roll() * float32(n)) }
	_, capital := worldMap.Settlement(worldMap.Capital())
	s.Town = worldMap.At(cell).Terrain == sim.Town
	s.Capital = cell == capital
	s.Climate = climates[worldMap.Hinterland(cell)]
	s.Defence = worldMap.Defence(cell)
	local := &styles[s.Climate]
	tone := d.Between(0.92, 1.04)
	s.Walls = paint.Hex(local.walls).Times(tone)
	s.Masonry = paint.Hex(local.masonry).Times(tone)
	s.Earth = paint.Hex(local.earth)
	s.Spires = spireColors[pick(4)]
	s.Banner = BannerColors[pick(4)]
	roofs := local.roofs[pick(4)%3]
	s.Layout = [...]Layout{huddled, AlongRoads, AroundGreen}[pick(3)]
	s.Crenellated = pick(4) > 0
	if s.Town {
		roofs = local.roofs[1+pick(3)]
		s.Layout = [...]Layout{huddled, InRows, AroundGreen}[pick(3)]
		s.Crenellated = pick(2) > 0
	}
	s.Roofs = [2]paint.RGB{paint.Hex(roofs[0]), paint.Hex(roofs[1])}
	s.Crenellated = s.Climate == Arid || s.Crenellated && !s.Capital
	if s.Capital {
		s.Layout = huddled
		s.Roofs = [2]paint.RGB{paint.Hex(local.roofs[1][0]), paint.Hex(local.roofs[1][1])}
		s.Masonry = s.Masonry.Mix(paint.White, 0.35)
		s.Spires = paint.RoyalPurple.Mix(paint.Hex(0x4a70c8), 0.65)
		s.Banner = paint.Gold
	}
	return s, d
}
