package campaign

import (
	"testing"

	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/lairs"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

// threatened is on the morning of day 120, at whose noon a host of so many comes. Only the near lair is sworn.
func threatened(t *testing.T, men int32) *game {
	g := valley(t)
	g.Works = works.Sites{}
	g.War = warlord.State{Stage: warlord.Near, Arrives: at(120, 12), Band: men, Sworn: 1}
	g.War.Haunts[0] = near
	g.setTime(120, 9)
	g.notes = nil
	return g
}

// watchAt has the warlord's part of an hour.
func (g *game) watchAt(day, hour int) {
	g.Calendar.Now = at(day, hour)
	g.watchWarlord()
}

func (g *game) expectDeeds(want ...warlord.Deed) {
	g.Helper()
	var got []warlord.Deed
	for _, d := range g.War.Deeds.All() {
		d.At = 0
		got = append(got, d)
	}
	expect.Slice(g, "deeds", got, want...)
}

func TestEachStageOfTheThreatIsToldOnce(t *testing.T) {
	g := threatened(t, 150)
	g.War.Stage, g.War.Warlord = warlord.Unheard, 2
	g.watchAt(design.WordDay, 7)
	expect.Equal(t, "the lair is known too soon", g.Lairs[near].Known, false)
	for day := design.WordDay; day <= 120; day++ {
		g.watchAt(day, 8)
		g.watchAt(day, 12)
	}
	g.expectNotes(
		note{journal.WarlordWord, home, 2, 0}, note{journal.HostDated, home, 120, 0},
		note{journal.HostMusters, home, design.HostWarningDays, 0}, note{journal.HostMarches, home, 150, 0},
		note{journal.HostNear, home, 150, 0}, note{journal.HostCame, home, 150, 0},
	)
	expect.Slice(t, "known", []bool{g.Lairs[near].Known, g.Lairs[far].Known}, true, false)
	expect.Equal(t, "the decision", g.Decisions.Kind, decision.Host)
}

func TestSwornLairsGrowAtMidnightAlone(t *testing.T) {
	g := threatened(t, 150)
	g.War.Percent = 100
	g.tickOn(at(100, 23))
	expect.Equal(t, "before midnight", g.Lairs[near].Sworn, 0)
	g.tickOn(at(101, 0))
	expect.Slice(t, "grown", []bool{g.Lairs[near].Sworn > 0, g.Lairs[far].Sworn > 0}, true, false)
}

func TestNewsWaitsForTheEndOfAFightAndTheHostDoesNot(t *testing.T) {
	g := threatened(t, 150)
	g.War.Stage = warlord.Marching
	g.goBelowAt(farLair)
	g.watchAt(119, 12)
	g.expectNotes()
	g.watchAt(120, 12)
	expect.Equal(t, "the stage", g.War.Stage, warlord.Over)
}

func TestTheHostDisplacesNoOtherDecision(t *testing.T) {
	g := threatened(t, 150)
	g.Decisions.ask(decision.Encounter, nearBand)
	g.watchAt(120, 12)
	expect.Equal(t, "at noon", g.Decisions.Kind, decision.Encounter)
	*g.Decisions.Decision = decision.Decision{}
	g.watchAt(120, 13)
	expect.Equal(t, "an hour later", g.Decisions.Kind, decision.Host)
}

func TestAHostThatIsTooSmallMeltsAwayWhenItShouldMarch(t *testing.T) {
	for men, want := range map[int32]warlord.Ending{design.DaringMen - 1: warlord.Dispersed, design.DaringMen: 0} {
		g := threatened(t, men)
		g.War.Stage = warlord.Dated
		g.watchAt(116, 12)
		expect.Equal(t, "while it musters", g.War.Stage, warlord.Mustering)
		g.watchAt(117, 12)
		expect.Equal(t, "the ending", g.War.Ending, want)
	}
}

func TestATownFightsAloneWhileThePlayerIsAwayOrSenseless(t *testing.T) {
	for name, absent := range map[string]func(*game){
		"away":      func(g *game) { g.moveTo(cell(1, 0)) },
		"senseless": func(g *game) { g.WakesAt = at(121, 0) },
	} {
		g := threatened(t, 800)
		g.Cart.Goods[0], g.Cart.Coin = 7, 900
		g.hireGuard()
		absent(g)
		g.notes = nil
		g.watchAt(120, 12)
		expect.Equal(t, name, g.notes[0], note{journal.FoughtAlone, home, 800, 0})
		expect.Equal(t, "the ending", g.War.Ending, warlord.Sacked)
		expect.Equal(t, "the company is whole", g.Company.AnyFit(), true)
		g.expectCart(7, 900)
	}
}

func TestTheDefenceIsTheWatchTheMilitiaAndAlliesAndIsWeakerWithoutThePlayer(t *testing.T) {
	g := threatened(t, 150)
	g.Works[works.Walls].Level, g.Works[works.Militia].Level = 2, 1
	g.Rally(12)
	d := g.Defence(false)
	expect.Slice(t, "walls and town", []int{d.Walls, d.Town}, 2, design.WatchMen+g.MilitiaFighters()+12)
	led := g.Match(true)
	g.hireGuard()
	expect.Equal(t, "a hireling adds", g.Match(true) > led, true)
	expect.Equal(t, "without the player", g.Match(false), led*design.LeaderlessTown/100)
}

func TestClearingASwornLairThinsTheHostAndIsADeed(t *testing.T) {
	g := threatened(t, 100)
	g.Lairs[near].Swear(24 * lairs.PartsOfAMan)
	g.goBelowAt(farLair)
	g.slayAll()
	g.expectDeeds()
	g.goBelowAt(nearLair)
	for i := range g.Below.Bodies {
		g.Below.Bodies[i].Health = 0
	}
	g.SteppedBelow()
	place := g.nearestSettlement(nearLair)
	g.expectDeeds(
		warlord.Deed{Cause: warlord.ChiefSlain, Place: place, Host: -design.ChiefsMen},
		warlord.Deed{Cause: warlord.LairCleared, Place: place, Host: -24},
	)
	expect.Equal(t, "the note", g.notes[1], note{journal.HostThinned, place, 24, 0})
	_, men := g.HostMen()
	expect.Equal(t, "the host", men, 100-design.ChiefsMen)
}

func TestADeedBeforeTheWordIsKeptAndNotTold(t *testing.T) {
	g := threatened(t, 100)
	g.War.Stage = warlord.Unheard
	g.Lairs[near].Swear(5 * lairs.PartsOfAMan)
	g.weighDeed(warlord.LairCleared, func() { g.Lairs[near].Clear(g.now()) })
	g.expectDeeds(warlord.Deed{Cause: warlord.LairCleared, Host: -5})
	g.expectNotes()
}

func TestBeatingABandCountsOnlyIfItsLairIsSworn(t *testing.T) {
	g := threatened(t, 100)
	g.Banditry.payFor(farBand)
	g.Banditry.payFor(nearBand)
	g.expectDeeds(warlord.Deed{Cause: warlord.BandBeaten, Host: -design.BandsMen})
}

func TestADeedRecordsWhatReallyChanged(t *testing.T) {
	g := threatened(t, 10)
	g.ChangeHost(warlord.Deserted, -25)
	g.ChangeHost(warlord.Deserted, -25)
	g.ChangeHost(warlord.Joined, 7)
	g.Rally(-500)
	g.Rally(4)
	g.expectDeeds(
		warlord.Deed{Cause: warlord.Deserted, Host: -10}, warlord.Deed{Cause: warlord.Joined, Host: 7},
		warlord.Deed{Cause: warlord.Weakened, Defenders: design.FewestDefenders - design.WatchMen},
		warlord.Deed{Cause: warlord.Rallied, Defenders: 4},
	)
}

func TestADelayLetsTheLairsGrowAndDoesNotStopAHostOnTheMarch(t *testing.T) {
	g := threatened(t, 100)
	g.War.Stage, g.War.Percent = warlord.Marching, 100
	g.DelayHost(3)
	g.expectDeeds()
	g.War.Stage = warlord.Dated
	g.setTime(100, 9)
	_, before := g.HostMen()
	g.DelayHost(3)
	_, after := g.HostMen()
	expect.Equal(t, "it grows", after > before, true)
	expect.Equal(t, "the day", g.War.Arrives, at(123, 12))
	g.expectDeeds(warlord.Deed{Cause: warlord.Delayed, Days: 3, Host: int16(after - before)})
}

func TestNothingChangesAHostThatHasComeOrNeverWill(t *testing.T) {
	for _, stage := range []warlord.Stage{warlord.Absent, warlord.AtGates, warlord.Over} {
		g := threatened(t, 100)
		g.War.Stage = stage
		before := g.War
		g.ChangeHost(warlord.Joined, 5)
		g.Rally(5)
		g.DelayHost(2)
		g.watchAt(121, 0)
		expect.Equal(t, stage.String(), g.War, before)
	}
}

func TestHomeIsInPerilWhenTheHostIsNearAndHasNoAnswer(t *testing.T) {
	fortify := func(g *game) { g.War.Allies, g.Works[works.Walls].Level = 50, 2 }
	fill := func(g *game) { g.Home().Grain = 2000 * design.RationsInSack }
	for name, c := range map[string]struct {
		change func(*game)
		want   bool
	}{
		"with nothing":     {func(*game) {}, true},
		"long before":      {func(g *game) { g.setTime(120-design.HostPerilDays, 11) }, false},
		"some days before": {func(g *game) { g.setTime(120-design.HostPerilDays, 12) }, true},
		"afterwards":       {func(g *game) { g.endWar(warlord.Yielded) }, false},
		"thinned":          {func(g *game) { g.War.Band, g.War.Stage = design.DaringMen-1, warlord.Mustering }, false},
		"thinned too late": {func(g *game) { g.War.Band = design.DaringMen - 1 }, true},
		"fortified":        {fortify, false},
		"able to pay":      {fill, false},
		"in time to pay":   {func(g *game) { fill(g); g.setTime(118, 9); g.enter(village) }, false},
		"too far to pay":   {func(g *game) { fill(g); g.enter(village) }, true},
		"too far to lead":  {func(g *game) { fortify(g); g.enter(village) }, true},
	} {
		g := threatened(t, 190)
		g.Home().Grain = 100 * design.RationsInSack
		c.change(g)
		expect.Equal(t, name, g.InPeril(), c.want)
	}
}

func TestSummoningBringsTheGrownHostForwardAndOnlyRaisesTheWorks(t *testing.T) {
	g := valley(t)
	g.War.Stage, g.Works[works.Walls].Level = warlord.Dated, 3
	_, expected := g.HostMen()
	expect.Refused(t, g.CheckSummonHost(0, 0), "brought forward")
	expect.Refused(t, g.CheckSummonHost(128*24, 0), "brought forward")
	expect.Refused(t, g.CheckSummonHost(1, 4), "from 0 to 3")
	expect.Accepted(t, g.CheckSummonHost(2, 2))
	g.SummonHost(2, 2)
	today, _ := g.HostMen()
	expect.Equal(t, "the men", today, expected)
	expect.Equal(t, "the hour", g.War.Arrives, at(1, 14))
	expect.Slice(t, "levels", []int{g.WorkLevel(works.Walls), g.WorkLevel(works.Militia)}, 3, 2)
	g.endWar(warlord.Bought)
	expect.Refused(t, g.CheckSummonHost(1, 0), "no host")
}
