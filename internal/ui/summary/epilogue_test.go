package summary

import (
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func TestTheEpilogueOfAYearInWhichNothingHappenedIsShort(t *testing.T) {
	w := testbed.Campaign(t)
	testbed.Must(t, w.Apply(sim.Command{Op: sim.SetHealth}))
	cards := chronicleOf(&w.Reader).cards()
	testbed.Equal(t, "cards", len(cards), 2)
	testbed.Equal(t, "the last", string(cards[1].Lines[0].Text), "You never took to the road.")
}

func TestTheEpilogueIsMadeFromTheWorld(t *testing.T) {
	w := testbed.Campaign(t)
	hound := slices.IndexFunc(sim.AppendAllIncidents(nil), func(in sim.Incident) bool { return in.Word == "hound" })
	for _, c := range []sim.Command{{Op: sim.Hire}, {Op: sim.Announce, X: int32(hound)}, {Op: sim.Choose, X: 2}} {
		testbed.Must(t, w.Apply(c))
	}
	y := chronicleOf(&w.Reader)
	testbed.Equal(t, "the company", string(y.ofCompany()),
		w.AppendCompany(nil)[0].Name.String()+" stayed with you to the end. ")
	y.Outcome = sim.Won
	testbed.Equal(t, "won", string(y.ofSeason(clock.Spring)),
		"The hound that you stole from a snare never left your heel. ")
	testbed.Equal(t, "another season", string(y.ofSeason(clock.Summer)), "")
	y.Outcome = sim.Lost
	testbed.Equal(t, "lost", string(y.ofSeason(clock.Spring)), w.AppendIncidents(nil)[0].Told+" ")
}

func TestTheEpilogueTellsEachEndOfTheHost(t *testing.T) {
	const came = "Hrolf came on 2 Spring with 200 men, "
	for want, c := range map[string]struct {
		ending  sim.HostEnding
		led     bool
		cleared int
	}{
		"Hrolf was still gathering the host.": {},
		"You cleared 2 sworn lairs. Hrolf had too few men to dare, and the host melted away.": {
			sim.HostDispersed, false, 2,
		},
		came + "took your tribute, and drew no sword.":      {ending: sim.HostBought},
		came + "found the gates open, and led people away.": {ending: sim.HomeYielded},
		came + "broke 90 defenders, and sacked the town.":   {ending: sim.HomeSacked},
		came + "and 90 defenders broke them. You fought at the walls. The warlord is buried outside the gate.": {
			sim.HostBeaten, true, 0,
		},
	} {
		y := chronicle{cleared: c.cleared, host: sim.WarlordInfo{
			Name: "Hrolf", Arrives: clock.TicksPerDay, Ending: c.ending,
			Result: sim.HostResult{Men: 200, Defenders: 90, Led: c.led, Slain: c.led},
		}}
		testbed.Equal(t, "the words", string(y.ofHost()), want)
	}
}

func TestTheEpilogueCountsThePeopleTheWorksTheDeadAndThePurse(t *testing.T) {
	y := chronicleOf(&testbed.Campaign(t).Reader)
	y.StartPeople, y.days = 256, []sim.Day{{People: 256, Granary: 9}, {Granary: 1}, {People: 270, Granary: 5}}
	had := y.Home() + " had 256 people when the blight came, and 270 at the end. "
	testbed.Equal(t, "fed", string(y.ofTown()), had+"Nobody starved, and the granary's lowest was 1 sack.")
	y.Starved = true
	testbed.Equal(t, "starved", string(y.ofTown()),
		had+"There were days when the granary was bare, and some did not live through them.")

	y.built = []string{"the wall", "the barn", "the field"}
	testbed.Equal(t, "works", string(y.ofWorks()), "The town has you to thank for the wall, the barn and the field. ")
	y.dead, y.fallen = 3, []sim.Name{1}
	testbed.Equal(t, "the dead", string(y.ofCompany()), sim.Name(1).String()+" and 2 more died in your service.")
	y.cells = 40
	y.books.Earned, y.Coin = 900, 7
	testbed.Equal(t, "the road", string(y.ofRoad()),
		"You marched 40 cells, and earned 900 coin. Your purse holds 7 coin.")
	y.Debt = 5
	testbed.Equal(t, "a debt", string(y.ofRoad()), "You marched 40 cells, and earned 900 coin. You still owe 5 coin.")
}
