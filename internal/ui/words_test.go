package ui

import (
	"image/color"
	"slices"
	"strings"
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

func hudText(s *Status, turn timing.Phases) (lines []string) {
	turn.Turns = 1
	hudLines(nil, s, turn, fullHUD, func(t text, _ color.RGBA) { lines = append(lines, string(t)) })
	return lines
}

func TestTheHUDSuggestsSmoothWhereTurnsDoNotFitTheRefreshes(t *testing.T) {
	for _, c := range []struct {
		refresh      int
		smooth, want bool
	}{{60, false, true}, {144, false, true}, {128, false, false}, {0, false, false}, {60, true, false}} {
		s := Status{Loop: Loop{Refresh: c.refresh, Renderer: render.Status{Smooth: c.smooth}}}
		if got := strings.Join(hudText(&s, timing.Phases{Wait: timing.Period}), "\n"); strings.Contains(got, "--smooth") != c.want {
			t.Errorf("%+v:\n%s", c, got)
		}
	}
}

func TestTheHUDTellsOfTheDrawingWithinItsColumns(t *testing.T) {
	const ms = time.Millisecond
	s := Status{Loop: Loop{Refresh: 60, Lowered: true, Renderer: render.Status{
		Quality: render.Medium, Device: "Iris", Dropped: 1234, Draws: 312,
		GPU: render.PassTimes{Shadows: ms / 2, Scene: 120 * ms, Effects: 2 * ms, Layers: 3 * ms},
	}}}
	got := hudText(&s, timing.Phases{Wait: timing.Period, Frames: 2, Latency: 120 * ms, Background: 4 * ms})
	for _, want := range []string{
		"quality lowered to medium, Iris",
		"turns   64.0 a second; input to present 120 ms",
		"frames  128/s, 1234 dropped; try --smooth",
		"draws   312 calls; 4.0 ms a frame off the loop",
		"GPU ms  shadow 0.5 scene 120 effects 2.0 2D 3.0",
	} {
		if !slices.Contains(got, want) || len(want) > hudColumns {
			t.Errorf("%q is too long, or not among %q", want, got)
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
