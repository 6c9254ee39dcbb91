//go:build soak

package sim

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/test/expect"
)

func TestEverySeedOpensWellAndOffersOnlyWhatCanBeMet(t *testing.T) {
	for seed := uint64(1); seed <= 24; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w, err := New(Config{Seed: seed, Mode: Campaign, Parties: 850})
			expect.NoError(t, err)
			best, _ := w.BestTrade()
			hours := map[Good]int{}
			for g := Timber; g < GoodCount; g++ {
				hours[g] = 999
				for _, s := range w.AppendSales(nil, g) {
					if w.Makes(s.Settlement, g) {
						hours[g] = min(hours[g], s.Minutes/60)
					}
				}
			}
			t.Logf("%d %s gain %d in %d hours; hours to the makers: %v",
				best.Units, best.Good, best.Profit(), best.Minutes/60, hours)
			expectOpening(t, w.Clone())
			expectOffersCanBeMet(t, w, 128)
		})
	}
}
