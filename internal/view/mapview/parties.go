package mapview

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

// The more parties there are in sight, the more plainly they are drawn: as
// tokens, then as dots, then as crowds.
const (
	maxTokens = 150
	maxDots   = 1000
	// maxWithMargin also counts those round the picture, which have no say in that.
	maxWithMargin = 4 * maxDots
)

// spriteScale is the least scale, at 1280x720, at which parties are figures and not icons.
const spriteScale = 24

// spriteSide is how wide figures are drawn, in pixels, or 0 where the camera is too far for them.
func (v *Map) spriteSide(kit *art.Kit) float32 {
	scale := v.Camera.scale / kit.Scale
	if scale < spriteScale && v.Camera.level() < ZoomLevels-1 {
		return 0
	}
	return kit.Px(min(40+scale*0.6, sprites.Side))
}

// partySprite is a party's figure, if its kind has one.
func partySprite(p *sim.PartyInfo, now clock.Tick) (sprites.Sprite, bool) {
	role, ok := sprites.RoleOf(p.Kind)
	s := sprites.Sprite{Role: role, Facing: p.Heading, Walking: p.Heading != sim.Vec{}, Camping: p.Camping}
	s.Tick = now + clock.Tick(p.ID)*5 // keeps parties out of step with each other
	if !s.Walking {
		s.Facing = sim.Vec{X: int32(p.ID%2*2 - 1), Y: 1}
	}
	return s, ok
}

// drawToken draws a party as a figure or, from afar, as an icon of a size.
func (v *Map) drawToken(f *render.Frame, kit *art.Kit, p *sim.PartyInfo, now clock.Tick, x, y, size float32) {
	v.figureSide = v.spriteSide(kit)
	switch s, ok := partySprite(p, now); {
	case ok && v.figureSide > 0:
		kit.Sprite(f, s, x, y, v.figureSide, paint.White.Solid())
	case p.Camping:
		kit.Icon(f, icons.TentOf(p.Kind), x, y, size, icons.Tint(p.Kind).Solid())
	default:
		kit.Icon(f, icons.OfParty(p.Kind), x, y, size, paint.White.Solid())
	}
}

// drawDot draws a party from afar, no smaller than its shape can be made out.
func (v *Map) drawDot(f *render.Frame, kit *art.Kit, kind sim.PartyKind, x, y float32) {
	side := max(kit.Px(min(9+v.Camera.scale, 14)), icons.LeastDot)
	kit.Icon(f, icons.DotOf(kind), x, y, side, icons.Tint(kind).Solid())
}

// playerSprite faces along the route, and stays so when the march ends.
func (v *Map) playerSprite(w *sim.Reader) sprites.Sprite {
	walking := len(v.legs) > 0 && !v.marks.camped
	if walking {
		if way := w.Player().Pos.To(v.legs[0].Cell.Centre()); way != (sim.Vec{}) {
			v.playerFacing = way
		}
	}
	return sprites.Sprite{Role: sprites.Player, Facing: v.playerFacing, Walking: walking, Tick: w.Tick()}
}

func (v *Map) drawPlayer(f *render.Frame, w *sim.Reader, kit *art.Kit, x, y float32) {
	s := v.playerSprite(w)
	if side := v.spriteSide(kit); side > 0 {
		kit.Sprite(f, s, x, y, side, paint.White.Solid())
	} else {
		kit.Icon(f, icons.Player, x, y, kit.Px(28), paint.White.Solid())
	}
}

// fromToken is a pixel's distance from a party's token, given its offset from the party. A figure stands above that.
func (v *Map) fromToken(dx, dy float32) float32 {
	return float32(math.Hypot(float64(dx), float64(dy+v.figureSide*0.18))) - v.figureSide*0.2
}

func (v *Map) drawParties(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	inSight, few := w.AppendParties(v.parties[:0:maxDots], v.Camera.area(0))
	if !few {
		v.drawCrowds(f, w, kit)
		return
	}
	tokens := len(inSight) <= maxTokens && v.Camera.scale >= 6
	v.parties = v.parties[:len(inSight)]
	if v.Camera.margin > 0 {
		if around, fit := w.AppendParties(v.parties[:0], v.Camera.area(v.Camera.margin)); fit {
			v.parties = around
		}
	}
	size := kit.Px(min(14+v.Camera.scale/2, 26))
	for i := range v.parties {
		p := &v.parties[i]
		x, y := v.Camera.Pixel(p.Drawn)
		f.Pin(firstPartyPin+uint64(p.ID), x, y)
		switch {
		case sprites.Indoors(p):
		case !tokens:
			v.drawDot(f, kit, p.Kind, x, y)
		default:
			v.drawToken(f, kit, p, w.Tick(), x, y, size)
		}
	}
}

// drawCrowds draws one mark for each block of cells, larger and hotter the more parties it holds.
func (v *Map) drawCrowds(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	side := 1
	for float32(side)*v.Camera.scale < kit.Px(16) {
		side *= 2
	}
	crowd := w.Crowd
	if w.Mode() == sim.Campaign {
		v.seen.update(w)
		crowd = v.seen.crowd
	}
	a := v.Camera.area(v.Camera.margin)
	left, top := a.X&^(side-1), a.Y&^(side-1)
	for y := top; y < min(a.Y+a.H, top+sim.MapSide); y += side {
		for x := left; x < min(a.X+a.W, left+sim.MapSide); x += side {
			count, centre := crowd(sim.CellAt(x, y), side)
			if count == 0 {
				continue
			}
			heat := min(float32(math.Log2(float64(count)/float64(side)+1))/9, 1)
			px, py := v.Camera.Pixel(centre)
			f.Pin(0, px, py)
			size := min(float32(side)*v.Camera.scale, kit.Px(16)+v.Camera.scale/4) * (0.3 + 0.5*heat)
			kit.Speck(f, icons.Dot, px, py, size, paint.Hex(0xfff0a8).Mix(paint.Hex(0xe8441f), heat).Solid())
		}
	}
}

// PartyAt returns the party drawn nearest to a pixel, within reach.
func (v *Map) PartyAt(x, y, reach float32) (found sim.PartyInfo, ok bool) {
	for i := range v.parties {
		px, py := v.Camera.Pixel(v.parties[i].Drawn)
		if d := v.fromToken(x-px, y-py); d < reach && !sprites.Indoors(&v.parties[i]) {
			found, ok = v.parties[i], true
			reach = d
		}
	}
	return found, ok
}
