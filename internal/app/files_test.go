package app_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
)

func TestAFailedLoadOrSaveLeavesTheGameAsItWas(t *testing.T) {
	r, junk := newRig(t), filepath.Join(t.TempDir(), "junk.sav")
	testbed.Must(t, os.WriteFile(junk, []byte("junk"), 0o666))
	before := r.do("simspeed 4; turns 10")
	testbed.Fails(t, r.try("load "+junk+"; turns 1"), "test:1", junk, "not a Tickmarch save")
	testbed.Fails(t, r.try("save "+filepath.Join(junk, "x")+"; turns 1"), "cannot write", junk)
	if after := r.Report(); after.Hash != before.Hash || after.SimSpeed != 4 {
		t.Errorf("the game is now %+v", after)
	}
}

func TestQuicksaveAndQuickload(t *testing.T) {
	r := newRig(t, onADesk, live)
	r.do("turns 50; pause")
	saved := r.tap(platform.KeyF5)
	r.do("resume; simspeed 4; turns 50")
	loaded := r.tap(platform.KeyF9)
	if loaded.Steps != saved.Steps+1 || loaded.SimSpeed != 1 || len(loaded.Paused) > 0 {
		t.Errorf("saved %+v and loaded %+v", saved, loaded)
	}
}

func TestEachGameAutosavesOnLeavingWithoutTouchingAnother(t *testing.T) {
	r := newRig(t, live)
	manual := filepath.Join(string(r.Game.Folder), "saves", "mine.sav")
	r.do("save " + manual + "; turns 7; new; simspeed 1; turns 9")
	r.close()
	ticks := map[int]store.Kind{}
	for _, save := range r.Game.Folder.List(true) {
		ticks[int(save.Tick)] = save.Kind
	}
	want := map[int]store.Kind{2731: store.Manual, 2732: store.Autosave, 2738: store.Autosave, 2740: store.Autosave}
	if !maps.Equal(ticks, want) {
		t.Errorf("the saves by tick are %v", ticks)
	}
}

func TestAScriptedGameWritesNoAutosave(t *testing.T) {
	r := newRig(t)
	r.do("simspeed 128; turns 2100; new")
	r.close()
	if len(r.Game.Folder.List(true)) > 0 {
		t.Errorf("the folder holds %+v", r.Game.Folder.List(true))
	}
}

func watching(path string) option {
	return func(r *rig, c *app.Config) {
		var err error
		c.Game.Watch, err = replay.Open(path)
		testbed.Must(r.t, err)
	}
}

func TestAnErrorThatEndsTheGameLeavesASaveAndAReplay(t *testing.T) {
	for cause, fail := range map[string]func() error{
		"internal error in": func() error { panic("a bug") },
		"the GPU is gone":   func() error { return errors.New("the GPU is gone") },
	} {
		r := newRig(t, onADesk)
		r.do("goto 640 240; turns 300; enter; jump; turns 5")
		r.desk.onDraw = fail
		stem := filepath.Join(string(r.Game.Folder), "crashes", "world-7-1")
		save, tape := stem+".sav", stem+".replay"
		testbed.Fails(t, r.Play(), cause, save, tape)
		viewer, last := newRig(t, watching(tape)), r.Report().Hash
		testbed.Must(t, viewer.Verify())
		if viewer.Report().Hash != last || viewer.do("load "+save).Hash != last {
			t.Errorf("%s: the replay or the save holds another moment", cause)
		}
	}
}

func TestAViewerCanPauseStepHurrySeekAndTakeOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.replay")
	played := newRig(t, func(_ *rig, c *app.Config) { c.Game.Record = path })
	early, late := played.do("goto 640 240; turns 100"), played.do("turns 200; enter; walk 1 0; turns 700")
	played.close()

	r := newRig(t, watching(path))
	if got := r.do("pause; turns 5; step 4; turns 9; resume; simspeed 4; turns 24"); got.Hash != early.Hash {
		t.Errorf("the viewer is on step %d", got.Steps)
	}
	if got := r.do("halt; turns 1000"); got.Hash != late.Hash || !strings.Contains(r.log.String(), "take over") {
		t.Errorf("the replay ended on step %d, or took a command: %s", got.Steps, &r.log)
	}
	if got := r.do("seek 100"); got.Hash != early.Hash {
		t.Errorf("seeking back found step %d", got.Steps)
	}
	if got := r.do("takeover; halt; turns 2000"); got.Steps != 2100 || got.Player.X != early.Player.X {
		t.Errorf("after taking over: %+v", got)
	}
}

func TestClosingTheWindowAsksIfTheAutosaveFailsAndASecondClosingIsTheAnswer(t *testing.T) {
	var full atomic.Bool
	r := newRig(t, onADesk, live, func(_ *rig, c *app.Config) {
		c.Game.WriteFault = func() error {
			if full.Load() {
				return errors.New("the disk is full")
			}
			return nil
		}
	})
	r.do("simspeed 2; turns 5")
	full.Store(true)
	r.send(platform.Event{Kind: platform.Quit})
	report := r.send(platform.Event{Kind: platform.Quit})
	if r.Stopped() || report.Scene != "menu" || !strings.Contains(r.log.String(), "the disk is full") {
		t.Fatalf("the game did not ask: %s", &r.log)
	}
	r.do("turns 64")
	r.desk.events = []platform.Event{{Kind: platform.Quit}}
	testbed.Must(t, r.Turn())
	full.Store(false)
	if !r.Stopped() {
		t.Error("the game goes on")
	}
}
