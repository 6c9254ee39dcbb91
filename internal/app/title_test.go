package app_test

import (
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

func titled(_ *rig, c *app.Config) { c.Game.Title = true }

func TestTheTitleScreenStartsACampaignAndIsComeBackTo(t *testing.T) {
	r := newRig(t, onADesk, live, titled)
	strayKeys := []platform.Key{
		platform.KeyEscape, platform.KeyM, platform.KeyP, platform.KeyB, platform.KeyZ, platform.KeyTab,
	}
	if got := r.tap(strayKeys...); got.Scene != "title" || got.Steps != 6 {
		t.Fatalf("after stray keys it is %+v", got)
	}
	r.tap(platform.KeyEnter)
	r.do("turns 20")
	if got := r.tap(platform.KeyEnter); got.Scene != "map" || got.Mode != "campaign" {
		t.Fatalf("the first button gives %+v", got)
	}
	played := r.do("buy 1; turns 30")
	if got := r.tap(platform.KeyEscape, platform.KeyUp, platform.KeyUp, platform.KeyEnter); got.Scene != "title" {
		t.Fatalf("the menu gives %+v", got)
	}
	r.do("turns 30")
	if got := r.tap(platform.KeyEnter); got.Steps != played.Steps+1 || got.Campaign.Sacks != 1 {
		t.Errorf("Continue gives %+v", got)
	}
}

func TestASandboxHasTheSeedAndThePartiesThatWereTyped(t *testing.T) {
	var asked sim.Config
	r := newRig(t, onADesk, live, titled, func(_ *rig, c *app.Config) {
		c.Game.Generate = func(c sim.Config) (*sim.World, error) {
			asked = c
			return testbed.Generate(t, c), nil
		}
	})
	r.tap(platform.KeyDown, platform.KeyEnter, platform.KeyDown)
	r.tap(platform.Key4, platform.Key0, platform.Key9, platform.KeyBackspace, platform.KeyRight, platform.KeyDown)
	r.tap(platform.Key5, platform.Key0, platform.Key0, platform.Key0, platform.Key0, platform.Key0, platform.Key0)
	r.tap(platform.KeyLeft)
	r.do("turns 20")
	r.tap(platform.KeyEnter)
	if asked.Mode != sim.Sandbox || asked.Seed != 41 || asked.Parties != 100_000 {
		t.Errorf("it asked for %+v", asked)
	}
}

// slowWorlds makes that of seed 5 wait until it is released.
func slowWorlds(t *testing.T, release chan struct{}) option {
	return func(r *rig, c *app.Config) {
		w := testbed.World(t)
		c.Game.Generate = func(c sim.Config) (*sim.World, error) {
			if c.Seed == 5 {
				<-release
			}
			return w, nil
		}
	}
}

func TestTheWindowAnswersWhileAWorldIsMadeAndKeepsWhatIsPressed(t *testing.T) {
	release := make(chan struct{})
	r := newRig(t, onADesk, live, slowWorlds(t, release))
	start := r.desk.frames
	r.desk.onDraw = func() error {
		switch r.desk.frames - start {
		case 3:
			r.desk.events = []platform.Event{{Kind: platform.KeyPress, Key: platform.KeyP}}
		case 6:
			close(release)
		}
		return nil
	}
	if got := r.do("new 5; turns 1"); len(got.Paused) != 1 {
		t.Errorf("the pause key was lost: %+v", got)
	}
}

func TestClosingTheWindowDoesNotWaitForAWorld(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	r := newRig(t, onADesk, live, slowWorlds(t, release))
	r.desk.events = []platform.Event{{Kind: platform.Quit}}
	r.do("new 5; turns 1")
	if !r.Stopped() {
		t.Error("the game goes on")
	}
}
