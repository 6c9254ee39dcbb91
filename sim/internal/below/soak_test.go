//go:build soak

package below

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
)

// freshSeed begins the seeds that no number was tuned on.
const freshSeed = 1_000_000

func mixed(n int) (list []Fighter) {
	for i := range n {
		list = append(list, Fresh([...]Kind{ShieldBearer, Swordsman, Archer}[i%3], 0))
	}
	return list
}

func expectShare(t *testing.T, what string, percent, least, most int) {
	t.Helper()
	t.Logf("%s: %d%%", what, percent)
	if percent < least || percent > most {
		t.Errorf("%s: %d%% is outside %d to %d", what, percent, least, most)
	}
}

func TestSoakEachKindBeatsAnotherAndAMixedCompanyBeatsThemAll(t *testing.T) {
	for _, size := range []int{6, 8} {
		for _, kind := range []Kind{Swordsman, ShieldBearer, Archer} {
			what := fmt.Sprint(size, " of ", kindNames[kind], " beat ", kindNames[beats[kind]])
			expectShare(t, what, wins(freshSeed, 100, allOf(kind, size), allOf(beats[kind], size)), 60, 100)
			what = fmt.Sprint(size, " mixed beat ", kindNames[kind])
			expectShare(t, what, wins(freshSeed, 100, mixed(size), allOf(kind, size)), 55, 100)
		}
	}
}

func TestSoakEachSideWinsAboutHalfOfMirroredFights(t *testing.T) {
	expectShare(t, "6 a side", wins(freshSeed, 400, mixed(6), mixed(6)), 40, 60)
	won := 0
	for seed := range uint64(200) {
		w := battle(freshSeed+seed, 200)
		expect.Equal(t, "it is over in five minutes", w.finish() < 300*second, true)
		expect.Equal(t, "the player, who only watched, lives", w.Player.Health > 0, true)
		if w.Battle.Winner == PlayerSide {
			won++
		}
	}
	expectShare(t, "a battle of 200", won/2, 40, 60)
}

// command holds, so that the enemy comes to the shields and the bows, and charges once the lines have met.
func (s *scene) command() {
	met := func(b *Body) bool { return b.Side == PlayerSide && !b.traits().shoots && b.Windup > 0 }
	for i := range s.Bodies {
		if s.Order == Hold && met(&s.Bodies[i]) {
			s.GiveOrder(Charge)
		}
	}
}

// ambush leaves a fight to the company, and reports whether it won before the player, who only gives orders, fell.
func ambush(t *testing.T, seed uint64, at land.Pos, ours, theirs []Fighter, orders bool) bool {
	s := enterAt(t, at)
	s.Random = fixed.Random(seed)
	s.Player.Face(s.Random.Direction(), 0)
	s.PlaceBaggage(0, false)
	s.Muster(ours)
	s.SpringAmbush(0, theirs)
	if orders {
		s.GiveOrder(Hold)
	}
	for steps := 0; s.Ambushers() > 0 && s.Player.Health > 0; steps++ {
		if steps > 180*second {
			t.Fatalf("seed %d: the fight does not end: %+v", seed, s.Bodies)
		}
		s.command()
		s.Step()
	}
	return s.Ambushers() == 0
}

func TestSoakGivingOrdersBeatsGivingNone(t *testing.T) {
	var won [2]int
	for seed := range uint64(200) {
		for i, orders := range []bool{false, true} {
			size := 3 + int(seed%4)
			if ambush(t, freshSeed+seed, onRoad, mixed(size), AppendBand(nil, size+1), orders) {
				won[i]++
			}
		}
	}
	t.Logf("with no orders: %d%%", won[0]/2)
	expectShare(t, "with orders", won[1]/2, won[0]/2+10, 100)
}

func TestSoakEveryFightEndsOnAnyGround(t *testing.T) {
	random := fixed.Random(freshSeed)
	anyList := func() (list []Fighter) {
		for range random.Between(1, 8) {
			kind := [...]Kind{Swordsman, ShieldBearer, Archer, Archer, Chief}[random.Below(5)]
			list = append(list, Fresh(kind, uint8(random.Below(MaxLevel+1))))
		}
		return list
	}
	for seed := range uint64(280) {
		ours, theirs := anyList(), anyList()
		expect.Equal(t, "with no player it ends by blows", FightOut(seed, ours, theirs).Steps < longestLull, true)
		at := patchOf(land.Open + land.Terrain(seed%7)).Plus(random.Direction().Times(300 * tile))
		ambush(t, seed, at, ours, theirs, seed%2 == 0)
	}
}
