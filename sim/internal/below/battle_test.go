package below

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/ground"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
)

// battle has a player who does nothing, and reports nothing.
func battle(seed uint64, fighters int) *World {
	w := Resume(country(), new(State), &Vitals{Health: travel.FullHealth}, quiet{})
	w.BeginBattle(seed, fighters)
	return w
}

type quiet struct{ unobserved }

func (quiet) Struck(Kind, travel.Points) {}

func (w *World) run(steps int) {
	for range steps {
		w.Step()
	}
}

func (w *World) finish() (steps int) {
	for ; w.Battle.Winner == NoSide; steps++ {
		w.Step()
	}
	return steps
}

func TestABattleOfAnySizeFieldsEveryoneOnFreeGround(t *testing.T) {
	for _, fighters := range []int{2, 3, 33, 400, MaxBodies} {
		w := battle(1, fighters)
		expect.Slice(t, "the hosts", []int{w.Standing(PlayerSide), w.Standing(EnemySide)}, (fighters+1)/2, fighters/2)
		places := map[land.Pos]bool{}
		for _, b := range w.Bodies {
			places[b.Pos] = ground.Free(country(), b.Pos)
		}
		expect.Equal(t, "places", len(places), fighters)
		expect.Equal(t, "one is not free", slices.Contains(slices.Collect(maps.Values(places)), false), false)
		expect.NoError(t, w.Check(0))
		expect.Refused(t, w.CheckLeave(), "battle")
	}
}

func TestABattleEndsWithOneHostStandingAndTheFallenOnTheField(t *testing.T) {
	for _, fighters := range []int{2, 5, 40, 400} {
		w := battle(2, fighters)
		expect.Equal(t, "it is over in three minutes", w.finish() < 180*second, true)
		winner := w.Battle.Winner
		standing := w.Standing(winner)
		w.run(30 * second)
		fallen, fled := w.Losses(winner.other())
		expect.Slice(t, "winners and losers", []int{w.Standing(winner), w.Standing(winner.other())}, standing, 0)
		expect.Equal(t, "some won, fell and fled", standing > 0 && fallen > 0 && (fled > 0 || fighters < 9), true)
		expect.Equal(t, "the player, who only watched, lives", w.Player.Health > 0, true)
		lying := 0
		for _, b := range w.Bodies {
			if b.Side == winner.other() && b.Present() && b.Health == 0 {
				lying++
			}
		}
		expect.Equal(t, "losers on the field", lying, fallen)
	}
}

func TestLinesStayLinesInTheThickOfABattle(t *testing.T) {
	w := battle(3, 1638)
	w.run(24 * second)
	var atPost, standing, west, east int
	middle := w.Player.Pos
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.stands() {
			standing++
			if fixed.Within(b.Pos.To(w.Squads[b.Squad-1].placeOf(b.Post)), 12*tile) {
				atPost++
			}
			west, east = min(west, int(middle.To(b.Pos).X/tile)), max(east, int(middle.To(b.Pos).X/tile))
		}
	}
	expect.Equal(t, "many have fallen", standing < 1500, true)
	expect.Equal(t, fmt.Sprint("nine in ten are at their posts: ", atPost), atPost*10 > standing*9, true)
	expect.Near(t, "the front's tiles, which were 400", east-west, 400, 50)
}

func TestAHostHoldsOrFollowsWhenItIsTold(t *testing.T) {
	for order, want := range map[Order]fixed.Vec{Hold: {}, Follow: tiles(40, 0), Charge: tiles(0, -42)} {
		w := battle(4, 400)
		from := w.Bodies[9].Pos
		w.GiveOrder(order)
		w.Player.Pos = w.Player.Pos.Plus(tiles(40, 0))
		w.run(5 * second)
		expect.Near(t, "tiles astray, under "+order.String(), from.Plus(want).To(w.Bodies[9].Pos).Len()/tile, 0, 5)
	}
}

func TestHostsThatCannotMeetPartAfter90Seconds(t *testing.T) {
	w := battle(5, 3)
	w.Bodies[2].Pos = patchOf(land.Sea).Plus(fixed.Vec{X: 20 * land.CellUnits})
	w.Squads[1].Pos = w.Bodies[2].Pos
	expect.Equal(t, "steps", w.finish(), 90*second)
	expect.Equal(t, "the winner", w.Battle.Winner, PlayerSide)
}

func TestAStepOfABattleAllocatesNothing(t *testing.T) {
	w := battle(6, 400)
	expect.Equal(t, "allocations", testing.AllocsPerRun(1, func() { w.run(15 * second) }), 0)
}

func TestFightingItOutGivesEachOnesFate(t *testing.T) {
	ours := []Fighter{{Kind: Archer}, Fresh(Chief, 4), Fresh(Chief, 4)}
	result := FightOut(1, ours, recruits(Swordsman, Swordsman, Swordsman))
	expect.Equal(t, "won", result.Won, true)
	expect.Equal(t, "one who was left out", result.Ours[0], Fate{})
	for _, fate := range result.Theirs {
		expect.Equal(t, "dead or fled", fate.Health == 0 != fate.Fled, true)
	}
	expect.Slice(t, "the same again", FightOut(1, ours, recruits(Swordsman, Swordsman, Swordsman)).Ours, result.Ours...)
	expect.Slice(t, "with nobody", []bool{FightOut(1, ours, nil).Won, FightOut(1, nil, ours).Won}, true, false)
}

// wins is the percentage of fights that one list wins.
func wins(firstSeed uint64, fights int, ours, theirs []Fighter) (percent int) {
	for seed := range uint64(fights) {
		if FightOut(firstSeed+seed, ours, theirs).Won {
			percent += 100
		}
	}
	return percent / fights
}

func allOf(kind Kind, n int) []Fighter { return slices.Repeat(recruits(kind), n) }

var beats = map[Kind]Kind{Swordsman: ShieldBearer, ShieldBearer: Archer, Archer: Swordsman}

func TestEachKindBeatsOneOfTheOthersAtEqualCost(t *testing.T) {
	for winner, loser := range beats {
		expect.Equal(t, "the cost", Kinds[winner].Cost, Kinds[loser].Cost)
		won := wins(0, 10, allOf(winner, 6), allOf(loser, 6))
		expect.Near(t, kindNames[winner]+" against "+kindNames[loser], won, 100, 30)
	}
}

func TestRanksTakeHalfOfEveryWoundButThePlayers(t *testing.T) {
	w := battle(7, 400)
	b := &w.Bodies[len(w.Bodies)-1]
	for by, lost := range map[Target]int16{firstBody: 5, thePlayer: 10} {
		before := b.Health
		w.strike(b, wound{10, by, east, bySpell})
		expect.Equal(t, "health lost", before-b.Health, lost)
	}
}
