package icons

import (
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// partyLooks gives each kind of party its own shapes, so that nobody needs colour to tell them apart.
var partyLooks = [...]partyLook{
	sim.Farmers: {Farmers, FarmersDot, FarmersTent},
	sim.Caravan: {Caravan, CaravanDot, CaravanTent},
	sim.Lord:    {Lord, LordDot, LordTent},
	sim.Bandits: {Bandits, BanditsDot, BanditsTent},
}

type partyLook struct{ token, dot, tent Icon }

func lookOf(kind sim.PartyKind) partyLook {
	if int(kind) >= len(partyLooks) {
		return partyLook{Dot, Dot, Camp}
	}
	return partyLooks[kind]
}

// OfParty is the token of a kind of party, or a dot for a kind that has none.
func OfParty(kind sim.PartyKind) Icon { return lookOf(kind).token }

// LeastDot is the side, in pixels, down to which the dots' shapes can be told apart.
const LeastDot = 10

// DotOf is a kind of party from afar.
func DotOf(kind sim.PartyKind) Icon { return lookOf(kind).dot }

// TentOf is a kind of party in camp.
func TentOf(kind sim.PartyKind) Icon { return lookOf(kind).tent }

// Tint is the colour of a kind's dot and tent. It is pale, since to some eyes the full colour is that of the grass.
func Tint(kind sim.PartyKind) paint.RGB { return paint.PartyColors[kind].Mix(paint.White, 0.5) }

// outlined paints a shape twice: dark and grown by an edge, and then in its colour.
func outlined(edge float32, c paint.RGB, shape func(grown float32, c paint.RGB)) {
	shape(edge, paint.Shadow)
	shape(0, c)
}

// polygon paints a convex shape that is grown all round.
func polygon(b paint.Brush, grown float32, c paint.RGB, corners ...paint.Point) {
	b.Polygon(c, corners...)
	for i := 0; grown > 0 && i < len(corners); i++ {
		b.Line(corners[i], corners[(i+1)%len(corners)], 2*grown, c)
	}
}

// dome paints half an ellipse that stands on a line.
func dome(b paint.Brush, grown float32, c paint.RGB, foot, halfWidth, height float32) {
	at := func(across, up float32) paint.Point { return pt(across*halfWidth, foot-up*height) }
	polygon(b, grown, c,
		at(-1, 0), at(-0.9, 0.43), at(-0.62, 0.78), at(-0.22, 0.97),
		at(0.22, 0.97), at(0.62, 0.78), at(0.9, 0.43), at(1, 0))
}

func (icon Icon) paintDot(b paint.Brush) {
	outlined(0.2, paint.White, func(grown float32, c paint.RGB) {
		switch icon {
		case FarmersDot:
			dome(b, grown, c, 0.36, 0.78, 0.76)
		case CaravanDot:
			polygon(b, grown, c, pt(-0.56, -0.56), pt(0.56, -0.56), pt(0.56, 0.56), pt(-0.56, 0.56))
		case LordDot:
			polygon(b, grown, c, pt(0, -0.8), pt(0.52, 0), pt(0, 0.8), pt(-0.52, 0))
		case BanditsDot:
			b.Line(pt(-0.6, -0.6), pt(0.6, 0.6), 0.34+2*grown, c)
			b.Line(pt(0.6, -0.6), pt(-0.6, 0.6), 0.34+2*grown, c)
		}
	})
}

// TentFoot is where a tent meets the ground, in the brush's units.
const TentFoot = 0.7

// PaintTent paints the icon in a colour of cloth, if it is a tent. Each kind's recalls its dot.
func (icon Icon) PaintTent(b paint.Brush, cloth paint.RGB) {
	if icon < FarmersTent || icon > Camp {
		return
	}
	const foot = TentFoot
	outlined(0.12, cloth, func(grown float32, c paint.RGB) {
		switch icon {
		case FarmersTent:
			dome(b, grown, c, foot, 0.86, 0.86)
		case CaravanTent:
			polygon(b, grown, c, pt(-0.84, -0.56), pt(0.84, -0.56), pt(0.84, -0.26), pt(-0.84, -0.26))
			polygon(b, grown, c, pt(-0.68, -0.3), pt(0.68, -0.3), pt(0.68, foot), pt(-0.68, foot))
		case LordTent:
			polygon(b, grown, c, pt(-0.02, -0.86), pt(0.56, -0.7), pt(-0.02, -0.5))
			polygon(b, grown, c, pt(0, -0.5), pt(0.62, 0.02), pt(-0.62, 0.02))
			polygon(b, grown, c, pt(-0.42, 0), pt(0.42, 0), pt(0.48, foot), pt(-0.48, foot))
		case BanditsTent:
			b.Line(pt(-0.52, -0.76), pt(0.68, foot-0.1), 0.18+2*grown, c)
			b.Line(pt(0.52, -0.76), pt(-0.68, foot-0.1), 0.18+2*grown, c)
			polygon(b, grown, c, pt(0, -0.16), pt(0.76, foot), pt(-0.76, foot))
		default:
			polygon(b, grown, c, pt(0, -0.68), pt(0.82, foot), pt(-0.82, foot))
		}
	})
	b.Polygon(paint.Shadow, pt(0, 0.16), pt(0.22, foot+0.02), pt(-0.22, foot+0.02))
}
