package campaign

import (
	"tickmarch/sim/clock"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/refusal"
	"tickmarch/sim/internal/travel"
)

// Camp is a break in a march that keeps its route.
type Camp struct {
	Pitched bool
	Until   clock.Tick // when the walker goes on; 0 for as soon as they are rested
}

// March is what a campaign adds to marching: camps, orders and skill.
type March struct {
	*common
	*Camp
	Order *Order
}

// Gait is how the player marches and recovers on this tick.
func (c *Campaign) Gait() travel.Gait {
	return c.traveller.gait(c.now(), c.LodgedUntil, len(*c.Route) > 0)
}

func (m *March) underWay() bool { return len(*m.Route) > 0 && !m.Pitched }

var noRoute = refusal.Because("you are on no march")

// TooSpent is why a walker with no stamina cannot set out.
var TooSpent = refusal.Because("too spent to march: rest first")

// CheckCamp is the check of PitchCamp.
func (m *March) CheckCamp(minutes int) refusal.Reason {
	switch {
	case len(*m.Route) == 0:
		return noRoute
	case minutes < 0 || minutes > clock.MinutesPerDay:
		return refusal.Because("a camp lasts from 0 to %d minutes", clock.MinutesPerDay)
	}
	return refusal.None
}

// PitchCamp breaks the march for so many minutes, or with 0 until the player is rested.
func (m *March) PitchCamp(minutes int) {
	*m.Camp = Camp{Pitched: true}
	if minutes > 0 {
		m.Until = m.now().AfterMinutes(uint64(minutes))
	}
}

// CheckGoOn is the check of GoOn.
func (m *March) CheckGoOn() refusal.Reason {
	switch {
	case len(*m.Route) == 0:
		return noRoute
	case m.Player.Stamina == 0:
		return TooSpent
	}
	return refusal.None
}

// GoOn breaks camp.
func (m *March) GoOn() { *m.Camp = Camp{} }

// practise counts a cell towards the player's skill. Below it does not, since one could step to and fro over an edge.
func (m *March) practise() {
	if m.Below.Active {
		return
	}
	const notedEvery = 8
	before := m.Cart.Skill()
	m.Cart.Marched++
	if skill := m.Cart.Skill(); skill != before && skill%notedEvery == 0 {
		m.note(journal.Skilled, int(skill), 0)
	}
	m.setConditions()
}
