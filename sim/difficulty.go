package sim

import (
	"slices"

	"tickmarch/sim/internal/design"
)

// Difficulty is that of a campaign. Its Row says what it changes.
type Difficulty = design.Difficulty

// The difficulties. Normal is the zero value.
const (
	Easy   = design.Easy
	Normal = design.Normal
	Hard   = design.Hard
)

// Difficulties lists them from the easiest.
var Difficulties = [...]Difficulty{Easy, Normal, Hard}

// DifficultyNamed finds the one whose String is name.
func DifficultyNamed(name string) (_ Difficulty, found bool) {
	at := slices.IndexFunc(Difficulties[:], func(d Difficulty) bool { return d.String() == name })
	if at < 0 {
		return Normal, false
	}
	return Difficulties[at], true
}

// Difficulty is Normal outside a campaign.
func (r *Reader) Difficulty() Difficulty { return r.state().Campaign.Difficulty }
