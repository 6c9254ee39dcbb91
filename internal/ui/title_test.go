package ui

import (
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/platform"
)

func titleRig(t *testing.T, saves int) *rig {
	r := newRig(t, saves)
	r.status.Title = true
	r.ShowTitle()
	return r
}

func TestTheTitleLeavesRoomToReadThePresentMode(t *testing.T) {
	for _, size := range [][2]int{{480, 270}, {640, 360}, {800, 600}, {960, 540}, {1280, 720}, {3840, 2160}} {
		r := titleRig(t, 1)
		r.resize(size[0], size[1])
		r.draw()
		if c := &r.canvas; len(c.panels) != 1 || size[0] >= 640 && c.panels[0].W != hudWidth(c) {
			t.Errorf("at %v the panels are %v", size, c.panels)
		}
	}
}

func TestTheTitleOffersContinueFirstIfThereIsASave(t *testing.T) {
	for saves, want := range []command.Verb{command.NewCampaign, command.Continue} {
		r := titleRig(t, saves)
		r.tap(platform.KeyEscape, platform.KeyEnter)
		r.wantMade(verb(want))
	}
}

func TestAClickOnAnArrowStepsANumberOnce(t *testing.T) {
	r := titleRig(t, 0)
	r.press("Sandbox…")
	parties := r.screens.top().(form).widgets[3].(*numberField)
	r.click(parties.more.X+2, parties.more.Y+2)
	r.click(parties.more.X+2, parties.more.Y+2)
	r.click(parties.less.X+2, parties.less.Y+2)
	r.click(parties.less.X-50, parties.less.Y+2)
	if parties.value != 3000 {
		t.Errorf("there are %d parties", parties.value)
	}
}

func TestAReplayIsListedByWhatItsNameSays(t *testing.T) {
	for path, want := range map[string]string{"a/auto-campaign-7-day-12-3.replay": "Campaign  ·  world 7  ·  to day 12", "a/my 100%.replay": "my 100%"} {
		if got := replayName(store.ReplayEntry{Path: path}); got != want {
			t.Errorf("%s reads %q", path, got)
		}
	}
}
