package art

import (
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Look is a stage of the year. Baked art is made again when it changes.
type Look uint8

const looksPerYear = 32

// LookAt is the stage of the year at a tick.
func LookAt(t clock.Tick) Look {
	return Look(t % clock.TicksPerYear / (clock.TicksPerYear / looksPerYear))
}

// seasons is the time of year, from 0 at the start of spring to 4.
func (l Look) seasons() float32 { return (float32(l) + 0.5) * 4 / looksPerYear }

// blend holds each season's colour for most of it, and changes around its ends.
func (l Look) blend(colors [4]uint32) RGB {
	t := l.seasons() + 3.5
	i := int(t)
	return Hex(colors[i%4]).Mix(Hex(colors[(i+1)%4]), ramp(0.2, 0.8, t-float32(i)))
}

// palette is the colours of one look.
type palette struct {
	ground [256]RGB // by sim.Terrain, with room for every value
	leaves [3]RGB
	crops  [3]RGB
	winter float32
}

var (
	snowWhite = Hex(0xeef3f8)
	sand      = Hex(0xe3d3a1)
	roadDust  = Hex(0xd2b584)
	stone     = Hex(0x8f8a84)
	timber    = Hex(0x6b4a2f)
	pineGreen = Hex(0x2c6146)
	shallows  = Hex(0x4fa9b8)
	deepSea   = Hex(0x1c4777)
	plaster   = Hex(0xeadfc6)
	roofs     = [...]RGB{Hex(0xb5523b), Hex(0x9c4432), Hex(0xc4713f), Hex(0x5e6a80)}
	thatch    = Hex(0xc39a4e)
)

func (l Look) palette() palette {
	grass := l.blend([4]uint32{0x84b25a, 0x7ea64e, 0xa3a35a, 0x94946a})
	p := palette{
		leaves: [3]RGB{
			l.blend([4]uint32{0x4f9440, 0x3f7f38, 0xd0772b, 0x7d7566}),
			l.blend([4]uint32{0x6aa845, 0x4f8c39, 0xdba632, 0x8a8272}),
			l.blend([4]uint32{0x418540, 0x357036, 0xad4629, 0x6f685c}),
		},
		crops: [3]RGB{
			l.blend([4]uint32{0xa6c45c, 0xd9c35a, 0xdcb04c, 0x8d7a5c}),
			l.blend([4]uint32{0xa58456, 0xb5bd4f, 0xb08a50, 0x7f6c52}),
			l.blend([4]uint32{0xcfc767, 0xe5cb6b, 0xc9a45e, 0x97866a}),
		},
		winter: ramp(2.85, 3.25, l.seasons()) * ramp(4.1, 3.7, l.seasons()),
	}
	for terrain := range p.ground {
		p.ground[terrain] = grass
	}
	p.ground[sim.Sea] = grass.Mix(sand, 0.5)
	p.ground[sim.Forest] = l.blend([4]uint32{0x588c45, 0x4e803d, 0x8a7c3e, 0x74745a})
	p.ground[sim.Snow] = snowWhite
	p.ground[sim.Desert] = Hex(0xe0bf7e)
	p.ground[sim.Swamp] = l.blend([4]uint32{0x5d7d55, 0x56774b, 0x73744a, 0x666e5e})
	p.ground[sim.Mountain] = Hex(0x8c8872)
	return p
}

// snow is how much of a cell lies under snow. Winter brings it down from the pole and the peaks.
func (p *palette) snow(c sim.Cell, info sim.CellInfo) float32 {
	if info.Terrain == sim.Snow {
		return 1
	}
	if info.Terrain == sim.Desert {
		return 0
	}
	latitude := float32(max(c.Y(), sim.MapSide-c.Y()))/(sim.MapSide/2) - 1
	chill := latitude + float32(info.Height)/400 + noise(float32(c.X())/4, float32(c.Y())/4)*0.05
	return p.winter * ramp(0.72, 0.92, chill+p.winter*0.5)
}

// SnowedOver reports whether most of a cell's ground is drawn white.
func SnowedOver(worldMap *sim.Map, c sim.Cell, t clock.Tick) bool {
	p := LookAt(t).palette()
	return p.snow(c, worldMap.At(c)) > 0.45
}
