package hud

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/text"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestTheHUDSaysInWordsWhatHoldsTheWorldBack(t *testing.T) {
	const us = time.Microsecond
	for _, c := range []struct {
		mode    render.PresentMode
		refresh int
		turn    timing.Phases
		want    string
	}{
		{render.FIFO, 60, timing.Phases{Render: 4000 * us, Blocked: 12667 * us},
			"FIFO: the 60 Hz display holds the world to 94%"},
		{render.FIFO, 0, timing.Phases{Render: 4000 * us, Blocked: 16000 * us},
			"FIFO: the 50 Hz display holds the world to 78%"},
		{render.FIFO, 60, timing.Phases{Render: 4000 * us, Blocked: 21000 * us},
			"FIFO: the display holds the world to 62%"},
		{render.FIFO, 60, timing.Phases{Render: 30000 * us, Blocked: 1250 * us},
			"drawing holds the world to 50%"},
		{render.Mailbox, 60, timing.Phases{Wait: 62500 * us, Overslept: 46875 * us},
			"the system holds the world to 25%"},
		{render.Mailbox, 60, timing.Phases{Sim: 30000 * us, Render: 1250 * us},
			"the simulation holds the world to 50%"},
	} {
		c.turn.Turns = 1
		d := debugHUD{Status: &Status{Loop: Loop{Refresh: c.refresh}}, recent: c.turn}
		if got := string(d.slowdown(nil, c.turn.Limit(c.mode))); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func hudText(s *Status, turn timing.Phases) (lines []string) {
	turn.Turns = 1
	debugHUD{s, turn, true}.lines(nil, func(t text.Line, _ color.RGBA) { lines = append(lines, string(t)) })
	return lines
}

func TestTheHUDSuggestsSmoothWhereTurnsDoNotFitTheRefreshes(t *testing.T) {
	for _, c := range []struct {
		refresh      int
		smooth, want bool
	}{{60, false, true}, {144, false, true}, {128, false, false}, {0, false, false}, {60, true, false}} {
		s := Status{Loop: Loop{Refresh: c.refresh, Renderer: render.Status{Smooth: c.smooth}}}
		got := strings.Join(hudText(&s, timing.Phases{Wait: timing.Period}), "\n")
		if strings.Contains(got, "--smooth") != c.want {
			t.Errorf("%+v:\n%s", c, got)
		}
	}
}

func TestTheHUDTellsOfTheDrawingWithinItsColumns(t *testing.T) {
	const ms = time.Millisecond
	s := Status{Loop: Loop{Refresh: 60, Lowered: true, Renderer: render.Status{
		Quality: render.Medium, Device: "Iris", Dropped: 1234, Draws: 312,
		HoldingRate: true, Timing: render.OnGrid, Refresh: time.Second / 144,
		GPU: render.PassTimes{Shadows: ms / 2, Scene: 120 * ms, Effects: 2 * ms, Layers: 3 * ms},
	}}}
	latency := timing.Latency{ToPresent: 120 * ms, Presents: 1}
	got := hudText(&s, timing.Phases{Wait: timing.Period, Frames: 2, Latency: latency, Background: 4 * ms})
	for _, want := range []string{
		"quality lowered to medium, Iris",
		"turns   64.0 a second; input to present 120 ms",
		"frames  128/s, 1234 dropped; try --smooth",
		"draws   312 calls; 4.0 ms a frame off the loop",
		"timing  just before each refresh, at 144.0 Hz",
		"GPU ms  shadow 0.5 scene 120 effects 2.0 2D 3.0",
	} {
		if !slices.Contains(got, want) || len(want) > debugColumns {
			t.Errorf("%q is too long, or not among %q", want, got)
		}
	}
}

func TestTheRoutesLabelWarnsOnlyOfAMarchThatCostsMoreThanIsLeft(t *testing.T) {
	for cost, want := range map[int64]string{
		10: "Arrive 00:00 +1 d  ·  10 stamina",
		11: "Arrive 00:00 +1 d  ·  11 stamina: you will drop on the way",
	} {
		var s Status
		s.Player.Stamina = 10 * sim.Point
		s.Route.End = sim.Forecast{Arrival: 8192, Stamina: cost * int64(sim.Point)}
		if got := s.routeLabel(nil).Text; string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATownsGrainAndCropAreGivenInDays(t *testing.T) {
	town := sim.TownInfo{People: 100, Grain: 1250, Crop: 300}
	var p tooltip
	p.addHover(&Status{Hover: Hover{IsSettlement: true, Name: "Ash", Terrain: sim.Town, Town: town}})
	if got := string(p.text); got != "Ash\nA town of 100 people\nGrain for 12 days, and 3 more in the fields\n" {
		t.Errorf("got %q", got)
	}
}

func TestAMarchIsSetAgainstTheNightAndEachPromise(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	l := r.status.Summary
	home := r.Sim.Player().Pos.Cell()
	const hour18 = clock.TicksPerDay * 3 / 4
	stages := []sim.Forecast{
		{Cell: 1, Arrival: 4096},
		{Cell: home, Arrival: hour18, Stamina: 120 * int64(sim.Point), Camps: 1},
	}
	l.Held = copy(l.Jobs[:], []sim.JobInfo{
		{Kind: sim.LairJob, Goal: 1, Before: 5120}, {Kind: sim.LairJob, Goal: home, Before: 5120},
		{Kind: sim.LairJob, Goal: 2, Before: hour18}, {Kind: sim.LairJob, Goal: 2, Before: 7168},
	})
	var p tooltip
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
	r := newRig(t, testbed.Campaign(t))
	s := &r.status
	s.Summary.Now += 3 * clock.TicksPerDay
	for quote, want := range map[sim.Quote]string{
		{}: "Ash, a town\nYou know nothing of its prices\n",
		{Buy: 90, Sell: 80, At: s.Tick, Purse: 700, Heard: true}: "Ash, a town\n" +
			"Grain: buy at 90, sell at 80, heard 3 days ago\nIts purse holds 700 coin\n",
	} {
		s.Hover = Hover{IsSettlement: true, Settlement: -1, Name: "Ash", Terrain: sim.Town, Quote: quote}
		s.Hover.Town = sim.TownInfo{People: 100, Grain: 1250}
		var p tooltip
		p.addHover(s)
		if string(p.text) != want {
			t.Errorf("got %q", p.text)
		}
	}
}

func TestAPartyIsDescribedUnlessItIsTooFarOff(t *testing.T) {
	caravan := sim.PartyInfo{Kind: sim.Caravan, Errand: sim.Travelling, Strength: 4, Sacks: 9}
	for want, h := range map[string]Hover{
		"A caravan of Ash\n4 strong, with 9 sacks of grain\nOn the road to Elm\n": {
			Party: caravan, Name: "Ash", Bound: "Elm",
		},
		"A caravan of Ash\nToo far off to tell more\n": {Party: caravan, Name: "Ash", Far: true},
		"Bandits\n0 strong\nHiding in their lair\n":    {Party: sim.PartyInfo{Kind: sim.Bandits, Errand: sim.Staying}},
		"A lord of \n0 strong\nLodging\n":              {Party: sim.PartyInfo{Kind: sim.Lord, Errand: sim.Staying}},
	} {
		var p tooltip
		p.addParty(&h)
		if string(p.text) != want {
			t.Errorf("got %q, want %q", p.text, want)
		}
	}
}

func TestAMarchWarnsOfHungerAndPromisesNoArrivalToThoseWhoWouldStarve(t *testing.T) {
	year := newRig(t, testbed.Campaign(t)).status.Summary
	for end, want := range map[sim.Forecast]string{
		{Arrival: 4096, Hungry: true}:  "Arrive 12:00  ·  0 stamina\nHungry by then, which slows you: buy rations\n",
		{Arrival: 8192, Starved: true}: "You would starve on the way, at 00:00 tomorrow\n",
	} {
		var p tooltip
		p.addMarch(&year, []sim.Forecast{end})
		testbed.Equal(t, "the label", string(p.text), want)
	}
}
