package app_test

import (
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func TestAScriptThatIsStoppedNamesTheLineThatItDidNotFinish(t *testing.T) {
	for script, line := range map[string]string{
		"hud; turns 9; hud":  "test:2: ",
		"turns 3; hud":       "test:2: ",
		"turns 3;; turns 1":  "test:3: ",
		"turns 3":            "",
		"turns 3; quit; hud": "",
	} {
		stop := make(chan struct{})
		r := newRig(t, onADesk, func(_ *rig, c *app.Config) { c.Stop = stop })
		r.desk.onDraw = func() error {
			if r.World().Steps() == 3 {
				close(stop)
			}
			return nil
		}
		if err := r.try(script); line == "" {
			testbed.Must(t, err)
		} else {
			testbed.Fails(t, err, line, "cut short")
		}
	}
}

func TestClosingTheWindowCutsAScriptShortAndItsOwnQuitDoesNot(t *testing.T) {
	r := newRig(t, onADesk)
	r.desk.events = []platform.Event{{Kind: platform.Quit}}
	testbed.Fails(t, r.try("turns 5; report"), "test:1: ", "cut short")
	if got := newRig(t).do("turns 2; quit; turns 5"); got.Steps != 2 {
		t.Errorf("it went on to step %d", got.Steps)
	}
}
