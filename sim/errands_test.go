package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/realm"
)

// withParties returns the world of the plain road, with fresh parties in its western settlement.
func withParties(parties ...realm.Party) *World {
	w := newWorld(plain(Open, true).Map(), len(parties))
	w.current.state.Player.Pos = CellAt(500, 0).Centre()
	_, west := w.Map().Settlement(0)
	for id, p := range parties {
		p.Pos = west.Centre()
		p.Stamina = FullStamina
		w.realm.Parties[id] = p
	}
	return w
}

func untilErrand(t *testing.T, w *World, id int, errand Errand) int {
	t.Helper()
	return stepsUntil(t, w, func() bool { return w.Party(id).Errand == errand })
}

func TestASpentPartyCampsForEightHoursAndGoesOn(t *testing.T) {
	w := withParties(realm.Party{Kind: Caravan, Errand: Travelling})
	marched := stepsUntil(t, w, func() bool { return w.Party(0).Camping })
	near(t, "hours marched", float64(marched)/ticksPerHour, 6.875, 0.1)
	camp := w.realm.Parties[0].Pos
	camped := stepsUntil(t, w, func() bool { return w.realm.Parties[0].Pos != camp })
	near(t, "hours camped", float64(camped)/ticksPerHour, 8.1, 0.2)
}

func TestACaravanDeliversItsWholeLoad(t *testing.T) {
	w := withParties(realm.Party{Kind: Caravan, Errand: Travelling, Sacks: 100, Waypoint: 199})
	_, east := w.Map().Settlement(1)
	w.realm.Parties[0].Pos = east.Offset(-1, 0).Centre()
	before := w.Town(1).Grain
	untilErrand(t, w, 0, Staying)
	if got := w.Town(1).Grain - before; got != 3200 || w.Party(0).Sacks != 0 {
		t.Errorf("100 sacks of 32 rations brought %d, and %d sacks stayed", got, w.Party(0).Sacks)
	}
}

func TestACaravanLoadsOnlySpareGrainForATownThatIsWorseOff(t *testing.T) {
	// 100 people need 6400 rations until the harvest, and half of what is over may go.
	for _, c := range []struct{ here, there, sacks int32 }{{12800, 0, 100}, {12800, 20000, 0}, {6000, 0, 0}, {1 << 20, 0, 255}} {
		w := withParties(realm.Party{Kind: Caravan, Errand: Mustering})
		w.realm.Towns[0] = realm.Town{People: 100, Grain: c.here}
		w.realm.Towns[1] = realm.Town{People: 100, Grain: c.there}
		untilErrand(t, w, 0, Travelling)
		if w.Party(0).Sacks != int(c.sacks) || w.Town(0).Grain != int(c.here-32*c.sacks) {
			t.Errorf("%+v: it took %d sacks and left %d rations", c, w.Party(0).Sacks, w.Town(0).Grain)
		}
	}
}

func TestFarmersWorkByDayAndStayInAllWinter(t *testing.T) {
	for season, works := range map[clock.Tick]bool{0: true, 1: true, 2: true, 3: false} {
		w := withParties(realm.Party{Kind: Farmers, Until: 2731})
		w.current.state.Calendar.Now += season << 18
		var hours []int
		for range 4 * 256 {
			run(w, 32)
			if w.Party(0).Errand == Working {
				hours = append(hours, w.Tick().Hour())
			}
		}
		if (len(hours) > 0) != works || works && (slices.Min(hours) < 5 || slices.Max(hours) > 19) {
			t.Errorf("in season %d they worked in the hours %v", season, slices.Compact(hours))
		}
	}
}

func TestFarmersSwellTheCrop(t *testing.T) {
	for want, w := range map[int]*World{3200: withParties(), 3400: withParties(realm.Party{Kind: Farmers, Errand: Working})} {
		w.realm.Towns[0].Soil = 1600
		run(w, 8192)
		if got := w.Town(0).Crop; got != want {
			t.Errorf("%d parties of farmers grew %d in a day, want %d", w.Parties(), got, want)
		}
	}
}

func TestAutumnBringsInTheWholeCrop(t *testing.T) {
	w := withParties()
	w.current.state.Calendar.Now = 64*8192 - 1
	w.realm.Towns[0] = realm.Town{People: 20, Crop: 3200}
	w.Step()
	if got := w.Town(0); got.Crop != 3100 || got.Grain != 80 {
		t.Errorf("the first of 32 days left %+v", got)
	}
	run(w, 31*8192)
	if got := w.Town(0); got.Crop != 0 {
		t.Errorf("the last day left %+v", got)
	}
}

func TestSettlementsGrowOrShrinkByWhetherTheirGrainWillLast(t *testing.T) {
	for daysOfGrain, people := range map[int32]int{0: 989, 30: 997, 68: 1000, 100: 1002} {
		w := withParties()
		w.realm.Towns[0] = realm.Town{People: 1000, Grain: 1000 * daysOfGrain}
		run(w, 8192)
		if got := w.Town(0).People; got != people {
			t.Errorf("with grain for %d of 64 days, 1000 people became %d", daysOfGrain, got)
		}
	}
}

// passing returns a world in which party 0 rides towards party 1, bandits who lie in wait.
func passing(traveller realm.Party, banditStrength uint8) *World {
	traveller.Errand = Travelling
	w := withParties(traveller, realm.Party{Kind: Bandits, Errand: Lurking, Until: 9000, Strength: banditStrength})
	w.realm.Parties[1].Pos = w.Map().land.Haunts[0].Ambush.Centre()
	return w
}

func TestBanditsRobATravellerOfHalfTheLoad(t *testing.T) {
	w := passing(realm.Party{Kind: Caravan, Sacks: 41}, 3)
	untilErrand(t, w, 0, Waylaid)
	if caravan, bandits := w.Party(0), w.Party(1); caravan.Sacks != 21 || bandits.Sacks != 20 || bandits.Errand != Homebound {
		t.Errorf("the robbery left %+v and %+v", caravan, bandits)
	}
	near(t, "hours lost", float64(untilErrand(t, w, 0, Travelling))/ticksPerHour, 0.75, 0.1)
}

func TestBanditsLieInWaitByRoads(t *testing.T) {
	w := newWorld(sharedMap(), DefaultParties)
	run(w, 2000)
	lurking := 0
	for _, p := range w.realm.Parties {
		if p.Errand != Lurking {
			continue
		}
		lurking++
		if p.Kind != Bandits || w.Map().At(p.Pos.Cell()).Roads == 0 {
			t.Errorf("%+v lies in wait", p)
		}
	}
	if lurking == 0 {
		t.Error("nobody lies in wait")
	}
}

func TestALordHuntsTheBanditsHePassesAndTheLoserMustersAtHome(t *testing.T) {
	for loser, w := range []*World{passing(realm.Party{Kind: Lord}, 4), passing(realm.Party{Kind: Lord, Strength: 20}, 0)} {
		untilErrand(t, w, 0, Hunting)
		untilErrand(t, w, loser, Mustering)
		l := w.Map().land
		home := []Cell{l.Settlements[0].Cell, l.Haunts[0].Lair}[loser]
		if p := w.Party(loser); p.Drawn != home.Centre() || p.Strength < 2 || w.Party(1-loser).Errand == Mustering {
			t.Errorf("the loser is %+v", p)
		}
		untilErrand(t, w, loser, []Errand{Travelling, Outbound}[loser])
	}
}

func TestLordsLiveInTownsAndTheirSkillSavesUpToHalf(t *testing.T) {
	w := newWorld(sharedMap(), 4096)
	var best uint8
	for _, p := range w.realm.Parties {
		best = max(best, p.Skill)
		if p.Kind != Lord {
			continue
		}
		if _, home := w.Map().Settlement(int(p.Home)); w.Map().At(home).Terrain != Town || p.Errand != Travelling {
			t.Fatalf("a lord starts as %+v", p)
		}
	}
	near(t, "the best skill, in 64ths", float64(best), 32, 0)
}

func TestALordWhoIsAwayRidesHome(t *testing.T) {
	w := newWorld(sharedMap(), DefaultParties)
	last := make([]PartyInfo, w.Parties())
	departures := 0
	for range 512 {
		run(w, 32)
		for id, was := range last {
			is := w.Party(id)
			last[id] = is
			if was.Kind != Lord || was.Errand != Staying || was.Bound == was.Home || is.Errand != Travelling {
				continue
			}
			departures++
			if is.Bound != is.Home {
				t.Fatalf("%+v became %+v", was, is)
			}
		}
	}
	if departures < 20 {
		t.Errorf("only %d lords set out from abroad", departures)
	}
}

func TestAPartyTellsWhereItIsFromAndBound(t *testing.T) {
	w := withParties(realm.Party{Kind: Caravan, Errand: Travelling}, realm.Party{Kind: Farmers, Home: 1}, realm.Party{Kind: Bandits})
	for id, want := range [][2]int{{0, 1}, {1, 1}, {-1, -1}} {
		if p := w.Party(id); [2]int{p.Home, p.Bound} != want {
			t.Errorf("got %+v, want %v", p, want)
		}
	}
}
