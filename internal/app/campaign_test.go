package app_test

import (
	"fmt"
	"slices"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func campaign(_ *rig, c *app.Config) { c.Game.Mode = sim.Campaign }

func (r *rig) panelOpen() bool { return slices.Contains(r.Report().Paused, "panel") }

// toNeighbour is the command for a march to where home's first job leads.
func (r *rig) toNeighbour() string {
	at := r.World().AppendOffers(nil)[0].Goal
	return fmt.Sprintf("goto %d %d", at.X(), at.Y())
}

func TestTheMarketIsUsedByKeysAboveAndBelow(t *testing.T) {
	for _, where := range []string{"wake", "enter"} {
		r := newRig(t, onADesk, campaign)
		r.do(where)
		r.tap(platform.KeyB)
		if steps := r.stepsOf("turns 20"); steps != 0 || r.desk.captured {
			t.Errorf("%s: %d steps ran under the market; the mouse is captured: %t", where, steps, r.desk.captured)
		}
		r.tap(platform.KeyDown, platform.KeyDown, platform.KeyDown)
		r.tap(platform.KeyEnter, platform.KeyEnter, platform.KeyEscape)
		if sacks := r.World().Campaign().Sacks; sacks != 2 || r.stepsOf("turns 20") != 20 {
			t.Errorf("%s: %d sacks, and then %v", where, sacks, r.Report().Paused)
		}
	}
}

func TestTheMarketOpensOnArrivalAndAtDawnOnlyForAPerson(t *testing.T) {
	for _, person := range []bool{true, false} {
		r := newRig(t, campaign, func(_ *rig, c *app.Config) { c.Game.Live = person })
		r.do(r.toNeighbour() + "; simspeed 128; turns 20")
		arrived := r.panelOpen()
		r.do("back; simspeed 1; inn; camp 06:00; turns 70")
		if arrived != person || r.panelOpen() != person {
			t.Errorf("for a person (%t) it opens on arrival: %t, and at dawn: %t", person, arrived, r.panelOpen())
		}
	}
}

func TestTheEndIsShownOnlyToAPersonWhoCanPlayOn(t *testing.T) {
	for _, person := range []bool{true, false} {
		r := newRig(t, campaign, func(_ *rig, c *app.Config) { c.Game.Live = person })
		r.do("decisions auto")
		for day := 0; r.World().Campaign().Outcome == sim.Undecided; day++ {
			if day > 256 {
				t.Fatalf("the year stands still, paused by %v", r.Report().Paused)
			}
			r.do("back; set hp 100; simspeed 128; turns 64")
		}
		if r.panelOpen() != person || r.World().Dead() {
			t.Errorf("for a person (%t) the pause is %v", person, r.Report().Paused)
		}
		if r.stepsOf("back; simspeed 1; turns 5") != 5 {
			t.Error("the game does not go on")
		}
	}
}

func TestPreviewsAndBoardsLeaveTheWorldAlone(t *testing.T) {
	r := newRig(t, onADesk, campaign)
	r.do("pause; turns 1")
	before := r.World().Hash()
	r.send(platform.Event{Kind: platform.MouseMove, X: 400, Y: 250})
	for _, line := range []string{"turns 1", "market", "jobs", "journal"} {
		r.do(line)
		_, err := r.Capture()
		testbed.Must(t, err)
	}
	if r.World().Hash() != before {
		t.Error("looking changed the world")
	}
}

func TestASteadyTurnOfACampaignAllocatesNothing(t *testing.T) {
	r := newRig(t, onADesk, campaign, live)
	r.send(platform.Event{Kind: platform.MouseMove, X: 330, Y: 170})
	marching := "back; " + r.toNeighbour() + "; turns 130; look 9 9"
	for _, setting := range []string{"zoom 9", "market", "jobs", "journal", marching, "overview", "back; enter"} {
		r.do(setting + "; turns 8")
		_, err := r.Capture()
		testbed.Must(t, err)
		r.wantNoAllocation(setting)
	}
}
