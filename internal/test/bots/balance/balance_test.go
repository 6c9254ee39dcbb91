package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
)

// This seed's warlord can be bought off, so no lot decides the year.
func TestAYearIsWonByAnsweringTheHostAndPlayingToTheEnd(t *testing.T) {
	results := map[string][]result{"idle": {{}}, "trader": {{}}, "adapt": {{}}}
	testbed.Must(t, playSeed(3, 0, results))
	for name, wins := range map[string]bool{"idle": false, "trader": false, "adapt": true} {
		if results[name][0].won != wins {
			t.Errorf("%s ended as %+v", name, results[name][0])
		}
	}
	if won, played := results["adapt"][0].resigned[resignation{stopDay, true}]; won || !played {
		t.Errorf("a bot that stopped on day 100 played (%t) and won (%t)", played, won)
	}
}

func winning(games, score int) []result {
	return append(slices.Repeat([]result{{won: true, score: score}}, games), make([]result, 40-games)...)
}

func TestTheReportNamesEachBandThatIsMissed(t *testing.T) {
	for _, c := range []struct {
		thin, fight, pay []result
		missed           string
	}{
		{winning(20, 3), winning(30, 2), winning(32, 1), ""},
		{winning(19, 3), winning(30, 2), winning(33, 1), "thin wins; pay wins"},
		{winning(20, 2), winning(21, 3), winning(32, 1), "fight is best"},
	} {
		missed := ""
		if err := report(io.Discard, map[string][]result{"thin": c.thin, "fight": c.fight, "pay": c.pay}); err != nil {
			missed = strings.TrimPrefix(err.Error(), "out of balance: ")
		}
		if missed != c.missed {
			t.Errorf("missed %q, want %q", missed, c.missed)
		}
	}
}
