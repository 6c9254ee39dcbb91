//go:build soak

package warlord

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/test/expect"
)

// evenHost finds the host that a defence beats half of the time, by a staircase: it grows after a win and
// shrinks after a loss. The steps are large at first, and the result is the mean of the later hosts.
func (f *field) evenHost(d Defence, men int) int {
	const settling, counted = 16, 96
	sum := 0
	for i := range settling + counted {
		step := max(men/32, 1)
		if i < settling {
			step *= 3
		} else {
			sum += men
		}
		if !f.wins(d, greedy, men) {
			step = -step
		}
		men += step
	}
	return (sum + counted/2) / counted
}

// The tolerance is a tenth, since a staircase of this length is itself off by a few percent.
// With -v it prints the rows of the table of matches, for use after a change to the fighters or the walls.
func TestSoakTheTableOfMatchesIsWhatSiegesGive(t *testing.T) {
	for _, row := range matches[1:] {
		t.Run(fmt.Sprint(row.defenders), func(t *testing.T) {
			t.Parallel()
			f := newField()
			var found [MostWalls + 1]int
			for walls, men := range row.men {
				found[walls] = f.evenHost(Defence{Walls: walls, Town: int(row.defenders)}, int(men))
				expect.Near(t, fmt.Sprint("walls ", walls), int(men), found[walls], found[walls]/10+1)
			}
			t.Log(found)
		})
	}
}
