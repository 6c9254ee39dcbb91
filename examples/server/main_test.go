package main

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestEveryRoomTicksAtItsRateUntilTheShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute-time.Millisecond)
		defer cancel()
		rooms := make([]room, 20)
		if err := serve(ctx, rooms); err != nil {
			t.Fatal(err)
		}
		for i, r := range rooms {
			if r.ticks != 1200 || r.stats.Skipped != 0 {
				t.Errorf("room %d ended on %+v", i, r)
			}
		}
	})
}
