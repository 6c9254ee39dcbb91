package ui

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/internal/timing"
	"tickmarch/internal/view"
	"tickmarch/render"
	"tickmarch/sim"
)

var wardColor = paint.Hex(0x70c0ff)

var actionSlots = [sim.ActionCount]struct {
	icon    icons.Icon
	binding config.Action
}{
	sim.Swing:    {icons.Swing, config.Swing},
	sim.CastBolt: {icons.Bolt, config.Bolt},
	sim.CastHeal: {icons.Heal, config.Heal},
	sim.CastWard: {icons.Ward, config.Ward},
}

func (u *UI) drawCombat(s *Status) {
	c := &u.canvas
	if len(c.screens) == 0 {
		c.kit.Icon(c.frame, icons.Dot, c.width/2, c.height/2, c.px(6), paint.White.WithAlpha(0.8))
		drawThreats(c, s.Threats)
	}
	slots := len(actionSlots)
	if s.MayBlock {
		slots++
	}
	side, gap := c.px(48), c.px(6)
	box := render.Rect{Y: c.height - side - c.pad, W: float32(slots)*(side+gap) - gap, H: side}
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
	if s.MayBlock {
		u.drawBlock(s, render.Rect{X: box.X + box.W - side, Y: box.Y, W: side, H: side})
	}
	if s.Avatar.Ambushers > 0 {
		c.tag(c.kit.Strong, box.X+box.W/2, box.Y, 0.5, up, c.line().s("Bandits left: ").int(s.Avatar.Ambushers), alarm)
	}
	if s.Avatar.GuardDown {
		c.tag(c.kit.Body, box.X+box.W/2, box.Y, 0.5, up, c.line().s("Your guard is down, and needs some hours"), faint)
	}
	drawFightNews(c, s, box)
}

func (u *UI) drawAction(s *Status, action sim.Action, r render.Rect) {
	c := &u.canvas
	c.plate(r)
	tint := ink
	label := c.line().shortKey(u.prompter(), actionSlots[action].binding)
	if cooldown := s.Avatar.Cooldowns[action]; action == sim.CastWard && s.Avatar.Warded {
		tint = wardColor.Solid()
	} else if cooldown.Left > 0 {
		tint = faint
		label = c.countDown(r, cooldown)
	}
	if action == sim.Swing && s.Avatar.Tired {
		tint = alarm
	}
	c.slot(r, actionSlots[action].icon, tint, label)
}

func (u *UI) drawBlock(s *Status, r render.Rect) {
	c := &u.canvas
	c.plate(r)
	tint := ink
	label := c.line().shortKey(u.prompter(), config.Block)
	if broken := s.Avatar.Broken; broken.Left > 0 {
		tint = alarm
		label = c.countDown(r, broken)
	} else if s.Avatar.Blocking {
		tint = gold
	}
	c.slot(r, icons.Block, tint, label)
}

// countDown shades the part of a slot that a timer has left, and returns its seconds.
func (c *canvas) countDown(r render.Rect, t sim.Timer) text {
	left := r.H * mathf.Share(t)
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y + r.H - left, W: r.W, H: left}, paint.Gold.WithAlpha(0.3))
	return c.line().float(float64(t.Left)*timing.Period.Seconds(), 1).s(" s")
}

func (c *canvas) slot(r render.Rect, icon icons.Icon, tint color.RGBA, label text) {
	above := cut(&r, r.H-c.kit.Mono.Height()-c.px(2))
	c.kit.Icon(c.frame, icon, above.X+above.W/2, above.Y+above.H/2+c.px(2), c.px(26), tint)
	c.centred(c.kit.Mono, r, label, faint)
}

// fightNews is what is said under the sight. The first that holds is shown.
var fightNews = [...]struct {
	holds func(*Status) bool
	words string
	ink   color.RGBA
}{
	{func(s *Status) bool { return s.Avatar.Broken.Left > 0 }, "Block broken: no stamina", alarm},
	{func(s *Status) bool { return s.Avatar.Parried.Left > 0 }, "Parried! Strike now", gold},
	{func(s *Status) bool { return slices.ContainsFunc(s.Threats, unseenShot) }, "An archer is drawing: move!", alarm},
	{func(s *Status) bool { return s.Avatar.Blocked.Left > 0 }, "Blocked", ink},
	{func(s *Status) bool { return s.Avatar.Tired && s.Avatar.Cooldowns[sim.Swing].Left > 0 }, "Too tired: weak swings", alarm},
}

func unseenShot(t view.Threat) bool { return t.Shot && t.Unseen }

func newsOf(s *Status) (words string, ink color.RGBA) {
	for _, news := range fightNews {
		if !s.Dead && news.holds(s) {
			return news.words, news.ink
		}
	}
	return "", color.RGBA{}
}

func drawFightNews(c *canvas, s *Status, slots render.Rect) {
	if words, ink := newsOf(s); words != "" {
		c.tag(c.kit.Strong, c.width/2, min(c.height/2+c.px(threatRadius+24), slots.Y), 0.5, up, c.line().s(words), ink)
	}
}

const threatRadius = 96

// drawThreats points from the sight at each bow that is being drawn, and each blow from outside the picture. Up is ahead.
func drawThreats(c *canvas, threats []view.Threat) {
	for _, t := range threats {
		if !t.Shot && !t.Unseen {
			continue
		}
		tint := paint.Hex(0xff4838)
		if t.Shot {
			tint = paint.Hex(0xffe070).Mix(paint.Hex(0xff7020), t.Ready)
		}
		const wing = 4 // dots to each side of the point
		for dot := -wing; dot <= wing; dot++ {
			sin, cos := mathf.SinCos(t.Bearing + float32(dot)*0.04)
			radius := c.px(threatRadius - 3*float32(max(dot, -dot)))
			c.kit.Icon(c.frame, icons.Dot, c.width/2-sin*radius, c.height/2-cos*radius, c.px(7+5*t.Ready), tint.Solid())
		}
	}
}

// shortNames are for the keys whose names would all be cut to the same start in a slot.
var shortNames = map[string]string{
	"MouseLeft": "click", "MouseMiddle": "middle", "MouseRight": "right",
	"Triangle": "Tri.", "D-pad ↑": "↑", "D-pad ↓": "↓", "D-pad ←": "←", "D-pad →": "→",
}

// shortKey names what to press for an action in the room of a slot.
func (t text) shortKey(p prompter, action config.Action) text {
	name := cmp.Or(p.name(action), "none")
	if rest, ok := strings.CutPrefix(name, "Keypad"); ok {
		return t.s("KP", rest)
	}
	return t.s(cmp.Or(shortNames[name], name))
}

// drawRim tints the picture's edges by what is happening to the player.
// Tinting all of it would cost a software device a third of a turn.
func drawRim(c *canvas, s *Status) {
	healed := mathf.Share(s.Avatar.Cooldowns[sim.CastHeal])
	switch {
	case s.Panel:
	case s.Dead:
		c.rim(paint.Hex(0x600808), 0.9)
	case !s.Below:
	case s.Avatar.Hurt.Left > 0:
		c.rim(paint.Hex(0xd01810), 0.7*mathf.Share(s.Avatar.Hurt))
	case s.Avatar.Parried.Left > 0:
		c.rim(paint.Gold, 0.6*mathf.Share(s.Avatar.Parried))
	case s.Avatar.Blocked.Left > 0:
		c.rim(paint.White, 0.4*mathf.Share(s.Avatar.Blocked))
	case healed > 0.9:
		c.rim(paint.Hex(0x60e070), 5*(healed-0.9))
	case s.Avatar.Warded:
		c.rim(wardColor, 0.4)
	}
}

func (c *canvas) rim(tint paint.RGB, strength float32) {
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
