package hud

import (
	"cmp"
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
)

// The legends leave out what another panel names.
var (
	mapLegend = []config.Action{
		config.March, config.Halt, config.ZoomOut, config.ZoomIn, config.Rest, config.FastForward,
		config.Enter, config.Follow, config.Overview, config.Pause, config.Menu, config.Onward,
	}
	belowLegend   = []config.Action{config.Jump, config.Enter, config.Menu, config.Pause}
	companyLegend = append(slices.Clone(belowLegend), config.Company)
	battleLegend  = []config.Action{config.Jump, config.Menu, config.Pause}
	replayLegend  = []config.Action{
		config.ZoomOut, config.ZoomIn, config.FastForward, config.Follow, config.Menu, config.Pause,
	}
	legendWords = map[config.Action]string{
		config.March: "March", config.Halt: "Halt", config.ZoomOut: "Zoom out", config.ZoomIn: "Zoom in",
		config.Rest: "Rest", config.FastForward: "Faster", config.Enter: "Go below", config.Follow: "Follow",
		config.Overview: "Overview", config.Pause: "Pause", config.Menu: "Menu", config.Onward: "March on",
		config.Jump: "Jump", config.Company: "Company",
	}
)

// drawPadLegend has two columns, each of buttons and of what they do.
func (p *Panels) drawPadLegend(s *Status) {
	c, legend := p.c, mapLegend
	switch {
	case s.Replay.Watching:
		legend = replayLegend
	case s.Battle:
		legend = battleLegend
	case s.Below && s.Campaign:
		legend = companyLegend
	case s.Below:
		legend = belowLegend
	}
	does := func(action config.Action) text.Line {
		if action == config.Enter && s.Below {
			return c.Line("Come up")
		}
		return c.Line(legendWords[action])
	}
	name := func(action config.Action) text.Line { return c.Line(cmp.Or(p.keys.Name(action), "none")) }
	var names, words [2]float32
	for i, action := range legend {
		names[i%2] = max(names[i%2], c.Body.Width(name(action))+c.Px(6))
		words[i%2] = max(words[i%2], c.Body.Width(does(action))+c.Pad)
	}
	first, height := names[0]+words[0]+c.Pad, c.Body.Height()+c.Px(1)
	box := bottomRight(c, first+names[1]+words[1]+c.Pad, float32((len(legend)+1)/2)*height+c.Pad)
	if !p.place(&box, canvas.Up) {
		return
	}
	for i, action := range legend {
		r := box.From(box.X + c.Pad + float32(i%2)*first).Top(height)
		r.Y += c.Pad/2 + float32(i/2)*height
		c.Left(c.Body, r, name(action), text.Gold)
		c.Left(c.Body, r.From(r.X+names[i%2]), does(action), text.Ink)
	}
}

// DrawCursor draws a pad's: four arms round an open middle, each on a dark one so that it shows on any ground.
func DrawCursor(c *canvas.Canvas) {
	x, y := canvas.Whole(c.PointerX), canvas.Whole(c.PointerY)
	length, half := c.Px(12), c.Px(2)
	reach := c.Px(8) + length
	across := canvas.Rect{X: x - reach, Y: y - half, W: 2 * reach, H: 2 * half}
	upright := canvas.Rect{X: x - half, Y: y - reach, W: 2 * half, H: 2 * reach}
	arms := [...]canvas.Rect{across.Left(length), across.Right(length), upright.Top(length), upright.Bottom(length)}
	for _, arm := range arms {
		c.Fill(arm.Inset(-c.Px(1), -c.Px(1)), canvas.PanelColor.Solid())
		c.Fill(arm, paint.White.Solid())
	}
}
