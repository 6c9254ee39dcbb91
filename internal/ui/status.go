package ui

import (
	"time"

	"tickmarch/internal/config"
	"tickmarch/internal/store"
	"tickmarch/pacing/promote"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Status is all that the interface shows. The app works it out afresh for each
// frame, so nothing on screen can disagree with the game.
type Status struct {
	Seed uint64
	Tick clock.Tick

	Below, Dead, Menu, Overview, Paused bool
	Speed                               promote.Speed
	Resting                             bool

	Player    sim.PlayerInfo
	Underfoot sim.CellInfo
	Place     string // the settlement underfoot
	Avatar    sim.AvatarInfo
	Route     Route
	Hover     Hover
	Replay    Replay

	Keys         config.Bindings
	Saves        []store.Entry
	ContinueFrom string // the file that Continue loads
	SaveTo       string // the file that the menu's Save writes

	HUD  bool
	Loop Loop
}

// Route is the end of the player's march, and its pixel.
type Route struct {
	Marching bool
	End      sim.Leg
	X, Y     float32
}

// Hover is what the pointer is over: a party, a settlement or nothing.
type Hover struct {
	IsParty, IsSettlement bool
	Party                 sim.PartyInfo
	Town                  sim.TownInfo
	Terrain               sim.Terrain
	Name, Bound           string // of the settlement, or of the party's home and destination
}

// Replay is where a replay that is being watched stands.
type Replay struct {
	Watching         bool
	Position, Length uint64
}

// Loop is what the debug HUD shows.
type Loop struct {
	Renderer render.Status
	Refresh  int // of the display, or 0
	Steps    int
	Buyer    promote.Buyer
	History  History
}

// Period is the length of a turn on the beat.
const Period = time.Second / clock.StepsPerSecond

// Phases is where the time of some turns went.
type Phases struct {
	Sim, Render, Blocked, Wait time.Duration
	Background                 time.Duration // drawing on the renderer's thread, beside the four
	Turns, Ticks               int
}

// Add counts more turns in.
func (p *Phases) Add(more Phases) {
	*p = Phases{p.Sim + more.Sim, p.Render + more.Render, p.Blocked + more.Blocked, p.Wait + more.Wait,
		p.Background + more.Background, p.Turns + more.Turns, p.Ticks + more.Ticks}
}

func (p Phases) total() time.Duration { return p.Sim + p.Render + p.Blocked + p.Wait }

func (p Phases) perSecond(count int) float64 {
	if p.total() <= 0 {
		return 0
	}
	return float64(count) / p.total().Seconds()
}

// Limit is what sets the rate.
type Limit string

// The limits.
const (
	LimitBeat    Limit = "beat"
	LimitDisplay Limit = "display"
	LimitSim     Limit = "sim"
	LimitRender  Limit = "render"
)

// Limit blames the display only under FIFO, and only if the work alone would have fitted the beat.
func (p Phases) Limit(mode render.PresentMode) Limit {
	budget := time.Duration(p.Turns) * Period
	switch {
	case p.total() <= budget+budget/100:
		return LimitBeat
	case mode == render.FIFO && p.Sim+p.Render < budget && p.Blocked > p.Wait:
		return LimitDisplay
	case p.Wait > p.total()/2: // the process was held up from outside
		return LimitBeat
	case p.Sim > max(p.Render+p.Blocked, p.Background):
		return LimitSim
	}
	return LimitRender
}

// History is the most recent turns.
type History struct {
	turns [96]Phases
	next  int
}

// Push adds a turn.
func (h *History) Push(p Phases) { h.turns[h.next], h.next = p, (h.next+1)%len(h.turns) }

// at counts from the oldest.
func (h *History) at(i int) Phases { return h.turns[(h.next+i)%len(h.turns)] }

// lastSecond sums 64 turns, so that below, where a tick comes once in 64, the rate reads steadily.
func (h *History) lastSecond() (sum Phases) {
	for i := len(h.turns) - clock.StepsPerSecond; i < len(h.turns); i++ {
		sum.Add(h.at(i))
	}
	return sum
}
