package icons

import (
	"testing"

	"tickmarch/sim"
)

func TestEachPartyHasItsOwnIconAndAnUnknownOneADot(t *testing.T) {
	for i, c := range []struct{ got, want Icon }{
		{OfParty(sim.Farmers), Farmers}, {OfParty(sim.Caravan), Caravan},
		{OfParty(sim.Lord), Lord}, {OfParty(sim.Bandits), Bandits},
		{OfParty(200), Dot},
	} {
		if c.got != c.want {
			t.Errorf("case %d has icon %d, and not %d", i, c.got, c.want)
		}
	}
}
