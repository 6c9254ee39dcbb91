package company

import (
	"slices"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
)

// oddsModel estimates a fight, since playing enough of them to count would take many turns.
type oddsModel struct {
	// against is a fighter's worth by its kind and its foes', and beside is what it gains from its comrades' kinds.
	against, beside [len(Kinds)][len(Kinds)]int64

	level    int64 // percent of worth, for each
	unhurt   int64 // the percent of worth that no wound takes
	lead     int64 // how much a lead in worth counts
	leadEach int64 // and how much more for each fighter, since luck evens out
}

// fitted was printed by TestFitOdds. It holds against the mix of [below.AppendBand], which is all that it has seen.
var fitted = oddsModel{
	against: [3][3]int64{{158, 123, 79}, {102, 214, 108}, {98, 122, -16}},
	beside:  [3][3]int64{{0, -31, -12}, {65, 0, 108}, {-6, -42, 0}},
	level:   11, unhurt: 43, lead: 67, leadEach: 7,
}

// Odds is the chance in percent that ours win [below.FightOut]. It is never certain, unless a side has nobody.
func Odds(ours, theirs []below.Fighter) int {
	a, b := mixOf(ours), mixOf(theirs)
	switch {
	case a.all == 0:
		return 0
	case b.all == 0:
		return 100
	}
	return int(min(max((fitted.chance(ours, theirs)+5)/10, 1), 99))
}

// mix counts the fighters of a side who are fielded.
type mix struct {
	byKind [len(Kinds)]int64
	all    int64
}

// rowOf takes a kind that cannot be hired for a swordsman.
func rowOf(f below.Fighter) int { return max(slices.Index(Kinds[:], f.Kind), 0) }

func mixOf(fighters []below.Fighter) (m mix) {
	for _, f := range fighters {
		if f.Health > 0 {
			m.byKind[rowOf(f)]++
			m.all++
		}
	}
	return m
}

func (m mix) mean(values [len(Kinds)]int64) (sum int64) {
	for kind, count := range m.byKind {
		sum += count * values[kind]
	}
	return sum / m.all
}

func (o *oddsModel) worth(fighters []below.Fighter, own, foes mix) (sum int64) {
	for _, f := range fighters {
		if f.Health <= 0 {
			continue
		}
		kind := max(foes.mean(o.against[rowOf(f)])+own.mean(o.beside[rowOf(f)]), 1)
		health := o.unhurt + (100-o.unhurt)*int64(f.Health)/int64(f.FullHealth())
		sum += kind * int64(below.Kinds[f.Kind].Cost) * (100 + o.level*int64(f.Level)) * health / 10_000
	}
	return sum
}

// chance is in thousandths. It is an S-shaped curve of the lead in worth.
func (o *oddsModel) chance(ours, theirs []below.Fighter) int64 {
	const one, certain = 1000, 20 * 1000
	ourMix, theirMix := mixOf(ours), mixOf(theirs)
	a, b := o.worth(ours, ourMix, theirMix), o.worth(theirs, theirMix, ourMix)
	lead := one * (a - b) / max(a+b, 1) * (o.lead + o.leadEach*(ourMix.all+theirMix.all)) / 10
	x := min(max(lead, -certain), certain)
	return one/2 + one/2*x/int64(fixed.Sqrt(fixed.Sqrt(uint64(x*x*x*x+one*one*one*one))))
}
