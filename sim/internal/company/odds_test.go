package company

import (
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/test/expect"
)

// trial is a company against a band of about its size, and how their fight ended.
type trial struct {
	ours, theirs []below.Fighter
	won          bool
}

func trials(random fixed.Random, count int) (all []trial) {
	for range count {
		var t trial
		size, seasoned := random.Between(1, 8), random.Below(below.MaxLevel+1)
		var kinds [4]below.Kind // Few, so that some companies are of one kind.
		for i := range kinds {
			kinds[i] = Kinds[random.Below(len(Kinds))]
		}
		for range size {
			f := below.Fresh(kinds[random.Below(len(kinds))], uint8(random.Between(0, seasoned)))
			if random.Below(4) == 0 {
				f.Health = int16(random.Between(1, int(f.Health)))
			}
			t.ours = append(t.ours, f)
		}
		level := uint8(random.Below(3))
		for _, f := range below.AppendBand(nil, max(size+random.Between(-2, 1), 1)) {
			t.theirs = append(t.theirs, below.Fresh(f.Kind, level))
		}
		t.won = below.FightOut(random.Next(), t.ours, t.theirs).Won
		all = append(all, t)
	}
	return all
}

// oddsTrials is how many fights the odds are compared with, and oddsTolerance by how many points in a hundred
// a fifth of the scale may differ. The soak tests ask for more.
var oddsTrials, oddsTolerance = 1000, 10

// If this fails because the fighters have changed, run TestFitOdds.
func TestTheStatedOddsAgreeWithFightsThatTheyWereNotFittedTo(t *testing.T) {
	var fifths [5]struct{ fights, stated, won int }
	for _, trial := range trials(1<<40, oddsTrials) {
		odds := Odds(trial.ours, trial.theirs)
		fifth := &fifths[odds/20]
		fifth.fights++
		fifth.stated += odds
		if trial.won {
			fifth.won += 100
		}
	}
	for _, f := range fifths {
		t.Logf("of %d fights at a mean of %d%%, %d%% were won", f.fights, f.stated/f.fights, f.won/f.fights)
		expect.Near(t, "the share that was won", f.won/f.fights, f.stated/f.fights, oddsTolerance)
	}
	if sure := fifths[0].fights + fifths[4].fights; sure < oddsTrials/2 {
		t.Errorf("the odds foretell only %d fights", sure)
	}
}

func TestOnlyAnEmptySideMakesAFightCertain(t *testing.T) {
	one, host := below.AppendBand(nil, 1), below.AppendBand(nil, 65535)
	abed := []below.Fighter{{Kind: below.Archer}}
	odds := []int{Odds(abed, one), Odds(one, host), Odds(host, host), Odds(host, one), Odds(one, nil)}
	expect.Slice(t, "odds", odds, 0, 1, 50, 99, 100)
}

func BenchmarkOdds(b *testing.B) {
	ours, theirs := below.AppendBand(nil, 8), below.AppendBand(nil, 4)
	for b.Loop() {
		Odds(ours, theirs)
	}
}
