package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/session"
	"tickmarch/internal/timing"
	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/sim"
)

// crowd gives every panel as much to say as it can have.
func (r *rig) crowd() {
	s := &r.status
	s.Tick = 1<<40 + 700_000
	s.Speed = 127_999
	s.Place = "Upper Nethercombe-on-the-Wold"
	s.Route = Route{Marching: true, X: 9999, Y: -50, End: sim.Leg{Arrival: s.Tick + 90_000, Stamina: 1 << 40}}
	s.Avatar.Ambushers = 12
	s.Near = Surroundings{Parties: make([]view.Sighting, 24), Settlement: true}
	s.Loop.Renderer = render.Status{Mode: render.FIFO, Choice: render.Fallback, Device: strings.Repeat("Graphics ", 9), Offered: []render.PresentMode{render.FIFO}}
	s.Loop.Renderer.GPU = render.PassTimes{Scene: time.Millisecond}
	for range 64 {
		s.Loop.History.Push(timing.Phases{Render: time.Millisecond, Blocked: 20 * time.Millisecond, Turns: 1, Ticks: 128})
	}
	r.Notify(session.Notice{Text: "cannot write " + strings.Repeat("long/", 30) + ": no space left on device", Tone: session.Failure})
	r.Notify(session.Notice{Text: "Ambush! Bandits have caught you in the open."})
}

func (r *rig) glyphs() (boxes []render.Rect) {
	vertices := r.frame.Vertices
	for _, batch := range r.frame.Batches {
		for quad := range slices.Chunk(vertices[:batch.Count], 6) {
			if batch.Effect == render.Crisp {
				boxes = append(boxes, render.Rect{X: quad[0].X, Y: quad[0].Y, W: quad[2].X - quad[0].X, H: quad[2].Y - quad[0].Y})
			}
		}
		vertices = vertices[batch.Count:]
	}
	return boxes
}

func within(inner, outer render.Rect) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.X+inner.W <= outer.X+outer.W && inner.Y+inner.H <= outer.Y+outer.H
}

// checkLayout looks at what was really drawn: each letter lies on one panel, and on no other letter.
func (r *rig) checkLayout(name string) {
	r.draw()
	c := &r.canvas
	boxes := slices.Concat(c.screens, c.panels)
	for i, box := range boxes {
		if !within(box, render.Rect{W: c.width, H: c.height}) || firstOverlap(boxes[:i], box) >= 0 {
			r.t.Errorf("%s: %v is clipped, or lies on another of %v", name, box, boxes)
		}
	}
	var cores []render.Rect
	for _, glyph := range r.glyphs() {
		core := inset(glyph, glyph.W*0.4, glyph.H*0.3) // neighbours in a word may touch
		if !slices.ContainsFunc(boxes, func(box render.Rect) bool { return within(glyph, box) }) || firstOverlap(cores, core) >= 0 {
			r.t.Errorf("%s: the letter at %v is off its panel, or on another letter", name, glyph)
			return
		}
		cores = append(cores, core)
	}
}

func TestNothingOverlapsOrClipsAtAnySize(t *testing.T) {
	for _, size := range [][2]int{{400, 300}, {480, 270}, {540, 960}, {640, 360}, {1024, 768}, {1280, 720}, {2560, 1080}, {3840, 2160}} {
		r := newRig(t, 40)
		r.resize(size[0], size[1])
		r.crowd()
		check := func(scene string, leastPanels int) {
			name := fmt.Sprint(scene, " at ", size)
			r.checkLayout(name)
			if size[1] >= 300 && len(r.canvas.panels) < leastPanels {
				t.Errorf("%s shows %d panels, and not %d", name, len(r.canvas.panels), leastPanels)
			}
		}
		check("the map", 5) // toolbar, player, HUD, pace and a notice
		r.status.Below = true
		check("a fight", 7)
		r.status.Replay = session.Replay{Watching: true, Position: 9e6, Length: 9e6}
		check("a replay", 5)
		r.ShowDeath(true)
		check("death", 1)
		r.OpenMenu()
		check("the menu", 1)
		for _, page := range []func() *sheet{r.savesPage, r.optionsPage, r.displayPage, r.viewPage, r.controlsPage, r.soundPage, r.resetPage, r.keysPage} {
			r.crowd() // the notices would run out
			r.opens(page)()
			check(r.sheet().title, 1)
			r.tap(platform.KeyEnd)
			check(r.sheet().title+", scrolled", 1)
			r.find("Back")
			r.tap(platform.KeyEscape)
		}
		r.OpenConsole()
		r.console.input.set(strings.Repeat("word ", 100))
		check("the console over the menu", 0)
	}
}

func TestATinyFrameIsDrawnWithoutAPanic(t *testing.T) {
	r := newRig(t, 3)
	r.crowd()
	for _, open := range []func(){func() {}, r.OpenMenu, r.OpenConsole} {
		open()
		for _, size := range [][2]int{{1, 1}, {900, 3}, {2, 700}, {64, 64}} {
			r.resize(size[0], size[1])
			r.draw()
		}
	}
}
