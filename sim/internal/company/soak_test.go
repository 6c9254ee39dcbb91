//go:build soak

package company

import (
	"math"
	"testing"
)

func init() { oddsTrials, oddsTolerance = 8000, 6 }

// surprise is the mean log loss of a model.
func surprise(o *oddsModel, fights []trial) (sum float64) {
	for _, t := range fights {
		chance := min(max(float64(o.chance(t.ours, t.theirs))/1000, 0.005), 0.995)
		if !t.won {
			chance = 1 - chance
		}
		sum -= math.Log(chance)
	}
	return sum / float64(len(fights))
}

// TestFitOdds moves one number at a time while that helps, and fails with the new numbers if they are much better.
func TestFitOdds(t *testing.T) {
	fights, o := trials(1, 6000), fitted
	numbers := []*int64{&o.level, &o.unhurt, &o.lead, &o.leadEach}
	for a := range Kinds {
		for b := range Kinds {
			numbers = append(numbers, &o.against[a][b], &o.beside[a][b])
		}
	}
	before := surprise(&o, fights)
	least := before
	for _, step := range []int64{16, 16, 8, 8, 8, 4, 4, 4, 2, 2, 1, 1} {
		for _, n := range numbers {
			for _, move := range []int64{step, -step} {
				for *n += move; surprise(&o, fights) < least; *n += move {
					least = surprise(&o, fights)
				}
				*n -= move
			}
		}
	}
	if least < before-0.005 {
		t.Errorf("the loss falls from %.3f to %.3f with %#v", before, least, o)
	}
}
