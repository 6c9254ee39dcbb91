package sim

import (
	"slices"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/campaign"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/works"
)

// atHomeOn is a campaign whose clock has been set to noon of a day.
func atHomeOn(day int) *World {
	w := valley(Campaign)
	w.state().Calendar.Now = at(day, 12)
	return w
}

// datesOf maps the words of the calendar's dates of a kind to their instants.
func datesOf(w *World, kind DateKind) map[string]clock.Tick {
	found := map[string]clock.Tick{}
	for _, d := range w.AppendDates(nil) {
		if d.Kind == kind {
			found[d.What+d.Name] = d.At
		}
	}
	return found
}

func TestASandboxAndAnOldReplayHaveNeitherWorksNorTownsfolk(t *testing.T) {
	for _, r := range []*Reader{&valley(Sandbox).Reader, loadOld(t, atHomeOn(5)).Show()} {
		_, greeted := r.Greeter()
		counts := []int{len(r.AppendWorks(nil)), len(r.AppendTownsfolk(nil)), len(r.AppendRequests(nil))}
		expect.Slice(t, "works, people and requests", counts, 0, 0, 0)
		expect.Equal(t, "the skyline", r.Skyline(), Skyline{})
		expect.Equal(t, "greeted", greeted, false)
	}
}

func TestAWorkUnderWayIsToldOfAndSeenAndSurvivesASave(t *testing.T) {
	w := atHomeOn(2)
	level := w.AppendWorks(nil)[Fields].Next
	w.campaign.Cart.Coin, w.campaign.Cart.Goods = level.Coin, level.Goods
	apply(t, w, do(Build, Fields))
	w = reload(t, w)
	info := w.AppendWorks(nil)[Fields]
	expect.Slice(t, "levels", []string{info.Built.Name, info.Rising.Name, info.Next.Name},
		"blighted fields", "near field", "far field")
	expect.Equal(t, "its date", datesOf(w, WorkDate)["Home has its near field"], at(2+level.Days, 6))
	expect.Equal(t, "the crop", w.Home().CropSacks, level.CropSacks)
	expect.Equal(t, "the skyline", w.Skyline(), Skyline{true, true, [WorkKinds]uint8{}, [WorkKinds]bool{Fields: true}})
	expect.Equal(t, "once finished", w.Skyline().Finished(),
		Skyline{Campaign: true, Blighted: true, Levels: [WorkKinds]uint8{Fields: 1}})
}

func TestTheCalendarHasTheLastChanceForEachWorkAndTheDamp(t *testing.T) {
	w := atHomeOn(40)
	infos := w.AppendWorks(nil)
	dates := datesOf(w, WorkDate)
	expect.Equal(t, "the field", dates["Last chance to begin the near field"], at(65-infos[Fields].Next.Days, 6))
	expect.Equal(t, "the damp", dates["The damp sets in"], at(65, 0))
	expect.Equal(t, "dates before the host's is known", len(dates), 2)
	w.campaign.Works[Granary].Level = 2
	w.campaign.War.Stage, w.campaign.War.Arrives = HostDated, at(115, 12)
	dates = datesOf(w, WorkDate)
	expect.Equal(t, "the walls", dates["Last chance to begin the palisade"], at(116-infos[Walls].Next.Days, 6))
	expect.Equal(t, "the damp, in a great granary", dates["The damp sets in"], 0)
}

func TestOnlyADefenceThatIsReadyInTimeGainsOdds(t *testing.T) {
	w := atHomeOn(100)
	gains := func() []bool {
		return []bool{w.OddsGain(Walls) > 0, w.OddsGain(Militia) > 0, w.OddsGain(Granary) > 0,
			w.OddsGain(WorkKinds) > 0}
	}
	expect.Slice(t, "before word comes", gains(), false, false, false, false)
	war := &w.campaign.War
	war.Stage = HostDated
	war.Arrives = at(115, 12)
	war.Percent = 0
	war.Band = int32(w.campaign.Match(true))
	expect.Slice(t, "in time", gains(), true, true, false, false)
	war.Arrives = at(101, 12)
	expect.Slice(t, "too late", gains(), false, false, false, false)
}

func TestTheOddsOnceBuiltAreThoseOfTheDayOnWhichTheWorksAreReady(t *testing.T) {
	w := atHomeOn(100)
	war := &w.campaign.War
	war.Stage = HostDated
	war.Arrives = at(115, 12)
	war.Percent = 0
	war.Band = int32(w.MatchWith(1, 1))
	host := func() WarlordInfo {
		info, _ := w.Warlord()
		return info
	}
	expect.Equal(t, "with nothing under way", host().OddsBuilt, host().Odds)
	w.campaign.Works[Walls].Due = at(101, 6)
	w.campaign.Works[Militia].Due = at(101, 6)
	promised := host()
	expect.Equal(t, "they are better", promised.OddsBuilt > promised.Odds, true)
	stepsUntil(t, w, func() bool { return w.campaign.Works[Militia].Level == 1 })
	expect.Equal(t, "on the day", host().Odds, promised.OddsBuilt)
}

func TestHomeTellsWhatOfTheCartWouldSpoil(t *testing.T) {
	w := atHomeOn(127)
	w.realm.Towns[home].Grain = int32(w.AppendWorks(nil)[Granary].Built.DrySacks+8) * 32
	w.campaign.Cart.Goods[Grain] = 30
	expect.Slice(t, "of the granary and the cart", []int{w.Home().SpoilSacks, w.Home().CartSpoils}, 0, 3)
}

func TestTheTownsfolkSpeakOfTheWorstThatAilsHome(t *testing.T) {
	for _, c := range []struct {
		says         string
		days, people int32
		stage        HostStage
		outcome      Outcome
	}{
		{"Welcome home. The town is fed, for now.", 10, 224, HostRumoured, Undecided},
		{"Fight them or pay them, but be here when they come.", 10, 224, HostDated, Undecided},
		{"Welcome home. The town is fed, for now.", 10, 224, HostOver, Undecided},
		{"I strike names from the roll each week now.", 10, 223, HostDated, Undecided},
		{"I have counted the sacks twice. It did not help.", 9, 223, HostDated, Undecided},
		{"The granary is swept bare. Bring grain, at any price.", 0, 223, HostDated, Undecided},
		{"Spring, and we are still here. The town will not forget.", 0, 200, HostOver, campaign.Won},
	} {
		w := atHomeOn(20)
		w.realm.Towns[home].People, w.realm.Towns[home].Grain = c.people, c.days*c.people
		w.campaign.War.Stage, w.campaign.Verdict.Outcome = c.stage, c.outcome
		expect.Equal(t, "the reeve", w.AppendTownsfolk(nil)[Reeve].Says, c.says)
	}
}

func TestTheTownsfolkGreetByTurnsUnlessARequestCanBeGranted(t *testing.T) {
	var greeters []Person
	for day := 6; day < 11; day++ {
		who, _ := atHomeOn(day).Greeter()
		greeters = append(greeters, who.Person)
	}
	expect.Slice(t, "greeters", greeters, Reeve, Smith, Miller, Healer, Child)
	w := atHomeOn(16)
	second := w.AppendRequests(nil)[1]
	w.campaign.Cart.Goods = second.Need.Goods
	who, _ := w.Greeter()
	expect.Equal(t, "the greeting", who.Words(), second.Plea)
	expect.Equal(t, "its date", datesOf(w, RequestDate)["Last chance: "+second.Title], at(31, 0))
	apply(t, w, do(Grant, 1))
	expect.Slice(t, "granted", reload(t, w).AppendGranted(nil), second.Request)
	expect.Equal(t, "the asker's plea", w.AppendTownsfolk(nil)[second.Asker].Asks, "")
	put(w, cell(30, 0))
	_, greeted := w.Greeter()
	expect.Equal(t, "greeted in a village", greeted, false)
}

func TestBelowAtHomeTheNearestOfTheTownsfolkWithinReachSpeaks(t *testing.T) {
	w := atHomeOn(1)
	expect.Equal(t, "on the map", w.Speaker(), PersonInfo{})
	apply(t, w, enter)
	for _, person := range w.AppendTownsfolk(nil) {
		w.state().Player.Pos = person.Pos.Plus(Vec{X: TileUnits})
		expect.Equal(t, "the speaker", w.Speaker().Name, person.Name)
	}
	expect.Equal(t, "allocations", testing.AllocsPerRun(2, func() { w.Speaker() }), 0)
	w.state().Player.Pos = cell(0, 0).Centre().Plus(Vec{X: 46 * TileUnits})
	expect.Equal(t, "down the street", w.Speaker(), PersonInfo{})
}

func TestHomesStreetsFillAndEmptyWithItsPeople(t *testing.T) {
	for people, want := range map[int32]int{300: 30, 256: 23, 220: 11, 192: 2, 150: 0} {
		w := atHomeOn(1)
		w.realm.Towns[home].People = people
		w.Step()
		apply(t, w, do(SetMana, 0), enter)
		bodies := w.AppendBodies(nil, 200*TileUnits)
		expect.Equal(t, "strollers", len(bodies), want)
	}
}

func TestHomeHasTheWallsThatWereBuiltAndNoOtherTownChanges(t *testing.T) {
	w := atHomeOn(1)
	ramparts := func(c Cell) int {
		built := w.Map().With(w.Skyline())
		return len(slices.DeleteFunc(built.AppendFixtures(nil, c), func(f Fixture) bool { return f.Kind != Rampart }))
	}
	expect.Equal(t, "at first", ramparts(cell(0, 0)), 0)
	other := ramparts(cell(60, 0))
	w.campaign.Works[Walls] = works.Site{Level: 1}
	expect.Equal(t, "there is a palisade", ramparts(cell(0, 0)) > 0, true)
	expect.Equal(t, "the other town's", ramparts(cell(60, 0)), other)
}
