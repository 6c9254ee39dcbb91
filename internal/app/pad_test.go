package app_test

import (
	"math"
	"slices"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func (r *rig) push(buttons ...platform.PadButton) {
	for _, button := range buttons {
		press := platform.Event{Kind: platform.PadPress, PadButton: button}
		r.send(press, platform.Event{Kind: platform.PadRelease, PadButton: button})
	}
}

// tilt holds a stick for some turns, and lets it go.
func (r *rig) tilt(stick platform.Stick, x, y float32, turns int) {
	r.send(platform.Event{Kind: platform.PadMove, Stick: stick, X: x, Y: y})
	for range turns - 1 {
		r.send()
	}
	r.send(platform.Event{Kind: platform.PadMove, Stick: stick})
}

func (r *rig) playerX() float32 {
	x, _ := r.PixelOf(r.World().Player().Pos)
	return x
}

func TestTheCursorSnapsToASettlementAndPansAtTheEdge(t *testing.T) {
	r := newRig(t, onADesk)
	r.tilt(platform.LeftStick, 1, 0, 2)
	moved, _ := r.Pointer()
	r.do("turns 30")
	if x, _ := r.Pointer(); moved < 322 || math.Abs(float64(x-r.playerX())) > 0.5 {
		t.Errorf("it went to %v and then %v, with the capital at %v", moved, x, r.playerX())
	}
	r.tilt(platform.LeftStick, 1, 0, 100)
	if x, _ := r.Pointer(); math.Abs(float64(x-544)) > 8 || r.playerX() > 200 {
		t.Errorf("it is at %v, and the player at %v", x, r.playerX())
	}
	r.push(platform.PadRS)
	if x, y := r.Pointer(); x != 320 || y != 180 || math.Abs(float64(r.playerX()-320)) > 1 {
		t.Errorf("following left it at %v, %v", x, y)
	}
	r.tilt(platform.RightStick, -1, 0, 10)
	if x, _ := r.Pointer(); x != 320 || r.playerX() < 380 {
		t.Errorf("panning left it at %v, and the player at %v", x, r.playerX())
	}
}

func TestAPadLooksWhereItPointsOnTheOverview(t *testing.T) {
	r := newRig(t, onADesk)
	r.push(platform.PadBack, platform.PadB)
	closed := !r.panelOpen()
	r.push(platform.PadBack)
	r.tilt(platform.LeftStick, 1, 0, 8)
	r.push(platform.PadA)
	if !closed || r.panelOpen() || r.World().Player().RouteLeft > 0 || math.Abs(float64(r.playerX()-320)) < 50 {
		paused := r.Report().Paused
		t.Errorf("B closed it: %t; after A the pause is %v, and the player at %v", closed, paused, r.playerX())
	}
}

func TestTheStickWorksTheMarket(t *testing.T) {
	r := newRig(t, onADesk, campaign)
	r.push(platform.PadX)
	for range 3 {
		r.tilt(platform.LeftStick, 0, 1, 2)
	}
	r.push(platform.PadA, platform.PadB)
	if sacks := r.World().Campaign().Sacks; sacks != 1 || r.panelOpen() {
		t.Errorf("%d sacks, and then %v", sacks, r.Report().Paused)
	}
}

func TestOnlyLosingThePadInUsePauses(t *testing.T) {
	r := newRig(t, onADesk, live)
	unplug := platform.Event{Kind: platform.PadUnplugged}
	r.push(platform.PadRS)
	r.tap(platform.KeyC)
	idle := r.send(unplug).Paused
	r.push(platform.PadRS)
	if inUse := r.send(unplug).Paused; len(idle) > 0 || !slices.Equal(inUse, []string{"player"}) {
		t.Errorf("an idle pad gave %v, and the one in use %v", idle, inUse)
	}
}

func TestAKeyCanMarchToThePointer(t *testing.T) {
	r := newRig(t, onADesk)
	r.Settings.Keys.Bind("march", platform.KeyK)
	r.send(platform.Event{Kind: platform.MouseMove, X: 350, Y: 180})
	r.tap(platform.KeyK)
	r.do("report") // which waits for the path
	if r.World().Player().RouteLeft == 0 {
		t.Error("there is no march")
	}
}

func TestASteadyTurnWithAPadAllocatesNothing(t *testing.T) {
	r := newRig(t, onADesk, campaign, live)
	r.push(platform.PadRS)
	for _, setting := range []string{"zoom 9", "market", "overview", "back; menu", "back; enter"} {
		r.do(setting + "; turns 8")
		_, err := r.Capture()
		testbed.Must(t, err)
		r.wantNoAllocation(setting)
	}
}
