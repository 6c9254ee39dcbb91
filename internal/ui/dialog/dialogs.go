// Package dialog is the screens that ask or tell one thing: a decision, what came of it, an order, and news.
package dialog

import (
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Game is what the dialogs read.
type Game interface {
	World() *sim.Reader
	// Preview gives the route to a cell once it is known, and Previews changes whenever another is.
	Preview(goal sim.Cell) (route []sim.Cell, known bool)
	Previews() int
}

// Dialogs opens and closes them.
type Dialogs struct {
	Screens *screen.Stack
	Game    Game

	shown   sim.DecisionInfo // on the decision's screen, while that is open
	askedAt clock.Tick
}

// Follow keeps the decision's screen open for as long as one waits. It reports whether one has just been answered.
func (d *Dialogs) Follow(deciding bool) (answered bool) {
	if !deciding {
		return d.Screens.Close(screen.Decision)
	}
	w := d.Game.World()
	if now, _ := w.Decision(); now != d.shown || !d.Screens.Has(screen.Decision) {
		d.shown, d.askedAt = now, w.Tick()
		d.Screens.Close(screen.Overview)
		d.Screens.Show(screen.Decision, decisionSheet(d.Screens, w, now), screen.FullGrace)
	}
	return false
}

// ShowOutcome lists what came of the last answer, if that is more than a notice can tell and the player can read it.
// An answer to an event or a crisis does just what its screen said.
func (d *Dialogs) ShowOutcome() {
	w := d.Game.World()
	notes := notesSince(w, d.askedAt)
	if len(notes) > 1 && d.shown.Incident.Word == "" && !w.Below() && !w.Dead() && !w.Defeat().Senseless {
		d.showNotes("What came of it", notes)
	}
}

// ShowWaking tells all that has happened since the player was struck down.
func (d *Dialogs) ShowWaking() {
	w := d.Game.World()
	fell := w.Tick()
	for _, n := range notesSince(w, 0) {
		if n.Kind == sim.DefeatedNote || n.Kind == sim.FellAtWallsNote {
			fell = n.At
		}
	}
	d.showNotes("You wake", notesSince(w, fell))
}

// notesSince gives the journal's notes from an instant on, oldest first.
func notesSince(w *sim.Reader, from clock.Tick) []sim.Note {
	notes := slices.DeleteFunc(w.AppendNotes(nil), func(n sim.Note) bool { return n.At < from })
	slices.Reverse(notes)
	return notes
}

func (d *Dialogs) showNotes(title string, notes []sim.Note) {
	s := &widget.Sheet{Title: title, Width: 560}
	s.Escape = d.Screens.Emits(screen.Verb(command.Back))
	for _, n := range notes {
		s.Add(&widget.Label{Phrase: text.OfNotice(session.Word(d.Game.World().Map(), n)), Centred: true})
	}
	s.AddButton("Go on", s.Escape)
	d.Screens.Show(screen.News, s, screen.FullGrace)
}
