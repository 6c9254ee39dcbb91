package art

import "tickmarch/sim"

type climate uint8

const (
	temperate climate = iota
	wooded
	arid
	frozen
)

// layout is where the houses of a settlement stand.
type layout uint8

const (
	huddled layout = iota
	alongRoads
	aroundGreen
	inRows
)

// style is how a settlement builds.
type style struct {
	climate climate
	defence sim.Defence
	layout  layout
	walls   RGB
	masonry RGB
	roofs   [2]RGB
	spires  RGB
	earth   RGB
	banner  RGB

	crenellated bool // its stone towers have no roofs
}

// styles holds what the builders of each climate choose from.
var styles = [...]struct {
	walls, masonry, earth uint32
	roofs                 [4][2]uint32 // the first is for villages alone, the last for towns
}{
	temperate: {0xf0e5cc, 0xd5d0c5, 0xb39f76, [4][2]uint32{{0xd0a653, 0xb98c42}, {0xbb5238, 0xd07a42}, {0x9c4432, 0xb0694a}, {0x566684, 0x74839c}}},
	wooded:    {0xd9bf94, 0xbdbfae, 0x9c8a62, [4][2]uint32{{0xb8964e, 0x8f8a48}, {0x7d5236, 0x9a6a40}, {0x8f3f32, 0x74503c}, {0x3f7268, 0x5b8a78}}},
	arid:      {0xf3dfb4, 0xefd2a0, 0xb08654, [4][2]uint32{{0xd3a469, 0xc48f58}, {0xfaf0d8, 0xd9ac72}, {0xc8794a, 0xe0b27a}, {0xfdf6e6, 0xe9cf9d}}},
	frozen:    {0x9a6c48, 0xa9b0bb, 0xa7a39e, [4][2]uint32{{0x5a4636, 0x6b5540}, {0x4c5564, 0x5a4636}, {0x7a3b30, 0x4c4440}, {0x3d4c68, 0x55627a}}},
}

var (
	spireColors  = [...]RGB{Hex(0x4f5f80), Hex(0x3f8f88), Hex(0xa8402f), Hex(0x3f6fb0)}
	bannerColors = [...]RGB{Hex(0xd23c32), Hex(0x2f62c8), Hex(0xf2f0e6), Hex(0x2f9a55)}
)

var climates = map[sim.Terrain]climate{sim.Forest: wooded, sim.Desert: arid, sim.Snow: frozen}

// begin starts a plan with its style, which needs no size, and is the same below.
func (p *plan) begin(worldMap *sim.Map, cell sim.Cell) {
	_, capital := worldMap.Settlement(worldMap.Capital())
	*p = plan{dice: diceAt(cell.X(), cell.Y(), int(worldMap.Seed())), town: worldMap.At(cell).Terrain == sim.Town, capital: cell == capital}
	p.chooseStyle(climates[worldMap.Hinterland(cell)], worldMap.Defence(cell))
}

func (p *plan) chooseStyle(c climate, defence sim.Defence) {
	pick := func(n int) int { return int(p.dice.roll() * float32(n)) }
	local := &styles[c]
	tone := p.dice.between(0.92, 1.04)
	p.style = style{
		climate: c, defence: defence, walls: Hex(local.walls).Times(tone), masonry: Hex(local.masonry).Times(tone), earth: Hex(local.earth),
		spires: spireColors[pick(4)], banner: bannerColors[pick(4)],
	}
	roofs := local.roofs[pick(4)%3]
	p.layout = [...]layout{huddled, alongRoads, aroundGreen}[pick(3)]
	p.crenellated = pick(4) > 0
	if p.town {
		roofs = local.roofs[1+pick(3)]
		p.layout = [...]layout{huddled, inRows, aroundGreen}[pick(3)]
		p.crenellated = pick(2) > 0
	}
	p.roofs = [2]RGB{Hex(roofs[0]), Hex(roofs[1])}
	p.crenellated = c == arid || p.crenellated && !p.capital
	if p.capital {
		p.layout = huddled
		p.roofs = [2]RGB{Hex(local.roofs[1][0]), Hex(local.roofs[1][1])}
		p.masonry = p.masonry.Mix(White, 0.35)
		p.spires = royalPurple.Mix(Hex(0x4a70c8), 0.65)
		p.banner = Gold
	}
}
