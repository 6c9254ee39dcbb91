package ui

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

func runAt(speed promote.Speed) []command.Command {
	return []command.Command{verb(command.Wake), verb(command.Resume), {Verb: command.SimSpeed, Speed: speed}}
}

func running(s *Status) bool { return !s.Paused() && !s.Resting }

var toolbarButtons = [...]struct {
	icon     icons.Icon
	lit      func(*Status) bool
	commands []command.Command
}{
	{icons.Pause, func(s *Status) bool { return s.Paused() }, []command.Command{verb(command.Pause)}},
	{icons.Play, func(s *Status) bool { return running(s) && s.Speed <= promote.Normal }, runAt(promote.Normal)},
	{icons.Fast, func(s *Status) bool { return running(s) && s.Speed > promote.Normal }, runAt(command.FastSpeed)},
	{icons.Moon, func(s *Status) bool { return s.Resting && !waitsForDawn(s) }, []command.Command{verb(command.Rest)}},
	{icons.Dawn, waitsForDawn, []command.Command{command.UntilDawn}},
}

func waitsForDawn(s *Status) bool {
	return s.Resting && s.RestsUntil != 0 && s.RestsUntil.Hour() == sim.Dawn
}

// panel places a plate that stops clicks.
func (u *UI) panel(box render.Rect, way slide) (render.Rect, bool) {
	c := &u.canvas
	box, ok := c.place(box, way)
	if ok {
		c.plate(box)
		c.frame.Fill(render.Rect{X: box.X, Y: box.Y, W: box.W, H: max(c.px(1), 1)}, paint.Gold.WithAlpha(0.55))
		u.hotspots = append(u.hotspots, hotspot{Rect: box})
	}
	return box, ok
}

func (u *UI) drawToolbar(s *Status) {
	c := &u.canvas
	side := c.px(34)
	clockWidth := c.px(156)
	stride := side + c.pad/2
	buttons := toolbarButtons[:]
	if s.Campaign { // which has the last among its actions, in words
		buttons = buttons[:len(buttons)-1]
	}
	box := render.Rect{Y: c.pad, W: clockWidth + float32(len(buttons))*stride + c.pad, H: c.kit.Title.Height() + c.kit.Body.Height() + c.pad}
	box.X = c.width - box.W - c.pad
	box, ok := u.panel(box, down)
	if !ok {
		return
	}
	icon, tint := icons.Sun, paint.Gold
	if hour := s.Tick.Hour(); hour < 6 || hour >= 18 {
		icon, tint = icons.Moon, paint.Hex(0xbcd0ff)
	}
	rows := render.Rect{X: box.X + c.px(12), Y: box.Y + c.pad/2, W: clockWidth - c.px(12)}
	time := cut(&rows, c.kit.Title.Height())
	c.kit.Icon(c.frame, icon, time.X+c.px(10), time.Y+time.H/2, c.px(24), tint.Solid())
	time.X += c.px(28)
	c.write(c.kit.Title, time, 0, c.line().clock(s.Tick), ink)
	c.write(c.kit.Body, cut(&rows, c.kit.Body.Height()), 0, c.line().date(s.Tick), faint)

	for i, b := range buttons {
		r := render.Rect{X: box.X + clockWidth + float32(i)*stride, Y: box.Y + whole((box.H-side)/2), W: side, H: side}
		c.kit.Icon(c.frame, b.icon, r.X+side/2, r.Y+side/2, c.px(24), c.face(r, b.lit(s)))
		u.hotspots = append(u.hotspots, hotspot{Rect: r, commands: b.commands})
	}
}

// drawPace names the pace of time, unless it is the usual.
func drawPace(c *canvas, s *Status, keys prompter) {
	pace := c.line()
	switch {
	case s.Panel && !s.Overview: // a board says all that there is to say
		return
	case s.Panel && keys.pad:
		pace = pace.s("Overview: ", keys.label(platform.PadA), " looks there, and ", keys.label(platform.PadB), " goes back")
	case s.Panel:
		pace = pace.s("Overview: click to look there")
	case s.PlayerPaused && !s.Menu && !s.Dead:
		pace = pace.s("Paused: ").key(keys, config.Pause).s(" goes on")
	case s.Paused():
		pace = pace.s("Paused")
	case s.Resting:
		pace = pace.s("Resting")
	case s.Speed != promote.Normal:
		pace = pace.float(float64(s.Speed)/float64(promote.Normal), -1).s("× speed")
	default:
		return
	}
	if len(c.screens) == 0 || c.taken(c.width-2*c.pad, 2*c.pad) { // it belongs to the toolbar
		c.tag(c.kit.Strong, c.width-c.pad, c.pad, 1, down, pace, gold)
	}
}

func (u *UI) drawTimeline(s *Status) {
	if !s.Replay.Watching {
		return
	}
	c := &u.canvas
	font := c.kit.Body
	label := c.line().s("Replay ").playtime(s.Replay.Position).s(" / ").playtime(s.Replay.Length).
		s("    ").key(u.prompter(), config.TakeOver).s(" takes over    ", u.device.either("Left, Right", "D-pad ← →"), " seek")
	box := render.Rect{W: min(c.px(400), c.width-c.px(playerPanelWidth)-3*c.pad), H: font.Height() + c.px(14) + 3*c.pad}
	box.X, box.Y = c.width-box.W-c.pad, c.height-box.H-c.pad
	box, ok := u.panel(box, up)
	if !ok {
		return
	}
	rows := inset(box, c.pad, c.pad)
	c.write(font, cut(&rows, font.Height()), 0, label, ink)
	cut(&rows, c.pad)
	c.bar(rows, float32(s.Replay.Position)/float32(max(s.Replay.Length, 1)), paint.Gold)
	u.hotspots = append(u.hotspots, hotspot{Rect: rows, span: s.Replay.Length})
}
