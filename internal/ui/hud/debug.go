package hud

import (
	"cmp"
	"image/color"
	"math"
	"time"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/config"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim/clock"
)

// debugColumns is the width of the whole debug HUD, in letters.
const debugColumns = 48

var phases = [...]struct {
	name  string
	color paint.RGB
}{
	{"sim", paint.Hex(0x7ed36f)}, {"render", paint.Hex(0x5aa9f0)},
	{"display", paint.Hex(0xf0795a)}, {"wait", paint.Hex(0x4a5568)},
}

func split(p timing.Phases) [len(phases)]time.Duration {
	return [...]time.Duration{p.Sim, p.Render, p.Blocked, p.Wait}
}

// debugHUD is a heading with the present mode and the rate, over lines of detail.
type debugHUD struct {
	*Status
	recent timing.Phases
	full   bool // it has the graph and the lesser lines
}

// DebugLevel is how much of the debug HUD is asked for.
type DebugLevel uint8

// The levels.
const (
	DebugHidden DebugLevel = iota
	DebugLine              // the present mode and the rate
	DebugFull
)

// drawDebug shows as much of a level as there is room for.
func (p *Panels) drawDebug(s *Status, level DebugLevel) {
	if level == DebugHidden {
		return
	}
	c, d := p.c, debugHUD{s, s.Loop.History.LastSecond(), true}
	switch {
	case level == DebugFull && (d.draw(c) || debugHUD{s, d.recent, false}.draw(c)):
	case d.drawLine(c, d.remark(p.keys)) || d.drawLine(c, remark{}):
	default:
		c.Tag(c.Strong, c.Pad, c.Pad, 0, canvas.Down, c.Line(string(s.Loop.Renderer.Mode)).In(text.Gold))
	}
}

// remark ends the HUD's one line.
type remark struct {
	before, after string
	tint          color.RGBA
}

// remark names what holds the world back, or else the key for the details.
func (d debugHUD) remark(keys *text.Keys) remark {
	switch limit := d.recent.Limit(d.Loop.Renderer.Mode); {
	case limit != timing.LimitBeat && !d.Paused():
		return remark{"slowed by ", limitName(limit), text.Alarm}
	case keys.Name(config.HUD) != "":
		return remark{keys.Name(config.HUD), " for more", text.Faint}
	}
	return remark{}
}

func (d debugHUD) rate(t text.Line) text.Line {
	return t.Float(d.recent.PerSecond(d.recent.Ticks), 1).S(" / ").Float(d.recent.TicksDue(), 0).S(" ticks/s")
}

func (d debugHUD) drawLine(c *canvas.Canvas, end remark) bool {
	mode := string(d.Loop.Renderer.Mode)
	box := canvas.Rect{X: c.Pad, Y: c.Pad, H: c.Strong.Height() + c.Px(2) + 2*c.Px(6)}
	box.W = c.Strong.Width(d.rate(c.Line(mode))) + 3*c.Pad
	if end != (remark{}) {
		box.W += c.Body.Width(c.Line(end.before, end.after)) + c.Pad
	}
	if box.FirstOverlap(c.Panels) >= 0 && end != (remark{}) || !c.Place(&box, canvas.Down) {
		return false
	}
	c.Plate(box)
	row := box.Skip(c.Pad)
	row = c.Left(c.Strong, row, c.Line(mode), text.Gold).Skip(c.Pad)
	row = c.Left(c.Strong, row, d.rate(c.Line()), text.Ink).Skip(c.Pad)
	c.Left(c.Body, row, c.Line(end.before, end.after), end.tint)
	return true
}

func (d debugHUD) draw(c *canvas.Canvas) bool {
	heading, line := c.Strong.Height()+c.Px(2), c.Mono.Height()
	box := canvas.Rect{X: c.Pad, Y: c.Pad, H: heading + 2*c.Px(6)}
	box.W = c.Mono.Width(c.Line("m"))*debugColumns + 2*c.Pad
	d.lines(c.Line(), func(text.Line, color.RGBA) { box.H += line })
	if d.full {
		box.H += c.Px(48) + line
	}
	if !c.Place(&box, canvas.Down) {
		return false
	}
	c.Plate(box)
	rows := box.Inset(c.Pad, c.Px(6))
	d.drawHeading(c, rows.CutTop(heading))
	d.lines(c.Line(), func(t text.Line, tint color.RGBA) { c.Left(c.Mono, rows.CutTop(line), t, tint) })
	if d.full {
		d.drawGraph(c, rows.CutTop(c.Px(48)).Inset(0, c.Px(4)))
		d.drawLegend(c, rows)
	}
	return true
}

func (d debugHUD) drawHeading(c *canvas.Canvas, row canvas.Rect) {
	r := &d.Loop.Renderer
	row = c.Right(c.Strong, row, d.rate(c.Line()), text.Ink)
	row = c.Left(c.Strong, row, c.Line(string(r.Mode)), text.Gold).Skip(c.Pad)
	why := string(r.Choice)
	if r.Mode == render.NoSwapchain {
		why = "offscreen"
	} else if r.Smooth {
		why = "smooth"
	}
	c.Left(c.Body, row, c.Line(why), text.Faint)
}

// lines words those under the heading, each in the same buffer.
func (d debugHUD) lines(t text.Line, say func(text.Line, color.RGBA)) {
	r := &d.Loop.Renderer
	say(d.offered(t.S("offered")), text.Faint)
	if d.Loop.Lowered {
		say(t.S("quality lowered to ", string(r.Quality), ", ", r.Device), text.Gold)
	} else {
		say(t.S("quality ", string(r.Quality), ", ", r.Device), text.Faint)
	}
	say(t.S("tick    ").Uint(uint64(d.Tick)).S("  ").Clock(d.Tick).S(" ").Date(d.Tick), text.Ink)
	say(d.steps(t.S("steps   ")), text.Ink)
	turns := t.S("turns   ").Float(d.recent.PerSecond(d.recent.Turns), 1).S(" a second")
	if latency, end := d.recent.Latency.Mean(); latency > 0 {
		turns = millis(turns.S("; input to ", end, " "), latency).S(" ms")
	}
	say(turns, text.Ink)
	frames := t.S("frames  ").Float(d.recent.PerSecond(d.recent.Frames), 0).S("/s, ").Int(r.Dropped).S(" dropped")
	if !r.Smooth && d.Loop.Refresh%clock.StepsPerSecond != 0 {
		frames = frames.S("; try --smooth")
	}
	say(frames, text.Ink)
	if d.full {
		draws := t.S("draws   ").Int(r.Draws).S(" calls")
		say(d.mean(draws, "; ", d.recent.Background, " ms a frame off the loop"), text.Ink)
		say(t.S("memory  ").Int(r.MemoryBytes>>20).S(" MiB of a budget of ").Int(r.MemoryBudget>>20), text.Ink)
	}
	if r.GPU != (render.PassTimes{}) {
		gpu := millis(t.S("GPU ms  shadow "), r.GPU.Shadows)
		gpu = millis(gpu.S(" scene "), r.GPU.Scene)
		gpu = millis(gpu.S(" effects "), r.GPU.Effects)
		say(millis(gpu.S(" 2D "), r.GPU.Layers), text.Ink)
	}
	limit := d.recent.Limit(r.Mode)
	if limit != timing.LimitBeat {
		say(d.slowdown(t, limit), text.Alarm)
	} else if r.HoldingRate && d.full {
		say(d.timing(t.S("timing  ")), text.Faint)
	}
	if limit == timing.LimitDisplay && d.full {
		say(t.S("--smooth or --hold-rate would keep 64"), text.Gold)
	}
}

// timing says when the renderer begins its frames.
func (d debugHUD) timing(t text.Line) text.Line {
	switch r := &d.Loop.Renderer; r.Timing {
	case render.OnGrid:
		return t.S("just before each refresh, at ").Float(1/r.Refresh.Seconds(), 1).S(" Hz")
	case render.OnTimer:
		return t.S("by a timer, as for variable refresh")
	}
	return t.S("each frame as soon as it can be")
}

func (d debugHUD) offered(t text.Line) text.Line {
	if len(d.Loop.Renderer.Offered) == 0 {
		return t.S(" nothing: there is no surface")
	}
	for _, mode := range d.Loop.Renderer.Offered {
		t = t.S(" ", string(mode))
	}
	return t
}

// millis has a decimal place only while that is short.
func millis(t text.Line, d time.Duration) text.Line {
	if d >= 9950*time.Microsecond {
		return t.Float(d.Seconds()*1000, 0)
	}
	return t.Float(d.Seconds()*1000, 1)
}

// mean appends a total's milliseconds a turn between two texts, or nothing if it is zero.
func (d debugHUD) mean(t text.Line, before string, total time.Duration, after string) text.Line {
	if total <= 0 {
		return t
	}
	return millis(t.S(before), total/time.Duration(d.recent.Turns)).S(after)
}

func (d debugHUD) steps(t text.Line) text.Line {
	t = t.Int(d.Loop.Work.Steps).S(" this turn")
	switch buyer := d.Loop.Work.Buyer; {
	case buyer != promote.Nobody && !d.Paused():
		return t.S(", bought by ", buyer.String())
	case d.Below:
		return t.S("; 64 make a tick below")
	}
	return t.S(", none bought")
}

var limitNames = map[timing.Limit]string{
	timing.LimitDisplay: "the display", timing.LimitSim: "the simulation", timing.LimitSystem: "the system",
}

func limitName(limit timing.Limit) string { return cmp.Or(limitNames[limit], "drawing") }

// slowdown says in words what holds the world back.
func (d debugHUD) slowdown(t text.Line, limit timing.Limit) text.Line {
	rate := d.recent.PerSecond(d.recent.Turns)
	// A display's own figure may be missing, or not what it really does.
	refresh := cmp.Or(d.Loop.Refresh, int(math.Round(rate)))
	if limit == timing.LimitDisplay {
		t = t.S("FIFO: ")
	}
	if limit == timing.LimitDisplay && math.Abs(rate-float64(refresh)) <= 2 {
		t = t.S("the ").Int(refresh).S(" Hz display")
	} else {
		t = t.S(limitName(limit))
	}
	return t.S(" holds the world to ").Float(100*rate/clock.StepsPerSecond, 0).S("%")
}

// drawGraph stacks each turn's phases. The line is the beat.
func (d debugHUD) drawGraph(c *canvas.Canvas, r canvas.Rect) {
	const headroom = 1.3
	width, perTime := r.W/timing.HistoryTurns, r.H/headroom/float32(timing.Period)
	for i := range timing.HistoryTurns {
		bar := canvas.Rect{X: r.X + width*float32(i), Y: r.Y + r.H, W: width}
		for phase, took := range split(d.Loop.History.At(i)) {
			bar.H = min(float32(took)*perTime, bar.Y-r.Y)
			if bar.H > 0.3 {
				bar.Y -= bar.H
				c.Fill(bar, phases[phase].color.Solid())
			}
		}
	}
	c.Fill(r.Bottom(r.H/headroom).Top(1), text.Ink)
}

func (d debugHUD) drawLegend(c *canvas.Canvas, row canvas.Rect) {
	say := func(t text.Line, tint color.RGBA) {
		if c.Mono.Width(t) <= row.W {
			row = c.Left(c.Mono, row, t, tint)
		}
	}
	for phase, took := range split(d.recent) {
		mean := took.Seconds() * 1000 / float64(max(d.recent.Turns, 1))
		say(c.Line(phases[phase].name, " ").Float(mean, 1).S(" "), phases[phase].color.Mix(paint.White, 0.3).Solid())
	}
	say(c.Line("ms"), text.Faint)
}
