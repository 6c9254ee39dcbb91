package ui

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/config"
	"tickmarch/platform"
)

// hit presses a button at once, and reports whether it was the interface's.
func (r *rig) hit(button platform.PadButton) bool {
	r.UseDevice(r.device.family, true)
	r.draw()
	commands, used := r.HandlePad(platform.Event{Kind: platform.PadPress, PadButton: button}, r.settings.Keys.PadAction(button, config.OnMap))
	r.made = append(r.made, commands...)
	r.draw()
	return used
}

func (r *rig) push(buttons ...platform.PadButton) {
	for _, button := range buttons {
		r.wait()
		r.hit(button)
	}
}

func TestAPadDeletesASaveAndGoesBackOutOfTheMenu(t *testing.T) {
	r := newRig(t, 3)
	r.OpenMenu()
	r.press("Load…")
	r.push(platform.PadDown, platform.PadX, platform.PadDown, platform.PadA, platform.PadB, platform.PadB)
	r.wantMade(command.Command{Verb: command.Delete, Text: "1"}, verb(command.Back))
}

func TestUnderAScreenOnlyTheMenusButtonReachesTheGame(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	for button, want := range map[platform.PadButton]bool{platform.PadY: true, platform.PadLS: true, platform.PadRB: true, platform.PadStart: false} {
		if r.hit(button) != want {
			t.Errorf("%v is the interface's: %t", button, !want)
		}
	}
}

func TestAButtonHammeredThroughADeathPressesNothing(t *testing.T) {
	r := newRig(t, 1)
	r.ShowDeath(true)
	for turn := range 200 {
		r.Turn()
		if turn%12 == 0 {
			r.hit(platform.PadA)
			r.hit(platform.PadB)
		}
	}
	r.wantMade()
	r.push(platform.PadA)
	r.wantMade(verb(command.Retry))
}

func TestADoubleTapThatClosesTheMenuDoesNotMarch(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.push(platform.PadA)
	r.Back()
	r.Turn()
	echo := r.hit(platform.PadA)
	r.wait()
	if !echo || r.hit(platform.PadA) {
		t.Errorf("the second tap was swallowed: %t; a later one must not be", echo)
	}
}

func TestTheShouldersGoRoundTheBoardsTabs(t *testing.T) {
	r := newCampaignRig(t)
	r.open(command.Market)
	r.push(platform.PadRB, platform.PadLB)
	r.wantMade(verb(command.Jobs), verb(command.Journal))
}

func TestWhatIsOnScreenNamesTheDeviceLastUsed(t *testing.T) {
	r := newCampaignRig(t)
	r.Welcome()
	r.open(command.Market)
	for _, c := range []struct {
		device
		card, tabs string
	}{
		{device{true, platform.PlayStationPad}, "(Square) and jobs (D-pad ←), and bring grain home. Point with the left stick, and Cross marches.", ",R1,L1,Circle,"},
		{device{true, platform.NintendoPad}, "A marches.", ",R,L,B,"},
		{device{}, "(B) and jobs (J), and bring grain home. Click to march.", "B,J,L,Escape,"},
	} {
		r.UseDevice(c.family, c.pad)
		tabs := ""
		for _, tab := range r.screens.top().(*board).tabs {
			tabs += string(tab.note) + ","
		}
		if card := string(r.guide.card.lines[2]); !strings.HasSuffix(card, c.card) || tabs != c.tabs {
			t.Errorf("%+v: the card says %q, and the tabs %q", c.device, card, tabs)
		}
	}
}

func TestTheKeysPageBindsKeysAndButtonsApartAndResets(t *testing.T) {
	r := newRig(t, 0)
	keys := r.settings.Keys
	r.OpenMenu()
	r.press("Keys")
	r.push(platform.PadDown, platform.PadA)
	r.hit(platform.PadA) // the rest of a double tap
	r.Navigate(platform.Event{Kind: platform.PadPress, PadButton: platform.PadDown})
	r.push(platform.PadX)
	if keys.Button(config.Pause) != platform.PadX || keys.Keys(config.Pause)[0] != platform.KeyP || keys.Button(config.Market) != 0 || len(r.notices) != 1 {
		t.Errorf("pause has %v and %v, and the market %v", keys.Button(config.Pause), keys.Keys(config.Pause), keys.Button(config.Market))
	}
	r.tap(keyEnter, platform.KeyK)
	if keys.Button(config.Pause) != platform.PadX || !slices.Equal(keys.Keys(config.Pause), []platform.Key{platform.KeyK}) {
		t.Errorf("pause has %v and %v", keys.Button(config.Pause), keys.Keys(config.Pause))
	}
	r.push(platform.PadUp, platform.PadUp, platform.PadUp, platform.PadA, platform.PadDown, platform.PadA)
	if keys.Button(config.Market) != platform.PadX || keys.Keys(config.Pause)[0] != platform.KeyP {
		t.Error("nothing was reset")
	}
}

func TestTheMenusButtonCanBeNeitherChangedNorTaken(t *testing.T) {
	r := newRig(t, 0)
	r.OpenMenu()
	r.press("Keys")
	r.push(platform.PadA, platform.PadY, platform.PadDown, platform.PadA, platform.PadStart)
	if keys := r.settings.Keys; keys.Button(config.Menu) != platform.PadStart || keys.Button(config.Pause) != platform.PadUp || r.listeningField() != nil {
		t.Errorf("the menu has %v and pause %v", keys.Button(config.Menu), keys.Button(config.Pause))
	}
}

func TestAPadSetsUpASandboxFromTheTitle(t *testing.T) {
	r := newRig(t, 0)
	r.ShowTitle()
	r.push(platform.PadB, platform.PadDown, platform.PadA, platform.PadDown, platform.PadDown, platform.PadLeft, platform.PadA)
	if len(r.made) != 1 || r.made[0].Verb != command.NewSandbox || r.made[0].Parties != 200 {
		t.Errorf("it made %+v", r.made)
	}
}

func TestTheRightStickScrollsWithoutMovingTheFocus(t *testing.T) {
	r := newRig(t, 100)
	r.OpenMenu()
	r.press("Load…")
	r.Scroll(platform.Event{Kind: platform.PadPress, PadButton: platform.PadDown})
	r.draw()
	if s := r.sheet(); s.first != 1 || s.focus != 0 {
		t.Errorf("the first row is %d, and the focus on %d", s.first, s.focus)
	}
}

func TestAHeldDPadMovesASliderButNotOnAScreenThatOpenedUnderIt(t *testing.T) {
	r := newRig(t, 0)
	held := platform.Event{Kind: platform.PadPress, PadButton: platform.PadRight, Repeat: true}
	dial := &countingDial{}
	r.screens.push(menuLayer, &sheet{width: 300, widgets: []widget{dial}})
	r.HandlePad(held, "")
	before := dial.steps
	r.push(platform.PadRight)
	r.HandlePad(held, "")
	if before != 0 || dial.steps != 2 {
		t.Errorf("it moved by %d, and then by %d", before, dial.steps)
	}
}

type countingDial struct {
	button
	steps int
}

func (d *countingDial) nudge(steps int) { d.steps += steps }
