package app

import (
	"time"

	"tickmarch/internal/ui"
	"tickmarch/pacing/promote"
	"tickmarch/render"
)

// turnRecord is when the phases of one turn ended. Its wait is the one that follows its frame.
type turnRecord struct {
	number                          uint64
	start, stepped, drawn, nextTurn time.Duration
	blocked                         time.Duration // of the drawing
	background                      time.Duration
	steps, ticks                    int
	buyer                           promote.Buyer
}

func (t *turnRecord) phases() ui.Phases {
	return ui.Phases{Sim: t.stepped - t.start, Render: t.drawn - t.stepped - t.blocked, Blocked: t.blocked, Wait: t.nextTurn - t.drawn,
		Background: t.background, Turns: 1, Ticks: t.ticks}
}

// meter times the turns, for the HUD, the report and the trace.
type meter struct {
	turns       uint64
	turn        turnRecord
	history     ui.History
	sinceReport ui.Phases
	reported    bool // the turn under way belongs to the last report
	trace       *trace
}

func (m *meter) beginTurn(now time.Duration) {
	if m.turns > 0 {
		m.turn.nextTurn = now
		phases := m.turn.phases()
		if m.history.Push(phases); !m.reported {
			m.sinceReport.Add(phases)
		}
		m.trace.add(m.turn)
	}
	m.turns++
	m.turn, m.reported = turnRecord{number: m.turns, start: now}, false
}

func (m *meter) countStep(ticked bool, buyer promote.Buyer) {
	m.turn.steps++
	if m.turn.buyer = buyer; ticked {
		m.turn.ticks++
	}
}

func (m *meter) finishStepping(now time.Duration) { m.turn.stepped, m.turn.drawn = now, now }

func (m *meter) finishDrawing(now time.Duration, status render.Status) {
	m.turn.drawn, m.turn.blocked, m.turn.background = now, min(status.Blocked, now-m.turn.stepped), status.Background
}

func (m *meter) restartReport() { m.sinceReport, m.reported = ui.Phases{}, true }

func (m *meter) startTrace(path string) (err error) {
	if path != "" {
		m.trace, err = startTrace(path)
	}
	return err
}

func (m *meter) stopTrace() error {
	if m.trace == nil {
		return nil
	}
	if m.turns > 0 {
		m.turn.nextTurn = m.turn.drawn
		m.trace.add(m.turn)
	}
	return m.trace.close()
}

// Phases is where the time of the turns since the last report went.
func (a *App) Phases() ui.Phases { return a.meter.sinceReport }
