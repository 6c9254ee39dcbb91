package session_test

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func holdBlock(r *rig, x int32) {
	testbed.Must(r.t, r.Do(command.Command{Verb: command.HoldBlock, X: x}))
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
