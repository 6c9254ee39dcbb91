package board

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/sim"
)

func TestTheJournalGivesTheThreeAnswersToTheHost(t *testing.T) {
	r := newRig(t)
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 400, Y: 2}))
	r.open(command.Journal)
	h, _ := r.Sim.Warlord()
	r.entry(fmt.Sprintf("Meet it: %d%% to win", h.Odds))
	r.entry(fmt.Sprintf("Thin it: %d men", h.Men))
	r.entry(fmt.Sprintf("Buy it off: %d sacks", h.Tribute.Sacks))
	stone := fmt.Sprintf("Stone wall: %d%s%d%[2]s%[4]d%[2]s%[5]d",
		r.Sim.MatchWith(2, 0), text.Dot, r.Sim.MatchWith(2, 1), h.Match, r.Sim.MatchWith(2, 3))
	testbed.Equal(t, "the matches", string(r.entry("The host that works").lines[1].Text), stone)
	testbed.Equal(t, "the limit of thinning", string(r.entry("Thin it").lines[1].Text), string(thinningLimit(h)))
}

func TestTheJournalSaysHowFarThinningCanGo(t *testing.T) {
	for band, want := range map[int]string{
		99:  "If it would have under 100 on the day, it does not set out",
		100: "100 are the warlord's own, and come from no lair",
	} {
		testbed.Equal(t, "the limit", string(thinningLimit(sim.WarlordInfo{Band: band, DaringMen: 100})), want)
	}
}

func TestADeedSaysWhatItChangedAndWhetherThatIsGood(t *testing.T) {
	for _, c := range []struct {
		deed sim.Deed
		want text.Phrase
	}{
		{sim.Deed{Cause: 0, Host: -24}, text.Of("Cleared a sworn lair near Aton: host -24").In(text.Good)},
		{sim.Deed{Cause: 4, Host: 7}, text.Of("Men joined the host near Aton: host +7").In(text.Caution)},
		{sim.Deed{Cause: 5, Defenders: 6}, text.Of("Allies joined home: defenders +6").In(text.Good)},
		{sim.Deed{Cause: 6, Defenders: -6}, text.Of("Home lost defenders: defenders -6").In(text.Caution)},
		{sim.Deed{Cause: 7, Days: 3, Host: 5}, text.Of("Held the host up for 3 days: host +5").In(text.Good)},
		{sim.Deed{Cause: 7, Days: 1}, text.Of("Held the host up for 1 day").In(text.Good)},
	} {
		got := deedWords(c.deed, "Aton")
		testbed.Equal(t, "the words", string(got.Text), string(c.want.Text))
		testbed.Equal(t, "the colour", got.Color, c.want.Color)
	}
}

func TestTheJournalSaysWhenAllTheWorksWouldNotMatchTheHost(t *testing.T) {
	for difficulty, want := range map[sim.Difficulty]bool{sim.Easy: false, sim.Hard: true} {
		r := newRig(t)
		r.Sim = testbed.Generate(t, sim.Config{Mode: sim.Campaign, Difficulty: difficulty})
		testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 400}))
		r.open(command.Journal)
		warned := strings.Contains(string(r.entry("Meet it").lines[0].Text), "besides the works")
		testbed.Equal(t, "the warning on "+difficulty.String(), warned, want)
	}
}
