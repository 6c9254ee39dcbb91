// Package timing splits each turn into phases, says what limits the rate, and writes traces.
// It is handed its readings, and never reads a clock.
package timing

import (
	"time"

	"tickmarch/render"
	"tickmarch/sim/clock"
)

// Period is the length of a turn on the beat.
const Period = time.Second / clock.StepsPerSecond

// Phases is where the time of some turns went.
type Phases struct {
	Sim, Render, Blocked, Wait time.Duration
	Overslept                  time.Duration // the part of Wait after the next turn was due
	Background                 time.Duration // drawing on the renderer's thread, in parallel with the four phases
	GPU                        time.Duration // the device's own time, also in parallel
	Latency                    Latency
	Turns, Ticks               int
	Frames                     int // that were presented
}

// Add counts more turns in.
func (p *Phases) Add(more Phases) {
	p.Sim += more.Sim
	p.Render += more.Render
	p.Blocked += more.Blocked
	p.Wait += more.Wait
	p.Overslept += more.Overslept
	p.Background += more.Background
	p.GPU += more.GPU
	p.Latency.Add(more.Latency)
	p.Frames += more.Frames
	p.Turns += more.Turns
	p.Ticks += more.Ticks
}

func (p Phases) total() time.Duration { return p.Sim + p.Render + p.Blocked + p.Wait }

// PerSecond turns a count over these turns into a rate.
func (p Phases) PerSecond(count int) float64 {
	if p.total() <= 0 {
		return 0
	}
	return float64(count) / p.total().Seconds()
}

// TicksDue is the ticks a second that these turns would have made if none had been late.
func (p Phases) TicksDue() float64 {
	return float64(p.Ticks) * clock.StepsPerSecond / float64(max(p.Turns, 1))
}

// Limit is what sets the rate.
type Limit string

// The limits.
const (
	LimitBeat    Limit = "beat"
	LimitDisplay Limit = "display"
	LimitSim     Limit = "sim"
	LimitRender  Limit = "render"
	LimitSystem  Limit = "system" // the process was held up from outside
)

// Limit blames the display only under FIFO, and only if the work alone would have fitted the beat.
// That includes the GPU's, since under FIFO waiting for it looks just like waiting for the display.
func (p Phases) Limit(mode render.PresentMode) Limit {
	budget := time.Duration(p.Turns) * Period
	switch {
	case p.total() <= budget+budget/100:
		return LimitBeat
	case mode == render.FIFO && max(p.Sim+p.Render, p.GPU) < budget && p.Blocked > p.Wait:
		return LimitDisplay
	case p.Overslept > (p.total()-budget)/2:
		return LimitSystem
	case p.Sim > max(p.Render+p.Blocked, p.Background):
		return LimitSim
	}
	return LimitRender
}

// HistoryTurns is how many turns a History holds.
const HistoryTurns = 96

// History is the most recent turns.
type History struct {
	turns [HistoryTurns]Phases
	next  int
}

// Push adds a turn.
func (h *History) Push(p Phases) {
	h.turns[h.next] = p
	h.next = (h.next + 1) % HistoryTurns
}

// At counts from the oldest.
func (h *History) At(i int) Phases { return h.turns[(h.next+i)%HistoryTurns] }

// LastSecond sums 64 turns, so that the rate is steady in the subworld, where a tick comes once in 64 turns.
func (h *History) LastSecond() (sum Phases) {
	for i := HistoryTurns - clock.StepsPerSecond; i < HistoryTurns; i++ {
		sum.Add(h.At(i))
	}
	return sum
}
