//go:build soak

package warlord

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/test/expect"
)

// The towns are home's with no militia, and with its second and third musters. Two lie between the table's rows.
func TestSoakTheOddsAgreeWithRealBattles(t *testing.T) {
	type tally struct{ battles, won, odds int }
	tallies := map[string]tally{}
	company := below.AppendBand(nil, 8)
	below.Promote(company, 2)
	f := newField()
	for i := range 3 * 216 { // each of the cases three times
		d := Defence{Walls: i % 4, Town: []int{30, 68, 108}[i/4%3]}
		percent, row := []int{80, 100, 120}[i/12%3], &Rows[i/72%3]
		if i/36%2 == 1 {
			d.Company = company
		}
		men := d.Match(row) * percent / 100
		won := f.wins(d, row, men)
		for _, group := range []string{
			fmt.Sprint("walls ", d.Walls), fmt.Sprint("town ", d.Town), fmt.Sprint("percent ", percent),
			fmt.Sprint("company ", len(d.Company)), row.Name,
		} {
			sum := tallies[group]
			sum.battles++
			sum.odds += Odds(d.Match(row), men)
			if won {
				sum.won += 100
			}
			tallies[group] = sum
		}
	}
	for group, sum := range tallies {
		t.Logf("%s: %d%% won, %d%% stated", group, sum.won/sum.battles, sum.odds/sum.battles)
		expect.Near(t, group, sum.won/sum.battles, sum.odds/sum.battles, 12)
	}
}
