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
	latency                         Latency
	presents                        render.PresentLog
	presentsBefore                  int // the log's count at the turn before
	frames                          int
	quality                         render.Quality
	gpu                             render.PassTimes
	exclusion                       string // why the turn is left out of the timings, or ""
	excludedInWait                  bool   // the delay came after the steps, as with a script's commands
}

func (t *turnRecord) phases() Phases {
	return Phases{
		Sim: t.stepped - t.start, Render: t.drawn - t.stepped - t.blocked, Blocked: t.blocked,
		Wait: t.nextTurn - t.drawn, Overslept: max(t.nextTurn-max(t.drawn, t.start+Period), 0),
		Background: t.background, Turns: 1, Ticks: t.Ticks,
		GPU: t.gpu.Total(), Latency: t.latency, Frames: t.frames,
	}
}

// Meter times the turns, for the HUD, the report and the trace. The zero value is ready.
type Meter struct {
	History History

	turn        turnRecord
	last        Phases
	sinceReport Phases
	reported    bool // the turn under way belongs to the last report
	trace       *trace
	stepped     bool // the current turn has run its steps
	logged      int
	inputs      inputTracker
	presented   int
}

// BeginTurn also ends the last turn's wait.
func (m *Meter) BeginTurn(now time.Duration) {
	if m.turn.number > 0 {
		m.endTurn(now)
	}
	m.turn = turnRecord{number: m.turn.number + 1, start: now}
	m.reported = false
	m.stepped = false
}

func (m *Meter) endTurn(now time.Duration) {
	m.turn.nextTurn = now
	m.last = Phases{}
	if m.turn.exclusion == "" {
		m.last = m.turn.phases()
		m.History.Push(m.last)
	}
	if m.turn.exclusion == "" && !m.reported {
		m.sinceReport.Add(m.last)
	}
	if m.trace != nil {
		m.trace.turns <- m.turn
	}
}

// ExcludeTurn leaves the turn under way out of every verdict, since something like a load holds it up.
// The trace calls that phase by the first reason, which is one plain word.
func (m *Meter) ExcludeTurn(reason string) {
	if m.turn.exclusion == "" {
		m.turn.exclusion = reason
		m.turn.excludedInWait = m.stepped
	}
}

// FinishStepping ends the phase of the simulation.
func (m *Meter) FinishStepping(now time.Duration, work Work) {
	m.turn.Work = work
	m.turn.stepped = now
	m.turn.drawn = now
	m.stepped = true
}

// FinishDrawing is left out in a turn that draws nothing.
func (m *Meter) FinishDrawing(now time.Duration, status render.Status) {
	m.turn.drawn = now
	m.turn.blocked = min(status.Blocked, now-m.turn.stepped)
	m.turn.background = status.Background
	m.turn.quality = status.Quality
	m.turn.gpu = status.GPU
	m.turn.frames = status.Presented - m.presented
	m.presented = status.Presented
	m.turn.presents, m.turn.presentsBefore = status.Presents, m.logged
	for present := range status.Presents.Since(m.logged) {
		m.turn.latency.Add(m.inputs.latencyOf(present))
	}
	m.logged = status.Presents.Count()
}

// LastTurn is the latest whole turn, or zero if that was excluded.
func (m *Meter) LastTurn() Phases { return m.last }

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
