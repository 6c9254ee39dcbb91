//go:build soak

package app_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"tickmarch/sim"
)

func TestSoakTheRecordingsOfManyRandomGamesVerify(t *testing.T) {
	for i := range 40 {
		mode, seed := sim.Mode(i%2), rand.Uint64()
		t.Run(fmt.Sprint(mode, " of seed ", seed), func(t *testing.T) { playAtRandom(t, mode, seed, 1000) })
	}
}
