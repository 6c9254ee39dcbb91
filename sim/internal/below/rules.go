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

// SetRules takes effect at once.
func (w *World) SetRules(r Rules) { w.rules = r }

// Garrison sets bandits round a lair's camp. [World.Ambushers] counts them.
func (w *World) Garrison(camp land.Pos, strength int) {
	w.Escaped = 0
	for range strength {
		placed := w.spawnNear(Bandit, camp, 24*tile)
		if !placed {
			w.spawnNear(Bandit, w.player.Pos, 40*tile)
		}
	}
}
