package app_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func TestKeysOfTime(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("set sp 0")
	for _, c := range []struct {
		key     platform.Key
		speed   float64
		resting bool
		paused  string
	}{
		{platform.KeyTab, 4, false, ""},
		{platform.KeySpace, 4, false, "player"},
		{platform.KeyZ, 4, true, ""},
		{platform.KeyZ, 1, false, ""},
		{platform.KeyTab, 4, false, ""},
		{platform.KeyM, 4, false, "panel"},
		{platform.KeyEscape, 4, false, ""},
		{platform.KeyEscape, 1, false, "menu"},
		{platform.KeyTab, 1, false, "menu"},
		{platform.KeyEnter, 1, false, ""},
		{platform.KeyEnter, 1, false, ""},
		{platform.KeySpace, 1, false, ""},
		{platform.KeyP, 1, false, "player"},
	} {
		if c.key == platform.KeyEnter {
			r.do("turns 16") // or the second would be the echo of the first
		}
		got := r.tap(c.key)
		if got.SimSpeed != c.speed || got.Resting != c.resting || strings.Join(got.Paused, " ") != c.paused {
			t.Fatalf("want %+v; got %+v", c, got)
		}
	}
}

func TestAClickMarchesAndDeepWaterIsRefused(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("pause; turns 1")
	goal := sim.CellAt(650, 243)
	r.click(r.PixelOf(goal.Centre()))
	testbed.Await(t, "the route", func() bool { return r.do("turns 1").Player.Route > 0 })
	if legs := r.World().AppendForecasts(nil, nil); legs[len(legs)-1].Cell != goal {
		t.Errorf("the route is %v", legs)
	}
	for r.World().Map().At(goal).Weight != 0 {
		goal++
	}
	r.do(fmt.Sprintf("goto %d %d", goal.X(), goal.Y()))
	if !strings.Contains(r.log.String(), "unreachable") {
		t.Errorf("deep water gave %q", &r.log)
	}
}

func TestTheConsoleCompletesRecallsAndKeepsKeysFromTheGame(t *testing.T) {
	r := newRig(t, onADesk)
	say := func(text string) {
		for _, letter := range text {
			r.send(platform.Event{Kind: platform.Text, Rune: letter})
		}
	}
	r.tap(platform.KeyBacktick)
	say("sims")
	r.tap(platform.KeyTab, platform.KeySpace)
	say("2,5")
	got := r.tap(platform.KeyEnter)
	if got.SimSpeed != 2.5 || got.Scene != "map" || len(got.Paused) > 0 || !r.desk.typing {
		t.Errorf("got %+v", got)
	}
	r.do("simspeed 1")
	got = r.tap(platform.KeyUp, platform.KeyEnter, platform.KeyEscape)
	if got.SimSpeed != 2.5 || got.Scene != "map" || r.desk.typing {
		t.Errorf("got %+v", got)
	}
}

func TestTheMouseIsHeldOnlyWhileItSteersTheBody(t *testing.T) {
	r := newRig(t, onADesk)
	var held []bool
	for _, e := range []platform.Event{
		keyDown(platform.KeyEnter, 0), {Kind: platform.FocusLost}, {Kind: platform.FocusGained},
		keyDown(platform.KeyEscape, 0), keyDown(platform.KeyEscape, 0), keyDown(platform.KeyBacktick, 0),
	} {
		r.send(e)
		held = append(held, r.desk.captured)
	}
	if !slices.Equal(held, []bool{true, false, true, false, true, false}) {
		t.Errorf("the mouse was held: %v", held)
	}
}

func TestForwardsIsWhereTheMouseHasTurned(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("enter")
	const quarterTurn = 628
	from := r.send(platform.Event{Kind: platform.MouseMove, DX: quarterTurn}, keyDown(platform.KeyW, 0)).Player
	to := r.do("turns 32").Player
	if east, south := (to.X-from.X)*1024, (to.Y-from.Y)*1024; max(east, -east) > 0.1 || south < 11.9 || south > 12.1 {
		t.Errorf("half a second took the player %v tiles east and %v south", east, south)
	}
}

func TestALoadedWalkGivesWayToTheRealKeys(t *testing.T) {
	r := newRig(t, onADesk, live)
	r.do("enter")
	r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyW})
	r.tap(platform.KeyF5)
	r.send(platform.Event{Kind: platform.KeyRelease, Key: platform.KeyW})
	if loaded := r.tap(platform.KeyF9); r.do("turns 10").Player.X != loaded.Player.X {
		t.Error("the player walks with no key held")
	}
}

func TestTheDeadCanStartAgain(t *testing.T) {
	r := newRig(t, onADesk, live)
	r.do("set hp 0; turns 64")
	if got := r.tap(platform.KeyEnter); got.Player.Dead || got.Steps != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestALookJustBeforeALoadDoesNotTurnTheLoadedBody(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("enter; quicksave; face 0 1")
	r.send(platform.Event{Kind: platform.MouseMove, DX: 50}, keyDown(platform.KeyF9, 0))
	testbed.Equal(t, "the facing", r.World().Avatar().Facing, sim.Vec{X: sim.DirectionUnits})
}
