// Package icons paints the icons of the interface and of the program.
package icons

import (
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
)

func pt(x, y float32) paint.Point { return paint.Point{X: x, Y: y} }

// Icon is a small picture. Those that are white are meant to be tinted.
type Icon uint8

// The icons.
const (
	Farmers Icon = iota
	Caravan
	Lord
	Bandits
	FarmersDot
	CaravanDot
	LordDot
	BanditsDot
	FarmersTent
	CaravanTent
	LordTent
	BanditsTent
	Camp // the player's tent
	Player
	Dot
	HollowDot
	Glow
	Ring
	Pause
	Play
	Fast
	Moon
	Sun
	Swing
	Bolt
	Heal
	Ward
	Block
	Bow
	Banner
	Rally
	Crown
	iconCount
)

// Paint paints the icon between -1 and 1 in the brush's units.
func (icon Icon) Paint(b paint.Brush) {
	for kind, look := range partyLooks {
		if look.token == icon {
			b.Disc(paint.Point{}, 0.96, paint.Shadow)
			b.Disc(paint.Point{}, 0.88, paint.White)
			b.Disc(paint.Point{}, 0.78, paint.PartyColors[kind])
		}
	}
	icon.paintToken(b)
	icon.paintDot(b)
	icon.PaintTent(b, paint.White)
	icon.paintCampaign(b)
}

func (icon Icon) paintToken(b paint.Brush) {
	switch icon {
	case Farmers:
		b.Line(pt(0, -0.5), pt(0, 0.55), 0.13, paint.White)
		b.Curve(pt(-0.32, -0.48), pt(-0.36, 0.06), pt(0, 0.04), 0.13, paint.White)
		b.Curve(pt(0.32, -0.48), pt(0.36, 0.06), pt(0, 0.04), 0.13, paint.White)
	case Caravan:
		b.Polygon(paint.White, pt(-0.3, -0.45), pt(0.3, -0.45), pt(0.52, -0.2),
			pt(0.48, 0.14), pt(-0.48, 0.14), pt(-0.52, -0.2))
		b.Disc(pt(-0.27, 0.36), 0.17, paint.White)
		b.Disc(pt(0.27, 0.36), 0.17, paint.White)
	case Lord:
		b.Polygon(paint.White, pt(-0.52, -0.34), pt(0.3, 0.38), pt(-0.42, 0.38))
		b.Polygon(paint.White, pt(0.52, -0.34), pt(0.42, 0.38), pt(-0.3, 0.38))
		b.Polygon(paint.White, pt(0, -0.52), pt(0.34, 0.38), pt(-0.34, 0.38))
	case Bandits:
		for _, side := range [2]float32{-1, 1} {
			b.Line(pt(side*0.42, -0.42), pt(-side*0.4, 0.4), 0.15, paint.White)
			b.Line(pt(-side*0.42, 0.08), pt(-side*0.08, 0.42), 0.11, paint.White)
		}
	case Player:
		paintShield(b, paint.Shadow)
		paintShield(b.At(paint.Point{}, 0.88), paint.Gold)
		paintShield(b.At(paint.Point{}, 0.68), paint.RoyalPurple)
		b.Polygon(paint.Gold, pt(0, -0.42), pt(0.27, -0.04), pt(0, 0.36), pt(-0.27, -0.04))
	default:
		icon.paintSymbol(b)
	}
}

func paintShield(b paint.Brush, c paint.RGB) {
	b.Polygon(c, pt(0, -0.96), pt(0.8, -0.74), pt(0.68, 0.4), pt(0, 0.98), pt(-0.68, 0.4), pt(-0.8, -0.74))
}

func (icon Icon) paintSymbol(b paint.Brush) {
	eraser := b
	eraser.Alpha = 0
	switch icon {
	case Dot:
		b.Disc(paint.Point{}, 0.94, paint.Shadow)
		b.Disc(paint.Point{}, 0.68, paint.White)
	case HollowDot:
		b.Disc(paint.Point{}, 0.98, paint.Shadow)
		b.Disc(paint.Point{}, 0.8, paint.White)
		b.Disc(paint.Point{}, 0.46, paint.Shadow)
	case Glow:
		b.Fill(b.Pixel(pt(-1, -1)), b.Pixel(pt(1, 1)), paint.White, 1, func(x, y float32) float32 {
			x, y = (x-b.Origin.X)/b.Unit, (y-b.Origin.Y)/b.Unit
			fade := mathf.Clamp01(1 - mathf.Sqrt(x*x+y*y))
			return 0.5 - fade*fade
		})
	case Ring:
		b.Disc(paint.Point{}, 0.94, paint.White)
		eraser.Disc(paint.Point{}, 0.76, paint.RGB{})
	case Pause:
		b.Box(-0.46, -0.55, -0.12, 0.55, paint.White)
		b.Box(0.12, -0.55, 0.46, 0.55, paint.White)
	case Play:
		b.Polygon(paint.White, pt(-0.4, -0.58), pt(0.58, 0), pt(-0.4, 0.58))
	case Fast:
		b.Polygon(paint.White, pt(-0.68, -0.52), pt(0.06, 0), pt(-0.68, 0.52))
		b.Polygon(paint.White, pt(0.02, -0.52), pt(0.76, 0), pt(0.02, 0.52))
	case Moon:
		b.Disc(paint.Point{}, 0.62, paint.White)
		eraser.Disc(pt(0.3, -0.2), 0.52, paint.RGB{})
	case Sun:
		b.Disc(paint.Point{}, 0.4, paint.White)
		for ray := range 8 {
			sin, cos := mathf.SinCos(float32(ray) * 0.7854)
			b.Line(pt(cos*0.6, sin*0.6), pt(cos*0.82, sin*0.82), 0.12, paint.White)
		}
	case Swing:
		b.Polygon(paint.White, pt(0.8, -0.8), pt(0.7, -0.44), pt(-0.2, 0.46), pt(-0.46, 0.2), pt(0.44, -0.7))
		b.Line(pt(-0.62, 0.06), pt(-0.06, 0.62), 0.16, paint.White)
		b.Line(pt(-0.3, 0.3), pt(-0.7, 0.7), 0.18, paint.White)
	case Block:
		b.Polygon(paint.White, pt(-0.95, 0.25), pt(-0.66, 0.08), pt(0.45, 0.08), pt(0.45, 0.42), pt(-0.66, 0.42))
		b.Line(pt(0.48, -0.12), pt(0.48, 0.62), 0.16, paint.White)
		b.Line(pt(0.5, 0.25), pt(0.88, 0.25), 0.18, paint.White)
		for _, lean := range [3]float32{-0.4, 0, 0.4} {
			b.Line(pt(lean/2-0.2, -0.2), pt(lean*1.2-0.2, -0.66), 0.12, paint.White)
		}
	case Bolt:
		b.Polygon(paint.White, pt(0.3, -0.9), pt(0.08, 0.16), pt(-0.55, 0.16))
		b.Polygon(paint.White, pt(-0.08, -0.16), pt(0.55, -0.16), pt(-0.3, 0.9))
	case Heal:
		b.Disc(pt(-0.33, -0.26), 0.42, paint.White)
		b.Disc(pt(0.33, -0.26), 0.42, paint.White)
		b.Polygon(paint.White, pt(-0.66, 0), pt(0, -0.2), pt(0.66, 0), pt(0, 0.74))
	case Ward:
		paintShield(b.At(paint.Point{}, 0.85), paint.White)
	default:
		icon.paintArms(b)
	}
}

// paintArms paints those of fighters and their orders.
func (icon Icon) paintArms(b paint.Brush) {
	switch icon {
	case Bow:
		b.Curve(pt(-0.3, -0.82), pt(0.75, 0), pt(-0.3, 0.82), 0.17, paint.White)
		b.Line(pt(-0.3, -0.82), pt(-0.3, 0.82), 0.07, paint.White)
		b.Line(pt(-0.75, 0), pt(0.6, 0), 0.11, paint.White)
		b.Polygon(paint.White, pt(0.52, -0.24), pt(0.95, 0), pt(0.52, 0.24))
	case Banner:
		b.Line(pt(-0.4, -0.8), pt(-0.4, 0.76), 0.14, paint.White)
		b.Line(pt(-0.75, 0.78), pt(0.1, 0.78), 0.14, paint.White)
		b.Polygon(paint.White, pt(-0.4, -0.82), pt(0.8, -0.38), pt(-0.4, 0.06))
	case Rally:
		paintBust(b.At(pt(0, -0.3), 0.78), paint.White)
		paintBust(b.At(pt(-0.66, 0.46), 0.52), paint.White)
		paintBust(b.At(pt(0.66, 0.46), 0.52), paint.White)
	case Crown:
		Lord.paintToken(b.At(paint.Point{}, 1.6))
	}
}
