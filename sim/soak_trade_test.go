//go:build soak

package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
)

func TestSoakEverySeedOpensWellAndOffersOnlyWhatCanBeMet(t *testing.T) {
	for seed := uint64(1); seed <= 40; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := newMap(land.Generate(seed, func(string, int) {}))
			for _, difficulty := range []Difficulty{Easy, Normal, Hard} {
				w, err := New(Config{Map: m, Mode: Campaign, Parties: 850, Difficulty: difficulty})
				expect.NoError(t, err)
				best, _ := w.BestTrade()
				t.Logf("%v: %d %s gain %d", difficulty, best.Units, best.Good, best.Profit())
				expectOpening(t, w.Clone())
				if difficulty == Normal {
					expectOffersCanBeMet(t, w, 128)
				}
			}
		})
	}
}

func TestSoakManyYearsConserveCoinAndGoods(t *testing.T) {
	usual := livedYears
	defer func() { livedYears = usual }()
	livedYears = 12
	TestAWholeYearWithWorksIncidentsAndTheHostConservesCoinAndGoods(t)
}
