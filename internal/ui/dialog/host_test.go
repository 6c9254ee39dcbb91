package dialog

import (
	"fmt"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/uirig"
	"tickmarch/internal/ui/screen"
	"tickmarch/platform"
	"tickmarch/sim"
)

// threatened has the host of an easy year come in so many hours, to walls and a militia of a level.
func threatened(t *testing.T, hours, level int32) *rig {
	r := &rig{Rig: uirig.New(t, 0)}
	r.Sim = testbed.Generate(t, sim.Config{Mode: sim.Campaign, Difficulty: sim.Easy})
	r.dialogs = &Dialogs{Screens: r.Screens, Game: r}
	testbed.Must(t, r.Sim.Apply(sim.Command{Op: sim.SummonHost, X: hours, Y: level}))
	return r
}

func TestTheGatesOfferFourAnswersAndCountThePeopleAtStakeAtEverySize(t *testing.T) {
	r := threatened(t, 1, 2)
	r.StepUntil("the host", r.Sim.Deciding)
	r.dialogs.Follow(true)
	d, _ := r.Sim.Decision()
	for i, want := range map[int]string{
		1: fmt.Sprintf("If the gate falls, at worst: you lose %d people, ", d.List[1].Risk.People),
		2: " short",
		3: fmt.Sprintf("Costs %d people, ", d.List[3].Price.People),
	} {
		if words := r.Sheet().Widgets[1+i].(*option).words(); !strings.Contains(words, want) {
			t.Errorf("%q lacks %q", words, want)
		}
	}
	r.CheckWhole("the gates")
	testbed.Equal(t, "the answers in view", len(r.Sheet().Shown), 4)
}

func TestAnAnswerThatLosesTheYearSaysSo(t *testing.T) {
	o := sim.Option{Price: sim.Stake{People: 70, Coin: 5}, Odds: sim.NoOdds, Ruinous: true}
	want := "|Costs 70 people and 5 coin|Too few people would be left: the year is lost"
	testbed.Equal(t, "the words", newOption(hostQuestion.answers[sim.YieldWord], o, false).words(), want)
}

func TestAStakeListsItsGoodsAmongItsOtherParts(t *testing.T) {
	stake := sim.Stake{Coin: 5, Goods: sim.Load{sim.Grain: 3, sim.Cloth: 2}}
	testbed.Equal(t, "the words", string(appendStake(nil, stake)), "5 coin, 3 grain and 2 cloth")
}

func TestNewsOfTheWarlordWeighsTheHostAndLeadsToTheJournal(t *testing.T) {
	r := threatened(t, 400, 0)
	r.dialogs.TellOfHost(sim.Note{Kind: sim.HostNearNote})
	testbed.Equal(t, "screens for lesser news", r.Screens.Len(), 0)
	r.dialogs.TellOfHost(sim.Note{Kind: sim.HostDatedNote, Count: 120})
	h, _ := r.Sim.Warlord()
	for _, want := range []string{"24 Winter", h.Trait, fmt.Sprint(h.Tribute.Sacks, " sacks")} {
		if !strings.Contains(r.labels(), want) {
			t.Errorf("%q lacks %q", r.labels(), want)
		}
	}
	r.CheckWhole("the news")
	r.Tap(platform.KeyDown, platform.KeyEnter)
	r.WantMade(screen.Verb(command.Back), screen.Verb(command.Journal))
}

func TestAVictoryIsToldOnceWithAllThatCameOfIt(t *testing.T) {
	r := threatened(t, 1, 3)
	r.StepUntil("the host", r.Sim.Deciding)
	r.dialogs.Follow(true)
	r.Apply(sim.Choose, 1)
	if !r.Sim.HasNoted(sim.HostBeatenNote) {
		t.Fatal("the lot went against the best walls, so this test needs a smaller host")
	}
	beaten := sim.Note{Kind: sim.HostBeatenNote, At: r.Sim.Tick()}
	r.dialogs.TellOfHost(beaten)
	testbed.Equal(t, "news over the decision", r.Screens.Has(screen.News), false)
	r.dialogs.Follow(false)
	r.dialogs.TellOfHost(beaten)
	if words := r.labels(); !strings.Contains(words, "The host is broken") || !strings.Contains(words, "war chest") {
		t.Errorf("it reads %q", words)
	}
}
