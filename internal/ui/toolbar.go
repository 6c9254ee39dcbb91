package ui

import (
	"tickmarch/internal/art"
	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/pacing/promote"
	"tickmarch/render"
)

// FastSpeed is that of the toolbar's fast-forward.
const FastSpeed = 4 * promote.Normal

// RunAt is what the toolbar's play and fast-forward buttons do.
func RunAt(speed promote.Speed) Commands {
	return Commands{{Verb: command.Wake}, {Verb: command.Resume}, {Verb: command.SimSpeed, Speed: speed}}
}

func (u *UI) drawToolbar(s *Status) {
	width, _ := u.size()
	pad, side := u.px(8), u.px(34)
	box := render.Rect{W: u.px(156) + 4*(side+pad/2) + pad, H: u.px(58)}
	box.X, box.Y = width-box.W-pad, pad
	u.panel(box)

	icon, tint := art.SunIcon, art.Gold
	if hour := s.Tick.Hour(); hour < 6 || hour >= 18 {
		icon, tint = art.MoonIcon, art.Hex(0xbcd0ff)
	}
	u.kit.Icon(u.f, icon, box.X+u.px(22), box.Y+u.px(22), u.px(24), tint.Solid())
	u.f.Text(u.kit.Title, box.X+u.px(40), box.Y+u.px(7), u.line().clock(s.Tick), ink)
	u.f.Text(u.kit.Body, box.X+u.px(12), box.Y+u.px(37), u.line().date(s.Tick), faint)

	running := !s.Paused && !s.Resting
	for i, b := range [...]struct {
		icon     art.Icon
		lit      bool
		commands Commands
	}{
		{art.PauseIcon, s.Paused, do(command.Pause)},
		{art.PlayIcon, running && s.Speed <= promote.Normal, RunAt(promote.Normal)},
		{art.FastIcon, running && s.Speed > promote.Normal, RunAt(FastSpeed)},
		{art.MoonIcon, s.Resting, do(command.Rest)},
	} {
		r := render.Rect{X: box.X + u.px(156) + float32(i)*(side+pad/2), Y: box.Y + (box.H-side)/2, W: side, H: side}
		u.kit.Icon(u.f, b.icon, r.X+side/2, r.Y+side/2, u.px(24), u.button(target{Rect: r, commands: b.commands}, b.lit))
	}

	state := u.line()
	switch {
	case s.Overview:
		state = state.s("Overview: click to look there")
	case s.Paused:
		state = state.s("Paused")
	case s.Resting:
		state = state.s("Resting")
	case s.Speed != promote.Normal:
		state = state.float(float64(s.Speed)/float64(promote.Normal), -1).s("× speed")
	default:
		return
	}
	tag := render.Rect{Y: box.Y + box.H + pad/2, W: u.kit.Strong.Width(state) + 2*pad, H: u.px(24)}
	tag.X = box.X + box.W - tag.W
	u.plate(tag)
	u.centred(u.kit.Strong, tag, state, gold)
}

// key names the first key of an action.
func (t text) key(keys config.Bindings, action config.Action) text {
	if bound := keys.Keys(action); len(bound) > 0 {
		return t.s(bound[0].String())
	}
	return t.s("(no key)")
}

func (u *UI) drawTimeline(s *Status) {
	if !s.Replay.Watching {
		return
	}
	width, height := u.size()
	pad := u.px(8)
	box := render.Rect{W: min(u.px(400), width/2-u.px(100)), H: u.px(58)}
	box.X, box.Y = width-box.W-pad, height-box.H-pad
	u.panel(box)
	label, _ := fit(u.kit.Body, u.line().s("Replay ").playtime(s.Replay.Position).s(" / ").playtime(s.Replay.Length).
		s("    ").key(s.Keys, config.TakeOver).s(" takes over    Left, Right seek"), box.W-2*pad)
	u.f.Text(u.kit.Body, box.X+pad, box.Y+pad, label, ink)
	track := render.Rect{X: box.X + pad, Y: box.Y + u.px(34), W: box.W - 2*pad, H: u.px(14)}
	u.bar(track, float32(s.Replay.Position)/float32(max(s.Replay.Length, 1)), art.Gold)
	u.targets = append(u.targets, target{Rect: track, span: s.Replay.Length})
}
