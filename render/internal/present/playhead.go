package present

import "time"

// All of these are in turns: the time from one of the caller's frames to the next.
const (
	// playheadSlack is how late a frame may come without the picture having to wait for it.
	playheadSlack = 0.4
	steerGain     = 1.0 / 8
	// mostSteered is a change of speed that the eye does not notice.
	mostSteered = 0.03
	turnGain    = 1.0 / 32
	// mostTurnChange limits each change of the estimated turn, so that one stall does not look like a slower rate.
	mostTurnChange = 0.25
)

// usualTurn is assumed until the caller's own pace is known.
const usualTurn = time.Second / 64

// playhead is the instant that is shown. It moves evenly, a little behind the caller's newest frame.
type playhead struct {
	behind  float64 // in turns
	turn    float64 // in nanoseconds; zero before the first frame
	arrived time.Duration
}

// arrive takes note of a new frame.
func (p *playhead) arrive(now time.Duration) {
	if p.turn == 0 {
		p.turn = float64(usualTurn)
	} else {
		p.turn += within(float64(now-p.arrived)-p.turn, mostTurnChange*p.turn) * turnGain
		p.turn = max(p.turn, float64(shortestRefresh))
	}
	p.arrived = now
	p.behind++
}

// advance moves on by the time between two pictures, and never stays more than oldest turns behind.
func (p *playhead) advance(now, by time.Duration, oldest int) {
	turns := float64(by) / p.turn
	p.behind -= turns
	wanted := 1 + playheadSlack - min(float64(now-p.arrived)/p.turn, 1)
	p.behind -= within((p.behind-wanted)*steerGain, mostSteered) * min(turns, 1/steerGain)
	p.behind = min(max(p.behind, 0), float64(oldest))
}

func within(v, limit float64) float64 { return min(max(v, -limit), limit) }
