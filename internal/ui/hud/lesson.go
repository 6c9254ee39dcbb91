package hud

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

const (
	lessonArc   = 0.9                  // radians to either side, well within what the block covers
	lessonReach = 12 * sim.TileUnits   // A blow from further off would miss.
	parryLead   = 6                    // A block that is raised so many steps before a blow parries it.
	lessonGap   = clock.StepsPerSecond // since the block was last up, since a hasty one does not parry
)

// lessons come in this order. Each holds the world still before a blow, until the player faces it and raises
// the block.
var lessons = [...]struct {
	title, words string
	due          func(a sim.AvatarInfo, windup sim.Timer) bool
}{
	{
		"Block: hold %k",
		"A blow is coming, and the world waits for you. A block covers your front, and costs breath. " +
			"Let go after the blow, and strike back.",
		func(a sim.AvatarInfo, windup sim.Timer) bool {
			return 2*windup.Left <= windup.Whole && windup.Left > a.Cooldowns[sim.Swing].Left
		},
	},
	{
		"Parry now: %k",
		"This blow is about to land. A block raised at this last moment costs nothing, and staggers your foe. " +
			"Strike then, for double damage.",
		func(a sim.AvatarInfo, windup sim.Timer) bool {
			return windup.Left <= parryLead && a.Cooldowns[sim.Swing].Left == 0
		},
	},
}

// Teacher teaches the block and the parry in a person's first fight.
type Teacher struct {
	next      int         // an index of lessons
	holding   bool        // that lesson is showing
	blockedAt clock.Steps // when the block was last up
	bearing   float32     // of the blow that it is about, in radians to the left
	way       sim.Vec     // to its dealer
	bodies    []sim.BodyInfo
}

// Holding reports whether a lesson holds the world still.
func (t *Teacher) Holding() bool { return t.holding }

// Release lets the world go on. The same lesson comes again.
func (t *Teacher) Release() { t.holding = false }

// Skip ends all the lessons.
func (t *Teacher) Skip() { t.next, t.holding = len(lessons), false }

// Follow begins a lesson whose moment has come, and ends one that has been followed.
// It reports whether all are now learnt, and then starts afresh.
func (t *Teacher) Follow(w *sim.Reader) (learnt bool) {
	a := w.Avatar()
	if a.Blocking {
		t.blockedAt = w.Steps()
	}
	switch {
	case t.next == len(lessons) || w.Below() && a.Parried.Left > 0:
		t.next, t.holding = 0, false
		return true
	case !w.Below() || w.Dead():
		t.holding = false
	case t.holding:
		t.bearing = bearingFrom(a.Facing, t.way)
		if a.Blocking && max(t.bearing, -t.bearing) < lessonArc {
			t.next++
			t.holding = false
		}
	case a.Blocked.Left > 0:
		t.next = max(t.next, 1)
	case w.Steps()-t.blockedAt >= lessonGap && a.Broken.Left == 0 && !a.Tired:
		t.holding = t.blowIsDue(w, a)
	}
	return false
}

// blowIsDue looks for a blow that suits the next lesson, and notes where it comes from.
func (t *Teacher) blowIsDue(w *sim.Reader, a sim.AvatarInfo) bool {
	t.bodies = w.AppendBodies(t.bodies[:0], lessonReach)
	for i := range t.bodies {
		b := &t.bodies[i]
		if b.Hunting && b.Windup.Left > 0 && b.Kind != sim.Archer && lessons[t.next].due(a, b.Windup) {
			t.way = w.Player().Pos.To(b.Pos)
			t.bearing = bearingFrom(a.Facing, t.way)
			return true
		}
	}
	return false
}

// task is what the player has to do now.
func (t *Teacher) task(line text.Line, keys *text.Keys) text.Line {
	switch {
	case t.bearing >= lessonArc:
		return line.S("Turn left to face the blow")
	case t.bearing <= -lessonArc:
		return line.S("Turn right to face the blow")
	}
	return line.Hint(keys, lessons[t.next].title, config.Block)
}

// DrawLesson draws the one that is showing under the crosshair. Call it first, so that it has room.
func (p *Panels) DrawLesson(t *Teacher) {
	c := p.c
	if !t.holding || len(c.Screens) > 0 {
		return
	}
	lesson, line := &lessons[t.next], c.Body.Height()+c.Px(2)
	box := canvas.Rect{W: min(c.Px(470), c.W)}
	lines := float32(canvas.CountLines(c.Body, c.Line(lesson.words), box.W-4*c.Pad))
	box.H = c.Title.Height() + (lines+1)*line + 2*c.Pad
	box.X, box.Y = canvas.Whole((c.W-box.W)/2), canvas.Whole(min(c.H*0.58, c.H-box.H-c.Px(76)))
	if !c.Place(&box, canvas.Up) {
		return
	}
	c.Fill(box, canvas.PanelColor.Solid())
	c.Outline(box, text.Gold)
	rows := box.Inset(2*c.Pad, c.Pad)
	head := rows.CutTop(c.Title.Height())
	c.Icon(icons.Block, head.X+c.Px(16), head.Y+head.H/2, 30, text.Gold)
	c.Left(c.Title, head.From(head.X+c.Px(40)), t.task(c.Line(), p.keys), text.Gold)
	c.Paragraph(c.Body, rows.Top(line), 0, c.Line(lesson.words).In(text.Ink))
	c.Right(c.Body, rows.Bottom(line), c.Line().Hint(p.keys, "%k skips the lessons", config.Menu), text.Faint)
}
