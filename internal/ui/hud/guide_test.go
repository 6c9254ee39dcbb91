package hud

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
	"tickmarch/sim"
)

func (r *rig) card() string { return string(r.guide.card.word(nil, &r.guide.about, r.Keys)) }

func TestTheGoalNamesWhatIsBoundNowOnTheDeviceInUse(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	r.guide.ShowGoal(r.World())
	r.Settings.Keys.Bind(config.Market, platform.KeyK)
	for device, want := range map[text.Device]string{
		{}: "(K) and jobs (J), and bring grain home. Click to march.",
		{Pad: true, Family: platform.PlayStationPad}: "Point with the left stick, and Cross marches.",
		{Pad: true, Family: platform.NintendoPad}:    "A marches.",
	} {
		r.Keys.Device = device
		if !strings.HasSuffix(r.card(), want) {
			t.Errorf("%+v: the card says %q", device, r.card())
		}
	}
}

func TestEveryHintFitsItsCardAndNamesItsKeys(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	for i := range hints {
		r.guide.show(&hints[i], moment{Campaign: r.status.Summary}, 1)
		r.CheckLayout(hints[i].title)
		r.clickFor(command.Back)
		r.WantMade(verb(command.Back))
		if strings.Contains(r.card(), "%k") || strings.Contains(r.card(), "(no key)") {
			t.Errorf("a hint reads %q", r.card())
		}
	}
}

func TestEachHintComesOnceWhenItMatters(t *testing.T) {
	r := newRig(t, testbed.Campaign(t))
	var titles []string
	for r.Sim.Campaign().GranaryDays > 3 {
		for range 128 {
			r.Sim.Step()
		}
		r.Apply(sim.SetHealth, int(sim.FullHealth))
		r.guide.Follow(r.World(), false)
		if r.guide.turns > 0 {
			titles = append(titles, r.guide.card.title)
			r.guide.Dismiss()
		}
	}
	want := []string{"Dusk", "Word gets about", "Rations are running low", "The granary is running low"}
	if !slices.Equal(titles, want) {
		t.Errorf("the hints were %q", titles)
	}
}

func TestAFightTellsOneWhoIsAloneHowToFightAndALeaderTheOrders(t *testing.T) {
	for hirelings, want := range []string{"Right click blocks", "X has it hold its ground"} {
		r := newRig(t, testbed.Campaign(t))
		for range hirelings {
			r.Apply(sim.Hire, 0)
		}
		r.Fight()
		r.guide.Follow(r.World(), false)
		if !strings.Contains(r.card(), want) {
			t.Errorf("with %d hirelings the card reads %q", hirelings, r.card())
		}
	}
}
