package view

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/art/sprites"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// spriteScale is the least scale, at 1280x720, at which parties are figures and not icons.
const spriteScale = 24

// spriteSide is how wide figures are drawn, in pixels, or 0 where the camera is too far for them.
func (v *View) spriteSide(kit *art.Kit) float32 {
	scale := v.Camera.scale / kit.Scale
	if scale < spriteScale && v.Camera.level() < ZoomLevels-1 {
		return 0
	}
	return kit.Px(min(40+scale*0.6, sprites.Side))
}

// partySprite is a party's figure, if its kind has one.
func partySprite(p *sim.PartyInfo, now clock.Tick) (sprites.Sprite, bool) {
	role, ok := sprites.RoleOf(p.Kind)
	// The ID keeps parties out of step with each other.
	s := sprites.Sprite{Role: role, Facing: p.Heading, Walking: p.Heading != sim.Vec{}, Camping: p.Camping, Tick: now + clock.Tick(p.ID)*5}
	if !s.Walking {
		s.Facing = sim.Vec{X: int32(p.ID%2*2 - 1), Y: 1}
	}
	return s, ok
}

// drawToken draws a party as a figure or, from afar, as an icon of a size.
func (v *View) drawToken(f *render.Frame, kit *art.Kit, p *sim.PartyInfo, now clock.Tick, x, y, size float32) {
	v.figureSide = v.spriteSide(kit)
	switch s, ok := partySprite(p, now); {
	case ok && v.figureSide > 0:
		kit.Sprite(f, s, x, y, v.figureSide, paint.White.Solid())
	case p.Camping:
		kit.Icon(f, icons.Camp, x, y, size, paint.PartyColors[p.Kind].Mix(paint.White, 0.2).Solid())
	default:
		kit.Icon(f, icons.OfParty(p.Kind), x, y, size, paint.White.Solid())
	}
}

// playerSprite faces along the route, and stays so when the march ends.
func (v *View) playerSprite(w *sim.World) sprites.Sprite {
	walking := len(v.legs) > 0 && !v.marks.camped
	if walking {
		if way := w.Player().Pos.To(v.legs[0].Cell.Centre()); way != (sim.Vec{}) {
			v.playerFacing = way
		}
	}
	return sprites.Sprite{Role: sprites.Player, Facing: v.playerFacing, Walking: walking, Tick: w.Tick()}
}

func (v *View) drawPlayer(f *render.Frame, w *sim.World, kit *art.Kit, x, y float32) {
	s := v.playerSprite(w)
	if side := v.spriteSide(kit); side > 0 {
		kit.Sprite(f, s, x, y, side, paint.White.Solid())
	} else {
		kit.Icon(f, icons.Player, x, y, kit.Px(28), paint.White.Solid())
	}
}

// fromToken is how far a pixel lies from a party as it was last drawn, given the way from its place. A figure stands above that.
func (v *View) fromToken(dx, dy float32) float32 {
	return float32(math.Hypot(float64(dx), float64(dy+v.figureSide*0.18))) - v.figureSide*0.2
}
