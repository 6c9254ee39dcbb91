package present

import (
	"math"
	"testing"
	"time"

	"tickmarch/render"
)

const calm = 100 * time.Microsecond

// latencyTarget is 1.5 refreshes and 5 ms, and one refresh more without present-wait.
func latencyTarget(s *simulation) time.Duration {
	if s.presentWait {
		return s.refresh()*3/2 + 5*ms
	}
	return s.refresh()*5/2 + 5*ms
}

// expect runs a machine on every driver, and judges it from a second of the run on.
func expect(t *testing.T, m machine, from time.Duration, holds func(*simulation, seen) bool) {
	t.Helper()
	for _, m.driver = range drivers {
		s := m.run()
		got := s.since(from)
		if !holds(s, got) || got.backwards {
			t.Errorf("%+v:\n\t%+v, timing %d", m, got, s.schedule.timing)
		}
	}
}

func evenAndPrompt(mostUneven float64) func(*simulation, seen) bool {
	return func(s *simulation, got seen) bool {
		return got.uneven <= mostUneven && got.look <= latencyTarget(s) && math.Abs(got.speed-766) < 4
	}
}

func TestAFixedDisplayIsEvenAndPrompt(t *testing.T) {
	for _, hz := range []float64{50, 59.94, 60, 64, 75, 120, 144, 240} {
		expect(t, machine{hz: hz, cpu: ms / 2, gpu: 2 * ms, jitter: calm}, 2, evenAndPrompt(0.001))
	}
}

func TestLateWakesAreAllowedFor(t *testing.T) {
	for _, hz := range []float64{60, 75, 120, 144} {
		expect(t, machine{hz: hz, cpu: 3 * ms, jitter: 2 * ms}, 2, evenAndPrompt(0.005))
		expect(t, machine{hz: hz, cpu: 3 * ms, jitter: calm, sleepy: 0.02}, 2, evenAndPrompt(0.02))
	}
}

func TestAMissedRefreshCostsOneUnevenAndLeavesNoQueue(t *testing.T) {
	for _, hz := range []float64{60, 75, 120, 144} {
		expect(t, machine{hz: hz, cpu: 2 * ms, jitter: calm, missed: 0.01}, 2, evenAndPrompt(0.02))
	}
}

func TestABurstOfMissesLeavesNoQueue(t *testing.T) {
	expect(t, machine{hz: 60, cpu: 2 * ms, jitter: calm, burst: 8}, 6, evenAndPrompt(0.005))
}

func TestAThrottledWindowGetsTheDisplaysRateBack(t *testing.T) {
	for _, throttled := range []float64{15, 20, 30} {
		m := machine{hz: throttled, laterHz: 60, cpu: 2 * ms, jitter: calm}
		expect(t, m, 9, func(_ *simulation, got seen) bool { return got.rate > 59.5 })
	}
}

func TestALightFrameBeginsLongAfterTheLastRefresh(t *testing.T) {
	expect(t, machine{hz: 60, cpu: ms, jitter: calm, missed: 0.005}, 2, func(s *simulation, got seen) bool {
		return !s.presentWait || got.look < 14*ms // beginning at once would give 25
	})
}

func TestTheMarginGrowsToWhatACompositorNeeds(t *testing.T) {
	for _, latch := range []time.Duration{3 * ms, 7 * ms, 16 * ms} {
		expect(t, machine{hz: 60, cpu: 2 * ms, jitter: calm, latch: latch}, 3, func(s *simulation, got seen) bool {
			return got.uneven <= 0.01 && got.look <= latencyTarget(s)+max(latch-7*ms, 0)
		})
	}
}

func TestTheCPUAndTheGPUOverlapWhenARefreshIsTooShortForBoth(t *testing.T) {
	expect(t, machine{hz: 144, cpu: 3 * ms, gpu: 5 * ms, jitter: calm}, 2, func(_ *simulation, got seen) bool {
		return got.uneven <= 0.002 && got.look < 25*ms
	})
}

func TestDrawingThatOnlyJustFitsARefreshKeepsToIt(t *testing.T) {
	expect(t, machine{hz: 144, cpu: 6 * ms, jitter: calm}, 2, func(_ *simulation, got seen) bool {
		return got.uneven <= 0.02 && got.rate > 143
	})
}

func TestAChangeOfRateIsFollowed(t *testing.T) {
	changes := [][2]float64{{60, 144}, {144, 60}, {60, 120}, {120, 60}, {60, 75}, {144, 120}, {144, 165}, {60, 59}}
	for _, hz := range changes {
		m := machine{hz: hz[0], laterHz: hz[1], cpu: 2 * ms, jitter: calm}
		expect(t, m, 7, func(s *simulation, got seen) bool {
			return evenAndPrompt(0.005)(s, got) && (s.presenter.Report().Refresh-s.refresh()).Abs() < calm
		})
	}
}

func TestAVariableDisplayIsEvenHoweverLongDrawingTakes(t *testing.T) {
	for _, drawing := range []time.Duration{2 * ms, 6 * ms, 7 * ms, 8 * ms, 12 * ms, 20 * ms} {
		for _, m := range []machine{{cpu: drawing}, {cpu: ms / 2, gpu: drawing, latch: ms}} {
			m.hz = 144
			m.variable = true
			m.jitter = calm
			expect(t, m, 2, func(s *simulation, got seen) bool {
				wanted := max(s.refresh(), drawing*6/5+3*ms)
				return got.uneven <= 0.02 && got.rate >= 0.99/wanted.Seconds() && got.look <= wanted*5/2+5*ms &&
					(drawing < 8*ms || s.presenter.Report().Timing == render.OnTimer)
			})
		}
	}
}

func TestTheTimerGivesWayWhenDrawingCatchesUp(t *testing.T) {
	for _, variable := range []bool{false, true} {
		m := machine{hz: 144, variable: variable, cpu: 12 * ms, laterCPU: 2 * ms, jitter: calm}
		expect(t, m, 6, func(s *simulation, got seen) bool { return evenAndPrompt(0.005)(s, got) && got.rate > 143 })
	}
}

func TestADisplayThatNeverBlocksGetsAtMost500FramesASecond(t *testing.T) {
	expect(t, machine{hz: 1e6, variable: true, cpu: calm}, 1, func(_ *simulation, got seen) bool {
		return got.rate > 400 && got.rate < 501 && got.uneven < 0.001
	})
}

func TestSlowDrawingDropsFramesAndKeepsUpWithTheWorld(t *testing.T) {
	for _, drawing := range []time.Duration{20 * ms, 40 * ms, 300 * ms} {
		m := machine{hz: 60, cpu: ms, laterCPU: drawing, jitter: calm}
		expect(t, m, 6, func(_ *simulation, got seen) bool {
			return math.Abs(got.speed-766) < 8 && got.rate > 0.75/drawing.Seconds()
		})
	}
}

func TestASlowerWorldMovesEvenlyToo(t *testing.T) {
	m := machine{hz: 60, cpu: ms, jitter: ms, turn: time.Second / 40}
	expect(t, m, 3, func(_ *simulation, got seen) bool { return got.uneven < 0.002 && math.Abs(got.speed-480) < 3 })
}

// Waiting for a 60 Hz display shows a move after 2.5 refreshes, or 3.5 if submit blocks.
func TestHoldingTheRateIsNoSlowerThanWaitingForTheDisplay(t *testing.T) {
	m := machine{hz: 60, cpu: ms, jitter: calm, pace: Dropping}
	expect(t, m, 3, func(s *simulation, got seen) bool {
		waiting := s.refresh() * 5 / 2
		if s.blocksIn == "submit" {
			waiting += s.refresh()
		}
		return got.rate > 59.9 && got.turn < waiting && (!s.presentWait || got.turn < 23*ms)
	})
	m.hz = 144
	expect(t, m, 1, func(s *simulation, got seen) bool { return s.presenter.Report().Dropped == 0 && got.turn < 14*ms })
}

func TestALoopThatIsOftenLateStillGetsALateStart(t *testing.T) {
	m := machine{hz: 60, cpu: ms, jitter: calm, pace: Dropping, stalls: 0.15}
	expect(t, m, 5, func(s *simulation, got seen) bool { return !s.presentWait || got.turn < 24*ms })
}

func TestEachPresentIsLoggedWithItsRefreshWhereTheDriverTells(t *testing.T) {
	for _, cpu := range []time.Duration{ms, 5 * ms} { // with the latter, frames queue
		m := machine{hz: 144, cpu: cpu, latch: cpu / 3}
		expect(t, m, 1, func(s *simulation, _ seen) bool {
			told, onTime := 0, 0
			for i, p := range s.logged {
				truth := s.pictures[i]
				if p.Begun != truth.Begun || p.Presented < p.Begun || p.Shown != 0 && p.Shown != truth.Shown {
					return false
				}
				if p.Shown != 0 {
					told++
				}
				if (p.Due - truth.Shown).Abs() < calm {
					onTime++
				}
			}
			most := len(s.pictures) * 9 / 10
			return onTime > most && (s.presentWait && told > most || !s.presentWait && told == 0)
		})
	}
}
