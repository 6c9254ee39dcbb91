package company

import (
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
)

// Kinds are those of fighter that can be hired.
var Kinds = [...]below.Kind{below.Swordsman, below.ShieldBearer, below.Archer}

// winsForLevel is the fights that a hireling must have won to have each level.
var winsForLevel = [below.MaxLevel + 1]uint8{0, 1, 3, 6, 10}

// Hireling is one member of a company.
type Hireling struct {
	Name   Name
	Kind   below.Kind
	Wins   uint8 // counted up to the highest level
	Abed   uint8 // days until fit, after being struck down
	Health int16
}

// New returns a hireling with no wound.
func New(name Name, kind below.Kind, level int) Hireling {
	h := Hireling{Name: name, Kind: kind, Wins: winsForLevel[level]}
	h.Health = h.FullHealth()
	return h
}

func (h *Hireling) describe(c *codec.Codec) {
	codec.Int(c, &h.Name)
	codec.Int(c, &h.Kind)
	codec.Int(c, &h.Wins)
	codec.Int(c, &h.Abed)
	codec.Int(c, &h.Health)
}

// Level counts from 0.
func (h Hireling) Level() (level int) {
	for level < below.MaxLevel && h.Wins >= winsForLevel[level+1] {
		level++
	}
	return level
}

// WinsToLevel is the fights still to win for the next level, or 0 at the highest.
func (h Hireling) WinsToLevel() int {
	if h.Level() == below.MaxLevel {
		return 0
	}
	return int(winsForLevel[h.Level()+1] - h.Wins)
}

// Win counts a fight, and reports whether that gave a level.
func (h *Hireling) Win() (promoted bool) {
	needed := h.WinsToLevel()
	if needed > 0 {
		h.Wins++
	}
	return needed == 1
}

// Wage is for a day.
func (h Hireling) Wage() design.Coin { return design.Wage + design.LevelWage*design.Coin(h.Level()) }

// Price is what a recruit asks for joining.
func (h Hireling) Price() design.Coin {
	return design.HirePrice + design.LevelPrice*design.Coin(h.Level())
}

// Fit reports whether the hireling can fight.
func (h Hireling) Fit() bool { return h.Abed == 0 }

// FullHealth follows from the kind and the level.
func (h Hireling) FullHealth() int16 { return below.Fresh(h.Kind, uint8(h.Level())).Health }

// Fighter has no health unless the hireling is fit, so that the subworld leaves it out.
func (h Hireling) Fighter() below.Fighter {
	f := below.Fighter{Kind: h.Kind, Level: uint8(h.Level())}
	if h.Fit() {
		f.Health = h.Health
	}
	return f
}

// Fall lays a hireling up who was struck down and lives.
func (h *Hireling) Fall() {
	h.Abed = design.AbedDays
	h.Health = 1
}

func (h Hireling) dailyHealing() int16 {
	return (h.FullHealth() + design.HealingDays - 1) / design.HealingDays
}

// Heal is a day's healing. It reports whether that has made the hireling fit again.
func (h *Hireling) Heal() (mended bool) {
	h.Health = min(h.Health+h.dailyHealing(), h.FullHealth())
	if h.Fit() {
		return false
	}
	h.Abed--
	return h.Fit()
}

// DaysUntilWhole is the days of healing that the wounds still need.
func (h Hireling) DaysUntilWhole() int {
	return int((h.FullHealth() - h.Health + h.dailyHealing() - 1) / h.dailyHealing())
}
