package app_test

import (
	"testing"

	"tickmarch/platform"
)

func TestTheMapFollowsADragAndGoingBelowBringsThePlayerBackToTheMiddle(t *testing.T) {
	r := newRig(t, onADesk)
	wantPlayerAt := func(wantX, wantY float32) {
		t.Helper()
		if x, y := r.PixelOf(r.World().Player().Pos); max(x-wantX, wantX-x, y-wantY, wantY-y) > 1 {
			t.Errorf("the player is drawn at %v, %v; want %v, %v", x, y, wantX, wantY)
		}
	}
	r.do("turns 1")
	r.send(platform.Event{Kind: platform.MousePress, Button: platform.LeftButton, X: 400, Y: 200})
	r.send(platform.Event{Kind: platform.MouseMove, X: 420, Y: 190})
	r.send(platform.Event{Kind: platform.MouseMove, X: 450, Y: 180})
	wantPlayerAt(370, 160)
	r.do("enter; leave; turns 1")
	wantPlayerAt(320, 180)
}
