package hud

import (
	"cmp"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var (
	play        = runAnd(command.Command{Verb: command.SimSpeed, Speed: promote.Normal})
	fastForward = runAnd(command.Command{Verb: command.FastForward})
)

func runAnd(c command.Command) []command.Command {
	return []command.Command{{Verb: command.Wake}, {Verb: command.Resume}, c}
}

func (s *Status) running() bool        { return !s.Paused() && !s.Resting }
func (s *Status) restsToRecover() bool { return s.Resting && !s.waitsForDawn() }
func (s *Status) waitsForDawn() bool   { return s.Resting && s.RestsUntil.Hour() == sim.Dawn }

var toolbarButtons = [...]struct {
	icon     icons.Icon
	lit      func(*Status) bool
	commands []command.Command
}{
	{icons.Pause, (*Status).Paused, []command.Command{{Verb: command.Pause}}},
	{icons.Play, func(s *Status) bool { return s.running() && s.Speed <= promote.Normal }, play},
	{icons.Fast, func(s *Status) bool { return s.running() && s.Speed > promote.Normal }, fastForward},
	{icons.Moon, (*Status).restsToRecover, []command.Command{{Verb: command.Rest}}},
	{icons.Dawn, (*Status).waitsForDawn, []command.Command{{Verb: command.Dawn}}},
}

func (p *Panels) drawToolbar(s *Status) {
	c, buttons := p.c, toolbarButtons[:]
	if s.Campaign { // whose action bar has the last button
		buttons = buttons[:len(buttons)-1]
	}
	side, clockWidth := c.Px(34), c.Px(156)
	stride := side + c.Pad/2
	box := topRight(c, clockWidth+float32(len(buttons))*stride+c.Pad, c.Title.Height()+c.Body.Height()+c.Pad)
	if !p.place(&box, canvas.Down) {
		return
	}
	icon, tint := icons.Sun, paint.Gold
	if hour := s.Tick.Hour(); hour < sim.Dawn || hour >= sim.Dusk {
		icon, tint = icons.Moon, paint.Hex(0xbcd0ff)
	}
	rows := canvas.Rect{X: box.X + c.Px(12), Y: box.Y + c.Pad/2, W: clockWidth - c.Px(12)}
	time := rows.CutTop(c.Title.Height())
	c.Icon(icon, time.X+c.Px(10), time.Y+time.H/2, 24, tint.Solid())
	c.Left(c.Title, time.From(time.X+c.Px(28)), c.Line().Clock(s.Tick), text.Ink)
	c.Left(c.Body, rows.CutTop(c.Body.Height()), c.Line().Date(s.Tick), text.Faint)

	r := canvas.Rect{X: box.X + clockWidth, Y: box.Y + canvas.Whole((box.H-side)/2), W: side, H: side}
	for _, b := range buttons {
		c.Icon(b.icon, r.X+side/2, r.Y+side/2, 24, c.Face(r, b.lit(s)))
		p.Hotspots = append(p.Hotspots, Hotspot{Rect: r, commands: b.commands})
		r.X += stride
	}
}

// drawPace names the pace of time under the toolbar, unless it is the usual.
func (p *Panels) drawPace(s *Status) {
	c := p.c
	if s.Lesson || s.Panel && !s.Overview || len(c.Screens) > 0 && !c.Taken(c.W-2*c.Pad, 2*c.Pad) {
		return // a lesson or a board says why, or a screen has left the toolbar no room
	}
	if pace := s.pace(c.Line(), p.keys); len(pace) > 0 {
		c.Tag(c.Strong, c.W-c.Pad, c.Pad, 1, canvas.Down, pace.In(text.Gold))
	}
}

func (s *Status) pace(t text.Line, keys *text.Keys) text.Line {
	switch {
	case s.Panel && keys.Pad:
		t = t.S("Overview: ", keys.Label(platform.PadA), " looks there, and ")
		return t.S(keys.Label(platform.PadB), " goes back")
	case s.Panel:
		return t.S("Overview: click to look there")
	case s.Replay.Over:
		return t.S("The replay has ended")
	case s.PlayerPaused && !s.Menu && !s.Dead:
		return t.S("Paused: ", s.resumer(keys), " goes on")
	case s.Away:
		return t.S("Paused while you are away")
	case s.Paused():
		return t.S("Paused")
	case s.Resting:
		return t.S("Resting")
	case s.Order.WaitsUntil != 0 && !s.Below:
		return t.S("Waiting until ").When(s.Order.WaitsUntil, s.Tick)
	case s.Hurrying:
		return t.S("Hurrying until you are needed")
	case s.Speed != promote.Normal:
		return t.Float(float64(s.Speed)/float64(promote.Normal), -1).S("× speed")
	}
	return t
}

// resumer names what ends the player's pause. For want of a key, that is the toolbar's button.
func (s *Status) resumer(keys *text.Keys) string {
	name := keys.Name(config.Pause)
	if name == "" && (!s.Below || s.Replay.Watching) {
		name = keys.Name(config.MapPause)
	}
	return cmp.Or(name, "a click on ►")
}

// appendPlaytime shows steps as minutes and seconds.
func appendPlaytime(t text.Line, steps uint64) text.Line {
	seconds := steps / clock.StepsPerSecond
	return t.Uint(seconds / 60).S(":").Uint(seconds % 60 / 10).Uint(seconds % 10)
}

func (p *Panels) drawTimeline(s *Status) {
	c := p.c
	box := bottomRight(c, min(c.Px(400), c.W-c.Px(playerPanelWidth)-3*c.Pad), c.Body.Height()+c.Px(14)+3*c.Pad)
	if !p.place(&box, canvas.Up) {
		return
	}
	label := appendPlaytime(c.Line("Replay "), s.Replay.Position)
	label = appendPlaytime(label.S(" / "), s.Replay.Length).S("    ")
	if key := p.keys.Name(config.TakeOver); key != "" {
		label = label.S(key, " takes over    ")
	}
	rows := box.Inset(c.Pad, c.Pad)
	c.Left(c.Body, rows.Top(c.Body.Height()), label.S(p.keys.Either("← →", "D-pad ← →"), " seek"), text.Ink)
	bar := rows.Bottom(c.Px(14))
	c.Bar(bar, float32(s.Replay.Position)/float32(max(s.Replay.Length, 1)), paint.Gold)
	p.Hotspots = append(p.Hotspots, Hotspot{Rect: bar, steps: s.Replay.Length})
}
