package v1

import (
	"slices"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/v1/below"
)

// The operations, as replays store them.
const (
	march = iota + 1
	halt
	enter
	leave
	walk
	face
	jump
	use
	setHealth
	setMana
	setStamina
	buy
	sell
	give
	provision
	acquire
	dismiss
	lodge
	accept
	abandon
	camp
	goOn
	loot
	yield
	block
)

const maxRoute = 1 << 16

// Command is one that a replay holds.
type Command struct {
	Op      uint8
	X, Y, Z int32
	Route   []land.Cell
}

// Apply carries out a command, unless the rules refuse it.
func (w *World) Apply(c Command) {
	if w.allows(c.Op) && w.carryOut(c) {
		w.rules.Commanded()
	}
}

// IdleMatters reports whether Idle would change the state.
func (w *World) IdleMatters() bool {
	return w.campaign != nil && w.allows(walk) && w.campaign.Unsettled()
}

// Idle is the Walk that e3914a4 gave a person's world before each step below, and did not record.
// Like any command, it let the hungry eat and broke a camp that had no route left.
func (w *World) Idle() { w.rules.Commanded() }

func (w *World) allows(op uint8) bool {
	switch op {
	case march, enter:
		return w.Player.Health != 0 && !w.Below.Active
	case leave, walk, face, jump, use, yield, block:
		return w.Player.Health != 0 && w.Below.Active
	}
	return w.Player.Health != 0
}

func (w *World) carryOut(c Command) (accepted bool) {
	p := &w.Player
	switch c.Op {
	case march:
		return w.startMarch(c.Route)
	case halt:
		p.halt()
	case enter:
		w.goDown()
		w.rules.Entered()
	case leave:
		if w.below.Threatened() {
			return false
		}
		w.surface()
	case walk:
		w.below.Hold(fixed.Vec{X: c.X, Y: c.Y})
	case face:
		w.below.Face(fixed.Vec{X: c.X, Y: c.Y}, c.Z)
	case jump:
		return w.below.Jump() == nil
	case use:
		return c.X >= 0 && c.X < int32(below.ActionCount) && w.below.Use(below.Action(c.X)) == nil
	case setHealth:
		return w.setBar(&p.Health, travel.Points(c.X), travel.FullHealth)
	case setMana:
		return w.setBar(&p.Mana, travel.Points(c.X), travel.FullMana)
	case setStamina:
		return w.setBar(&p.Stamina, travel.Points(c.X), travel.FullStamina)
	default:
		return w.campaign != nil && w.deal(c.Op, int(c.X))
	}
	return true
}

func (w *World) deal(op uint8, x int) (accepted bool) {
	switch c := w.campaign; op {
	case buy:
		return c.Buy(x) == nil
	case sell:
		return c.Sell(x) == nil
	case give:
		return c.Give(x) == nil
	case provision:
		return c.Provision(x) == nil
	case acquire:
		return c.Acquire(x) == nil
	case dismiss:
		return c.Dismiss() == nil
	case lodge:
		return c.Lodge() == nil
	case accept:
		return c.Accept(x) == nil
	case abandon:
		return c.Abandon(x) == nil
	case camp:
		return c.PitchCamp(x) == nil
	case goOn:
		return c.GoOn() == nil
	case loot:
		return c.Loot() == nil
	case block:
		return c.Block(x) == nil
	case yield:
		accepted = c.Yield() == nil
		if accepted {
			w.surface()
		}
	}
	return accepted
}

func (w *World) setBar(bar *travel.Points, value, full travel.Points) (accepted bool) {
	if value < 0 || value > full {
		return false
	}
	before := w.Player.Vitals
	*bar = value
	if w.Player.Health == 0 {
		w.Player.halt()
	}
	w.emitEmptiedBars(before)
	return true
}

func (w *World) startMarch(route []land.Cell) (accepted bool) {
	p := &w.Player
	if len(route) == 0 || len(route) > maxRoute || slices.ContainsFunc(route, land.OffMap) || p.Stamina == 0 {
		return false
	}
	from := p.Pos.Cell()
	for _, to := range route {
		if !w.land.CanStep(from, to) {
			return false
		}
		from = to
	}
	p.Route = append(p.Route[:0], route...)
	slices.Reverse(p.Route)
	w.rules.Marched()
	return true
}

func (w *World) surface() {
	if w.Below.Ambush != 0 {
		w.endAmbush()
	}
	w.below.Leave()
	w.rules.CameUp()
	w.emitAtPlayer(Event{Kind: cameUp})
}
