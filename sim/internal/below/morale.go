package below

import (
	"slices"

	"tickmarch/sim/internal/design"
)

// breaks reports whether a squad has lost its nerve. The unwounded do not run from a player who is alone.
func (c captain) breaks(count headcount) bool {
	if c.Nerve == 0 || count.led || c.w.Battle.Winner != NoSide {
		return false
	}
	if !count.bloodied && c.w.strength(c.Side.other()) < int(c.Standing) {
		return false
	}
	nerve := int(c.Nerve)
	if c.Standing < c.Size && c.chief(c.id, c.w.Bodies) != nil {
		nerve += design.LeaderlessPercent
	}
	return int(c.Standing)*100 <= int(c.Size)*nerve
}

// Morale is the percentage of a side's nerve that is left: 100 before any loss, and 0 once every squad has broken.
// A squad that cannot break, as the company or one whose chief stands, has all of its own.
func (w *World) Morale(side Side) int {
	if w.Siege.Begun && side == EnemySide {
		return w.Siege.hostMorale(w)
	}
	left, whole := 0, 0
	for i := range w.Squads {
		s := &w.Squads[i]
		if s.Side != side || s.Size == 0 || w.Siege.Begun && s.Shoots { // Archers hold no gate.
			continue
		}
		size, nerve := int(s.Size), int(s.Nerve)
		whole += size
		switch chief := s.chief(uint16(i+1), w.Bodies); {
		case s.Standing == 0:
			continue
		case nerve == 0 || chief != nil && chief.Health > 0:
			left += 100 * size
			continue
		case chief != nil:
			nerve += design.LeaderlessPercent
		}
		left += 100 * max(100*int(s.Standing)-size*nerve, 0) / (100 - nerve)
	}
	if whole == 0 { // The fighters of an old save or replay are in no squad yet.
		return 100
	}
	return left / whole
}

// chief is the squad's, standing or fallen, or nil.
func (s *Squad) chief(id uint16, bodies []Body) *Body {
	first, end := s.span(bodies)
	for i := first; i < end; i++ {
		if b := &bodies[i]; b.traits().leads && b.Squad == id {
			return b
		}
	}
	return nil
}

// rout sets a squad to flight, for good.
func (w *World) rout(squad uint16) {
	s := &w.Squads[squad-1]
	for _, b := range w.members(squad) {
		b.Laden = false // A thief who has not got away yet drops his load.
		b.Fleeing, b.Windup = true, 0
	}
	s.Standing = 0
	if w.strength(s.Side) == 0 {
		w.observer.Decided(Routed, s.Side)
	}
}

// strength is the fighters of a side who stood when their squads last counted.
func (s *State) strength(side Side) (standing int) {
	for i := range s.Squads {
		if s.Squads[i].Side == side {
			standing += int(s.Squads[i].Standing)
		}
	}
	return standing
}

// tally is how the fighters of one side have fared.
type tally struct{ standing, fallen, fled int }

func (s *State) census() (sides [sideCount]tally) {
	for i := range s.Bodies {
		switch b := &s.Bodies[i]; {
		case b.Health <= 0:
			sides[b.Side].fallen++
		case b.Fleeing:
			sides[b.Side].fled++
		default:
			sides[b.Side].standing++
		}
	}
	return sides
}

// tallyOf counts a skirmish on the spot. A battle's thousands are counted once a step.
func (w *World) tallyOf(side Side) tally {
	if w.InBattle() {
		return w.hosts[side]
	}
	return w.census()[side]
}

// Standing counts the fighters of a side who are neither dead nor fled.
func (w *World) Standing(side Side) int { return w.tallyOf(side).standing }

// Losses counts the others. The enemy's are those of the present or the last fight.
func (w *World) Losses(side Side) (fallen, fled int) {
	t := w.tallyOf(side)
	return t.fallen, t.fled
}

// Ambushers counts the enemies who are left. The fight is won when there are none.
func (w *World) Ambushers() int { return w.Standing(EnemySide) + int(w.Escaped) }

// Unbeaten is Ambushers without those who only make off with a load.
func (w *World) Unbeaten() int {
	left := w.Ambushers()
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Laden && b.stands() {
			left--
		}
	}
	return left
}

// DropEnemyArrows ends a fight's last volley, which would otherwise kill where the fight could only have stunned.
func (s *State) DropEnemyArrows() {
	s.Arrows = slices.DeleteFunc(s.Arrows, func(a Arrow) bool { return a.Side == EnemySide })
}

// ChiefFell reports whether a chief of the enemy lies dead.
func (s *State) ChiefFell() bool {
	for i := range s.Bodies {
		if b := &s.Bodies[i]; b.Side == EnemySide && b.traits().leads && b.Health <= 0 {
			return true
		}
	}
	return false
}
