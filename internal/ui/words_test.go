package ui

import (
	"testing"
	"time"

	"tickmarch/internal/timing"
	"tickmarch/render"
	"tickmarch/sim"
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
		{render.Mailbox, 60, timing.Phases{Wait: 62500 * us, Overslept: 46875 * us}, "the system holds the world to 25%"},
		{render.Mailbox, 60, timing.Phases{Sim: 30000 * us, Render: 1250 * us}, "the simulation holds the world to 50%"},
	} {
		c.turn.Turns = 1
		if got := string(text(nil).slowdown(c.turn.Limit(c.mode), c.turn, c.refresh)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheRoutesLabelWarnsOnlyOfAMarchThatCostsMoreThanIsLeft(t *testing.T) {
	for cost, want := range map[int64]string{10: "Arrive 00:00 +1 d  ·  10 stamina", 11: "Arrive 00:00 +1 d  ·  11 stamina: you will drop on the way"} {
		var s Status
		s.Player.Stamina = 10 * sim.Point
		s.Route.End = sim.Leg{Arrival: 8192, Stamina: cost * int64(sim.Point)}
		if got, _ := text(nil).route(&s); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATownsGrainAndCropAreGivenInDays(t *testing.T) {
	h := Hover{IsSettlement: true, Name: "Ash", Terrain: sim.Town, Town: sim.TownInfo{People: 100, Grain: 1250, Crop: 300}}
	if got := string(text(nil).hover(&h)); got != "Ash\nA town of 100 people\nGrain for 12 days, and 3 more in the fields" {
		t.Errorf("got %q", got)
	}
}
