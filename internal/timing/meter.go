package timing

import (
	"time"

	"tickmarch/pacing/promote"
	"tickmarch/render"
)

// Work is what a turn did to the world.
type Work struct {
	Steps, Ticks int
	Buyer        promote.Buyer
}

// turnRecord is when the phases of one turn ended. Its wait is the one that follows its frame.
type turnRecord struct {
	Work
	number                          uint64
	start, stepped, drawn, nextTurn time.Duration
	blocked                         time.Duration // of the drawing
	background                      time.Duration
	excused                         bool
}

func (t *turnRecord) phases() Phases {
	return Phases{
		Sim: t.stepped - t.start, Render: t.drawn - t.stepped - t.blocked, Blocked: t.blocked, Wait: t.nextTurn - t.drawn,
		Overslept: max(t.nextTurn-max(t.drawn, t.start+Period), 0), Background: t.background, Turns: 1, Ticks: t.Ticks,
	}
}

// Meter times the turns, for the HUD, the report and the trace. The zero value is ready.
type Meter struct {
	History History

	turn        turnRecord
	sinceReport Phases
	reported    bool // the turn under way belongs to the last report
	trace       *trace
}

// BeginTurn also ends the last turn's wait.
func (m *Meter) BeginTurn(now time.Duration) {
	if m.turn.number > 0 {
		m.endTurn(now)
	}
	m.turn = turnRecord{number: m.turn.number + 1, start: now}
	m.reported = false
}

func (m *Meter) endTurn(now time.Duration) {
	m.turn.nextTurn = now
	if !m.turn.excused {
		m.History.Push(m.turn.phases())
	}
	if !m.turn.excused && !m.reported {
		m.sinceReport.Add(m.turn.phases())
	}
	if m.trace != nil {
		m.trace.turns <- m.turn
	}
}

// Excuse leaves the turn under way out of every verdict, since something like a load holds it up.
func (m *Meter) Excuse() { m.turn.excused = true }

// FinishStepping ends the phase of the simulation.
func (m *Meter) FinishStepping(now time.Duration, work Work) {
	m.turn.Work = work
	m.turn.stepped = now
	m.turn.drawn = now
}

// FinishDrawing is left out in a turn that draws nothing.
func (m *Meter) FinishDrawing(now time.Duration, status render.Status) {
	m.turn.drawn = now
	m.turn.blocked = min(status.Blocked, now-m.turn.stepped)
	m.turn.background = status.Background
}

// Turns counts those that have begun.
func (m *Meter) Turns() uint64 { return m.turn.number }

// Work is that of the turn under way.
func (m *Meter) Work() Work { return m.turn.Work }

// SinceReport sums the whole turns since RestartReport.
func (m *Meter) SinceReport() Phases { return m.sinceReport }

// RestartReport leaves the turn under way out of the next report.
func (m *Meter) RestartReport() {
	m.sinceReport = Phases{}
	m.reported = true
}

// Close ends the trace, if there is one.
func (m *Meter) Close() error {
	if m.trace == nil {
		return nil
	}
	if m.turn.number > 0 {
		m.endTurn(m.turn.drawn)
	}
	close(m.trace.turns)
	err := <-m.trace.done
	m.trace = nil
	return err
}
