package ui

import (
	"image/color"
	"math"
	"time"

	"tickmarch/internal/art"
	"tickmarch/internal/timing"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

const hudColumns = 48

var phaseLegend = [...]struct {
	name  string
	color art.RGB
}{{"sim", art.Hex(0x7ed36f)}, {"render", art.Hex(0x5aa9f0)}, {"display", art.Hex(0xf0795a)}, {"wait", art.Hex(0x4a5568)}}

func split(p timing.Phases) [len(phaseLegend)]time.Duration {
	return [...]time.Duration{p.Sim, p.Render, p.Blocked, p.Wait}
}

// hudLines words the lines under the heading, each in the same buffer.
func hudLines(buffer text, s *Status, recent timing.Phases, say func(text, color.RGBA)) {
	r := &s.Loop.Renderer
	offered := buffer.s("offered")
	for _, mode := range r.Offered {
		offered = offered.s(" ", string(mode))
	}
	if len(r.Offered) == 0 {
		offered = offered.s(" nothing: there is no surface")
	}
	say(offered, faint)
	say(buffer.s("device  ", string(r.Quality), ", ", r.Device), faint)
	say(buffer.s("tick    ").uint(uint64(s.Tick)).s("  ").clock(s.Tick).s(" ").date(s.Tick), ink)
	say(buffer.s("steps   ").steps(s), ink)
	say(buffer.s("turns   ").float(recent.PerSecond(recent.Turns), 1).s(" a second"), ink)
	frames := buffer.s("frames  ").int(r.Dropped).s(" dropped")
	if recent.Background > 0 {
		frames = frames.s("; ").float(recent.Background.Seconds()*1000/float64(recent.Turns), 1).s(" ms each off the loop")
	}
	say(frames, ink)
	limit := recent.Limit(r.Mode)
	switch {
	case limit != timing.LimitBeat:
		say(buffer.slowdown(limit, recent, s.Loop.Refresh), alarm)
	case r.HoldingRate:
		say(buffer.s("--hold-rate drops frames to keep the beat"), gold)
	}
	if limit == timing.LimitDisplay {
		say(buffer.s("--hold-rate keeps 64 by dropping frames"), gold)
	}
}

// drawHUD does without its graph where there is no room for that.
func drawHUD(c *canvas, s *Status) {
	mono := c.kit.Mono
	recent := s.Loop.History.LastSecond()
	heading := c.kit.Strong.Height() + c.px(2)
	box := render.Rect{X: c.pad, Y: c.pad, W: mono.Width(c.line().s("m"))*hudColumns + 2*c.pad, H: heading + 2*c.px(6)}
	hudLines(c.line(), s, recent, func(text, color.RGBA) { box.H += mono.Height() })
	withGraph := box
	withGraph.H += c.px(48) + mono.Height()
	placed, hasGraph := c.place(withGraph, down)
	if !hasGraph {
		var ok bool
		placed, ok = c.place(box, down)
		if !ok {
			return
		}
	}
	c.plate(placed)
	rows := inset(placed, c.pad, c.px(6))
	drawHeading(c, cut(&rows, heading), s, recent)
	hudLines(c.line(), s, recent, func(t text, color color.RGBA) { c.write(mono, cut(&rows, mono.Height()), 0, t, color) })
	if hasGraph {
		drawGraph(c, inset(cut(&rows, c.px(48)), 0, c.px(4)), s.Loop.History)
		drawLegend(c, rows, recent)
	}
}

func drawHeading(c *canvas, row render.Rect, s *Status, recent timing.Phases) {
	r := &s.Loop.Renderer
	rate := c.line().float(recent.PerSecond(recent.Ticks), 1).s(" / ").float(recent.TicksDue(), 0).s(" ticks/s")
	c.write(c.kit.Strong, row, 1, rate, ink)
	end := row.X + row.W - c.kit.Strong.Width(rate) - c.pad
	row.X = c.write(c.kit.Strong, row, 0, c.line().s(string(r.Mode)), gold) + c.pad
	row.W = end - row.X
	why := string(r.Choice)
	if r.Mode == render.NoSwapchain {
		why = "offscreen"
	}
	c.write(c.kit.Body, row, 0, c.line().s(why), faint)
}

func (t text) steps(s *Status) text {
	work := s.Loop.Work
	t = t.int(work.Steps).s(" this turn")
	switch {
	case work.Buyer != promote.Nobody && !s.Paused():
		return t.s(", bought by ", work.Buyer.String())
	case s.Below:
		return t.s("; 64 make a tick below")
	}
	return t.s(", none bought")
}

// slowdown says in words what holds the world back.
func (t text) slowdown(limit timing.Limit, recent timing.Phases, refresh int) text {
	rate := recent.PerSecond(recent.Turns)
	switch limit {
	case timing.LimitDisplay:
		// A display's own figure may be missing, or not what it really does.
		if refresh == 0 {
			refresh = int(math.Round(rate))
		}
		t = t.s("FIFO: the ")
		if math.Abs(rate-float64(refresh)) <= 2 {
			t = t.int(refresh).s(" Hz ")
		}
		t = t.s("display")
	case timing.LimitSim:
		t = t.s("the simulation")
	case timing.LimitSystem:
		t = t.s("the system")
	default:
		t = t.s("drawing")
	}
	return t.s(" holds the world to ").float(100*rate/clock.StepsPerSecond, 0).s("%")
}

// drawGraph stacks each turn's phases. The line is the beat.
func drawGraph(c *canvas, r render.Rect, h *timing.History) {
	const headroom = 1.3
	column := r.W / timing.HistoryTurns
	perTime := r.H / headroom / float32(timing.Period)
	for i := range timing.HistoryTurns {
		top := r.Y + r.H
		for phase, took := range split(h.At(i)) {
			if height := min(float32(took)*perTime, top-r.Y); height > 0.3 {
				top -= height
				c.frame.Fill(render.Rect{X: r.X + column*float32(i), Y: top, W: column, H: height}, phaseLegend[phase].color.Solid())
			}
		}
	}
	c.frame.Fill(render.Rect{X: r.X, Y: r.Y + r.H - r.H/headroom, W: r.W, H: 1}, ink)
}

func drawLegend(c *canvas, row render.Rect, recent timing.Phases) {
	say := func(t text, color color.RGBA) {
		if c.kit.Mono.Width(t) <= row.W {
			end := c.write(c.kit.Mono, row, 0, t, color)
			row.W -= end - row.X
			row.X = end
		}
	}
	for phase, took := range split(recent) {
		mean := took.Seconds() * 1000 / float64(max(recent.Turns, 1))
		say(c.line().s(phaseLegend[phase].name, " ").float(mean, 1).s(" "), phaseLegend[phase].color.Mix(art.White, 0.3).Solid())
	}
	say(c.line().s("ms"), faint)
}
