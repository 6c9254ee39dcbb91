package ui

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/view"
	"tickmarch/platform"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestTheGoalCardStopsNothingAndNamesTheLiveKeys(t *testing.T) {
	r := newCampaignRig(t)
	r.settings.Keys.Bind(config.Market, platform.KeyK)
	r.Welcome()
	if lines := r.guide.card.lines; len(lines) != 3 || !strings.Contains(string(lines[2]), "(K)") || r.ModalState() != (session.ModalState{}) || r.click(640, 360) {
		t.Errorf("the card reads %s, and covers %+v", lines, r.ModalState())
	}
	r.clickFor(command.Back)
	r.wantMade(verb(command.Back))
	r.Back()
	if r.clickFor(command.Back) {
		t.Error("the card stays")
	}
}

func TestEachHintComesOnceWhenItMatters(t *testing.T) {
	r := newCampaignRig(t)
	var titles []string
	for r.world.Campaign().GranaryDays > 3 {
		for range 128 {
			r.world.Step()
		}
		r.apply(sim.SetHealth, int(sim.FullHealth))
		r.Guide(session.State{})
		if r.guide.card.turns > 0 {
			titles = append(titles, string(r.guide.card.title))
			r.Back()
		}
	}
	if !slices.Equal(titles, []string{"Dusk", "Rations are running low", "The granary is running low"}) {
		t.Errorf("the hints were %q", titles)
	}
}

func TestNewsOfOneKindTakesOnePlaceAndSparesWarnings(t *testing.T) {
	r := newCampaignRig(t)
	r.Guide(session.State{})
	for _, days := range []string{"3 days", "2 days", "1 day"} {
		r.Notify(session.Notice{Text: "The granary holds " + days, Tone: session.Warning})
	}
	for _, news := range []string{"one", "two", "three"} {
		r.Notify(session.Notice{Text: news})
	}
	if len(r.notices) != 3 || string(r.notices[0].text) != "The granary holds 1 day" {
		t.Errorf("the notices are %+v", r.notices)
	}
}

func TestAPromptShowsOnlyWhereItApplies(t *testing.T) {
	r := newCampaignRig(t)
	here := r.world.Player().Pos.Cell()
	for _, c := range []struct {
		makes command.Verb
		set   func(*Status)
	}{
		{command.Yield, func(s *Status) { s.Ledger.MayYield = true }},
		{command.Loot, func(s *Status) { s.Ledger.MayLoot = true }},
		{command.Onward, func(s *Status) { s.Ledger.Camped = true }},
		{command.Onward, func(s *Status) { s.Halted = true }},
		{command.Enter, func(s *Status) {
			s.Marks = []view.Mark{{Kind: view.LairMark, Cell: here, Lair: sim.LairInfo{Keepers: 3}}}
		}},
		{command.Enter, func(s *Status) {
			s.Place = ""
			s.Ledger.CaravanAttacked = true
			s.Ledger.AttackAt = here.Offset(1, 1)
		}},
		{command.Inn, func(s *Status) {
			s.Ledger.Exposed = true
			s.Tick = 7000
		}},
	} {
		r.describe()
		r.clickFor(c.makes)
		r.wantMade()
		c.set(&r.status)
		r.clickFor(c.makes)
		r.wantMade(verb(c.makes))
	}
}

func TestAPointerAtTheEdgeLooksAtWhatIsOutOfSight(t *testing.T) {
	r := newCampaignRig(t)
	r.status.Marks = []view.Mark{{Kind: view.AttackMark, Cell: 77, X: 900, Y: 400}}
	r.clickFor(command.Look)
	r.status.Marks[0].X = 2000
	r.clickFor(command.Look)
	r.wantMade(lookAt(77))
}

func TestAMarchIsSetAgainstTheNightAndEachPromise(t *testing.T) {
	r := newCampaignRig(t)
	l := r.status.Ledger
	home := r.world.Player().Pos.Cell()
	const hour18 = clock.TicksPerDay * 3 / 4
	stages := []sim.Forecast{{Leg: sim.Leg{Cell: 1, Arrival: 4096}}, {Leg: sim.Leg{Cell: home, Arrival: hour18, Stamina: 120 * int64(sim.Point)}, Camps: 1}}
	l.held = copy(l.jobs[:], []sim.JobInfo{
		{Kind: sim.LairJob, Goal: 1, Before: 5120}, {Kind: sim.LairJob, Goal: home, Before: 5120}, {Kind: sim.LairJob, Goal: 2, Before: hour18}, {Kind: sim.LairJob, Goal: 2, Before: 7168},
	})
	var p tip
	p.addMarch(&l, stages)
	const want = `Arrive 18:00  ·  120 stamina, 1 camp
At night, with the market shut until 06:00
The lair job: 3 h 0 min to spare
The lair job: late by 3 h 0 min
The lair job: missed, if you go this way
The lair job: elsewhere, and 3 h 0 min left by then
`
	if string(p.text) != want {
		t.Errorf("got\n%s", p.text)
	}
}

func TestHoveringTellsAKnownPriceAndNeverAStore(t *testing.T) {
	r := newCampaignRig(t)
	s := &r.status
	s.Ledger.Now += 3 * clock.TicksPerDay
	for quote, want := range map[sim.Quote]string{
		{}: "Ash, a town\nYou know nothing of its prices\n",
		{Buy: 90, Sell: 80, At: s.Tick, Heard: true}: "Ash, a town\nBuy at 90, sell at 80, heard 3 days ago\n",
	} {
		s.Hover = Hover{IsSettlement: true, Settlement: -1, Name: "Ash", Terrain: sim.Town, Town: sim.TownInfo{People: 100, Grain: 1250}, Quote: quote}
		var p tip
		p.addHover(s)
		if string(p.text) != want {
			t.Errorf("got %q", p.text)
		}
	}
}

func TestAPointerLeftWhereItClickedPreviewsNothing(t *testing.T) {
	r := newCampaignRig(t)
	r.click(640, 360)
	still := r.Aiming()
	r.send(platform.Event{Kind: platform.MouseMove, X: 700, Y: 360})
	moved := r.Aiming()
	r.send(platform.Event{Kind: platform.MouseMove, X: 1200, Y: 30})
	if still || !moved || r.Aiming() {
		t.Errorf("aiming is %t after a click, %t after a move, and %t on the toolbar", still, moved, r.Aiming())
	}
}
