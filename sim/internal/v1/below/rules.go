package below

import (
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/travel"
)

// Rules is what a campaign changes below. Its owner stores what they follow from, and sets them again after a load.
type Rules struct {
	Campaign  bool
	Pace      travel.Time // that a tick gives; snow takes some
	Burden    travel.Burden
	FineSword bool
	Guarded   bool
}

var sandboxRules = Rules{Pace: travel.Tick, Burden: travel.Unburdened}

// Rules returns those in force.
func (w *World) Rules() Rules { return w.rules }

// SetRules takes effect at once.
func (w *World) SetRules(r Rules) {
	w.rules = r
	w.combat = sandboxCombat{w}
	if r.Campaign {
		w.combat = campaignCombat{w}
	}
}

// stepLength is how far a step goes on the ground at a place, at the pace of the march above.
func (w *World) stepLength(at land.Pos) int32 {
	full := travel.Time(travel.StepLength(w.land.Weight(at.Cell())))
	return int32((full*w.rules.Pace + travel.Tick/2) / travel.Tick)
}

// combat is all that a mode decides about a fight.
type combat interface {
	traits(Kind) *Traits
	recruit(member, strength int) Kind // of a band
	ambushed()
	swing()
	act(i int, b *Body) // a living body's step
	blow(by *Body)      // that has reached the player
	stepped()
}

// sandboxCombat never changes.
type sandboxCombat struct{ *World }

func (sandboxCombat) traits(kind Kind) *Traits { return &Kinds[kind] }
func (sandboxCombat) recruit(int, int) Kind    { return Bandit }
func (sandboxCombat) ambushed()                {}
func (sandboxCombat) stepped()                 {}
func (w sandboxCombat) act(i int, b *Body)     { w.prowl(i, b) }

func (w sandboxCombat) blow(by *Body) {
	w.wound(travel.Points(Kinds[by.Kind].damage)*travel.Point, by.Kind)
}

func (w sandboxCombat) swing() {
	for i := range w.Bodies {
		if b := &w.Bodies[i]; w.inSwing(b) {
			w.strike(b, swingDamage, thePlayer, w.Avatar.Facing)
		}
	}
}

func (w *World) floor() floor { return floor{Map: w.land, Solid: w.rules.Campaign} }
