package icons

import "tickmarch/internal/art/paint"

// paintHost is a horned helmet on a badge.
func paintHost(b paint.Brush) {
	field := paint.Hex(0x8c1c18)
	paintBadge(b, paint.Gold, field)
	for _, side := range [2]float32{-1, 1} {
		b.Curve(pt(side*0.26, -0.08), pt(side*0.62, -0.12), pt(side*0.44, -0.52), 0.14, paint.Gold)
	}
	b.Disc(pt(0, -0.02), 0.35, parchment)
	b.Box(-0.35, 0, 0.35, 0.5, parchment)
	b.Box(-0.25, 0.02, 0.25, 0.15, field)
	b.Box(-0.07, 0.1, 0.07, 0.51, field)
}
