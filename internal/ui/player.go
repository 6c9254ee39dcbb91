package ui

import (
	"math"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/render"
	"tickmarch/sim"
)

func points(p int64) float64 { return float64(p) / float64(sim.Point) }

func (u *UI) drawPlayer(s *Status) {
	_, height := u.size()
	pad := u.px(8)
	box := render.Rect{X: pad, W: u.px(250), H: u.px(112)}
	box.Y = height - box.H - pad
	u.panel(box)

	place := u.line().s(s.Place)
	switch {
	case s.Place != "":
	case s.Underfoot.Roads != 0 && s.Underfoot.Terrain == sim.River:
		place = place.s("On a bridge")
	case s.Underfoot.Roads != 0:
		place = place.s("On the road")
	default:
		place = place.s(s.Underfoot.Terrain.String())
		place[0] -= 'a' - 'A'
	}
	after := u.f.Text(u.kit.Strong, box.X+pad, box.Y+pad, place, gold)
	cell := s.Player.Pos.Cell()
	u.f.Text(u.kit.Body, after+pad, box.Y+pad, u.line().int(cell.X()).s(", ").int(cell.Y()), faint)
	doing := u.line().s("Here for ").span(s.Player.InCell)
	if s.Player.Stamina < sim.Point && !s.Resting {
		doing = doing.s("; spent")
	}
	u.f.Text(u.kit.Body, box.X+pad, box.Y+u.px(26), doing, faint)

	for i, b := range [...]struct {
		name        string
		value, full sim.Points
		color       uint32
	}{{"Health", s.Player.Health, sim.FullHealth, 0xb83a34}, {"Mana", s.Player.Mana, sim.FullMana, 0x3568c4}, {"Stamina", s.Player.Stamina, sim.FullStamina, 0x3d8a40}} {
		r := render.Rect{X: box.X + pad, Y: box.Y + u.px(48) + float32(i)*u.px(20), W: box.W - 2*pad, H: u.px(17)}
		u.bar(r, float32(b.value)/float32(b.full), art.Hex(b.color))
		top := r.Y + (r.H-u.kit.Body.Height())/2
		u.f.Text(u.kit.Body, r.X+pad/2, top, u.line().s(b.name), ink)
		amount := u.line().float(math.Ceil(points(int64(b.value))), 0).s(" / ").int(int(b.full / sim.Point))
		u.f.Text(u.kit.Body, r.X+r.W-pad/2-u.kit.Body.Width(amount), top, amount, ink)
	}
}

// drawRouteLabel stays inside the picture when the destination is outside it.
func (u *UI) drawRouteLabel(s *Status) {
	if !s.Route.Marching {
		return
	}
	end, c := s.Route.End, ink
	label := u.line().s("Arrive ").clock(end.Arrival)
	if days := end.Arrival.Day() - s.Tick.Day(); days > 0 {
		label = label.s(" +").uint(days).s(" d")
	}
	if label = label.s("  ·  ").float(math.Ceil(points(end.Stamina)), 0).s(" stamina"); end.Stamina > int64(s.Player.Stamina) {
		label, c = label.s(": you will drop on the way"), alarm
	}
	width, height := u.size()
	box := render.Rect{W: u.kit.Body.Width(label) + u.px(14), H: u.px(24)}
	box.X, box.Y = max(min(s.Route.X-box.W/2, width-box.W), 0), max(min(s.Route.Y-u.px(42), height-u.px(150)), u.px(100))
	u.plate(box)
	u.centred(u.kit.Body, box, label, c)
}

var actionKeys = [sim.ActionCount]config.Action{sim.CastBolt: config.Bolt, sim.CastHeal: config.Heal, sim.CastWard: config.Ward}

func (u *UI) drawCombat(s *Status) {
	width, height := u.size()
	heal := s.Avatar.Cooldowns[sim.CastHeal]
	switch {
	case s.Avatar.Hurt.Left > 0:
		u.drawRim(art.Hex(0xd01810), 0.7*art.Share(s.Avatar.Hurt))
	case art.Share(heal) > 0.9:
		u.drawRim(art.Hex(0x60e070), 5*(art.Share(heal)-0.9))
	case s.Avatar.Warded:
		u.drawRim(art.Hex(0x70c0ff), 0.4)
	}
	u.kit.Icon(u.f, art.DotIcon, width/2, height/2, u.px(6), art.White.Veil(0.8))

	side, gap := u.px(48), u.px(6)
	for action := range sim.ActionCount {
		r := render.Rect{X: max(width/2-2*(side+gap), u.px(266)) + float32(action)*(side+gap), Y: height - side - u.px(8), W: side, H: side}
		u.plate(r)
		cooldown, tint, label := s.Avatar.Cooldowns[action], ink, u.line().s("click")
		if action != sim.Swing {
			label = u.line().key(s.Keys, actionKeys[action])
		}
		if action == sim.CastWard && s.Avatar.Warded {
			tint = art.Hex(0x70c0ff).Solid()
		} else if cooldown.Left > 0 {
			left := side * art.Share(cooldown)
			u.f.Fill(render.Rect{X: r.X, Y: r.Y + side - left, W: side, H: left}, art.Gold.Veil(0.3))
			tint, label = faint, u.line().float(float64(cooldown.Left)*Period.Seconds(), 1).s(" s")
		}
		u.kit.Icon(u.f, art.SwingIcon+art.Icon(action), r.X+side/2, r.Y+u.px(18), u.px(26), tint)
		u.centred(u.kit.Mono, render.Rect{X: r.X, Y: r.Y + u.px(32), W: side, H: u.px(14)}, label, faint)
	}
	if s.Avatar.Ambushers > 0 {
		banner := render.Rect{X: width/2 - u.px(80), Y: height - side - u.px(38), W: u.px(160), H: u.px(24)}
		u.plate(banner)
		u.centred(u.kit.Strong, banner, u.line().s("Bandits left: ").int(s.Avatar.Ambushers), alarm)
	}
}

// drawRim tints the picture's edges. Tinting all of it would cost a software device a third of a turn.
func (u *UI) drawRim(c art.RGB, strength float32) {
	const bands = 6
	width, height := u.size()
	band := u.px(5)
	for i := range bands {
		in, veil := band*float32(i), c.Veil(strength*float32(bands-i)/bands)
		u.f.Fill(render.Rect{X: in, Y: in, W: width - 2*in, H: band}, veil)
		u.f.Fill(render.Rect{X: in, Y: height - in - band, W: width - 2*in, H: band}, veil)
		u.f.Fill(render.Rect{X: in, Y: in + band, W: band, H: height - 2*(in+band)}, veil)
		u.f.Fill(render.Rect{X: width - in - band, Y: in + band, W: band, H: height - 2*(in+band)}, veil)
	}
}
