package hud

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
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/view"
	"tickmarch/sim"
)

var wardColor, breathColor = paint.Hex(0x70c0ff), paint.Hex(0x1f8088)

// slot is a combat action on the bar: ready, or counting a timer down.
type slot struct {
	icon    icons.Icon
	binding config.Action
	timer   sim.Timer
	tint    color.RGBA // zero for the usual
}

func slotsOf(a *sim.AvatarInfo) [5]slot {
	swing := slot{icon: icons.Swing, binding: config.Swing, timer: a.Cooldowns[sim.Swing]}
	bolt := slot{icon: icons.Bolt, binding: config.Bolt, timer: a.Cooldowns[sim.CastBolt]}
	heal := slot{icon: icons.Heal, binding: config.Heal, timer: a.Cooldowns[sim.CastHeal]}
	ward := slot{icon: icons.Ward, binding: config.Ward, timer: a.Cooldowns[sim.CastWard]}
	block := slot{icon: icons.Block, binding: config.Block, timer: a.Broken}
	if a.Tired {
		swing.tint = text.Alarm
	}
	if a.Warded {
		ward.tint, ward.timer = wardColor.Solid(), sim.Timer{}
	}
	if a.Broken.Left > 0 {
		block.tint = text.Alarm
	} else if a.Blocking {
		block.tint = text.Gold
	}
	return [...]slot{swing, bolt, heal, ward, block}
}

func (p *Panels) drawCombat(s *Status) {
	c := p.c
	if len(c.Screens) == 0 {
		c.Icon(icons.Dot, c.W/2, c.H/2, 6, paint.White.WithAlpha(0.8))
		drawThreats(c, s.Threats)
		p.blows.draw(c, s.Avatar.Facing)
		drawPlunderSign(c, s)
	}
	p.drawSlots(&s.Avatar)
	if s.Avatar.Standing[0] > 0 {
		p.drawOrders(s.Avatar.Order)
	}
	p.drawCompany(s.Field.Company)
	if s.fighting() {
		p.drawSides(s)
	}
	if s.Field.Siege.Begun {
		p.drawSiege(&s.Field.Siege)
	}
	y := min(c.H/2+c.Px(threatRadius+24), c.H-c.Px(100))
	if news, tint := s.fightNews(); news != "" {
		c.Tag(c.Strong, c.W/2, y, 0.5, canvas.Up, c.Line(news).In(tint))
	}
	if s.Baggage.Plundering {
		c.Tag(c.Strong, c.W/2, y, 0.5, canvas.Up, c.Line("They are plundering your cart!").In(text.Alarm))
	} else if s.Baggage.Plundered > 0 && s.Avatar.Ambushers > 0 {
		c.Tag(c.Strong, c.W/2, y, 0.5, canvas.Up, c.Line("A thief is running off with a load").In(text.Caution))
	}
}

// drawSlots draws the actions, under the bar of the breath that they take.
func (p *Panels) drawSlots(a *sim.AvatarInfo) {
	c, slots := p.c, slotsOf(a)
	side, gap := c.Px(48), c.Px(6)
	line := c.Mono.Height() + c.Px(2)
	box := bottomMiddle(c, float32(len(slots))*(side+gap)-gap, line+c.Px(3)+side)
	if !c.Place(&box, canvas.Up) {
		return
	}
	fill := breathColor
	if a.Tired {
		fill = summary.SideColors[1]
	}
	c.Bar(box.Top(line), float32(a.Breath)/float32(max(a.FullBreath, 1)), fill)
	c.Centre(c.Mono, box.Top(line), c.Line("Breath"), text.Ink)
	r := box.Bottom(side).Left(side)
	for _, slot := range slots {
		p.drawSlot(r, slot)
		r.X += side + gap
	}
}

// shortNames are for the keys whose names would all be cut to the same start in a slot.
var shortNames = map[string]string{
	"": "none", "Left click": "click", "Middle click": "middle", "Right click": "right",
	"Up arrow": "↑", "Down arrow": "↓", "Left arrow": "←", "Right arrow": "→",
	"Left Shift": "LShift", "Left Ctrl": "LCtrl", "Left Alt": "LAlt",
	"Right Shift": "RShift", "Right Ctrl": "RCtrl", "Right Alt": "RAlt",
	"Triangle": "Tri.", "D-pad ↑": "↑", "D-pad ↓": "↓", "D-pad ←": "←", "D-pad →": "→",
}

func (p *Panels) shortName(action config.Action) string {
	key := p.keys.Name(action)
	return cmp.Or(shortNames[key], key)
}

func (p *Panels) drawSlot(r canvas.Rect, s slot) {
	c, key := p.c, p.shortName(s.binding)
	c.Plate(r)
	label, tint := c.Line(key), text.Ink
	if s.timer.Left > 0 {
		c.Fill(r.Bottom(r.H*mathf.Share(s.timer)), paint.Gold.WithAlpha(0.3))
		label, tint = c.Line().Float(float64(s.timer.Left)*timing.Period.Seconds(), 1).S(" s"), text.Faint
	} else if rest, ok := strings.CutPrefix(key, "Keypad "); ok {
		label = c.Line("KP", rest)
	}
	above := r.CutTop(r.H - c.Mono.Height() - c.Px(2))
	c.Icon(s.icon, above.X+above.W/2, above.Y+above.H/2+c.Px(2), 26, cmp.Or(s.tint, tint))
	c.Centre(c.Mono, r, label, text.Faint)
}

// fightNews is what is said under the crosshair, if anything.
func (s *Status) fightNews() (string, color.RGBA) {
	switch a := &s.Avatar; {
	case s.Dead || s.Lesson:
	case a.Broken.Left > 0:
		return "Block broken: no breath", text.Alarm
	case a.Parried.Left > 0:
		return "Parried! Strike now", text.Gold
	case slices.ContainsFunc(s.Threats, func(t view.Threat) bool { return t.Shot && t.Unseen }):
		return "An archer is drawing: move!", text.Alarm
	case a.Blocked.Left > 0:
		return "Blocked", text.Ink
	case a.Tired && a.Cooldowns[sim.Swing].Left > 0:
		return "Out of breath: weak swings", text.Alarm
	}
	return "", text.Ink
}

// DrawVignette tints the picture's edges by what is happening to the player.
// Tinting all of it would cost a software device a third of a turn.
func DrawVignette(c *canvas.Canvas, s *Status) {
	switch a, healed := &s.Avatar, mathf.Share(s.Avatar.Cooldowns[sim.CastHeal]); {
	case s.Panel || s.Title:
	case s.Dead:
		tintEdges(c, paint.Hex(0x600808), 0.9)
	case s.Defeat.Senseless:
		tintEdges(c, paint.Shadow, 1)
	case !s.Below:
	case s.Lesson:
		tintEdges(c, paint.Gold, 0.6)
	case a.Hurt.Left > 0:
		tintEdges(c, paint.Hex(0xd01810), 0.7*mathf.Share(a.Hurt))
	case a.Parried.Left > 0:
		tintEdges(c, paint.Gold, 0.6*mathf.Share(a.Parried))
	case a.Blocked.Left > 0:
		tintEdges(c, paint.White, 0.4*mathf.Share(a.Blocked))
	case healed > 0.9:
		tintEdges(c, paint.Hex(0x60e070), 5*(healed-0.9))
	case a.Warded:
		tintEdges(c, wardColor, 0.4)
	}
}

func tintEdges(c *canvas.Canvas, tint paint.RGB, strength float32) {
	const bands = 6
	band, r := c.Px(5), canvas.Rect{W: c.W, H: c.H}
	for i := range bands {
		sides := r.Inset(0, band)
		for _, edge := range [...]canvas.Rect{r.Top(band), r.Bottom(band), sides.Left(band), sides.Right(band)} {
			c.Fill(edge, tint.WithAlpha(strength*float32(bands-i)/bands))
		}
		r = r.Inset(band, band)
	}
}
