package board

import (
	"math"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/summary"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// page is one filling of a board: what there is to show, and the title and the panes to show it in.
type page struct {
	summary.Campaign
	here      sim.Cell
	world     *sim.Reader
	preview   func(goal sim.Cell) (route []sim.Cell, known bool)
	saves     func() session.SaveList
	screens   *screen.Stack
	showsHint func() bool
	good      sim.Good
	choose    func(sim.Good)

	title       text.Line
	left, right *widget.Column // on a narrow board they are the same
}

// check asks the world whether it would refuse an operation, and why.
func (p *page) check(op sim.Op, x int) sim.Refusal {
	return p.world.Check(sim.Command{Op: op, X: int32(x)})
}

// once is a choice that another takes the place of, which the rest of a double click must not reach.
func (p *page) once(name string, c command.Command, why sim.Refusal) choice {
	return choice{name: text.Of(name), disabled: why.Refused(), action: func() {
		p.screens.Debounce()
		p.screens.Emit(c)
	}}
}

// confirmed is a choice that asks before it makes a command.
func (p *page) confirmed(name, title string, why text.Line, no, yes string, c command.Command) choice {
	ask := func() { widget.Confirm(title, why, no, yes, p.screens.Emits(c)).Open(p.screens) }
	return choice{name: text.Of(name), action: ask}
}

// closing is a choice that closes the board first, since its commands need the world to move or to be seen.
func (p *page) closing(name string, commands ...command.Command) choice {
	commands = append([]command.Command{screen.Verb(command.Back)}, commands...)
	return choice{name: text.Of(name), action: p.screens.Emits(commands...)}
}

// planning is a choice that opens the sheet of an order, which is given on the map.
func (p *page) planning(name string, plan command.Command) choice {
	if p.world.Below() {
		return p.closing(name, screen.Verb(command.Leave), plan)
	}
	return choice{name: text.Of(name), action: p.screens.Emits(plan)}
}

func (p *page) marchTo(name string, goal sim.Cell) choice {
	march := p.planning(name, command.OnCell(command.PlanJourney, goal))
	march.disabled = goal == p.here
	return march
}

func (p *page) waitUntil(name string, at clock.Tick) choice {
	return p.planning(name, command.Command{Verb: command.PlanWait, N: uint64(at)})
}

func (p *page) showOnMap(name string, goal sim.Cell) choice {
	if p.world.Below() {
		return p.closing(name, screen.Verb(command.Overview))
	}
	return p.closing(name, command.OnCell(command.Look, goal))
}

// distance is how many cells away a goal is as the crow flies.
func (p *page) distance(goal sim.Cell) int {
	dx, dy := p.here.To(goal)
	return int(math.Round(math.Hypot(float64(dx), float64(dy))))
}

var directions = [...]string{"E", "SE", "S", "SW", "W", "NW", "N", "NE"}

// way tells a goal's distance and direction.
func (p *page) way(goal sim.Cell) text.Line {
	if goal == p.here {
		return text.Of("here")
	}
	dx, dy := p.here.To(goal)
	eighth := int(math.Round(math.Atan2(float64(dy), float64(dx))/(math.Pi/4))) & 7
	return text.Of().Count(p.distance(goal), "cell").S(" ", directions[eighth])
}
