package realm

import (
	"fmt"
	"testing"

	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
)

func TestWithoutHooksBanditsAlwaysDare(t *testing.T) {
	r := Resume(testmap.Valley(), &State{Parties: []Party{party(Bandits, Chasing, ambush)}})
	expect.Equal(t, "chased", r.Chased(Prey{ambush.Centre(), true}), true)
}

func TestAHauntsBandIsItsLastLurkerUnlessLostOrFighting(t *testing.T) {
	stranger := party(Bandits, Staying, ambush)
	stranger.Home = testmap.NearHaunt
	for p, want := range map[Party]bool{
		party(Bandits, Staying, ambush):   true,
		party(Bandits, Mustering, ambush): false,
		party(Bandits, Fighting, ambush):  false,
		party(Farmers, Staying, ambush):   false,
		stranger:                          false,
	} {
		r, _ := valley(Party{}, p)
		r.Lurkers[testmap.FarHaunt] = 1
		id, found := r.BandOf(testmap.FarHaunt)
		expect.Equal(t, fmt.Sprintf("%+v", p), found && id == 1, want)
	}
	empty, _ := valley()
	_, found := empty.BandOf(0)
	expect.Equal(t, "with no parties", found, false)
}

func TestBanditsWithLootAreNotRoused(t *testing.T) {
	laden := party(Bandits, Homebound, ambush)
	laden.Sacks = 1
	r, _ := valley(laden, party(Bandits, Looting, ambush), party(Bandits, Staying, ambush))
	for id, want := range []Errand{Homebound, Looting, Chasing} {
		r.Rouse(id)
		expect.Equal(t, "errand", r.Parties[id].Errand, want)
	}
}

func TestHoldSetsOnePartysErrandAndItsEnd(t *testing.T) {
	r, _ := valley(Party{}, Party{})
	r.Hold(1, Looting, testmap.At(2, 0), 180)
	expect.Slice(t, "parties", r.Parties, Party{}, Party{Errand: Looting, Until: uint16(testmap.At(2, 3))})
}

func TestOnlyACaravanThatStaysInASettlementLodgesThere(t *testing.T) {
	village := cell(30, 0)
	r, _ := valley(
		party(Caravan, Staying, village), party(Lord, Staying, village),
		party(Caravan, Travelling, village), party(Caravan, Staying, cell(60, 0)),
	)
	for id := range 5 {
		expect.Equal(t, fmt.Sprint("party ", id), r.Lodges(id, testmap.Village), id == 0)
	}
}

func TestALedCaravanLoadsForItsGoal(t *testing.T) {
	camped := party(Caravan, Staying, cell(30, 0))
	camped.Camping = true
	r, _ := valley(Party{}, camped)
	r.Towns[testmap.Town].Grain = 0
	r.Lead(1, testmap.Village, testmap.Town, testmap.At(11, 12)) // by when ten days of its store are surplus
	p := &r.Parties[1]
	expect.Equal(t, "errand", p.Errand, Following)
	expect.Equal(t, "camping", p.Camping, false)
	expect.Equal(t, "goal", r.destination(1), testmap.Town)
	expect.Equal(t, "sacks", p.Sacks, 15)
	expect.Equal(t, "the village's grain", r.Towns[testmap.Village].Grain, 6400-15*32)
}

func TestAFollowerKeepsASixteenthOfACellBehindAndHasATopSpeed(t *testing.T) {
	const sixteenth = land.CellUnits / 16
	for ahead, want := range map[int32]int32{0: 0, 5: 4, 50: 14} {
		start := party(Caravan, Following, cell(5, 5))
		r, _ := valley(start)
		r.prey.Pos = start.Pos.Plus(fixed.Vec{Y: ahead * sixteenth})
		expect.Equal(t, "the move", start.Pos.To(r.thinks(0, 1).Pos), fixed.Vec{Y: want * sixteenth})
	}
}

func TestAReleasedCaravanUnloadsAndLodgesWhereItIsLeft(t *testing.T) {
	follower := party(Caravan, Following, cell(5, 5))
	follower.Sacks = 10
	follower.Glide = [2]int16{1, 1}
	r, _ := valley(Party{}, follower)
	later := testmap.At(3, 0)
	r.Release(1, testmap.Town, later)
	p := &r.Parties[1]
	expect.Equal(t, "lodging", r.Lodges(1, testmap.Town), true)
	expect.Equal(t, "at its road's end", r.atRoadsEnd(p), true)
	expect.Equal(t, "glide", p.Glide, [2]int16{})
	expect.Equal(t, "the town's grain", r.Towns[testmap.Town].Grain, 6400+320)
	expect.Near(t, "minutes", minutesLeft(p, later), 210, 150)
}
