package present

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tickmarch/render"
)

const panPerTurn = 12

func pannedFrame(turn int) *render.Frame {
	return &render.Frame{Width: 8, Height: 8, Shot: 1, Plane: render.Plane{X: float64(turn * panPerTurn), Scale: 1}}
}

// theatre is a loop, a presenter and a FIFO display on a clock of their own.
type theatre struct {
	hz      float64
	turn    time.Duration
	jitter  float64       // the most that the presenter wakes late, in refreshes
	sleepy  float64       // the share of wakes that are up to nine tenths of a refresh late
	missed  float64       // the share of frames that come a refresh too late
	drawing time.Duration // what each frame takes
}

// play pans for a minute. It returns each refresh's shift after the first two seconds, and the mean delay.
func (th theatre) play() (shifts []float64, delay time.Duration) {
	random := rand.New(rand.NewPCG(7, uint64(th.hz)))
	upTo := func(d float64) time.Duration { return time.Duration(random.Float64() * d) }
	refresh := time.Duration(1e9 / th.hz)
	var r frameHistory
	var now, turnStart, arrival, shown time.Duration
	var turn, pictures int
	var pixel float64
	for now < time.Minute {
		for arrival <= now {
			r.add(pannedFrame(turn), arrival)
			turn++
			turnStart += th.turn + upTo(20e3)
			if random.IntN(100) == 0 { // a late turn, which is never made up for
				turnStart += upTo(3e6)
			}
			arrival = turnStart + upTo(2e6)
		}
		next := r.picture(now).Plane.X
		delay += now - r.playhead.handedOver()
		pictures++
		now += th.drawing
		free := max(now, shown)
		at := (free/refresh + 1) * refresh
		if random.Float64() < th.missed {
			at += refresh
		}
		if now > 2*time.Second {
			shifts = append(shifts, make([]float64, (at-shown)/refresh-1)...)
			shifts = append(shifts, next-pixel)
		}
		shown, pixel = at, next
		now = free + upTo(th.jitter*float64(refresh))
		if random.Float64() < th.sleepy {
			now = free + upTo(0.9*float64(refresh))
		}
	}
	return shifts, delay / time.Duration(pictures)
}

func meanOf(values []float64) (mean float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	return mean
}

func unevenShare(shifts []float64) (share float64) {
	mean := meanOf(shifts)
	for _, shift := range shifts {
		if math.Abs(shift-mean) > 1.5 {
			share += 1 / float64(len(shifts))
		}
	}
	return share
}

func TestAtMostOneRefreshInFiftyIsUneven(t *testing.T) {
	for _, hz := range []float64{50, 59.94, 60, 64, 75, 144, 240} {
		for name, c := range map[string]struct{ jitter, sleepy, missed, most float64 }{
			"calm":                        {0, 0, 0, 0},
			"jitter":                      {0.4, 0, 0, 0.001},
			"some very late wakes":        {0.2, 0.05, 0, 0.002},
			"jitter and missed refreshes": {0.4, 0.02, 0.005, 0.02},
		} {
			shifts, delay := theatre{
				hz: hz, turn: usualTurn, jitter: c.jitter, sleepy: c.sleepy, missed: c.missed,
				drawing: time.Millisecond,
			}.play()
			if share := unevenShare(shifts); share > c.most || slices.Min(shifts) < 0 {
				t.Errorf("%v Hz, %s: %.2f%% are uneven, and the least moves by %v",
					hz, name, 100*share, slices.Min(shifts))
			}
			t.Logf("%v Hz, %s: %.2f%%, %v behind", hz, name, 100*unevenShare(shifts), delay)
			if speed := meanOf(shifts) * hz; speed < 760 || speed > 769 || delay > 27*time.Millisecond {
				t.Errorf("%v Hz, %s: %.0f pixels a second, %v behind", hz, name, speed, delay)
			}
		}
	}
}

func TestASlowerWorldMovesEvenlyToo(t *testing.T) {
	shifts, _ := theatre{hz: 60, turn: time.Second / 40, jitter: 0.2}.play()
	if share, speed := unevenShare(shifts), meanOf(shifts)*60; share > 0.002 || math.Abs(speed-480) > 3 {
		t.Errorf("%.2f%% are uneven, at %.0f pixels a second", 100*share, speed)
	}
}

func TestSlowDrawingDropsFramesAndKeepsUpWithTheWorld(t *testing.T) {
	for _, drawing := range []time.Duration{20 * time.Millisecond, 40 * time.Millisecond, 300 * time.Millisecond} {
		shifts, delay := theatre{hz: 60, turn: usualTurn, jitter: 0.2, drawing: drawing}.play()
		speed := meanOf(shifts) * 60
		if math.Abs(speed-768) > 8 || slices.Min(shifts) < 0 || delay > 30*time.Millisecond {
			t.Errorf("at %v a frame: %.0f pixels a second, %v behind", drawing, speed, delay)
		}
	}
}

func TestAHistoryComesToRestOnItsNewestFrameEvenIfTheClockStands(t *testing.T) {
	for _, refresh := range []time.Duration{0, time.Second / 60} {
		var r frameHistory
		dropped := 0
		for turn := range 10 {
			if r.add(pannedFrame(turn), 0) {
				dropped++
			}
		}
		var last float64
		for i := time.Duration(0); r.running() && i < 100; i++ {
			last = r.picture(i * refresh).Plane.X
		}
		if r.running() || last != 9*panPerTurn || dropped != 6 {
			t.Errorf("with a refresh of %v it shows %v, and dropped %d", refresh, last, dropped)
		}
	}
}

func TestASteadyRefreshAllocatesNothing(t *testing.T) {
	var r frameHistory
	var now time.Duration
	frame := pannedFrame(0)
	if n := testing.AllocsPerRun(1, func() {
		for range 200 {
			now += usualTurn
			frame.Plane.X += panPerTurn
			r.add(frame, now)
			r.picture(now)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
