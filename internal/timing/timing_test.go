package timing_test

import (
	"testing"
	"time"

	"tickmarch/internal/timing"
	"tickmarch/render"
)

const ms = time.Millisecond

func TestTheVerdictNamesWhatTookTheTime(t *testing.T) {
	type turn = timing.Phases
	const fifo, mailbox = render.FIFO, render.Mailbox
	for _, c := range []struct {
		name string
		mode render.PresentMode
		turn turn
		want timing.Limit
	}{
		{"on the beat", fifo, turn{Render: 5 * ms, Blocked: 10 * ms, Wait: 625 * time.Microsecond}, timing.LimitBeat},
		{"a slow display", fifo, turn{Render: 5 * ms, Blocked: 12 * ms}, timing.LimitDisplay},
		{"a slow GPU", fifo, turn{Render: 2 * ms, Blocked: 20 * ms, GPU: 21 * ms}, timing.LimitRender},
		{"a busy GPU that would fit", fifo, turn{Render: 3 * ms, Blocked: 14 * ms, GPU: 14 * ms}, timing.LimitDisplay},
		{"MAILBOX is never to blame", mailbox, turn{Render: 5 * ms, Blocked: 12 * ms}, timing.LimitRender},
		{"work that would not fit", fifo, turn{Render: 17 * ms, Blocked: 12 * ms}, timing.LimitRender},
		{"a busy machine", mailbox, turn{Render: 5 * ms, Wait: 95 * ms, Overslept: 84 * ms}, timing.LimitSystem},
		{"late wakes", mailbox, turn{Render: 12 * ms, Wait: 7 * ms, Overslept: 3 * ms}, timing.LimitSystem},
		{"a slow simulation", mailbox, turn{Sim: 20 * ms, Render: 5 * ms}, timing.LimitSim},
		{"a slower presenter", mailbox, turn{Sim: 20 * ms, Render: 5 * ms, Background: 25 * ms}, timing.LimitRender},
	} {
		c.turn.Turns = 1
		if got := c.turn.Limit(c.mode); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestTheMeterSplitsTurnsAndAReportStartsAfterItsOwn(t *testing.T) {
	var m timing.Meter
	now := time.Duration(0)
	turn := func() {
		m.BeginTurn(now)
		m.FinishStepping(now+1*ms, timing.Work{Steps: 4, Ticks: 3})
		m.FinishDrawing(now+7*ms, render.Status{Blocked: 2 * ms})
		now += 20 * ms
	}
	turn()
	m.RestartReport()
	for range 3 {
		turn()
	}
	got := m.SinceReport()
	if got.Sim != 2*ms || got.Render != 8*ms || got.Blocked != 4*ms || got.Wait != 26*ms {
		t.Errorf("the phases are %+v", got)
	}
	if got.Turns != 2 || got.Ticks != 6 || m.Turns() != 4 {
		t.Errorf("%+v after %d turns", got, m.Turns())
	}
	for range 200 {
		turn()
	}
	if second := m.History.LastSecond(); second.Turns != 64 || second.PerSecond(second.Turns) != 50 {
		t.Errorf("the last second is %+v", second)
	}
}

func TestALateWakeIsTheSystemsFaultAndALoadIsNobodys(t *testing.T) {
	for want, turn := range map[timing.Limit]func(m *timing.Meter, start time.Duration){
		timing.LimitSystem: func(m *timing.Meter, start time.Duration) { m.FinishStepping(start+ms, timing.Work{}) },
		timing.LimitSim:    func(m *timing.Meter, start time.Duration) { m.FinishStepping(start+99*ms, timing.Work{}) },
		timing.LimitBeat: func(m *timing.Meter, start time.Duration) {
			m.ExcludeTurn("load")
			m.FinishStepping(start+99*ms, timing.Work{})
		},
	} {
		var m timing.Meter
		m.BeginTurn(0)
		turn(&m, 0)
		m.BeginTurn(100 * ms)
		report, hud := m.SinceReport().Limit(render.Mailbox), m.History.LastSecond().Limit(render.Mailbox)
		if report != want || hud != want {
			t.Errorf("the report says %s and the HUD %s, want %s", report, hud, want)
		}
	}
}

func TestTheRateThatIsDueFollowsTheTicksOfATurn(t *testing.T) {
	for ticks, want := range map[int]float64{1: 1, 64: 64, 256: 256, 8192: 8192, 0: 0} {
		if got := (timing.Phases{Turns: 64, Ticks: ticks, Wait: 2 * time.Second}).TicksDue(); got != want {
			t.Errorf("%d ticks in 64 turns make %v due", ticks, got)
		}
	}
}
