package ui

import (
	"cmp"
	"strings"

	"tickmarch/internal/art"
	"tickmarch/internal/config"
	"tickmarch/internal/timing"
	"tickmarch/render"
	"tickmarch/sim"
)

var wardColor = art.Hex(0x70c0ff)

var actionSlots = [sim.ActionCount]struct {
	icon    art.Icon
	binding config.Action
}{
	sim.Swing:    {art.SwingIcon, config.Swing},
	sim.CastBolt: {art.BoltIcon, config.Bolt},
	sim.CastHeal: {art.HealIcon, config.Heal},
	sim.CastWard: {art.WardIcon, config.Ward},
}

func (u *UI) drawCombat(s *Status) {
	c := &u.canvas
	if len(c.screens) == 0 {
		c.kit.Icon(c.frame, art.DotIcon, c.width/2, c.height/2, c.px(6), art.White.WithAlpha(0.8))
	}
	side, gap := c.px(48), c.px(6)
	box := render.Rect{Y: c.height - side - c.pad, W: float32(len(actionSlots))*(side+gap) - gap, H: side}
	box.X = whole((c.width - box.W) / 2)
	if beside := c.px(playerPanelWidth) + 2*c.pad; box.X < beside && beside+box.W <= c.width {
		box.X = beside
	}
	box, ok := c.place(box, up)
	if !ok {
		return
	}
	for action := range sim.ActionCount {
		u.drawAction(s, action, render.Rect{X: box.X + float32(action)*(side+gap), Y: box.Y, W: side, H: side})
	}
	if s.Avatar.Ambushers > 0 {
		c.tag(c.kit.Strong, box.X+box.W/2, box.Y, 0.5, up, c.line().s("Bandits left: ").int(s.Avatar.Ambushers), alarm)
	}
}

func (u *UI) drawAction(s *Status, action sim.Action, r render.Rect) {
	c := &u.canvas
	c.plate(r)
	tint := ink
	label := c.line().shortKey(u.settings.Keys, actionSlots[action].binding)
	if cooldown := s.Avatar.Cooldowns[action]; action == sim.CastWard && s.Avatar.Warded {
		tint = wardColor.Solid()
	} else if cooldown.Left > 0 {
		left := r.H * art.Share(cooldown)
		c.frame.Fill(render.Rect{X: r.X, Y: r.Y + r.H - left, W: r.W, H: left}, art.Gold.WithAlpha(0.3))
		tint = faint
		label = c.line().float(float64(cooldown.Left)*timing.Period.Seconds(), 1).s(" s")
	}
	above := cut(&r, r.H-c.kit.Mono.Height()-c.px(2))
	c.kit.Icon(c.frame, actionSlots[action].icon, above.X+above.W/2, above.Y+above.H/2+c.px(2), c.px(26), tint)
	c.centred(c.kit.Mono, r, label, faint)
}

// shortNames are for the keys whose names would all be cut to the same start in a slot.
var shortNames = map[string]string{
	"MouseLeft": "click", "MouseMiddle": "middle", "MouseRight": "right",
}

// shortKey names the first key of an action in the room of a slot.
func (t text) shortKey(keys config.Bindings, action config.Action) text {
	bound := keys.Keys(action)
	if len(bound) == 0 {
		return t.s("none")
	}
	name := bound[0].String()
	if rest, ok := strings.CutPrefix(name, "Keypad"); ok {
		return t.s("KP", rest)
	}
	return t.s(cmp.Or(shortNames[name], name))
}

// drawRim tints the picture's edges by what is happening to the player.
// Tinting all of it would cost a software device a third of a turn.
func drawRim(c *canvas, s *Status) {
	healed := art.Share(s.Avatar.Cooldowns[sim.CastHeal])
	switch {
	case s.Panel:
	case s.Dead:
		c.rim(art.Hex(0x600808), 0.9)
	case !s.Below:
	case s.Avatar.Hurt.Left > 0:
		c.rim(art.Hex(0xd01810), 0.7*art.Share(s.Avatar.Hurt))
	case healed > 0.9:
		c.rim(art.Hex(0x60e070), 5*(healed-0.9))
	case s.Avatar.Warded:
		c.rim(wardColor, 0.4)
	}
}

func (c *canvas) rim(tint art.RGB, strength float32) {
	const bands = 6
	band := c.px(5)
	for i := range bands {
		in := band * float32(i)
		shade := tint.WithAlpha(strength * float32(bands-i) / bands)
		c.frame.Fill(render.Rect{X: in, Y: in, W: c.width - 2*in, H: band}, shade)
		c.frame.Fill(render.Rect{X: in, Y: c.height - in - band, W: c.width - 2*in, H: band}, shade)
		c.frame.Fill(render.Rect{X: in, Y: in + band, W: band, H: c.height - 2*(in+band)}, shade)
		c.frame.Fill(render.Rect{X: c.width - in - band, Y: in + band, W: band, H: c.height - 2*(in+band)}, shade)
	}
}
