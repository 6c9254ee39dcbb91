package art

import (
	"testing"

	"tickmarch/sim"
)

func TestEachPartyAndActionHasItsOwnIconAndAnUnknownOneADot(t *testing.T) {
	for i, c := range []struct{ got, want Icon }{
		{PartyIcon(sim.Farmers), FarmersIcon}, {PartyIcon(sim.Caravan), CaravanIcon}, {PartyIcon(sim.Lord), LordIcon}, {PartyIcon(sim.Bandits), BanditsIcon},
		{ActionIcon(sim.Swing), SwingIcon}, {ActionIcon(sim.CastBolt), BoltIcon}, {ActionIcon(sim.CastHeal), HealIcon}, {ActionIcon(sim.CastWard), WardIcon},
		{PartyIcon(200), DotIcon}, {ActionIcon(200), DotIcon},
	} {
		if c.got != c.want {
			t.Errorf("case %d has icon %d, and not %d", i, c.got, c.want)
		}
	}
}
