package session_test

import (
	"path/filepath"
	"slices"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func TestADropInTheMiddleOfAFastTurnIsAnnounced(t *testing.T) {
	r := person(t)
	r.do("set sp 5; simspeed 16; goto 660 236; turns 8")
	if !r.told("You drop, spent") || !slices.Contains(r.events, sim.Dropped) {
		t.Errorf("the notices are %q", r.notices)
	}
}

func TestHaltEnteringAndANewWorldEndTheSearchForARoute(t *testing.T) {
	for _, verb := range []command.Verb{command.Halt, command.Enter, command.New} {
		r := person(t)
		testbed.Must(t, r.Do(command.OnCell(command.Goto, sim.CellAt(660, 236))))
		testbed.Must(t, r.Do(command.Command{Verb: verb}))
		testbed.Must(t, r.Settle())
		if r.World().Player().RouteLeft != 0 {
			t.Errorf("the march began after %s", verb)
		}
	}
}

func TestRestHaltsTheMarchAndANewRouteEndsTheRest(t *testing.T) {
	r := person(t)
	r.do("set sp 50; goto 660 236; rest")
	if !r.State().Resting || r.World().Player().RouteLeft != 0 {
		t.Errorf("resting: %+v", r.State())
	}
	r.do("goto 660 236")
	if r.State().Resting {
		t.Error("the rest goes on")
	}
}

func TestAScreenHoldsTheWorldForJustAsLongAsItIsOpen(t *testing.T) {
	r := person(t)
	r.do("simspeed 4")
	for _, c := range []struct {
		modal session.ModalState
		steps int
	}{
		{session.ModalState{Panel: true}, 0},
		{session.ModalState{}, 4},
		{session.ModalState{Menu: true}, 0},
		{session.ModalState{}, 1},
	} {
		r.modal = c.modal
		if got := r.Turn(); got.Steps != c.steps || got.Ticks != c.steps {
			t.Errorf("under %+v a turn did %+v", c.modal, got)
		}
	}
}

func must[T *replay.Recording | []byte | store.Loaded](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAReplayTakesNoCommandForTheWorldAndAGameNoneForAReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	played := newRig(t, session.Config{Record: path})
	played.refuses(command.Command{Verb: command.Seek}, "for replays")
	played.refuses(command.Command{Verb: command.TakeOver}, "for replays")
	played.do("set sp 1; turns 3; set hp 0; new; enter; turns 20")
	played.close()

	r := newRig(t, session.Config{Live: true, Watch: must(replay.Open(path))})
	verbs := []command.Verb{command.Goto, command.Halt, command.Enter, command.Rest, command.Steer, command.Set}
	for _, verb := range verbs {
		r.refuses(command.Command{Verb: verb}, "take over")
	}
	r.do("simspeed 4; turns 9")
	if state := r.State(); state.Replay.Position != 23 || !state.PlayerPaused || state.Speed != 4000 {
		t.Errorf("at the end: %+v", state)
	}
	r.close()
	if saves := r.folder.List(true); len(saves) > 0 {
		t.Errorf("watching left %+v", saves)
	}
}

func TestComingUpDodgesNoFall(t *testing.T) {
	r := newRig(t, session.Config{})
	r.do(fall)
	r.refuses(command.Command{Verb: command.Leave}, "fall")
	r.do("walk 0 0; turns 200; leave; enter; jump; turns 3; leave")
	if health := r.World().Player().Health; health == sim.FullHealth || r.World().Below() {
		t.Errorf("after the fall and a harmless jump the health is %d", health)
	}
}

func TestASingleStepWaitsWhileAScreenIsOpen(t *testing.T) {
	r := person(t)
	r.do("step 3")
	r.modal.Panel = true
	r.do("turns 5")
	r.modal.Panel = false
	r.do("turns 9")
	if steps := r.World().Steps(); steps != 3 {
		t.Errorf("%d steps were taken", steps)
	}
}

// divergingReplay records one that parts from its game at step 256.
func divergingReplay(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "a.replay")
	played := newRig(t, session.Config{Record: path})
	played.do("turns 100")
	testbed.Must(t, played.made.Apply(sim.Command{Op: sim.SetMana})) // behind the recorder's back
	played.do("turns 500")
	played.close()
	return path
}

func TestAReplayPausesWhereItDiverges(t *testing.T) {
	r := newRig(t, session.Config{Watch: must(replay.Open(divergingReplay(t)))})
	r.do("turns 400")
	if state := r.State(); !state.PlayerPaused || state.Replay.Position != 256 || !r.told("diverges") {
		t.Errorf("%+v after %q", state, r.notices)
	}
	r.closed = true
	testbed.Fails(t, r.Close(), "diverges")
}

func TestAReplayPausesWhereItDivergesThoughTheLastOneDivergedToo(t *testing.T) {
	path := divergingReplay(t)
	r := person(t)
	for _, viewing := range []string{"first", "second"} {
		r.notices = nil
		testbed.Must(t, r.Do(command.Command{Verb: command.Watch, Text: path}))
		r.do("turns 400")
		testbed.Equal(t, "the position in the "+viewing, r.State().Replay.Position, 256)
		testbed.Equal(t, "told in the "+viewing, r.told("diverges"), true)
	}
}
