package vk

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
	var q presentQueue
	var waits []wait
	for _, covered := range []bool{false, false, true, true, true, false, false} {
		q.last++
		q.shorten(func(id uint64, patience time.Duration) bool {
			waits = append(waits, wait{id, patience})
			return !covered
		})
	}
	if want := []wait{{1, displayPatience}, {2, displayPatience}, {2, 0}, {2, 0}, {2, 0}, {6, displayPatience}}; !slices.Equal(waits, want) {
		t.Errorf("the waits are %v, want %v", waits, want)
	}
}
