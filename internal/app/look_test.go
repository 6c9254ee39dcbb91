package app_test

import (
	"testing"
	"time"

	"tickmarch/platform"
)

func TestAFrameSaysWhenItsNewestInputCame(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("turns 3")
	if at := r.desk.drawn.InputAt; at != 0 {
		t.Errorf("before any input it says %v", at)
	}
	want := r.desk.now + time.Second/128
	r.send(platform.Event{Kind: platform.MouseMove, X: 5, Y: 5})
	r.do("turns 2")
	if at := r.desk.drawn.InputAt; at != want {
		t.Errorf("it says %v, and the middle of the wait was at %v", at, want)
	}
}
