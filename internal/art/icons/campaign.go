package icons

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// The icons of a campaign. Only the first two are meant to be tinted.
const (
	Dawn Icon = iconCount + iota
	Arrow
	Coin
	Bread
	People
	Cart
	Mule
	Bed
	Book
	Calendar
	Wall
	Cottage
	Home
	Offer
	Job
	Lair
	ClearedLair
	Attack
	Host
	Sack  // The other goods follow it.
	Count = Sack + Icon(sim.GoodCount)
)

var (
	hessian, twine = paint.Hex(0xdcbc7e), paint.Hex(0x7a5526)
	timberBrown    = paint.Hex(0xb98349)
	parchment      = paint.Hex(0xf2e8cf)
)

func paintBadge(b paint.Brush, rim, field paint.RGB) {
	b.Disc(paint.Point{}, 0.98, paint.Shadow)
	b.Disc(paint.Point{}, 0.9, rim)
	b.Disc(paint.Point{}, 0.77, field)
}

func (icon Icon) paintCampaign(b paint.Brush) {
	if icon >= Sack && icon < Count {
		goodPainters[icon-Sack](b)
	}
	switch icon {
	case Dawn:
		eraser := b
		eraser.Alpha = 0
		b.Disc(pt(0, 0.35), 0.42, paint.White)
		eraser.Box(-1, 0.35, 1, 1, paint.RGB{})
		b.Line(pt(-0.85, 0.52), pt(0.85, 0.52), 0.13, paint.White)
		for ray := range 5 {
			sin, cos := mathf.SinCos(0.3 + float32(ray)*0.635)
			b.Line(pt(cos*0.62, 0.35-sin*0.62), pt(cos*0.85, 0.35-sin*0.85), 0.12, paint.White)
		}
	case Arrow:
		b.Line(pt(-0.75, 0), pt(0.2, 0), 0.26, paint.White)
		b.Polygon(paint.White, pt(0.05, -0.55), pt(0.9, 0), pt(0.05, 0.55))
	case Coin:
		b.Disc(paint.Point{}, 0.76, paint.Gold)
		b.Disc(paint.Point{}, 0.58, paint.Gold.Times(0.72))
		b.Polygon(paint.Gold, pt(0, -0.4), pt(0.3, 0), pt(0, 0.4), pt(-0.3, 0))
	case Bread:
		b.Oval(pt(0, 0.08), 0.88, 0.52, paint.Hex(0xd4924a), 1)
		for _, x := range [3]float32{-0.4, 0, 0.4} {
			b.Line(pt(x+0.1, -0.24), pt(x-0.08, 0.14), 0.13, parchment)
		}
	case People:
		paintBust(b.At(pt(0.36, -0.08), 0.82), paint.Hex(0x8fa3c0))
		paintBust(b.At(pt(-0.26, 0.04), 1), parchment)
	case Cart:
		b.Disc(pt(-0.42, -0.36), 0.3, hessian)
		b.Disc(pt(0.12, -0.38), 0.32, hessian)
		b.Polygon(timberBrown, pt(-0.88, -0.3), pt(0.56, -0.3), pt(0.44, 0.26), pt(-0.76, 0.26))
		b.Line(pt(0.4, 0.1), pt(0.92, -0.1), 0.12, timberBrown)
		b.Disc(pt(-0.16, 0.42), 0.4, parchment)
		b.Disc(pt(-0.16, 0.42), 0.24, twine)
	case Mule:
		coat := paint.Hex(0xb7a894)
		b.Oval(pt(-0.18, 0.08), 0.58, 0.3, coat, 1)
		b.Line(pt(0.26, 0), pt(0.52, -0.38), 0.28, coat)
		b.Line(pt(0.52, -0.42), pt(0.82, -0.24), 0.24, coat)
		b.Line(pt(0.46, -0.5), pt(0.36, -0.86), 0.12, coat)
		b.Line(pt(-0.56, 0.2), pt(-0.6, 0.8), 0.15, coat)
		b.Line(pt(0.2, 0.2), pt(0.22, 0.8), 0.15, coat)
		b.Box(-0.42, -0.32, 0.04, 0.2, twine)
	case Bed:
		b.Box(-0.88, -0.56, -0.72, 0.62, timberBrown)
		b.Box(0.72, -0.1, 0.88, 0.62, timberBrown)
		b.Box(-0.8, 0.2, 0.8, 0.4, timberBrown)
		b.Oval(pt(-0.46, -0.02), 0.22, 0.18, parchment, 1)
		b.Box(-0.2, -0.18, 0.72, 0.2, paint.Hex(0x7f9fe0))
	case Wall:
		b.Box(-0.86, -0.3, 0.86, 0.72, paint.Ashlar)
		for _, x := range [3]float32{-0.86, -0.2, 0.46} {
			b.Box(x, -0.68, x+0.4, -0.28, paint.Ashlar)
		}
		b.Disc(pt(0, 0.26), 0.28, paint.Shadow)
		b.Box(-0.28, 0.26, 0.28, 0.73, paint.Shadow)
	case Cottage:
		b.Box(-0.56, -0.06, 0.56, 0.66, parchment)
		b.Polygon(paint.Roofs[0], pt(0, -0.72), pt(0.8, 0), pt(-0.8, 0))
		b.Box(-0.14, 0.2, 0.14, 0.66, twine)
	case Calendar:
		b.Box(-0.72, -0.66, 0.72, 0.76, parchment)
		b.Box(-0.72, -0.66, 0.72, -0.26, paint.Roofs[0])
		for day := range 6 {
			x, y := -0.52+0.39*float32(day%3), -0.08+0.39*float32(day/3)
			b.Box(x, y, x+0.26, y+0.26, twine)
		}
	case Book:
		for _, side := range [2]float32{-1, 1} {
			b.Oval(pt(side*0.42, -0.45), 0.38, 0.16, parchment, 1)
			b.Box(side*0.42-0.38, -0.45, side*0.42+0.38, 0.58, parchment)
			for _, y := range [3]float32{-0.24, 0.02, 0.28} {
				b.Line(pt(side*0.2, y), pt(side*0.64, y), 0.08, twine)
			}
		}
	default:
		icon.paintMark(b)
	}
}

func paintBust(b paint.Brush, c paint.RGB) {
	b.Disc(pt(0, -0.42), 0.3, c)
	b.Oval(pt(0, 0.3), 0.48, 0.38, c, 1)
	b.Box(-0.48, 0.3, 0.48, 0.7, c)
}

// paintMark paints those that stand on the map.
func (icon Icon) paintMark(b paint.Brush) {
	switch icon {
	case Home:
		paintBadge(b, paint.Gold, paint.RoyalPurple)
		b.Polygon(paint.Gold, pt(0, -0.58), pt(0.58, -0.02), pt(-0.58, -0.02))
		b.Box(-0.38, -0.06, 0.38, 0.46, paint.Gold)
		b.Box(-0.11, 0.12, 0.11, 0.47, paint.RoyalPurple)
	case Offer: // a notice on a board, where a job that is taken has a flag
		b.Box(-0.7, -0.92, 0.7, 0.92, paint.Shadow)
		b.Box(-0.58, -0.8, 0.58, 0.8, parchment)
		for _, y := range [3]float32{-0.4, 0, 0.4} {
			b.Line(pt(-0.3, y), pt(0.3, y), 0.16, paint.Hex(0x13808c))
		}
	case ClearedLair:
		Lair.paintMark(b)
		b.Line(pt(-0.74, 0.74), pt(0.74, -0.74), 0.46, paint.Shadow)
		b.Line(pt(-0.74, 0.74), pt(0.74, -0.74), 0.26, paint.White)
	case Job:
		paintBadge(b, paint.White, paint.Hex(0x13808c))
		b.Line(pt(-0.28, -0.48), pt(-0.28, 0.52), 0.13, paint.White)
		b.Polygon(paint.White, pt(-0.28, -0.52), pt(0.52, -0.2), pt(-0.28, 0.12))
	case Lair:
		field := paint.Hex(0x2b1416)
		paintBadge(b, paint.PartyColors[sim.Bandits], field)
		b.Disc(pt(0, -0.1), 0.45, parchment)
		b.Box(-0.25, 0.1, 0.25, 0.52, parchment)
		b.Disc(pt(-0.19, -0.06), 0.14, field)
		b.Disc(pt(0.19, -0.06), 0.14, field)
		b.Box(-0.04, 0.3, 0.04, 0.53, field)
	case Host:
		paintHost(b)
	case Attack:
		paintBadge(b, paint.White, paint.Hex(0xe2531c))
		b.Line(pt(0, -0.42), pt(0, 0.08), 0.22, paint.White)
		b.Disc(pt(0, 0.42), 0.14, paint.White)
	}
}
