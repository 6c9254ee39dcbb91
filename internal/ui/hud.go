package ui

import (
	"image/color"
	"math"
	"time"

	"tickmarch/internal/art"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

var phaseLegend = [...]struct {
	name  string
	color art.RGB
}{{"sim", art.Hex(0x7ed36f)}, {"render", art.Hex(0x5aa9f0)}, {"display", art.Hex(0xf0795a)}, {"wait", art.Hex(0x4a5568)}}

func (p Phases) split() [len(phaseLegend)]time.Duration {
	return [...]time.Duration{p.Sim, p.Render, p.Blocked, p.Wait}
}

func (u *UI) drawHUD(s *Status) {
	mono, loop, r := u.kit.Mono, &s.Loop, &s.Loop.Renderer
	recent, pad, graphHeight := loop.History.lastSecond(), u.px(8), u.px(40)
	limit := recent.Limit(r.Mode)
	lines := float32(7)
	if limit != LimitBeat || r.HoldingRate {
		lines++
	}
	if limit == LimitDisplay {
		lines++
	}
	width := mono.Width(u.line().s("m")) * 48
	box := render.Rect{X: pad, Y: pad, W: width + 2*pad, H: u.kit.Strong.Height() + lines*mono.Height() + graphHeight + 3*pad}
	u.plate(box)
	x, y := box.X+pad, box.Y+pad*0.75
	say := func(t text, c color.RGBA) {
		t, _ = fit(mono, t, width)
		u.f.Text(mono, x, y, t, c)
		y += mono.Height()
	}

	after := u.f.Text(u.kit.Strong, x, y, u.line().s(string(r.Mode)), gold)
	why := string(r.Choice)
	if r.Mode == render.NoSwapchain {
		why = "offscreen"
	}
	u.f.Text(u.kit.Body, after+pad, y, u.line().s(why), faint)
	rate := u.line().float(recent.perSecond(recent.Ticks), 1).s(" / 64 ticks/s")
	u.f.Text(u.kit.Strong, x+width-u.kit.Strong.Width(rate), y, rate, ink)
	y += u.kit.Strong.Height() + pad/4

	offered := u.line().s("offered")
	for _, mode := range r.Offered {
		offered = offered.s(" ", string(mode))
	}
	if len(r.Offered) == 0 {
		offered = offered.s(" nothing: there is no surface")
	}
	say(offered, faint)
	say(u.line().s("device  ", r.Device), faint)
	say(u.line().s("tick    ").uint(uint64(s.Tick)).s("  ").clock(s.Tick).s(" ").date(s.Tick), ink)
	say(u.line().s("steps   ").steps(s), ink)
	say(u.line().s("turns   ").float(recent.perSecond(recent.Turns), 1).s(" a second"), ink)
	frames := u.line().s("frames  ").int(r.Dropped).s(" dropped")
	if recent.Background > 0 {
		frames = frames.s("; ").float(recent.Background.Seconds()*1000/float64(recent.Turns), 1).s(" ms each off the loop")
	}
	say(frames, ink)
	switch {
	case limit != LimitBeat:
		say(u.line().slowdown(limit, recent, loop.Refresh), alarm)
	case r.HoldingRate:
		say(u.line().s("--hold-rate drops frames to keep the beat"), gold)
	}
	if limit == LimitDisplay {
		say(u.line().s("--hold-rate keeps 64 by dropping frames"), gold)
	}
	u.drawGraph(render.Rect{X: x, Y: y + pad/2, W: width, H: graphHeight}, &loop.History, recent)
}

func (t text) steps(s *Status) text {
	t = t.int(s.Loop.Steps).s(" this turn")
	switch {
	case s.Loop.Buyer != promote.Nobody && !s.Paused:
		return t.s(", bought by ", s.Loop.Buyer.String())
	case s.Below:
		return t.s("; 64 make a tick below")
	}
	return t.s(", none bought")
}

// slowdown says in words what holds the world back.
func (t text) slowdown(limit Limit, recent Phases, refresh int) text {
	rate := recent.perSecond(recent.Turns)
	switch limit {
	case LimitDisplay:
		// A display's own figure may be missing, or not what it really does.
		if refresh == 0 {
			refresh = int(math.Round(rate))
		}
		if t = t.s("FIFO: the "); math.Abs(rate-float64(refresh)) <= 2 {
			t = t.int(refresh).s(" Hz ")
		}
		t = t.s("display")
	case LimitSim:
		t = t.s("the simulation")
	default:
		t = t.s("drawing")
	}
	return t.s(" holds the world to ").float(100*rate/clock.StepsPerSecond, 0).s("%")
}

// drawGraph stacks each turn's phases. The line is the beat.
func (u *UI) drawGraph(r render.Rect, h *History, recent Phases) {
	const headroom = 1.3
	column, perTime := r.W/float32(len(h.turns)), r.H/headroom/float32(Period)
	for i := range h.turns {
		top := r.Y + r.H
		for phase, took := range h.at(i).split() {
			if height := min(float32(took)*perTime, top-r.Y); height > 0.3 {
				top -= height
				u.f.Fill(render.Rect{X: r.X + column*float32(i), Y: top, W: column, H: height}, phaseLegend[phase].color.Solid())
			}
		}
	}
	u.f.Fill(render.Rect{X: r.X, Y: r.Y + r.H - r.H/headroom, W: r.W, H: 1}, ink)
	x := r.X
	for phase, took := range recent.split() {
		mean := took.Seconds() * 1000 / float64(max(recent.Turns, 1))
		x = u.f.Text(u.kit.Mono, x, r.Y+r.H+u.px(3), u.line().s(phaseLegend[phase].name, " ").float(mean, 1).s(" "), phaseLegend[phase].color.Mix(art.White, 0.3).Solid())
	}
	u.f.Text(u.kit.Mono, x, r.Y+r.H+u.px(3), u.line().s("ms"), faint)
}
