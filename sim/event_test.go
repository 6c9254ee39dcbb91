package sim

import (
	"slices"
	"testing"
)

// wantEvents takes the world's events, and checks their kinds.
func wantEvents(t *testing.T, w *World, want ...EventKind) []Event {
	t.Helper()
	events := w.AppendEvents(nil)
	if !slices.EqualFunc(events, want, func(e Event, kind EventKind) bool { return e.Kind == kind }) {
		t.Fatalf("got the events %+v, want %v", events, want)
	}
	return events
}

func TestADropIsReportedThoughStaminaIsBackBeforeAnyoneLooks(t *testing.T) {
	w := newWorld(sharedMap(), DefaultParties)
	route := w.Map().Route(w.Player().Pos.Cell(), CellAt(660, 236))
	apply(t, w, Command{Op: SetStamina, X: int32(5 * Point)}, Command{Op: March, Route: route})
	run(w, 8*16)
	e := wantEvents(t, w, Dropped)[0]
	if e.Step == 0 || e.Step >= w.Steps() || e.Pos != w.Player().Pos || w.Player().Stamina == 0 {
		t.Errorf("got %+v on step %d, for %+v", e, w.Steps(), w.Player())
	}
	wantEvents(t, w)
}

func TestEachDropBelowIsReportedOnce(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: SetStamina, X: int32(Point / 64)}, walkEast)
	for range 2 {
		stepsUntil(t, w, func() bool { return w.Avatar().Dropped })
		stepsUntil(t, w, func() bool { return !w.Avatar().Dropped })
	}
	wantEvents(t, w, WentBelow, Dropped, Dropped)
}

func TestArrivingIsReportedAndHaltingIsNot(t *testing.T) {
	w := plain(Open, true)
	marchEast(t, w, 3)
	run(w, 50)
	apply(t, w, Command{Op: Halt})
	run(w, 50)
	wantEvents(t, w)
	marchEast(t, w, 2)
	stepsUntil(t, w, func() bool { return w.Player().RouteLeft == 0 })
	step := w.Steps()
	run(w, 5)
	if e := wantEvents(t, w, Arrived)[0]; e.Step != step {
		t.Errorf("arrived on step %d, and reported %d", step, e.Step)
	}
}

func TestCommandsAreReportedUnlessRefused(t *testing.T) {
	w := onTheRoad(t)
	apply(t, w, Command{Op: Jump}, use(CastBolt))
	_ = w.Apply(use(CastBolt)) // cooling down
	run(w, 64)
	apply(t, w, leave, Command{Op: SetStamina}, Command{Op: SetHealth})
	run(w, 64)
	if e := wantEvents(t, w, WentBelow, Jumped, Used, Landed, CameUp, Dropped, Died)[2]; e.Action != CastBolt {
		t.Errorf("the spell was reported as %+v", e)
	}
}

func TestAFightIsReportedBlowByBlow(t *testing.T) {
	w := onTheRoad(t)
	addBody(w, Wolf, Vec{X: 5 * TileUnits})
	wolf := w.below.Bodies[0].Pos
	run(w, 25)
	events := wantEvents(t, w, WentBelow, WoundUp, Struck)
	want := []Event{{Kind: WoundUp, Step: 1, Pos: wolf, Body: Wolf}, {Kind: Struck, Step: 25, Pos: w.Player().Pos, Body: Wolf, Damage: 5 * Point}}
	if !slices.Equal(events[1:], want) {
		t.Errorf("got %+v, want %+v", events[1:], want)
	}
	apply(t, w, use(Swing))
	run(w, 32)
	apply(t, w, use(Swing))
	events = wantEvents(t, w, Used, Hit, Used, Hit, Killed)
	if events[1].Damage != 20*Point || events[3].Damage != 10*Point || events[4].Pos != w.below.Bodies[0].Pos {
		t.Errorf("got %+v", events)
	}
}

func TestAnAmbushIsBeatenOnlyWhenTheLastAmbusherFalls(t *testing.T) {
	for _, c := range []struct {
		name      string
		survivors int
		steps     int
		want      []EventKind
	}{
		{"won", 0, 1, []EventKind{AmbushBeaten, CameUp}},
		{"won, and left before the next step", 0, 0, []EventKind{AmbushBeaten, CameUp}},
		{"fled", 1, 1, []EventKind{CameUp}},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := ambushed(t)
			wantEvents(t, w, WentBelow, Ambushed)
			w.below.Bodies = nil
			for range c.survivors {
				addBody(w, Bandit, Vec{X: 500 * TileUnits})
			}
			run(w, c.steps)
			apply(t, w, leave)
			wantEvents(t, w, c.want...)
		})
	}
}

func TestOnlyTheNewest1024EventsAreKept(t *testing.T) {
	w := onTheRoad(t)
	for range 1100 {
		run(w, 32)
		apply(t, w, stamina(110), use(Swing))
	}
	events := w.AppendEvents(nil)
	if len(events) != 1024 || events[0].Step != 77*32 || events[1023].Step != 1100*32 {
		t.Errorf("%d events were kept, from step %d", len(events), events[0].Step)
	}
}

func TestEventsAreNeitherHashedNorSaved(t *testing.T) {
	w := onTheRoad(t)
	hash := w.Hash()
	wantEvents(t, reload(t, w))
	wantEvents(t, w, WentBelow)
	if w.Hash() != hash {
		t.Error("taking the events changed the hash")
	}
}

func TestEventsAndDangerAllocateNothing(t *testing.T) {
	w := onTheRoad(t)
	events := make([]Event, 0, 8)
	allocations := testing.AllocsPerRun(5, func() {
		_ = w.Apply(Command{Op: Jump})
		w.InDanger()
		run(w, 64)
		events = w.AppendEvents(events[:0])
	})
	if allocations != 0 || len(events) != 2 {
		t.Errorf("%v allocations for %d events", allocations, len(events))
	}
}
