package sim

import (
	"errors"
	"fmt"
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
)

// Op is what a [Command] does. The values are stored in replays.
type Op uint8

// The operations, each with the fields of the command that it reads.
const (
	March      Op = iota + 1 // Route, as from Map.Route
	Halt                     // no fields
	Enter                    // no fields
	Leave                    // no fields
	Walk                     // X, Y: a direction of any length, held until the next Walk; zero stops
	Face                     // X, Y: a direction of any length; Z: the aim's slope, in 1/DirectionUnits
	Jump                     // no fields
	Use                      // X: an Action
	SetHealth                // X: Points
	SetMana                  // X: Points
	SetStamina               // X: Points

	// The rest are a campaign's.
	Buy       // X: sacks
	Sell      // X: sacks
	Give      // X: sacks, to the granary at home
	Provision // X: rations
	Acquire   // X: Gear
	Dismiss   // no fields; the guard goes
	Lodge     // no fields
	Accept    // X: an index of AppendOffers
	Abandon   // X: an index of AppendJobs
	Camp      // X: minutes for which the route waits; 0 is until rested
	GoOn      // no fields; ends a camp
	Loot      // no fields
	Yield     // no fields; pays ambushers off, and comes up
	Block     // X: 1 raises the block and holds it, 0 lowers it
)

// The operations that work in only one of the two worlds.
var (
	onlyAbove = map[Op]bool{March: true, Enter: true}
	onlyBelow = map[Op]bool{Leave: true, Walk: true, Face: true, Jump: true, Use: true, Yield: true, Block: true}
)

// MaxRoute is the most cells that a route can have.
const MaxRoute = 1 << 16

// Command is the only way to change a world, other than stepping it.
type Command struct {
	Op      Op
	X, Y, Z int32
	Route   []Cell
}

// Refusals that a caller may want to tell apart.
var (
	ErrRouteLeftBehind = errors.New("the route does not start where you are")
	ErrCoolingDown     = below.ErrCoolingDown
)

var (
	errDead      = errors.New("you are dead")
	errOnlyAbove = errors.New("that can only be done on the map: leave first")
	errOnlyBelow = errors.New("that can only be done below: enter first")
)

// Apply carries out a command at once. If it is refused, the error says why and nothing has changed.
func (w *World) Apply(c Command) error {
	if err := w.carryOut(c); err != nil {
		return err
	}
	w.rules.Commanded()
	return nil
}

func (w *World) carryOut(c Command) error {
	switch {
	case w.Dead():
		return errDead
	case w.Below() && onlyAbove[c.Op]:
		return errOnlyAbove
	case !w.Below() && onlyBelow[c.Op]:
		return errOnlyBelow
	case campaignOps[c.Op] != nil:
		return w.applyToCampaign(c)
	}
	p := &w.current.state.Player
	switch c.Op {
	case March:
		return w.startMarch(c.Route)
	case Halt:
		p.halt()
	case Enter:
		w.goDown()
		w.rules.Entered()
	case Leave:
		return w.comeUp()
	case Walk:
		w.below.Hold(fixed.Vec{X: c.X, Y: c.Y})
	case Face:
		w.below.Face(fixed.Vec{X: c.X, Y: c.Y}, c.Z)
	case Jump:
		return w.below.Jump()
	case Use:
		if c.X < 0 || c.X >= int32(ActionCount) {
			return fmt.Errorf("there is no action %d", c.X)
		}
		return w.below.Use(Action(c.X))
	case SetHealth:
		return w.setBar(&p.Health, Points(c.X), FullHealth)
	case SetMana:
		return w.setBar(&p.Mana, Points(c.X), FullMana)
	case SetStamina:
		return w.setBar(&p.Stamina, Points(c.X), FullStamina)
	default:
		return fmt.Errorf("there is no operation %d", c.Op)
	}
	return nil
}

func (w *World) setBar(bar *Points, value, full Points) error {
	if value < 0 || value > full {
		return fmt.Errorf("that bar goes from 0 to %d", full/Point)
	}
	p := &w.current.state.Player
	before := p.Vitals
	*bar = value
	if p.Health == 0 {
		p.halt()
	}
	w.emitEmptiedBars(before)
	return nil
}

func (w *World) startMarch(route []Cell) error {
	p := &w.current.state.Player
	m := w.current.worldMap.land
	switch {
	case len(route) == 0 || len(route) > MaxRoute || slices.ContainsFunc(route, land.OffMap):
		return errors.New("that is no route")
	case p.Stamina == 0:
		return errors.New("too spent to march: rest first")
	case !m.CanStep(p.Pos.Cell(), route[0]):
		return ErrRouteLeftBehind
	}
	for i := 1; i < len(route); i++ {
		if !m.CanStep(route[i-1], route[i]) {
			return errors.New("the route has a gap, or crosses deep water")
		}
	}
	p.Route = append(p.Route[:0], route...)
	slices.Reverse(p.Route)
	w.rules.Marched()
	return nil
}

var errThreatened = errors.New("you cannot leave with an enemy so close")

func (w *World) comeUp() error {
	if w.below.Threatened() {
		return errThreatened
	}
	w.surface()
	return nil
}

func (w *World) surface() {
	if w.below.Ambush != 0 {
		w.endAmbush()
	}
	w.below.Leave()
	w.rules.CameUp()
	w.emitAtPlayer(Event{Kind: CameUp})
}
