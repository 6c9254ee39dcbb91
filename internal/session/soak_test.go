//go:build soak

package session_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestSoakCarelessCampaigns(t *testing.T) {
	for range 20 {
		seed := rand.Uint64()
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { playCarelessly(t, seed, 100) })
	}
}
