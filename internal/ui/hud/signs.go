package hud

import (
	"math"

	"tickmarch/internal/art/geom"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/view"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// The signs stand in rings about the crosshair, at these lengths at 1280x720.
const (
	threatRadius = 96
	blowRadius   = 124
	cartRadius   = 64
)

const blowTurns = 5 * clock.StepsPerSecond / 4

// bearingFrom is the angle of a way from straight ahead, in radians to the left.
func bearingFrom(facing, way sim.Vec) float32 {
	return float32(math.Remainder(float64(geom.Yaw(way)-geom.Yaw(facing)), 2*math.Pi))
}

// drawThreats points from the crosshair at each bow that is being drawn, and each blow from outside the picture.
// Up is ahead.
func drawThreats(c *canvas.Canvas, threats []view.Threat) {
	for _, t := range threats {
		tint := paint.Hex(0xff4838)
		if t.Shot {
			tint = paint.Hex(0xffe070).Mix(paint.Hex(0xff7020), t.Ready)
		} else if !t.Unseen {
			continue
		}
		const wing = 4 // dots to each side of the point
		for dot := -wing; dot <= wing; dot++ {
			sin, cos := mathf.SinCos(t.Bearing + float32(dot)*0.04)
			radius := c.Px(threatRadius - 3*float32(max(dot, -dot)))
			c.Icon(icons.Dot, c.W/2-sin*radius, c.H/2-cos*radius, 7+5*t.Ready, tint.Solid())
		}
	}
}

// blows are the latest that wounded the player, newest first. Their signs outlast the flinch, so that they can be read.
type blows [3]struct {
	from  sim.Vec
	turns int // left to show for
}

// ShowBlow marks the direction from which the player has just been wounded. A fall has none.
func (p *Panels) ShowBlow(from sim.Vec) {
	if from != (sim.Vec{}) {
		copy(p.blows[1:], p.blows[:])
		p.blows[0].from, p.blows[0].turns = from, blowTurns
	}
}

// Turn fades the signs of blows.
func (p *Panels) Turn() {
	for i := range p.blows {
		p.blows[i].turns = max(p.blows[i].turns-1, 0)
	}
}

// draw shows each as an arc that is thickest towards its dealer, and keeps to that direction as the player turns.
func (b *blows) draw(c *canvas.Canvas, facing sim.Vec) {
	const wing, span = 8, 0.05 // the pieces to each side of the middle, and the radians of each
	radius := c.Px(blowRadius)
	for _, blow := range b {
		if blow.turns == 0 {
			continue
		}
		bearing := bearingFrom(facing, blow.from)
		tint := paint.Hex(0xf02818).WithAlpha(min(2*float32(blow.turns)/blowTurns, 0.9))
		for piece := -wing; piece <= wing; piece++ {
			first, depth := len(c.Frame.Vertices), c.Px(4+22/float32(1+max(piece, -piece)))
			c.Fill(canvas.Rect{X: c.W/2 - radius*span/2, Y: c.H/2 - radius - depth, W: radius*span + 1, H: depth}, tint)
			rotate(c, first, c.W/2, c.H/2, float32(piece)*span-bearing)
		}
	}
}

// drawPlunderSign shows the way to the cart while an enemy is at it.
func drawPlunderSign(c *canvas.Canvas, s *Status) {
	if !s.Baggage.Plundering {
		return
	}
	sin, cos := mathf.SinCos(bearingFrom(s.Avatar.Facing, s.Player.Pos.To(s.Baggage.Pos)))
	x, y := c.W/2-sin*c.Px(cartRadius), c.H/2-cos*c.Px(cartRadius)
	c.Icon(icons.Dot, x, y, 44, summary.SideColors[1].Solid())
	c.Icon(icons.Cart, x, y, 24, paint.White.Solid())
	drawArrow(c, x-sin*c.Px(28), y-cos*c.Px(28), -sin, -cos)
}
