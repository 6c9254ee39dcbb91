package realm

import (
	"fmt"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/test/testmap"
	"tickmarch/sim/internal/travel"
)

const roadThink = land.CellUnits * 3 / 4 // the distance of one think on a road

func TestAStayEndsOnItsTickWithTheNextErrand(t *testing.T) {
	for _, c := range []struct {
		kind       Kind
		stay, next Errand
	}{
		{Farmers, Staying, Outbound}, {Farmers, Mustering, Outbound}, {Farmers, Working, Homebound},
		{Caravan, Staying, Travelling}, {Caravan, Waylaid, Travelling}, {Lord, Mustering, Travelling},
		{Bandits, Staying, Outbound}, {Bandits, Mustering, Outbound}, {Bandits, Lurking, Homebound},
		{Bandits, Looting, Homebound}, {Bandits, Fighting, Fighting},
	} {
		r, _ := valley(party(c.kind, c.stay, cell(30, 0)))
		r.now--
		expect.Equal(t, fmt.Sprint(c, " a tick early"), r.thinks(0, 1).Errand, c.stay)
		r.now++
		expect.Equal(t, fmt.Sprint(c), r.thinks(0, 1).Errand, c.next)
	}
}

func TestAStayOutlastsTheWrapOfItsTick(t *testing.T) {
	var p Party
	p.stay(Staying, testmap.At(8, 23), 120)
	expect.Equal(t, "over at once", p.stayIsOver(testmap.At(8, 23)), false)
	expect.Equal(t, "over after two hours", p.stayIsOver(testmap.At(9, 1)), true)
}

func TestATravellerCarriesSpareTimeOverEachWaypoint(t *testing.T) {
	r, _ := valley(onRoad(Caravan, cell(1, 0), testmap.Village))
	p := r.thinks(0, 4)
	expect.Near(t, "distance", cell(1, 0).Centre().To(p.Pos).X, 4*roadThink, 10)
	expect.Near(t, "stamina", p.Stamina, 104*travel.Point, 20)
}

func TestPaceLoadAndSkillCountForParties(t *testing.T) {
	laden := onRoad(Caravan, cell(1, 0), testmap.Village)
	laden.Sacks = 255
	laden.Skill = 16
	r, _ := valley(laden)
	r.SetPace(travel.Tick / 2)
	p := r.thinks(0, 4)
	expect.Near(t, "distance", laden.Pos.To(p.Pos).X, 2*roadThink, 10)
	expect.Near(t, "stamina used", laden.Stamina-p.Stamina, 3*travel.Point*72/64, 20)
}

func TestASpentPartyCampsUntilItIsRested(t *testing.T) {
	tired := onRoad(Caravan, cell(1, 0), testmap.Village)
	tired.Stamina = travel.Point
	r, _ := valley(tired)
	camp := r.thinks(0, 1).Pos
	p := r.thinks(0, 86) // eight hours
	expect.Equal(t, "camping", p.Camping, true)
	expect.Equal(t, "walker", p.Walker, travel.Walker{Pos: camp, Stamina: travel.FullStamina})
	expect.Equal(t, "glide", p.Glide, [2]int16{})
	expect.Equal(t, "still there after two more thinks", r.thinks(0, 2).Pos == camp, false)
}

func TestACaravanUnloadsAndLodgesAtItsRoadsEnd(t *testing.T) {
	arriving := onRoad(Caravan, cell(60, 0), testmap.Town)
	arriving.Sacks = 10
	r, hooks := valley(Party{}, arriving)
	p := r.thinks(1, 1)
	expect.Equal(t, "errand", p.Errand, Staying)
	expect.Equal(t, "sacks", p.Sacks, 0)
	expect.Equal(t, "the town's grain", r.Towns[testmap.Town].Grain, 6400+320)
	expect.Slice(t, "hooks", hooks.calls, "lodged 1 2")
	spans(t, "the stay", 60, 360, stayAfterThink(arriving, noon))
}

// setsOutFor lists, by destination, the sacks with which a party leaves a rich settlement.
func setsOutFor(start Party, cordoned int) map[uint16]uint8 {
	r, _ := valley(start)
	r.Cordon(cordoned)
	loads := map[uint16]uint8{}
	for range 50 {
		r.Parties[0] = start
		r.Towns[testmap.Village].Grain = 7040
		sacks := r.thinks(0, 1).Sacks
		loads[r.destination(0)] = sacks
	}
	return loads
}

func TestSettingOutPicksARoadAndALoad(t *testing.T) {
	lodging := func(kind Kind, errand Errand, at, home uint16) Party {
		p := onRoad(kind, testmap.Valley().Settlements[at].Cell, at)
		p.Errand = errand
		p.Home = home
		return p
	}
	caravan := lodging(Caravan, Staying, testmap.Village, testmap.Town)
	for name, c := range map[string]struct {
		start    Party
		cordoned int
		want     string
	}{
		"a caravan takes any way": {caravan, -1, "map[0:10 2:10 4:10]"},
		"none goes to a cordon":   {caravan, testmap.Home, "map[0:0 2:10 4:10]"},
		"none comes from one":     {caravan, testmap.Village, "map[0:0 2:0 4:0]"},
		"a lord rides out":        {lodging(Lord, Staying, testmap.Village, testmap.Village), -1, "map[0:0 2:0 4:0]"},
		"a lord away rides home":  {lodging(Lord, Staying, testmap.Village, testmap.Town), -1, "map[2:0]"},
		"a new party leaves home": {lodging(Caravan, Mustering, testmap.Village, testmap.FarVillage), -1, "map[2:0]"},
		"the waylaid go on":       {lodging(Caravan, Waylaid, testmap.Village, testmap.Town), -1, "map[1:0]"},
	} {
		expect.Equal(t, name, fmt.Sprint(setsOutFor(c.start, c.cordoned)), c.want)
	}
}

func TestFarmersWorkAFieldOfTheirOwnVillageAndComeHome(t *testing.T) {
	r, hooks := valley(party(Farmers, Staying, cell(30, 0)))
	p := r.thinks(0, 10)
	expect.Equal(t, "errand", p.Errand, Working)
	expect.Equal(t, "place", p.Pos, land.Cell(p.Mark).Centre())
	r.now = testmap.At(1, 23)
	r.thinks(0, 10)
	expect.Equal(t, "errand afterwards", p.Errand, Staying)
	expect.Equal(t, "place afterwards", p.Pos, cell(30, 0).Centre())
	expect.Slice(t, "shifts", []uint8{r.Towns[0].Tending, r.Towns[1].Tending}, 0, 1)
	expect.Slice(t, "hooks", hooks.calls)

	south := func(p *Party) int { return land.Cell(p.Mark).Y() - cell(30, 0).Y() }
	spans(t, "the fields", -2, 2, afterThink(party(Farmers, Staying, cell(30, 0)), noon, south))
}

func TestFarmersWorkFourToTenHoursAndRiseFromFiveToEight(t *testing.T) {
	arriving := party(Farmers, Outbound, cell(30, 2))
	arriving.Mark = uint32(cell(30, 2))
	spans(t, "a shift", 240, 600, stayAfterThink(arriving, noon))
	spans(t, "a night", 17*60, 20*60-1, stayAfterThink(party(Farmers, Homebound, cell(30, 0)), noon))
}

func TestInWinterOnlyFarmersStayAtHome(t *testing.T) {
	winter := testmap.At(97, 12) // the low bits of its tick are noon's
	spans(t, "the stay", 17*60+1, 20*60, stayAfterThink(party(Farmers, Staying, cell(30, 0)), winter))
	r, _ := valley(party(Farmers, Staying, cell(30, 0)), party(Caravan, Staying, cell(30, 0)))
	r.now = winter
	expect.Slice(t, "errands", []Errand{r.thinks(0, 1).Errand, r.thinks(1, 1).Errand}, Staying, Travelling)
}

func TestBanditsGoBetweenTheirOwnLairAndAmbush(t *testing.T) {
	r, hooks := valley(party(Bandits, Outbound, cell(75, 4)))
	p := r.thinks(0, 10)
	expect.Equal(t, "errand", p.Errand, Lurking)
	expect.Equal(t, "place", p.Pos, cell(75, 0).Centre())
	p.Errand = Homebound
	p.Sacks = 1
	r.thinks(0, 10)
	expect.Equal(t, "errand at home", p.Errand, Staying)
	expect.Equal(t, "home", p.Pos, cell(75, 4).Centre())
	expect.Equal(t, "sacks", p.Sacks, 0)
	expect.Slice(t, "hooks", hooks.calls, "stashed 1")
	spans(t, "a stay in the lair", 240, 600, stayAfterThink(party(Bandits, Homebound, cell(75, 4)), noon))
}

func TestAPartyThatMeetsDeepWaterIsMusteredAgainAtHome(t *testing.T) {
	lost := party(Farmers, Homebound, cell(-11, 0))
	lost.Sacks = 5
	lost.Stamina = 50 * travel.Point
	r, _ := valley(lost)
	p := r.thinks(0, 1)
	want := party(Farmers, Mustering, cell(30, 0))
	want.Strength, want.Until = p.Strength, p.Until
	expect.Equal(t, "the party", *p, want)
}

func TestMusteringTakesHalfADayToADayAndAHalfAndGivesEachKindItsStrength(t *testing.T) {
	r, _ := valley()
	mustered := func(kind Kind) *Party {
		p := Party{Kind: kind, Camping: true, Glide: [2]int16{1, 1}}
		r.muster(&p)
		expect.Equal(t, "at rest", !p.Camping && p.Glide == [2]int16{}, true)
		return &p
	}
	for kind, want := range [][2]int{Farmers: {2, 6}, Caravan: {3, 8}, Lord: {6, 20}, Bandits: {2, 4}} {
		spans(t, "strength", want[0], want[1], func() int { return int(mustered(Kind(kind)).Strength) })
	}
	spans(t, "minutes", 720, 2160, func() int { return minutesLeft(mustered(Lord), noon) })
}

func TestAPartyIsDrawnEvenlyAlongItsLastThink(t *testing.T) {
	parties := make([]Party, 64)
	start := party(Farmers, Homebound, cell(25, 5))
	parties[11] = start // of cohort 5
	r, _ := valley(parties...)
	r.Think(noon+5, Prey{})
	way := start.Pos.To(r.Parties[11].Pos)
	expect.Equal(t, "going north-east", way.X > 0 && way.Y == -way.X, true)
	for _, ticks := range []int32{0, 8, 31} {
		want := start.Pos.Plus(fixed.Vec{X: way.X * ticks / 32, Y: way.Y * ticks / 32})
		drawn := r.Drawn(11, noon+5+clock.Tick(ticks))
		expect.Near(t, fmt.Sprint("the error after ", ticks, " ticks"), drawn.To(want).Len(), 0, 200)
	}
}
