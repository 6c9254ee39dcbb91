package dialog

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/widget"
	"tickmarch/platform"
	"tickmarch/sim"
)

type rig struct {
	*uirig.Rig
	dialogs *Dialogs
}

// newRig meets bandits with two hirelings.
func newRig(t *testing.T) *rig {
	r := &rig{Rig: uirig.New(t, 0)}
	r.Sim = testbed.Campaign(t)
	r.dialogs = &Dialogs{Screens: r.Screens, Game: r}
	r.Apply(sim.Hire, 0)
	r.Apply(sim.Hire, 0)
	r.MeetBandits()
	r.dialogs.Follow(true)
	return r
}

func (o *option) words() string {
	words := string(o.chance.Text)
	for _, line := range o.lines {
		words += "|" + string(line.Text)
	}
	return words
}

func (r *rig) labels() (words string) {
	for _, w := range r.Sheet().Widgets {
		if label, ok := w.(*widget.Label); ok {
			words += string(label.Text) + "|"
		}
	}
	return words
}

func chosen(n uint64) command.Command {
	return command.Command{Verb: command.Choose, N: n, Given: true}
}

func TestADecisionTakesNoStrayPressAndLeavesEscapeToTheMenu(t *testing.T) {
	r := newRig(t)
	r.Draw()
	pay := r.Sheet().Shown[1]
	r.Key(platform.KeyEnter)
	r.Wait()
	r.dialogs.Follow(true)
	r.Jab(pay.X+9, pay.Y+9)
	r.WantMade()
	r.Click(pay.X+99, pay.Y+9)
	r.Tap(platform.KeyDown, platform.KeyEnter)
	r.WantMade(chosen(2), chosen(3))
	if r.Key(platform.KeyEscape) || !r.Screens.Has(screen.Decision) {
		t.Error("Escape was used, or closed the decision")
	}
}

func TestAnEncounterShowsBothSidesAndEveryAnswerAtEverySize(t *testing.T) {
	r := newRig(t)
	d, _ := r.Sim.Decision()
	cards := r.Sheet().Widgets[0].(*sides).cards
	testbed.Equal(t, "our marks", len(cards[0].marks), 3)
	testbed.Equal(t, "their marks", len(cards[1].marks), d.Sides[1].Fighters())
	for _, w := range r.Sheet().Widgets[1:] {
		if w.(*option).name == "" {
			t.Errorf("%+v has no words", w)
		}
	}
	for _, size := range [][2]int{{640, 360}, {1280, 720}, {3840, 2160}} {
		r.Resize(size[0], size[1])
		r.CheckLayout(fmt.Sprint("at ", size))
		testbed.Equal(t, fmt.Sprint("the answers in view at ", size), len(r.Sheet().Shown), 4)
	}
}

func TestAnOptionSaysAllThatIsAtStake(t *testing.T) {
	answers, loss := questions[sim.Encounter].answers, sim.Stake{Coin: 80, Goods: sim.Load{1}, Days: 2, Escort: true}
	for _, c := range []struct {
		option sim.Option
		weak   bool
		want   string
	}{
		{sim.Option{Word: sim.FightWord, Gain: sim.Stake{Coin: 600}, Risk: loss, Odds: sim.NoOdds}, false,
			"|Wins 600 coin|If you fall: you lose 80 coin, 1 sack of grain, 2 days and the caravan"},
		{sim.Option{Word: sim.FightWord, Risk: loss, Odds: sim.NoOdds}, true,
			"|Costs nothing|You are still weak from your defeat. If you fall, you die"},
		{sim.Option{Word: sim.FleeWord, Price: sim.Stake{Goods: sim.Load{4}, Stamina: 20 * sim.Point}, Odds: 65}, false,
			"65% to get away|Costs 4 sacks of grain and 20 stamina|If caught: you must fight"},
		{sim.Option{Word: sim.FleeWord, Odds: 65}, true,
			"65% to get away|Costs nothing|You are still weak from your defeat. If you are caught and fall, you die"},
		{sim.Option{
			Word: sim.SendWord, Price: sim.Stake{Days: 1},
			Gain: sim.Stake{Goods: sim.Load{2}}, Risk: sim.Stake{Coin: 5},
		}, false,
			"0% to win|Costs 1 day, and wins 2 sacks of grain|If they lose: you lose 5 coin, and some may die"},
		{sim.Option{Word: sim.FleeWord, Odds: 65, Refusal: sim.ErrCoolingDown}, false,
			"|" + strings.ToUpper(sim.ErrCoolingDown.Error()[:1]) + sim.ErrCoolingDown.Error()[1:]},
	} {
		testbed.Equal(t, c.option.Word, newOption(answers[c.option.Word], c.option, c.weak).words(), c.want)
	}
}

func TestAnAnswerClosesTheDecisionAndOneNoteNeedsNoScreen(t *testing.T) {
	r := newRig(t)
	r.Apply(sim.Choose, 1)
	answered := r.dialogs.Follow(false)
	r.dialogs.ShowOutcome()
	if !answered || r.dialogs.Follow(false) || r.Screens.Len() != 0 {
		t.Errorf("that it was answered is %t, and %d screens are open", answered, r.Screens.Len())
	}
}

func TestTheCompanysOwnFightIsToldOnAScreen(t *testing.T) {
	r := newRig(t)
	r.Apply(sim.Choose, 3)
	r.dialogs.Follow(false)
	r.dialogs.ShowOutcome()
	if words := r.labels(); strings.Contains(words, "Hired") || strings.Count(words, "|") < 2 {
		t.Errorf("it reads %q", words)
	}
	r.Tap(platform.KeyEnter)
	r.WantMade(screen.Verb(command.Back))
}

func TestWakingTellsAllSinceTheDefeatInOrder(t *testing.T) {
	r := newRig(t)
	r.Apply(sim.Choose, 0)
	r.Apply(sim.SetHealth, int(sim.Point))
	r.Apply(sim.GiveOrder, int(sim.Charge))
	r.StepUntil("a defeat", func() bool { return r.Sim.Defeat().Senseless })
	r.StepUntil("waking", func() bool { return !r.Sim.Defeat().Senseless })
	r.dialogs.ShowWaking()
	fell, woke, _ := strings.Cut(r.labels(), "You wake in")
	if !strings.Contains(fell, "struck you down") || strings.Contains(fell, "Hired") || woke == "" {
		t.Errorf("it reads %q", r.labels())
	}
	r.Resize(640, 360)
	r.CheckLayout("waking")
}
