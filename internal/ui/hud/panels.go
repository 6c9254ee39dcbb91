// Package hud draws the panels round the picture from a [Status], with the notices and the hints.
// Screens claim their room first; each panel then takes the free place nearest to its own, or is left out.
package hud

import (
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/command"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
)

// Panels draws them, and remembers where they take clicks.
type Panels struct {
	Hotspots []Hotspot // of the last frame

	c     *canvas.Canvas
	keys  *text.Keys
	tip   tooltip
	blows blows
}

// Hotspot is a part of a panel that takes clicks. It has at most one of the three answers to them.
type Hotspot struct {
	canvas.Rect
	Command  command.Command
	commands []command.Command
	steps    uint64 // of a timeline: a click seeks to that share of them
}

// NewPanels returns panels that draw on a canvas.
func NewPanels(c *canvas.Canvas, keys *text.Keys) *Panels {
	return &Panels{c: c, keys: keys, Hotspots: make([]Hotspot, 0, 32)}
}

// Click reports whether a press was on a panel, and returns the commands that it makes.
func (p *Panels) Click(e platform.Event) (_ []command.Command, used bool) {
	for _, h := range slices.Backward(p.Hotspots) {
		switch {
		case !h.Contains(e.X, e.Y):
			continue
		case e.Button != platform.LeftButton:
			return nil, true
		case h.steps > 0:
			return []command.Command{{Verb: command.Seek, N: uint64(float64((e.X-h.X)/h.W) * float64(h.steps))}}, true
		case h.Command.Verb != "":
			return []command.Command{h.Command}, true
		}
		return h.commands, true
	}
	return nil, false
}

// DrawFixed draws the panels that have places of their own, in the order of their claims to room.
func (p *Panels) DrawFixed(s *Status, debug DebugLevel) {
	c := p.c
	p.Hotspots = p.Hotspots[:0]
	if s.Title {
		p.drawDebug(s, debug)
		return
	}
	if !s.Battle && !s.fighting() || s.Replay.Watching {
		p.drawToolbar(s)
	}
	if !s.Overview {
		p.drawPlayer(s)
	}
	if s.Below && !s.Panel {
		p.drawCombat(s)
	}
	if s.Defeat.Senseless {
		drawSenseless(c, s)
	}
	if s.Replay.Watching {
		p.drawTimeline(s)
	}
	if s.Campaign && len(c.Screens) == 0 && !s.fighting() {
		p.drawSummary(s)
	}
	if s.Campaign && len(c.Screens) == 0 && !s.Field.Siege.Begun {
		p.drawActions(s)
	}
	p.drawDebug(s, debug)
	p.drawPace(s)
	if p.keys.Pad && !s.Covered {
		p.drawPadLegend(s)
	}
}

// DrawFloating draws what gives way to all the rest, and to the notices.
func (p *Panels) DrawFloating(s *Status, guide *Guide) {
	if s.Below && !s.Panel {
		drawCompass(p.c, s)
	}
	if !s.Campaign && !s.Title && !s.Below && !s.Panel && s.Route.Marching {
		drawRouteLabel(p.c, s)
	}
	if s.Covered {
		return
	}
	if guide.step > 0 && !s.Below && !s.Defeat.Senseless {
		p.drawStep(guide.step)
	}
	if guide.turns > 0 && !s.Lesson {
		p.drawCard(s, guide)
	}
	if s.Below {
		p.drawSpeech(s)
		return
	}
	p.drawPointers(s)
	pointing := p.PointsAtMap()
	if s.Campaign && len(s.March) > 0 && (!pointing || len(s.Preview) == 0) {
		p.tip.drawAtGoal(p.c, s)
	}
	if pointing {
		p.tip.drawAtPointer(p.c, s)
	}
}

// PointsAtMap reports whether the pointer is clear of the panels drawn so far. A pad's cursor passes over them.
func (p *Panels) PointsAtMap() bool { return p.keys.Pad || !p.c.Taken(p.c.PointerX, p.c.PointerY) }

// place finds room for a plate that stops clicks, and draws it.
func (p *Panels) place(box *canvas.Rect, way canvas.Slide) bool {
	if !p.c.Place(box, way) {
		return false
	}
	p.c.Plate(*box)
	p.c.Fill(box.Top(p.c.Px(1)), paint.Gold.WithAlpha(0.55))
	p.Hotspots = append(p.Hotspots, Hotspot{Rect: *box})
	return true
}

func (p *Panels) onClick(r canvas.Rect, c command.Command) {
	p.Hotspots = append(p.Hotspots, Hotspot{Rect: r, Command: c})
}

func topRight(c *canvas.Canvas, width, height float32) canvas.Rect {
	return canvas.Rect{X: c.W - width - c.Pad, Y: c.Pad, W: width, H: height}
}

func bottomRight(c *canvas.Canvas, width, height float32) canvas.Rect {
	return canvas.Rect{X: c.W - width - c.Pad, Y: c.H - height - c.Pad, W: width, H: height}
}

// topMiddle centres a box there, or else puts it to the left of the panel that is in its way.
func topMiddle(c *canvas.Canvas, width, height float32) canvas.Rect {
	box := canvas.Rect{X: canvas.Whole((c.W - width) / 2), Y: c.Pad, W: width, H: height}
	if i := box.FirstOverlap(c.Panels); i >= 0 && c.Panels[i].X > box.X {
		box.X = max(c.Panels[i].X-box.W-c.Pad, 0)
	}
	return box
}

// bottomMiddle centres a box there, or else puts it beside the player's panel.
func bottomMiddle(c *canvas.Canvas, width, height float32) canvas.Rect {
	box := canvas.Rect{X: canvas.Whole((c.W - width) / 2), Y: c.H - height - c.Pad, W: width, H: height}
	if beside := c.Px(playerPanelWidth) + 2*c.Pad; box.X < beside && beside+width <= c.W {
		box.X = beside
	}
	return box
}

func towardsMiddle(c *canvas.Canvas, y float32) canvas.Slide {
	if y > c.H/2 {
		return canvas.Up
	}
	return canvas.Down
}
