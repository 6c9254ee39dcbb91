package ui

import (
	"image/color"
	"math"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
)

const playerPanelWidth = 250

func points(p int64) float64 { return float64(p) / float64(sim.Point) }

func (t text) place(s *Status) text {
	switch {
	case s.Place != "":
		return t.s(s.Place)
	case s.Underfoot.Roads != 0 && s.Underfoot.Terrain == sim.River:
		return t.s("On a bridge")
	case s.Underfoot.Roads != 0:
		return t.s("On the road")
	}
	first := len(t)
	t = t.s(s.Underfoot.Terrain.String())
	t[first] -= 'a' - 'A'
	return t
}

func (u *UI) drawPlayer(s *Status) {
	c := &u.canvas
	bars := [...]struct {
		name        string
		value, full sim.Points
		color       uint32
	}{
		{"Health", s.Player.Health, sim.FullHealth, 0xb83a34},
		{"Mana", s.Player.Mana, sim.FullMana, 0x3568c4},
		{"Stamina", s.Player.Stamina, sim.FullStamina, 0x3d8a40},
	}
	font := c.kit.Body
	rowHeight := font.Height() + c.px(3)
	box := render.Rect{X: c.pad, W: c.px(playerPanelWidth), H: float32(2+len(bars))*rowHeight + c.px(12)}
	box.Y = c.height - box.H - c.pad
	box, ok := u.panel(box, up)
	if !ok {
		return
	}
	rows := inset(box, c.pad, c.px(6))
	title := cut(&rows, rowHeight)
	cell := s.Player.Pos.Cell()
	where := c.line().int(cell.X()).s(", ").int(cell.Y())
	c.write(font, title, 1, where, faint)
	title.W -= font.Width(where) + c.pad
	c.write(c.kit.Strong, title, 0, c.line().place(s), gold)
	doing := c.line().s("Here for ").span(s.Player.InCell)
	if s.Player.Stamina < sim.Point && !s.Resting {
		doing = doing.s("; spent")
	}
	c.write(font, cut(&rows, rowHeight), 0, doing, faint)

	for _, b := range bars {
		r := inset(cut(&rows, rowHeight), 0, c.px(1))
		c.bar(r, float32(b.value)/float32(b.full), paint.Hex(b.color))
		r = inset(r, c.pad/2, 0)
		c.write(font, r, 0, c.line().s(b.name), ink)
		c.write(font, r, 1, c.line().float(math.Ceil(points(int64(b.value))), 0).s(" / ").int(int(b.full/sim.Point)), ink)
	}
}

// drawRouteLabel stays inside the picture when the destination is outside it.
func drawRouteLabel(c *canvas, s *Status) {
	if !s.Route.Marching {
		return
	}
	label, color := c.line().route(s)
	y := max(min(s.Route.Y-c.px(42), c.height-c.px(42)), c.pad)
	way := down
	if y > c.height/2 {
		way = up
	}
	c.tag(c.kit.Body, s.Route.X, y, 0.5, way, label, color)
}

func (t text) route(s *Status) (text, color.RGBA) {
	end := s.Route.End
	t = t.s("Arrive ").clock(end.Arrival)
	if days := end.Arrival.Day() - s.Tick.Day(); days > 0 {
		t = t.s(" +").uint(days).s(" d")
	}
	t = t.s("  ·  ").float(math.Ceil(points(end.Stamina)), 0).s(" stamina")
	if end.Stamina > int64(s.Player.Stamina) {
		return t.s(": you will drop on the way"), alarm
	}
	return t, ink
}
