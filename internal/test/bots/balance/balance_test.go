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

func TestAYearThatIsSettledEarlyOrEndsRichIsOutOfBalance(t *testing.T) {
	stop, open := resignation{stopDay, true}, resignation{openDay, false}
	for missed, game := range map[string]result{
		"a tenth": {won: true, unspent: 10, resigned: map[resignation]bool{stop: false, open: false}},
		"day 100": {won: true, resigned: map[resignation]bool{stop: true, open: false}},
		"day 110": {won: true, resigned: map[resignation]bool{stop: false}},
	} {
		err := report(io.Discard, map[string][]result{"adapt": {game}})
		if err == nil || !strings.Contains(err.Error(), missed) || strings.Contains(err.Error(), ";") {
			t.Errorf("want only the band about %s missed, got %v", missed, err)
		}
	}
}
