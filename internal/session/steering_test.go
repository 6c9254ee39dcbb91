package session_test

import (
	"os"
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

func steer(r *rig, x int32) { testbed.Must(r.t, r.Do(command.Command{Verb: command.Steer, X: x})) }

func holdBlock(r *rig, x int32) {
	testbed.Must(r.t, r.Do(command.Command{Verb: command.HoldBlock, X: x}))
}

func TestIdleHandsStopTheirOwnWalkAndNotACommands(t *testing.T) {
	r := person(t)
	walking := func() bool { return r.World().Avatar().Walking != sim.Vec{} }
	r.do("enter; walk 1 0")
	steer(r, 0)
	if !walking() {
		t.Error("idle hands stopped a walk that was typed")
	}
	steer(r, -1)
	steer(r, 0)
	if walking() {
		t.Error("the walk goes on after the key is let go")
	}
}

func TestSteeringIsRecordedOnlyWhenItChangesAndTheAimWithItsPitch(t *testing.T) {
	record := func(repeats int) (path string, hash uint64) {
		path = filepath.Join(t.TempDir(), "a.replay")
		r := newRig(t, session.Config{Record: path})
		r.do("enter")
		testbed.Must(t, r.Do(command.Command{Verb: command.Face, X: 1, Z: 999}))
		for range repeats {
			steer(r, 7)
		}
		r.do("turns 9")
		hash = r.World().Hash()
		r.close()
		return path, hash
	}
	once, _ := record(1)
	often, hash := record(50)
	if a, b := must(os.ReadFile(once)), must(os.ReadFile(often)); !slices.Equal(a, b) {
		t.Errorf("a held key grew the replay from %d to %d bytes", len(a), len(b))
	}
	viewer := newRig(t, session.Config{Watch: must(replay.Open(often))})
	testbed.Must(t, viewer.Verify(func() bool { return false }))
	if viewer.World().Hash() != hash || viewer.World().Avatar().Pitch != 999 {
		t.Error("the replay ends elsewhere")
	}
}

func TestIdleHandsLowerTheirOwnBlockAndNotACommands(t *testing.T) {
	r := person(t)
	r.do("enter; block on")
	holdBlock(r, 0)
	testbed.Equal(t, "blocking as typed", r.World().Avatar().Blocking, true)
	holdBlock(r, 1)
	holdBlock(r, 0)
	testbed.Equal(t, "blocking after the key is let go", r.World().Avatar().Blocking, false)
	holdBlock(r, 1)
	testbed.Equal(t, "blocking by the key", r.World().Avatar().Blocking, true)
}

func TestIdleHandsChangeNothingThatNeedsSaving(t *testing.T) {
	r := person(t)
	r.do("enter; turns 1")
	holdBlock(r, 0)
	r.close()
	testbed.Equal(t, "autosaves", r.count(store.Autosave), 1)
}

func TestALoadedWalkAndBlockStandOnlyForAScript(t *testing.T) {
	for _, live := range []bool{true, false} {
		r := newRig(t, session.Config{Live: live})
		r.do("enter; walk 1 0; block on; quicksave")
		if !live {
			steer(r, 1)
			holdBlock(r, 1)
		}
		r.do("quickload")
		steer(r, 0)
		holdBlock(r, 0)
		testbed.Equal(t, "walking", r.World().Avatar().Walking != sim.Vec{}, !live)
		testbed.Equal(t, "blocking", r.World().Avatar().Blocking, !live)
	}
}

func TestComingUpEndsTheSearchForARoute(t *testing.T) {
	r := person(t)
	r.do("enter")
	testbed.Must(t, r.Do(command.OnCell(command.Goto, sim.CellAt(660, 236))))
	r.do("leave")
	testbed.Equal(t, "cells to go", r.World().Player().RouteLeft, 0)
}
