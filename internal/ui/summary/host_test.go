package summary

import (
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestWorksUnderWayAreMentionedOnlyIfTheyBetterTheOdds(t *testing.T) {
	testbed.Equal(t, "lines", len(OddsOnceBuilt(sim.WarlordInfo{Odds: 30, OddsBuilt: 30})), 0)
	lines := OddsOnceBuilt(sim.WarlordInfo{Odds: 1, OddsBuilt: 30})
	testbed.Equal(t, "the line", string(lines[0].Text), "30% with you, once the works under way are ready")
}
