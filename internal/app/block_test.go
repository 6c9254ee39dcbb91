package app_test

import (
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func readyToBlock(r *rig, c *app.Config) {
	c.Game.Generate = func(sim.Config) (*sim.World, error) { return testbed.Campaign(r.t), nil }
}

func TestTheBlockIsUpOnlyWhileItsKeyIsHeldAndNothingIsInTheWay(t *testing.T) {
	r := newRig(t, onADesk, readyToBlock)
	r.do("enter")
	key := func(kind platform.Kind, k platform.Key) platform.Event {
		return platform.Event{Kind: kind, Key: k}
	}
	for i, c := range []struct {
		event platform.Event
		up    bool
	}{
		{mouse(platform.MousePress, platform.RightButton, 300), true},
		{mouse(platform.MouseRelease, platform.RightButton, 300), false},
		{key(platform.KeyPress, platform.KeyQ), true},
		{key(platform.KeyPress, platform.KeyM), false},
		{key(platform.KeyPress, platform.KeyEscape), true},
		{platform.Event{Kind: platform.FocusLost}, false},
		{platform.Event{Kind: platform.FocusGained}, false},
	} {
		r.send(c.event)
		if r.World().Avatar().Blocking != c.up {
			t.Errorf("after event %d the block is not %v", i, c.up)
		}
	}
}

func TestIdleHandsLeaveATypedBlockUp(t *testing.T) {
	r := newRig(t, onADesk, readyToBlock)
	r.do("enter; block on; turns 3")
	up := r.World().Avatar().Blocking
	r.do("block off; turns 3")
	if !up || r.World().Avatar().Blocking {
		t.Errorf("block on gave %v, and block off %v", up, r.World().Avatar().Blocking)
	}
}

func TestTheBlocksKeyWorksInASandbox(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("enter")
	r.send(platform.Event{Kind: platform.KeyPress, Key: platform.KeyQ})
	if !r.World().Avatar().Blocking {
		t.Error("the block is down")
	}
}
