package summary

import (
	"tickmarch/internal/art/icons"
	"tickmarch/sim"
)

// Fighter is how a kind of fighter is named and marked.
type Fighter struct {
	Icon         icons.Icon
	Name, Plural string
	Merit        string
}

// Fighters holds those who can be hired, or met in a band.
var Fighters = map[sim.BodyKind]Fighter{
	sim.Swordsman:    {icons.Swing, "swordsman", "swordsmen", "Beats shield-bearers"},
	sim.ShieldBearer: {icons.Ward, "shield-bearer", "shield-bearers", "Beats archers"},
	sim.Archer:       {icons.Bow, "archer", "archers", "Beats swordsmen"},
}
