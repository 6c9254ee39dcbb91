package ui

import (
	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/render"
)

type legendLine struct {
	action config.Action
	does   string
}

// The legends leave out what another panel names.
var (
	mapLegend = []legendLine{
		{config.March, "March"}, {config.Halt, "Halt"}, {config.ZoomOut, "Zoom out"}, {config.ZoomIn, "Zoom in"},
		{config.Rest, "Rest"}, {config.FastForward, "Faster"}, {config.Enter, "Go below"}, {config.Follow, "Follow"},
		{config.Overview, "Overview"}, {config.Pause, "Pause"}, {config.Menu, "Menu"}, {config.Onward, "March on"},
	}
	belowLegend  = []legendLine{{config.Jump, "Jump"}, {config.Enter, "Come up"}, {config.Menu, "Menu"}, {config.Pause, "Pause"}}
	replayLegend = []legendLine{
		{config.ZoomOut, "Zoom out"}, {config.ZoomIn, "Zoom in"}, {config.FastForward, "Faster"}, {config.Follow, "Follow"}, {config.Menu, "Menu"}, {config.Pause, "Pause"},
	}
)

// drawPadLegend says what the pad's buttons do here.
func (u *UI) drawPadLegend(s *Status) {
	switch {
	case !u.device.pad:
	case !u.Clear():
		u.drawScreenLegend()
	case s.Replay.Watching:
		u.drawWorldLegend(replayLegend)
	case s.Below:
		u.drawWorldLegend(belowLegend)
	default:
		u.drawWorldLegend(mapLegend)
	}
}

// drawWorldLegend has two columns, each of buttons and of what they do.
func (u *UI) drawWorldLegend(lines []legendLine) {
	c, p := &u.canvas, u.prompter()
	font := c.kit.Body
	var names, widths [2]float32
	for i, l := range lines {
		names[i%2] = max(names[i%2], font.Width(c.line().key(p, l.action))+c.px(6))
		widths[i%2] = max(widths[i%2], font.Width(c.line().s(l.does))+c.pad)
	}
	widths[0] += c.pad
	height := font.Height() + c.px(1)
	box := render.Rect{W: names[0] + widths[0] + names[1] + widths[1] + c.pad, H: float32((len(lines)+1)/2)*height + c.pad}
	box.X, box.Y = c.width-box.W-c.pad, c.height-box.H-c.pad
	box, ok := u.panel(box, up)
	if !ok {
		return
	}
	for i, l := range lines {
		column := i % 2
		r := render.Rect{X: box.X + c.pad + float32(column)*(names[0]+widths[0]), Y: box.Y + c.pad/2 + float32(i/2)*height, W: names[column], H: height}
		c.write(font, r, 0, c.line().key(p, l.action), gold)
		r.X += r.W
		r.W = widths[column]
		c.write(font, r, 0, c.line().s(l.does), ink)
	}
}

func (u *UI) drawScreenLegend() {
	c, d := &u.canvas, u.device
	_, onBoard := u.screens.top().(*board)
	t := c.line().s(d.label(platform.PadA), " chooses")
	switch {
	case u.listeningField() != nil:
		t = c.line().s(d.label(config.MenuButton), " leaves it as it is")
	case onBoard:
		t = t.s(dot, d.label(platform.PadB), " goes back", dot, "the right stick scrolls")
	case u.topSheet() == nil:
		return
	case len(u.screens) > 1 || u.ModalState().Menu: // the title and death have nothing behind them
		t = t.s(dot, d.label(platform.PadB), " goes back")
	}
	c.tag(c.kit.Body, c.width/2, c.height-c.kit.Body.Height()-c.pad-c.px(2), 0.5, up, t, faint)
}

// drawCursor draws four arms round an open middle, each on a dark one so that it shows on any ground.
func (u *UI) drawCursor() {
	c := &u.canvas
	if !u.device.pad || !u.TakesCursor() || c.pointerX < 0 {
		return
	}
	x, y := whole(c.pointerX), whole(c.pointerY)
	gap, length := c.px(8), c.px(12)
	half, edge := max(c.px(2), 1), max(c.px(1), 1)
	for _, arm := range [...]render.Rect{
		{X: x - gap - length, Y: y - half, W: length, H: 2 * half}, {X: x + gap, Y: y - half, W: length, H: 2 * half},
		{X: x - half, Y: y - gap - length, W: 2 * half, H: length}, {X: x - half, Y: y + gap, W: 2 * half, H: length},
	} {
		c.frame.Fill(inset(arm, -edge, -edge), panelColor.Solid())
		c.frame.Fill(arm, paint.White.Solid())
	}
}
