package ui

import (
	"testing"
	"time"

	"tickmarch/internal/timing"
	"tickmarch/render"
)

func TestTheHUDSaysInWordsWhatHoldsTheWorldBack(t *testing.T) {
	const us = time.Microsecond
	for _, c := range []struct {
		mode    render.PresentMode
		refresh int
		turn    timing.Phases
		want    string
	}{
		{render.FIFO, 60, timing.Phases{Render: 4000 * us, Blocked: 12667 * us}, "FIFO: the 60 Hz display holds the world to 94%"},
		{render.FIFO, 0, timing.Phases{Render: 4000 * us, Blocked: 16000 * us}, "FIFO: the 50 Hz display holds the world to 78%"},
		{render.FIFO, 60, timing.Phases{Render: 4000 * us, Blocked: 21000 * us}, "FIFO: the display holds the world to 62%"},
		{render.FIFO, 60, timing.Phases{Render: 30000 * us, Blocked: 1250 * us}, "drawing holds the world to 50%"},
		{render.Mailbox, 60, timing.Phases{Sim: 30000 * us, Render: 1250 * us}, "the simulation holds the world to 50%"},
	} {
		c.turn.Turns = 1
		if got := string(text(nil).slowdown(c.turn.Limit(c.mode), c.turn, c.refresh)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
