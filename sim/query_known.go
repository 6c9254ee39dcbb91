package sim

import (
	"math"

	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/travel"
)

// Terms are the rules of a campaign that its player is told in figures.
type Terms struct {
	RationsInSack int
	WarningDays   int // of grain, at which the granary counts as low
	WinterPercent int // of the usual speed
	Sight         int // cells, by day
	// Yielding to ambushers would cost these now.
	TollSacks int
	Toll      Coin
}

// Terms gives zero values in a sandbox.
func (r *Reader) Terms() Terms {
	if r.campaign == nil {
		return Terms{}
	}
	robbed := r.campaign.Cart
	return Terms{
		RationsInSack: design.RationsInSack, WarningDays: design.WarningDays, WinterPercent: design.WinterPercent, Sight: design.DaySight,
		TollSacks: robbed.Lose(design.RobbersShare), Toll: robbed.Coin / design.TollShare,
	}
}

// StaminaPercent is the share of the usual stamina that marching would cost with a load of so many sacks.
func (r *Reader) StaminaPercent(sacks int) int {
	if r.campaign == nil {
		return 100
	}
	load := uint8(min(max(sacks, 0), math.MaxUint8))
	return int(100 * travel.BurdenOf(r.campaign.Cart.Skill(), load) / travel.Unburdened)
}
