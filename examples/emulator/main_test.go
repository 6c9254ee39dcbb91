package main

import (
	"io"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheSoundBufferIsStillAboutHalfFullAfterTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		card := &soundCard{now: func() time.Duration { return time.Since(start) }}
		if err := emulate(card, 36000, io.Discard); err != nil {
			t.Fatal(err)
		}
		if queued := card.queued(); queued < 2000 || queued > 3600 {
			t.Errorf("%d samples are queued", queued)
		}
	})
}
