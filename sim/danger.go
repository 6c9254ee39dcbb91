package sim

// InDanger reports whether the living player is under threat: an enemy below hunts
// them or is too close for them to leave, an ambush or [World.HarmUnderWay] is not
// over, or bandits on the map are chasing them, which goes on while they are below.
func (w *World) InDanger() bool {
	if w.Dead() {
		return false
	}
	if w.Below() && (w.below.Ambushers() > 0 || w.below.Threatened() || w.below.Hunted() || w.HarmUnderWay()) {
		return true
	}
	return w.realm.Chased(w.prey())
}

// HarmUnderWay reports whether a wound is already on its way to the living player: a
// blow is being wound up or a bow drawn at them, an arrow has yet to pass them, or they are
// in a fall that will hurt, whether they keep walking or stop.
// It is never so on the map, where going below escapes nothing.
func (w *World) HarmUnderWay() bool {
	return w.Below() && !w.Dead() && (w.below.BlowComing() || w.below.FallWillHurt())
}
