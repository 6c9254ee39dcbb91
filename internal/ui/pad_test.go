package ui

import (
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

// hit presses a button at once, and reports whether it was the interface's.
func (r *rig) hit(button platform.PadButton) bool {
	r.ui.UseDevice(r.ui.keys.Family, true)
	r.Draw()
	press := platform.Event{Kind: platform.PadPress, PadButton: button}
	commands, used := r.ui.HandlePad(press, r.Settings.Keys.PadAction(button, config.OnMap))
	r.Made = append(r.Made, commands...)
	r.Draw()
	return used
}

func (r *rig) push(buttons ...platform.PadButton) {
	for _, button := range buttons {
		r.Wait()
		r.hit(button)
	}
}

func TestAPadDeletesASaveAndGoesBackOutOfTheMenu(t *testing.T) {
	r := newRig(t, 3)
	r.ui.OpenMenu()
	r.Press("Load…")
	r.push(platform.PadDown, platform.PadX, platform.PadDown, platform.PadA, platform.PadB, platform.PadB)
	r.WantMade(command.Command{Verb: command.Delete, Text: "1"}, verb(command.Back))
}

func TestUnderAScreenOnlyTheMenusButtonReachesTheGame(t *testing.T) {
	r := newRig(t, 0)
	r.ui.OpenMenu()
	for button, want := range map[platform.PadButton]bool{
		platform.PadY: true, platform.PadLS: true, platform.PadRB: true, platform.PadStart: false,
	} {
		if r.hit(button) != want {
			t.Errorf("%v is the interface's: %t", button, !want)
		}
	}
}

func TestAButtonHammeredThroughADeathPressesNothing(t *testing.T) {
	r := newRig(t, 1)
	r.ui.ShowDeath(true)
	for turn := range 200 {
		r.Turns(1)
		if turn%12 == 0 {
			r.hit(platform.PadA)
			r.hit(platform.PadB)
		}
	}
	r.WantMade()
	r.push(platform.PadA)
	r.WantMade(verb(command.Retry))
}

func TestADoubleTapThatClosesTheMenuDoesNotMarch(t *testing.T) {
	r := newRig(t, 0)
	r.ui.OpenMenu()
	r.push(platform.PadA)
	r.ui.Back()
	r.Turns(1)
	echo := r.hit(platform.PadA)
	r.Wait()
	if !echo || r.hit(platform.PadA) {
		t.Errorf("the second tap was swallowed: %t; a later one must not be", echo)
	}
}

func TestTheShouldersGoRoundTheBoardsTabs(t *testing.T) {
	r := newCampaignRig(t)
	r.open(command.Market)
	r.push(platform.PadRB, platform.PadLB)
	r.WantMade(verb(command.Ledger), verb(command.Calendar))
}

func TestAPadWorksTheYearsScreens(t *testing.T) {
	const a = platform.PadA
	const down, right = platform.PadDown, platform.PadRight
	r := newCampaignRig(t)
	wantVerb := func(screen string, want command.Verb, buttons ...platform.PadButton) {
		t.Helper()
		r.push(buttons...)
		if len(r.Made) == 0 || r.Made[0].Verb != want {
			t.Errorf("%s made %+v, want %s", screen, r.Made, want)
		}
		r.Made = nil
	}
	r.open(command.Ledger)
	wantVerb("the ledger", command.PlanJourney, down, down, down, a)
	r.open(command.Home)
	wantVerb("home", command.Deliver, down, right, a)
	r.open(command.Calendar)
	wantVerb("the calendar", command.PlanWait, down, a)
	testbed.Must(t, r.ui.PlanWait(r.Sim.NextDawn()))
	wantVerb("a wait", command.WaitUntil, a)
	testbed.Must(t, r.ui.PlanJourney(r.Neighbours()[0]))
	wantVerb("a journey", command.Travel, a)
	r.ui.OpenMenu()
	r.ui.OpenNewCampaign()
	r.push(down, down, down, a, platform.PadUp, platform.PadUp, platform.PadUp, a)
	if len(r.Made) != 1 || r.Made[0].Verb != command.NewCampaign || r.Made[0].Difficulty != sim.Hard {
		t.Errorf("the new campaign's page made %+v", r.Made)
	}
}

func TestTheKeysPageBindsKeysAndButtonsApartAndResets(t *testing.T) {
	r := newRig(t, 0)
	keys := r.Settings.Keys
	r.ui.OpenMenu()
	r.Press("Keys")
	r.push(platform.PadDown, platform.PadA)
	r.hit(platform.PadA) // the rest of a double tap
	r.ui.Navigate(platform.Event{Kind: platform.PadPress, PadButton: platform.PadDown})
	r.push(platform.PadX)
	if keys.Button(config.Pause) != platform.PadX || keys.Keys(config.Pause)[0] != platform.KeyP ||
		keys.Button(config.Market) != 0 || len(r.ui.notices) != 1 {
		t.Errorf("pause has %v and %v, and the market %v",
			keys.Button(config.Pause), keys.Keys(config.Pause), keys.Button(config.Market))
	}
	r.Tap(enter, platform.KeyK)
	if keys.Button(config.Pause) != platform.PadX ||
		!slices.Equal(keys.Keys(config.Pause), []platform.Key{platform.KeyK}) {
		t.Errorf("pause has %v and %v", keys.Button(config.Pause), keys.Keys(config.Pause))
	}
	r.push(platform.PadUp, platform.PadUp, platform.PadUp, platform.PadA, platform.PadDown, platform.PadA)
	if keys.Button(config.Market) != platform.PadX || keys.Keys(config.Pause)[0] != platform.KeyP {
		t.Error("nothing was reset")
	}
}

func TestTheMenusButtonCanBeNeitherChangedNorTaken(t *testing.T) {
	r := newRig(t, 0)
	r.ui.OpenMenu()
	r.Press("Keys")
	r.push(platform.PadA, platform.PadY, platform.PadDown, platform.PadA, platform.PadStart)
	keys := r.Settings.Keys
	if keys.Button(config.Menu) != platform.PadStart || keys.Button(config.Pause) != platform.PadUp ||
		r.ui.capturer() != nil {
		t.Errorf("the menu has %v and pause %v", keys.Button(config.Menu), keys.Button(config.Pause))
	}
}

func TestAPadSetsUpASandboxFromTheTitle(t *testing.T) {
	r := newRig(t, 0)
	r.ui.ShowTitle()
	r.push(platform.PadB, platform.PadDown, platform.PadA)
	r.push(platform.PadDown, platform.PadDown, platform.PadLeft, platform.PadA)
	if len(r.Made) != 1 || r.Made[0].Verb != command.NewSandbox || r.Made[0].Parties != 200 {
		t.Errorf("it made %+v", r.Made)
	}
}

func TestTheRightStickScrollsWithoutMovingTheFocus(t *testing.T) {
	r := newRig(t, 100)
	r.ui.OpenMenu()
	r.Press("Load…")
	for range 2 { // past the label and the first save
		r.ui.Scroll(platform.Event{Kind: platform.PadPress, PadButton: platform.PadDown})
	}
	r.Draw()
	if s := r.Sheet(); s.Shown[0].Stop != 1 || s.Focus != 0 {
		t.Errorf("the first row is %d, and the focus on %d", s.Shown[0].Stop, s.Focus)
	}
}
