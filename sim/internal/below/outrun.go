package below

import "tickmarch/sim/internal/fixed"

// Outrun reports whether the player has left a fight far behind, with enemies still in it.
func (w *World) Outrun() bool {
	if w.InBattle() || w.Ambushers() == 0 {
		return false
	}
	for i := range w.Bodies {
		b := &w.Bodies[i]
		if b.Side == EnemySide && b.stands() && fixed.Within(b.Pos.To(w.Player.Pos), despawnDistance) {
			return false
		}
	}
	return true
}

// ForgetEnemy takes the enemy off the field.
func (s *State) ForgetEnemy() {
	s.disband(EnemySide)
	s.Escaped = 0
}
