package icons

import (
	"testing"

	"tickmarch/sim"
)

func TestEachPartyAndActionHasItsOwnIconAndAnUnknownOneADot(t *testing.T) {
	for i, c := range []struct{ got, want Icon }{
		{OfParty(sim.Farmers), Farmers}, {OfParty(sim.Caravan), Caravan}, {OfParty(sim.Lord), Lord}, {OfParty(sim.Bandits), Bandits},
		{OfAction(sim.Swing), Swing}, {OfAction(sim.CastBolt), Bolt}, {OfAction(sim.CastHeal), Heal}, {OfAction(sim.CastWard), Ward},
		{OfParty(200), Dot}, {OfAction(200), Dot},
	} {
		if c.got != c.want {
			t.Errorf("case %d has icon %d, and not %d", i, c.got, c.want)
		}
	}
}
