// Package company is the player's hirelings, the recruits that settlements offer, and the odds of a fight.
package company

import (
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/codec"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
)

// Company holds no pointer, so a forecast can copy it.
type Company struct {
	Roll [design.MostHirelings]Hireling // in the order of their hiring; zero from Size on
	Size uint8
}

// Describe describes the company to a codec.
func (k *Company) Describe(c *codec.Codec) {
	for i := range k.Roll {
		k.Roll[i].describe(c)
	}
	codec.Int(c, &k.Size)
}

// Possible reports whether the rules can run on the company.
func (k *Company) Possible() bool {
	impossible := func(h Hireling) bool {
		return !slices.Contains(Kinds[:], h.Kind) || h.Health <= 0 || h.Health > h.FullHealth()
	}
	return int(k.Size) <= len(k.Roll) && !slices.ContainsFunc(k.Members(), impossible)
}

// Members are the hirelings, the latest last.
func (k *Company) Members() []Hireling { return k.Roll[:k.Size] }

// Full reports whether there is no room for another.
func (k *Company) Full() bool { return int(k.Size) == len(k.Roll) }

// Add takes a hireling into a company that is not full.
func (k *Company) Add(h Hireling) {
	k.Roll[k.Size] = h
	k.Size++
}

// Remove takes a hireling out, and moves the later ones up.
func (k *Company) Remove(index int) Hireling {
	h := k.Roll[index]
	k.Size = uint8(len(slices.Delete(k.Members(), index, index+1)))
	return h
}

// AnyFit reports whether someone can fight.
func (k *Company) AnyFit() bool { return slices.ContainsFunc(k.Members(), Hireling.Fit) }

// Wages is for a day.
func (k *Company) Wages() (sum design.Coin) {
	for _, h := range k.Members() {
		sum += h.Wage()
	}
	return sum
}

// AppendFighters appends one for each member, so that the indices agree.
func (k *Company) AppendFighters(fighters []below.Fighter) []below.Fighter {
	for _, h := range k.Members() {
		fighters = append(fighters, h.Fighter())
	}
	return fighters
}

// Recruit is a hireling on offer.
type Recruit struct {
	Hireling
	Place int // among a settlement's recruits of the week, hired or not
}

// guardPlace is that of the plain swordsman who can be had in any town.
const guardPlace = design.TownRecruits

// Recruit returns the one at a place among those that a number stands for. Their kinds differ, and the third has
// seen a fight. No two of them have one name, and none has a member's.
func (k *Company) Recruit(luck uint64, place int) Recruit {
	kind := Kinds[(luck%uint64(len(Kinds))+uint64(place))%uint64(len(Kinds))]
	return Recruit{New(k.freeName(luck, place), kind, place/2), place}
}

// Guard returns a swordsman of the lowest level.
func (k *Company) Guard(luck uint64) Hireling {
	return New(k.freeName(luck, guardPlace), below.Swordsman, 0)
}

// freeName keeps a share of the names for each place. A share has more than a company has members.
func (k *Company) freeName(luck uint64, place int) Name {
	const places = guardPlace + 1
	for n := int(fixed.Hash(luck, uint32(place), 0) >> 40); ; n++ {
		name := Name(1 + (n*places+place)%len(hirelingNames))
		if !slices.ContainsFunc(k.Members(), func(h Hireling) bool { return h.Name == name }) {
			return name
		}
	}
}
