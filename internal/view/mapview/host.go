package mapview

import (
	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/sprites"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

// menPerFigure is how many of the host each band that is drawn stands for.
const menPerFigure, mostHostFigures = 32, 12

// drawHost draws the warlord's host as a column of bands, two abreast, behind a point.
func (v *Map) drawHost(f *render.Frame, kit *art.Kit, x, y float32) {
	h := &v.marks.host
	kit.Icon(f, icons.Glow, x, y, kit.Px(150), paint.Hex(0xff3018).Light(0.5))
	side, length := max(v.spriteSide(kit), kit.Px(40)), float32(h.Heading.Len())
	dx, dy := float32(h.Heading.X)/length*side, float32(h.Heading.Y)/length*side
	figures := min(h.Expected/menPerFigure+1, mostHostFigures)
	for n := range figures {
		if dy > 0 { // The lower ones are drawn last.
			n = figures - 1 - n
		}
		back, aside := 0.2+0.42*float32(n/2), 0.44*float32(n%2)-0.22
		stride := v.marks.now + clock.Tick(n)*5
		band := sprites.Sprite{Role: sprites.Bandits, Facing: h.Heading, Walking: true, Tick: stride}
		kit.Sprite(f, band, x-dx*back-dy*aside, y-dy*back+dx*aside, side, paint.White.Solid())
	}
}
