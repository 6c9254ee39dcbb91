// Package theme chooses the colours that the map and the subworld share: a season's and a settlement's.
package theme

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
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

// Seasons is the time of year, from 0 at the start of spring to 4.
func (l Look) Seasons() float32 { return (float32(l) + 0.5) * 4 / looksPerYear }

// blend holds each season's colour for most of it, and changes around its ends.
func (l Look) blend(colors [4]uint32) paint.RGB {
	t := l.Seasons() + 3.5
	i := int(t)
	return paint.Hex(colors[i%4]).Mix(paint.Hex(colors[(i+1)%4]), mathf.Ramp(0.2, 0.8, t-float32(i)))
}

// Palette is the colours of one look.
type Palette struct {
	Ground [256]paint.RGB // by sim.Terrain, with room for every value
	Leaves [3]paint.RGB
	Crops  [3]paint.RGB
	Winter float32
}

func (l Look) Palette() Palette {
	grass := l.blend([4]uint32{0x84b25a, 0x7ea64e, 0xa3a35a, 0x94946a})
	p := Palette{
		Leaves: [3]paint.RGB{
			l.blend([4]uint32{0x4f9440, 0x3f7f38, 0xd0772b, 0x7d7566}),
			l.blend([4]uint32{0x6aa845, 0x4f8c39, 0xdba632, 0x8a8272}),
			l.blend([4]uint32{0x418540, 0x357036, 0xad4629, 0x6f685c}),
		},
		Crops: [3]paint.RGB{
			l.blend([4]uint32{0xa6c45c, 0xd9c35a, 0xdcb04c, 0x8d7a5c}),
			l.blend([4]uint32{0xa58456, 0xb5bd4f, 0xb08a50, 0x7f6c52}),
			l.blend([4]uint32{0xcfc767, 0xe5cb6b, 0xc9a45e, 0x97866a}),
		},
		Winter: mathf.Ramp(2.85, 3.25, l.Seasons()) * mathf.Ramp(4.1, 3.7, l.Seasons()),
	}
	for terrain := range p.Ground {
		p.Ground[terrain] = grass
	}
	p.Ground[sim.Sea] = grass.Mix(paint.Sand, 0.5)
	p.Ground[sim.Forest] = l.blend([4]uint32{0x588c45, 0x4e803d, 0x8a7c3e, 0x74745a})
	p.Ground[sim.Snow] = paint.SnowWhite
	p.Ground[sim.Desert] = paint.Hex(0xe0bf7e)
	p.Ground[sim.Swamp] = l.blend([4]uint32{0x5d7d55, 0x56774b, 0x73744a, 0x666e5e})
	p.Ground[sim.Mountain] = paint.Hex(0x8c8872)
	return p
}

// Snow is how much of a cell lies under snow. Winter brings it down from the pole and the peaks.
func (p *Palette) Snow(c sim.Cell, info sim.CellInfo) float32 {
	if info.Terrain == sim.Snow {
		return 1
	}
	if info.Terrain == sim.Desert {
		return 0
	}
	latitude := float32(max(c.Y(), sim.MapSide-c.Y()))/(sim.MapSide/2) - 1
	chill := latitude + float32(info.Height)/400 + mathf.Noise(float32(c.X())/4, float32(c.Y())/4)*0.05
	return p.Winter * mathf.Ramp(0.72, 0.92, chill+p.Winter*0.5)
}

// SnowedOver reports whether most of a cell's ground is drawn white.
func SnowedOver(worldMap *sim.Map, c sim.Cell, t clock.Tick) bool {
	p := LookAt(t).Palette()
	return p.Snow(c, worldMap.At(c)) > 0.45
}
