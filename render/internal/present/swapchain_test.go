package present

import (
	"slices"
	"testing"
	"time"
)

func TestOnePresentMayWaitAndACoveredWindowIsWaitedForOnce(t *testing.T) {
	type wait struct {
		id       uint64
		patience time.Duration
	}
	var q Queue
	var waits []wait
	for _, covered := range []bool{false, false, true, true, true, false, false} {
		q.Next()
		q.Shorten(1, func(id uint64, patience time.Duration) bool {
			waits = append(waits, wait{id, patience})
			return !covered
		})
	}
	want := []wait{{1, DisplayPatience}, {2, DisplayPatience}, {2, 0}, {2, 0}, {2, 0}, {6, DisplayPatience}}
	if !slices.Equal(waits, want) {
		t.Errorf("the waits are %v, want %v", waits, want)
	}
}

func TestASwapchainHasTakenOverOnceAFrameOnAReturnedImageHasFinished(t *testing.T) {
	var h Handover
	for frame, image := range []uint32{2, 0, 1} {
		h.Presented(image, uint64(11+frame))
	}
	if h.Done(99) {
		t.Error("it took over before any image came back")
	}
	h.Presented(0, 14)
	h.Presented(2, 15)
	if h.Done(13) || !h.Done(14) {
		t.Error("it did not take over just as frame 14 finished")
	}
}

func TestSuboptimalIsWorthOneSwapchainForEachChange(t *testing.T) {
	upright, turned := SurfaceState{640, 360, 1}, SurfaceState{640, 360, 2}
	var s Suboptimal
	replacements := func(state SurfaceState, optimalFrames int) (made int) {
		for range 100 {
			for range optimalFrames {
				s.Optimal()
			}
			if s.WorthReplacing(state) {
				s.Replaced(state)
				made++
			}
		}
		return made
	}
	for i, c := range []struct {
		state                SurfaceState
		optimalFrames, wants int
	}{{upright, 0, 1}, {turned, 0, 1}, {turned, 3, 0}, {turned, 60, 100}} {
		if made := replacements(c.state, c.optimalFrames); made != c.wants {
			t.Errorf("case %d made %d swapchains, want %d", i, made, c.wants)
		}
	}
}
