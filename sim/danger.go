package sim

// InDanger reports whether the living player is under threat: in a fight, hunted or unable to leave the
// subworld, or chased by bandits on the map, which goes on while the player is below.
func (r *Reader) InDanger() bool {
	return !r.Dead() && (r.Below() && r.below.Dangerous() || r.realm.Chased(r.prey()))
}
