package warlord

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

var greedy = &Rows[0]
var lairbound = &Rows[1]
var rash = &Rows[2]

// field fights real sieges, with no player.
type field struct {
	*below.World
	fought uint64
}

func newField() *field {
	return &field{World: below.Resume(testmap.Valley(), new(below.State), new(below.Vitals), nil)}
}

func (f *field) wins(d Defence, r *Row, men int) bool {
	f.fought++
	f.SetConditions(below.Conditions{Pace: travel.Tick, Home: ground.HomeWithWalls(d.Walls)})
	random := fixed.Random(f.fought)
	f.BeginSiege(below.Assault{
		Seed: f.fought, From: random.Direction(), Walls: d.Walls, Defenders: d.Town, Company: d.Company,
		Host: men, NervePercent: r.NervePercent(d.Walls),
	})
	f.FinishSiege()
	return f.Battle.Winner == below.PlayerSide
}

func TestRealBattlesGoToTheSideThatTheOddsClearlyFavour(t *testing.T) {
	f := newField()
	for walls := range MostWalls + 1 {
		d := Defence{Walls: walls, Town: 40}
		match := d.Match(greedy)
		expect.Equal(t, fmt.Sprint("a small host, walls ", walls), f.wins(d, greedy, match*6/10), true)
		expect.Equal(t, fmt.Sprint("a great host, walls ", walls), f.wins(d, greedy, match*16/10), false)
	}
}

func TestOddsAreEvenAtTheMatchAndNeverCertain(t *testing.T) {
	got := []int{Odds(200, 0), Odds(200, 160), Odds(200, 200), Odds(200, 250), Odds(200, 900), Odds(0, 0)}
	expect.Slice(t, "odds", got, 99, 86, 50, 14, 1, 50)
}

func TestWallsHirelingsAndARashWarlordEachAddToTheMatch(t *testing.T) {
	hurt := below.Fresh(below.Swordsman, 2)
	hurt.Health /= 2
	got := []int{
		Defence{Town: 100}.Match(greedy), Defence{Town: 100}.Match(rash),
		Defence{Walls: 2, Town: 100}.Match(greedy), Defence{Walls: 2, Town: 100}.Match(rash),
		Defence{Walls: 2, Town: 100, Company: []below.Fighter{below.Fresh(below.Archer, 2), hurt}}.Match(greedy),
	}
	expect.Slice(t, "matches", got, 102, 102, 285, 365, 298)
}

func TestMoreDefendersAndHigherWallsAddToTheMatchBeyondTheTableToo(t *testing.T) {
	for town := 6; town < 400; town++ {
		for walls := range MostWalls + 1 {
			match := Defence{Walls: walls, Town: town}.Match(greedy)
			more, higher := Defence{Walls: walls, Town: town + 2}, Defence{Walls: walls + 1, Town: town}
			if more.Match(greedy) <= match || walls < MostWalls && higher.Match(greedy) <= match {
				t.Fatalf("%d behind walls %d match %d, and more or higher ones no more", town, walls, match)
			}
		}
	}
}
