package app_test

import (
	"slices"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

var absences = map[string]func(r *rig, away bool){
	"without focus": func(r *rig, away bool) {
		r.desk.events = []platform.Event{{Kind: platform.FocusGained}}
		if away {
			r.desk.events[0].Kind = platform.FocusLost
		}
	},
	"minimised": func(r *rig, away bool) {
		r.desk.width = 640
		if away {
			r.desk.width = 0
		}
	},
}

func TestAPersonsGameWaitsWhileTheyAreAway(t *testing.T) {
	for name, setAway := range absences {
		r := newRig(t, onADesk, live)
		r.do("simspeed 4")
		setAway(r, true)
		testbed.Equal(t, name+": steps", r.stepsOf("turns 3"), 0)
		if got := r.Report().Paused; !slices.Equal(got, []string{"away"}) {
			t.Errorf("%s: it is paused by %v", name, got)
		}
		setAway(r, false)
		testbed.Equal(t, name+": steps on return", r.stepsOf("turns 3"), 12)
	}
}

func TestScriptsTheTitleAndThoseWhoAskPlayOnWhileAway(t *testing.T) {
	title := func(_ *rig, c *app.Config) { c.Game.Title = true }
	unwanted := func(_ *rig, c *app.Config) { c.Settings.PauseWhenAway = false }
	for name, options := range map[string][]option{
		"a script": {onADesk}, "the title": {onADesk, live, title}, "the setting": {onADesk, live, unwanted},
	} {
		r := newRig(t, options...)
		for _, setAway := range absences {
			setAway(r, true)
		}
		testbed.Equal(t, name, r.stepsOf("turns 3"), 3)
	}
}

func TestAFightWaitsUntilThePlayerWhoIsBackGoesOn(t *testing.T) {
	r := newRig(t, onADesk, live)
	r.desk.width = 0 // nothing is drawn on the way
	r.Settings.PauseWhenAway = false
	r.provokeBandits()
	r.Settings.PauseWhenAway = true
	r.do("turns 1")
	r.desk.width = 640
	if got := r.do("turns 2").Paused; !slices.Equal(got, []string{"player"}) {
		t.Errorf("back in danger, it is paused by %v", got)
	}
	r.tap(platform.KeyP)
	testbed.Equal(t, "steps", r.stepsOf("turns 2"), 2)
}
