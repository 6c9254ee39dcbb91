package promote_test

import (
	"errors"
	"fmt"
	"testing"

	"tickmarch/pacing/promote"
)

var live = promote.Situation{Allowed: true}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMultiplierCarriesItsFraction(t *testing.T) {
	for speed, want := range map[promote.Speed]int{10: 10, 333: 333, 1000: 1000, 1500: 1500, 128_000: 128_000} {
		var door promote.Door
		must(t, door.SetSpeed(live, speed))
		steps := 0
		for range 1000 {
			steps += door.PromoteTurnTicks(live)
		}
		if steps != want {
			t.Errorf("1000 turns at %d ran %d steps", speed, steps)
		}
	}
}

func TestRestReplacesTheMultiplierAndEndsMidTurn(t *testing.T) {
	var door promote.Door
	must(t, door.SetSpeed(live, 4000))
	must(t, door.StartRest(live))
	if n := door.PromoteTurnTicks(live); n != 128 || door.Lapsed(live) {
		t.Fatalf("a turn of rest has %d steps", n)
	}
	rested := promote.Situation{Allowed: true, Rested: true}
	if !door.Lapsed(rested) || door.PromoteTurnTicks(rested) != 4 || door.Lapsed(rested) {
		t.Fatal("the rest should end at once and leave the multiplier")
	}
}

func TestAimsDieWithPermissionOrWorld(t *testing.T) {
	for name, s := range map[string]promote.Situation{"refused": {}, "another world": {World: 1, Allowed: true}} {
		var door promote.Door
		must(t, door.SetSpeed(live, 2500))
		door.PromoteTurnTicks(live)
		must(t, door.StartRest(live))
		if !door.Lapsed(s) {
			t.Errorf("%s: the turn goes on", name)
		}
		s.Allowed = true
		if door.Resting() || door.Speed() != 1000 {
			t.Errorf("%s: an aim survived", name)
		}
		must(t, door.SetSpeed(s, 500))
		if door.PromoteTurnTicks(s) != 0 {
			t.Errorf("%s: the carry survived", name)
		}
	}
}

func TestRefusals(t *testing.T) {
	var door promote.Door
	if !errors.Is(door.SetSpeed(promote.Situation{}, 4000), promote.ErrNotAllowed) ||
		!errors.Is(door.StartRest(promote.Situation{}), promote.ErrNotAllowed) ||
		!errors.Is(door.StartRest(promote.Situation{Allowed: true, Rested: true}), promote.ErrRested) ||
		door.SetSpeed(live, 9) == nil || door.SetSpeed(live, 128_001) == nil || door.Buyer() != promote.Nobody {
		t.Fatal("something was not refused")
	}
}

func ExampleDoor() {
	var door promote.Door
	playing := promote.Situation{Allowed: true}
	paused := promote.Situation{Allowed: true, Paused: true}
	inMenu := promote.Situation{Paused: true}
	if err := door.SetSpeed(playing, 2500); err != nil {
		panic(err)
	}
	for _, s := range []promote.Situation{playing, paused, playing, inMenu, playing} {
		fmt.Print(door.PromoteTurnTicks(s), " ")
	}
	// Output: 2 0 3 0 1
}

func TestAPauseInTheMiddleOfATurnEndsItsStepping(t *testing.T) {
	var door promote.Door
	if door.Lapsed(live) || !door.Lapsed(promote.Situation{Allowed: true, Paused: true}) {
		t.Error("stepping ends without a pause, or goes on with one")
	}
}

func TestAnAimedRestEndsAtItsMomentWhateverTheBars(t *testing.T) {
	var d promote.Door
	s := promote.Situation{Allowed: true, Rested: true, Now: 100}
	if d.StartRestUntil(s, 100) != promote.ErrPast ||
		d.StartRestUntil(promote.Situation{}, 200) != promote.ErrNotAllowed || d.StartRestUntil(s, 200) != nil {
		t.Fatal("it may be aimed only ahead, and where time may be hurried")
	}
	s.Now = 199
	if steps := d.PromoteTurnTicks(s); steps != 128 || d.Lapsed(s) || d.RestsUntil() != 200 {
		t.Errorf("a tick before, a turn has %d steps, and the aim is %d", steps, d.RestsUntil())
	}
	s.Now = 200
	s.Rested = false
	if !d.Lapsed(s) || d.Resting() || d.RestsUntil() != 0 {
		t.Error("it goes on past its moment")
	}
}

func TestAPlainRestForgetsTheLastAim(t *testing.T) {
	var d promote.Door
	s := promote.Situation{Allowed: true}
	if d.StartRestUntil(s, 200) != nil || d.StartRest(s) != nil {
		t.Fatal("a rest was refused")
	}
	s.Rested = true
	if !d.Lapsed(s) {
		t.Error("it goes on with full bars")
	}
}
