package ui

import (
	"image/color"
	"math"
	"time"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/timing"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

const hudColumns = 48

var phaseLegend = [...]struct {
	name  string
	color paint.RGB
}{{"sim", paint.Hex(0x7ed36f)}, {"render", paint.Hex(0x5aa9f0)}, {"display", paint.Hex(0xf0795a)}, {"wait", paint.Hex(0x4a5568)}}

func split(p timing.Phases) [len(phaseLegend)]time.Duration {
	return [...]time.Duration{p.Sim, p.Render, p.Blocked, p.Wait}
}

// hudDetail is how much the HUD shows.
type hudDetail int

const (
	briefHUD hudDetail = iota
	fullHUD            // with the graph and the lesser lines
)

// hudLines words the lines under the heading, each in the same buffer.
func hudLines(buffer text, s *Status, recent timing.Phases, detail hudDetail, say func(text, color.RGBA)) {
	r := &s.Loop.Renderer
	say(buffer.offered(r.Offered), faint)
	if s.Loop.Lowered {
		say(buffer.s("quality lowered to ", string(r.Quality), ", ", r.Device), gold)
	} else {
		say(buffer.s("quality ", string(r.Quality), ", ", r.Device), faint)
	}
	say(buffer.s("tick    ").uint(uint64(s.Tick)).s("  ").clock(s.Tick).s(" ").date(s.Tick), ink)
	say(buffer.s("steps   ").steps(s), ink)
	say(buffer.s("turns   ").turns(recent), ink)
	say(buffer.s("frames  ").frames(&s.Loop, recent), ink)
	if detail == fullHUD {
		say(buffer.s("draws   ").draws(r.Draws, recent), ink)
		say(buffer.s("memory  ").int(r.MemoryBytes>>20).s(" MiB of a budget of ").int(r.MemoryBudget>>20), ink)
	}
	if r.GPU != (render.PassTimes{}) {
		say(buffer.s("GPU ms  ").passes(r.GPU), ink)
	}
	limit := recent.Limit(r.Mode)
	switch {
	case limit != timing.LimitBeat:
		say(buffer.slowdown(limit, recent, s.Loop.Refresh), alarm)
	case r.HoldingRate && !r.Smooth:
		say(buffer.s("--hold-rate drops frames to keep the beat"), gold)
	}
	if limit == timing.LimitDisplay && detail == fullHUD {
		say(buffer.s("--smooth or --hold-rate would keep 64"), gold)
	}
}

func hudWidth(c *canvas) float32 { return c.kit.Mono.Width(c.line().s("m"))*hudColumns + 2*c.pad }

// placeHUD is brief where there is no room for more.
func placeHUD(c *canvas, s *Status, recent timing.Phases, heading float32) (render.Rect, hudDetail, bool) {
	mono := c.kit.Mono
	for _, detail := range [...]hudDetail{fullHUD, briefHUD} {
		box := render.Rect{X: c.pad, Y: c.pad, W: hudWidth(c), H: heading + 2*c.px(6)}
		hudLines(c.line(), s, recent, detail, func(text, color.RGBA) { box.H += mono.Height() })
		if detail == fullHUD {
			box.H += c.px(48) + mono.Height()
		}
		if placed, ok := c.place(box, down); ok {
			return placed, detail, true
		}
	}
	return render.Rect{}, briefHUD, false
}

func drawHUD(c *canvas, s *Status) {
	mono := c.kit.Mono
	recent := s.Loop.History.LastSecond()
	heading := c.kit.Strong.Height() + c.px(2)
	placed, detail, ok := placeHUD(c, s, recent, heading)
	if !ok {
		return
	}
	c.plate(placed)
	rows := inset(placed, c.pad, c.px(6))
	drawHeading(c, cut(&rows, heading), s, recent)
	hudLines(c.line(), s, recent, detail, func(t text, color color.RGBA) { c.write(mono, cut(&rows, mono.Height()), 0, t, color) })
	if detail == fullHUD {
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
	switch {
	case r.Mode == render.NoSwapchain:
		why = "offscreen"
	case r.Smooth:
		why = "smooth"
	}
	c.write(c.kit.Body, row, 0, c.line().s(why), faint)
}

func (t text) offered(modes []render.PresentMode) text {
	t = t.s("offered")
	for _, mode := range modes {
		t = t.s(" ", string(mode))
	}
	if len(modes) == 0 {
		t = t.s(" nothing: there is no surface")
	}
	return t
}

// millis has a decimal place only while that is short.
func (t text) millis(d time.Duration) text {
	if d >= 9950*time.Microsecond {
		return t.float(d.Seconds()*1000, 0)
	}
	return t.float(d.Seconds()*1000, 1)
}

func (t text) turns(recent timing.Phases) text {
	t = t.float(recent.PerSecond(recent.Turns), 1).s(" a second")
	if recent.Latency > 0 {
		t = t.s("; input to present ").millis(recent.Latency / time.Duration(recent.Turns)).s(" ms")
	}
	return t
}

func (t text) frames(l *Loop, recent timing.Phases) text {
	t = t.float(recent.PerSecond(recent.Frames), 0).s("/s, ").int(l.Renderer.Dropped).s(" dropped")
	if !l.Renderer.Smooth && l.Refresh%clock.StepsPerSecond != 0 {
		t = t.s("; try --smooth")
	}
	return t
}

func (t text) draws(calls int, recent timing.Phases) text {
	t = t.int(calls).s(" calls")
	if recent.Background > 0 {
		t = t.s("; ").millis(recent.Background / time.Duration(recent.Turns)).s(" ms a frame off the loop")
	}
	return t
}

func (t text) passes(gpu render.PassTimes) text {
	return t.s("shadow ").millis(gpu.Shadows).s(" scene ").millis(gpu.Scene).s(" effects ").millis(gpu.Effects).s(" 2D ").millis(gpu.Layers)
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
		say(c.line().s(phaseLegend[phase].name, " ").float(mean, 1).s(" "), phaseLegend[phase].color.Mix(paint.White, 0.3).Solid())
	}
	say(c.line().s("ms"), faint)
}
