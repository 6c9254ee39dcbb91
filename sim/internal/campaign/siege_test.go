package campaign

import (
	"testing"

	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/fixed"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

func TestLeadingTheDefenceFieldsTheSidesThatTheJournalWeighed(t *testing.T) {
	g := atGates(t, 150, 100, goods.Load{}, 0)
	g.War.Warlord = 2
	g.War.Allies = 9
	g.Works[works.Walls].Level = 2
	g.hireGuard()
	var got below.Assault
	g.ManWalls = func(a below.Assault) { got = a }
	g.Decisions.Choose(lead)
	expect.Slice(t, "walls, town, company, host and nerve",
		[]int{got.Walls, got.Defenders, len(got.Company), got.Host, got.NervePercent},
		2, design.WatchMen+9, 1, 150, warlord.Rows[2].WallsPercent)
	expect.Equal(t, "it comes by the road", got.From.X > 0 && got.From.Y == 0, true)
}

func TestTheCaptainsWinAsOftenAsTheOddsSay(t *testing.T) {
	g := atGates(t, 0, 100, goods.Load{}, 0)
	g.War.Allies = 70
	for _, percent := range []int{85, 115} {
		g.War.Band = int32(g.Match(true) * percent / 100)
		g.Decisions.ask(decision.Host, 0)
		won, odds := 0, g.terms(captains).Odds
		for range 1000 {
			g.Decisions.ask(decision.Host, 0)
			g.Decisions.Choose(captains)
			if g.War.Ending == warlord.Beaten {
				won++
			}
		}
		expect.Near(t, "wins", won, 10*odds, 45)
	}
}

func TestAVictoryCostsSomePeopleAndWinsTheWarChest(t *testing.T) {
	g := atGates(t, 150, 100, goods.Load{10}, 50)
	treasury := g.Treasury
	g.War.Result.Fallen[0], g.War.Result.Slain = 10*design.FallenPerTownsman, true
	g.endBattle(true, true)
	g.expectCart(10, 50+design.WarChest)
	expect.Equal(t, "the coin that is booked", treasury-g.Treasury, design.WarChest)
	expect.Slice(t, "people and grain", []int32{g.Home().People, g.grain(home)}, 246, 100*design.RationsInSack)
	g.expectNotes(
		note{journal.WarlordSlain, home, 0, 0}, note{journal.HostBeaten, home, 10, 0},
		note{journal.TookWarChest, home, 0, design.WarChest},
	)
}

func TestAVictoryNeverLosesTheYearAndOneWithoutThePlayerWinsNoCoin(t *testing.T) {
	g := atGates(t, 150, 100, goods.Load{}, 50)
	g.Home().People, g.War.Result.Fallen[0] = design.PeopleToWin+2, 100
	g.endBattle(true, false)
	expect.Equal(t, "people", g.Home().People, design.PeopleToWin)
	g.expectCart(0, 50)
}

func TestASackTakesAllThatIsThereAndNoMorePeopleThanWasRisked(t *testing.T) {
	dead := map[int32]bool{}
	for seed := range 20 {
		g := atGates(t, 150, 100, goods.Load{10, 5}, 50)
		g.Random = fixed.Random(seed)
		risk := g.terms(lead).Risk
		expect.Equal(t, "the risk", risk, decision.Stake{Goods: goods.Load{110, 5}, Coin: 50, People: risk.People})
		g.endBattle(false, true)
		lost := 256 - g.Home().People
		dead[lost] = true
		expect.Equal(t, "within the risk", 256*design.LeastSackedPercent/100 <= lost && int(lost) <= risk.People, true)
		expect.Equal(t, "nothing is left", g.Cart.Goods.Empty() && g.Cart.Coin == 0 && g.grain(home) == 0, true)
		g.expectNotes(note{journal.HomeSacked, home, lost, 0})
	}
	expect.Equal(t, "the toll varies", len(dead) > 3, true)
}

func TestHirelingsFallUnderTheCaptainsAndLeaveTheFieldBelow(t *testing.T) {
	g := atGates(t, 800, 100, goods.Load{}, 0)
	for range 8 {
		g.hireGuard()
	}
	g.Below.Enter()
	g.WentDown()
	g.Decisions.Choose(captains)
	fit := 0
	for _, h := range g.Company.Members() {
		if h.Fit() {
			fit++
		}
	}
	expect.Equal(t, "some fell", fit < 8, true)
	expect.Equal(t, "on the field", g.Below.Standing(below.PlayerSide), fit)
}
