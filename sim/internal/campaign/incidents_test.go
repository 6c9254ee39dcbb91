package campaign

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/sim/clock"
	"tickmarch/sim/internal/below"
	"tickmarch/sim/internal/decision"
	"tickmarch/sim/internal/design"
	"tickmarch/sim/internal/goods"
	"tickmarch/sim/internal/incidents"
	"tickmarch/sim/internal/journal"
	"tickmarch/sim/internal/land"
	"tickmarch/sim/internal/marks"
	"tickmarch/sim/internal/test/expect"
	"tickmarch/sim/internal/travel"
	"tickmarch/sim/internal/warlord"
	"tickmarch/sim/internal/works"
)

func incident(word string) incidents.ID {
	for id := range incidents.Count {
		if id.Row().Word == word {
			return id
		}
	}
	panic("there is no " + word)
}

// announce opens an incident from the dawn of day 1 to that of day 15.
func (g *game) announce(word string) *incidents.Record {
	r := &g.Incidents.Records[incident(word)]
	*r = incidents.Record{Stage: incidents.Announced, At: at(1, 6), Due: at(15, 6)}
	g.Incidents.refresh()
	return r
}

// asked names the incident whose decision waits, and takes the decision away.
func (g *game) asked() string {
	d := *g.Decisions.Decision
	*g.Decisions.Decision = decision.Decision{}
	if d.Kind != decision.Event && d.Kind != decision.Crisis {
		return ""
	}
	return incidents.ID(d.Subject).Row().Word
}

// meet announces an incident and asks about it. It returns the place and the terms of an answer.
func (g *game) meet(word, answer string) (int, decision.Option) {
	g.announce(word)
	g.Incidents.Consider(int(incident(word)))
	for i, o := range g.Decisions.AppendOptions(nil) {
		if o.Word == answer {
			return i, o
		}
	}
	panic(word + " has no " + answer)
}

func (g *game) answerIncident(word, answer string) decision.Option {
	g.Helper()
	index, terms := g.meet(word, answer)
	expect.Accepted(g, g.Decisions.CheckChoose(index))
	g.Decisions.Choose(index)
	g.Commanded()
	return terms
}

// prosperous can afford any answer, and has heard of a warlord.
func prosperous(t *testing.T) *game {
	g := valley(t)
	g.Cart.Coin = 50_000
	for good := range goods.Count {
		g.Cart.Goods[good] = 40
	}
	g.War.Stage = warlord.Rumoured
	g.War.Band = 100
	g.War.Allies = 50
	g.Home().Grain = 200 * design.RationsInSack
	g.Home().Crop = 1000
	g.Realm.Towns[town].Crop = 1000
	return g
}

// standing is all that an outcome can change.
type standing struct {
	coin                                             design.Coin
	goods                                            goods.Load
	stamina                                          travel.Points
	sacks, people, host, defenders, hirelings, delay int
	crops                                            [2]int
}

func (g *game) standing() standing {
	return standing{
		g.Cart.Coin, g.Cart.Goods, g.Player.Stamina, int(g.Home().Grain / design.RationsInSack), int(g.Home().People),
		int(g.War.Band), int(g.War.Allies), int(g.Company.Size), int(g.War.Arrives.Day()),
		[2]int{int(g.Home().Crop), int(g.Realm.Towns[town].Crop)},
	}
}

// after reads the terms as a player would.
func (s standing) after(o decision.Outcome) standing {
	price, gain := o.Price, o.Gain
	s.coin += gain.Coin - price.Coin
	s.goods = s.goods.Minus(price.Goods).Plus(gain.Goods)
	s.stamina -= price.Stamina
	s.sacks += gain.Granary - price.Granary - s.sacks*price.GranaryPercent/100
	s.people += gain.People - price.People
	s.host += price.Host - gain.Host
	s.defenders += gain.Defenders - price.Defenders
	s.delay += gain.Delay
	if gain.Hireling != (below.Fighter{}) {
		s.hirelings++
	}
	for i := range s.crops {
		s.crops[i] -= s.crops[i] * price.HarvestPercent / 100
	}
	return s
}

func (g *game) expectMarksOf(o decision.Outcome) {
	g.Helper()
	for _, m := range [...]marks.Mark{o.Price.Mark, o.Gain.Mark} {
		expect.Equal(g, "the mark is in force", g.Marks.Has(m.Kind, g.now()), m.Kind != marks.None)
	}
}

func TestEveryAnswerDoesWhatItsTermsSayOnTheDayThatTheySay(t *testing.T) {
	for id := range incidents.Count {
		for _, a := range id.Row().Answers {
			for level := range uint8(2) {
				t.Run(fmt.Sprint(id.Row().Word, " ", a.Word, " with works of level ", level), func(t *testing.T) {
					g := prosperous(t)
					for kind := range works.KindCount {
						g.Works[kind].Level = level
					}
					want := g.standing()
					terms := g.answerIncident(id.Row().Word, a.Word)
					now := decision.Outcome{Price: terms.Price, Gain: terms.Gain}
					want = want.after(now)
					expect.Equal(t, "at once", g.standing(), want)
					g.expectMarksOf(now)
					if terms.Later.At != 0 {
						g.expectSequel(id, terms.Later, want)
					}
					expect.Equal(t, "the stage", g.Incidents.Records[id].Stage, incidents.Over)
				})
			}
		}
	}
}

func (g *game) expectSequel(id incidents.ID, terms decision.Sequel, before standing) {
	g.tickOn(terms.At - clock.TicksPerDay)
	g.asked()
	expect.Equal(g, "a day early", g.standing(), before)
	g.tickOn(terms.At)
	outcome := terms.Else
	if terms.Odds == 100 || terms.Odds > 0 && g.Incidents.Records[id].Result == incidents.Then {
		outcome = terms.Then
	}
	expect.Equal(g, "on the day", g.standing(), before.after(outcome))
	g.expectMarksOf(outcome)
}

func TestASequelGoesWellAsOftenAsItsOddsSay(t *testing.T) {
	g := prosperous(t)
	wins := 0
	odds := 0
	for day := 1; day <= 400; day++ {
		g.Cart.Coin = 50_000
		g.setTime(day, 12)
		terms := g.answerIncident("ship", "grain").Later
		g.Incidents.follow(incident("ship"))
		odds = terms.Odds
		if g.Incidents.Records[incident("ship")].Result == incidents.Then {
			wins++
		}
	}
	expect.Near(t, "wins in a hundred", wins/4, odds, 5)
}

func TestAnEventIsMetOnlyInItsSettingFromTheDayAfterItsRumour(t *testing.T) {
	marching := func(g *game) { *g.Route = []land.Cell{cell(11, 0)} }
	stay := func(place land.Cell, hour int) func(*game, int) {
		return func(g *game, day int) { g.moveTo(place); g.asked(); g.tickOn(at(day, hour)) }
	}
	come := func(place land.Cell, hour int) func(*game, int) {
		return func(g *game, day int) { g.moveTo(roadside); g.setTime(day, hour); g.moveTo(place) }
	}
	march := func(hour int) func(*game, int) {
		return func(g *game, day int) { marching(g); stay(roadside, hour)(g, day) }
	}
	for name, c := range map[string]struct {
		live func(g *game, day int)
		want string
	}{
		"marching by day":         {march(13), "hound"},
		"marching by night":       {march(22), ""},
		"standing by the road":    {stay(roadside, 13), ""},
		"coming to a market":      {come(cell(30, 0), 13), "lender"},
		"coming to a shut one":    {come(cell(30, 0), 22), ""},
		"at dawn in a village":    {stay(cell(30, 0), 6), "lender archer"},
		"at noon in a village":    {stay(cell(30, 0), 13), ""},
		"coming home in the dark": {come(cell(0, 0), 22), "pigeons"},
		"at dawn at home":         {stay(cell(0, 0), 6), "pigeons"},
	} {
		for day, want := range map[int]string{1: "", 2: c.want} {
			var met []string
			for _, word := range [...]string{"hound", "lender", "archer", "pigeons"} {
				g := valley(t)
				g.announce(word)
				c.live(g, day)
				if g.asked() == word {
					met = append(met, word)
				}
			}
			expect.Equal(t, fmt.Sprint(name, " on day ", day), strings.Join(met, " "), want)
		}
	}
}

func TestAnEventIsRumouredAtDawnAndLapsesUnmet(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	g.Incidents.NextRumour = at(3, 6)
	g.tickOn(at(2, 6))
	expect.Equal(t, "rumoured early", g.EverNoted.Has(journal.Rumoured), false)
	g.notes = nil
	g.tickOn(at(3, 6))
	step, _ := incidents.StepOf(g.notes[len(g.notes)-1].count)
	r := &g.Incidents.Records[step.ID]
	g.tickOn(r.Due - clock.TicksPerDay)
	expect.Equal(t, "on its last day", r.Stage, incidents.Announced)
	g.tickOn(r.Due)
	expect.Equal(t, "after it", r.Stage, incidents.Missed)
	expect.Equal(t, "anything followed", g.EverNoted.Has(journal.Followed), false)
}

// callsOf lists the hours of some days at which a crisis is asked about, and puts it off each time.
func (g *game) callsOf(first, last int) (calls []string) {
	for hour := first * 24; hour < (last+1)*24; hour++ {
		g.tickOn(at(hour/24, hour%24))
		if g.Decisions.Waiting() {
			word := incidents.ID(g.Decisions.Subject).Row().Word
			calls = append(calls, fmt.Sprint(word, " ", hour/24, "/", hour%24))
			g.Decisions.Choose(0)
		}
	}
	return calls
}

func TestEachOfTwoCrisesIsAskedAboutOnItsWarningAndOnItsEve(t *testing.T) {
	g := valley(t)
	g.moveTo(roadside)
	for _, word := range [...]string{"rot", "frost"} {
		g.Incidents.Records[incident(word)] = incidents.Record{Stage: incidents.Planned, At: at(3, 6), Due: at(6, 6)}
	}
	expect.Slice(t, "the calls", g.callsOf(2, 7), "rot 3/6", "frost 3/7", "rot 5/6", "frost 5/7")
	expect.Equal(t, "the frost came", g.Marks.Has(marks.Frost, g.now()), true)
}

func TestACrisisWaitsForAPlayerWhoIsSenseless(t *testing.T) {
	g := valley(t)
	g.announce("rot")
	g.WakesAt = at(2, 15)
	expect.Slice(t, "the calls", g.callsOf(2, 2), "rot 2/15")
}

func TestACrisisIsAskedAboutAgainWhenItsGoodsComeHome(t *testing.T) {
	for salt, want := range map[int32]string{0: "", 40: "rot"} {
		g := valley(t)
		g.announce("rot").Asked = at(1, 6)
		g.Cart.Goods[goods.Salt] = salt
		for day, want := range map[int]string{2: "", 4: want} {
			g.moveTo(roadside)
			g.setTime(day, 13)
			g.enter(home)
			expect.Equal(t, fmt.Sprint("with ", salt, " kegs on day ", day), g.asked(), want)
		}
	}
}

func TestOnlyAnOpenCrisisCanBeConsideredAndOnlyOnTheMap(t *testing.T) {
	g := valley(t)
	g.announce("rot")
	g.announce("hound")
	expect.Accepted(t, g.Incidents.CheckConsider(int(incident("rot"))))
	for _, id := range [...]int{-1, int(incident("frost")), int(incident("hound")), int(incidents.Count)} {
		expect.Refused(t, g.Incidents.CheckConsider(id), "no such crisis")
	}
	g.Below.Active = true
	expect.Refused(t, g.Incidents.CheckConsider(int(incident("rot"))), "on the map")
}

func TestNothingTellsOfAWarlordWhoIsUnheardOfOrAbsent(t *testing.T) {
	for stage, want := range map[warlord.Stage][3]bool{
		warlord.Absent: {true, false, false}, warlord.Unheard: {true, true, false},
		warlord.Rumoured: {true, true, true}, warlord.Over: {true, false, false},
	} {
		g := valley(t)
		g.War.Stage = stage
		fits := func(word string) bool { return g.Incidents.fits(incident(word).Row()) }
		expect.Equal(t, stage.String(), [3]bool{fits("hound"), fits("archer"), fits("deserters")}, want)
	}
	g := valley(t)
	g.War = warlord.State{}
	for _, word := range [...]string{"refugees", "rot"} {
		g.Incidents.Records[incident(word)] = incidents.Record{Stage: incidents.Planned, At: at(3, 6), Due: at(9, 6)}
	}
	expect.Slice(t, "the calls without a warlord", g.callsOf(3, 3), "rot 3/6")
}

func TestAnAnswerThatCannotBeAffordedIsRefused(t *testing.T) {
	for _, c := range []struct {
		word, answer, why string
		lack              func(*game)
	}{
		{"hound", "buy", "coin", func(g *game) { g.Cart.Coin = 1 }},
		{"wedding", "dress", "cloth", func(g *game) { g.Cart.Goods[goods.Cloth] = 1 }},
		{"wedding", "feast", "the granary has 1", func(g *game) { g.Home().Grain = design.RationsInSack }},
		{"wagons", "dig", "too tired", func(g *game) { g.Player.Stamina = travel.Point }},
		{"thief", "banish", "cannot spare", func(g *game) { g.Home().People = design.PeopleToWin }},
		{"rot", "salt", "bring the goods home", func(g *game) { g.enter(village) }},
		{"archer", "hire", "at most", func(g *game) {
			for !g.Company.Full() {
				g.hireGuard()
			}
		}},
	} {
		g := prosperous(t)
		c.lack(g)
		index, _ := g.meet(c.word, c.answer)
		expect.Refused(t, g.Decisions.CheckChoose(index), c.why)
		expect.Accepted(t, g.Decisions.CheckChoose(0))
	}
}

func TestALoanWaitsForTheEndOfAMarchAndIsThenOwed(t *testing.T) {
	g := valley(t)
	loan := g.answerIncident("lender", "borrow").Later
	g.Cart.Coin = 100
	*g.Route = []land.Cell{cell(31, 0)}
	g.enter(village)
	g.tickOn(loan.At)
	expect.Slice(t, "on the march", []design.Coin{g.Cart.Coin, g.Cart.Debt}, 100, 0)
	*g.Route = nil
	g.Commanded()
	expect.Slice(t, "after it", []design.Coin{g.Cart.Coin, g.Cart.Debt}, 0, loan.Then.Price.Coin-100)
}

func TestTheGranaryLosesNoMoreThanItHolds(t *testing.T) {
	g := valley(t)
	due := g.answerIncident("lender", "pledge").Later.At
	g.Home().Grain = 2*design.RationsInSack + 5
	g.tickOn(due)
	expect.Equal(t, "rations", g.Home().Grain, 5)
}

func TestTheDaysOfGrainCountWhatIsKnownToComeAndNoGamble(t *testing.T) {
	for _, c := range []struct {
		word, answer string
		moves        bool
	}{{"lender", "pledge", true}, {"refugees", "wait", true}, {"rot", "wait", true}, {"ship", "grain", false}} {
		g := prosperous(t)
		before := g.Provisions()
		due := g.answerIncident(c.word, c.answer).Later.At
		foreseen := g.Provisions()
		expect.Equal(t, c.word+" moves the forecast", foreseen != before, c.moves)
		g.moveTo(roadside)
		for g.now() < due {
			g.Calendar.Now = g.NextMeal()
			g.workGranary()
			g.tickOn(design.NextDawn(g.now()))
			g.asked()
		}
		expect.Equal(t, c.word+" came as foreseen", g.Provisions().LackingSacks == foreseen.LackingSacks, c.moves)
	}
}

func (g *game) mark(kind marks.Kind) {
	g.Marks.List = append(g.Marks.List, marks.Mark{Kind: kind}.From(0))
}

func TestAFeudMakesABandBoldAndASafeConductStopsIt(t *testing.T) {
	g := valley(t)
	g.moveTo(cell(45, 0))
	var dares []bool
	for _, kind := range [...]marks.Kind{marks.Swift, marks.Feud, marks.SafeConduct} {
		g.mark(kind)
		dares = append(dares, g.Banditry.Dares(g.party(nearBand)))
	}
	expect.Slice(t, "it dares", dares, false, true, false)
}

func TestAWatchdogKeepsMostThievesOff(t *testing.T) {
	thefts := func(kind marks.Kind) (count int) {
		g := valley(t)
		g.moveTo(roadside)
		g.setTime(1, 22)
		g.mark(kind)
		for range 4000 {
			g.Cart.Coin = 30
			g.Banditry.riskThieves()
			if g.Cart.Coin < 30 {
				count++
			}
		}
		return count
	}
	expect.Near(t, "the percent that is left", thefts(marks.Watchdog)*100/thefts(marks.Swift), 25, 8)
}

func TestPigeonsBringFarPricesEachDawn(t *testing.T) {
	for answer, want := range map[string]bool{"pot": false, "loft": true} {
		g := prosperous(t)
		g.answerIncident("pigeons", answer)
		g.moveTo(roadside)
		g.tickOn(at(2, 6))
		expect.Equal(t, answer, g.Trade.Markets[farVillage].Known.At >= at(2, 0), want)
	}
}
