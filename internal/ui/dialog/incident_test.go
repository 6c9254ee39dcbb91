package dialog

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/platform"
	"tickmarch/sim"
)

func newQuietRig(t *testing.T) *rig {
	r := &rig{Rig: uirig.New(t, 0)}
	r.Sim = testbed.Campaign(t)
	r.dialogs = &Dialogs{Screens: r.Screens, Game: r}
	return r
}

func (r *rig) meet(word string) {
	all := sim.AppendAllIncidents(nil)
	r.Apply(sim.Announce, slices.IndexFunc(all, func(in sim.Incident) bool { return in.Word == word }))
	r.dialogs.Follow(true)
}

func TestEveryEventAndCrisisShowsAllItsAnswersWithoutScrolling(t *testing.T) {
	r := newQuietRig(t)
	for _, incident := range sim.AppendAllIncidents(nil) {
		r.meet(incident.Word)
		d, _ := r.Sim.Decision()
		r.CheckWhole(incident.Word)
		testbed.Equal(t, "the answers in view of "+incident.Word, len(r.Sheet().Shown), d.Count)
		r.Apply(sim.Choose, 0)
	}
}

func TestAnEventCountsTheCompanyAmongTheDefendersAsTheJournalDoes(t *testing.T) {
	r := newQuietRig(t)
	r.Apply(sim.Hire, 0)
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: 400, Y: 2}))
	r.meet("refugees")
	host, _ := r.Sim.Warlord()
	r.wantLabels(fmt.Sprintf("%d defenders face %d men", host.Defenders+1, host.Expected))
}

func TestACrisisFitsAtEverySizeAndAnAnswerThatIsRefusedStillAsksWhy(t *testing.T) {
	r := newQuietRig(t)
	r.meet("refugees")
	for _, size := range [][2]int{{640, 360}, {3840, 2160}, {1280, 720}} {
		r.Resize(size[0], size[1])
		r.CheckLayout(fmt.Sprint("at ", size))
	}
	r.Wait()
	r.Tap(platform.KeyEnter, platform.KeyUp, platform.KeyEnter)
	r.WantMade(chosen(1), chosen(4))
	focused, _ := r.Sheet().Focused()
	testbed.Equal(t, "it is dim", focused.(*reply).disabled, true)
}

func TestAnAnswerToAnEventOpensNoSecondScreenButItsSequelDoes(t *testing.T) {
	r := newQuietRig(t)
	r.Apply(sim.Buy, 1) // which makes another note at the same instant
	r.meet("purser")
	r.Apply(sim.Choose, 0)
	r.dialogs.Follow(false)
	r.dialogs.ShowOutcome()
	r.dialogs.ShowSequels()
	testbed.Equal(t, "screens after the answer", r.Screens.Len(), 0)
	r.StepUntil("the sequel", func() bool {
		if r.Sim.Deciding() {
			r.Apply(sim.Choose, 0)
		}
		return r.Sim.HasNoted(sim.FollowedNote)
	})
	r.dialogs.ShowSequels()
	testbed.Equal(t, "the news", r.Screens.OnTop(screen.News) && r.Sheet().Title == "The warlord's purser", true)
	r.CheckLayout("the sequel")
}
