package session_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

func atTitle(t *testing.T, c session.Config) *rig {
	c.Live = true
	c.Title = true
	c.Mode = sim.Campaign
	c.Parties = 123
	return newRig(t, c)
}

func (r *rig) replays() (names []string) {
	r.Saves().RefreshSaves()
	testbed.Must(r.t, r.Settle())
	for _, e := range r.Saves().ListSaves().Replays {
		names = append(names, e.Name())
	}
	return names
}

func TestTheTitlesWorldLivesAndIsNobodysGame(t *testing.T) {
	r := atTitle(t, session.Config{})
	r.do("turns 20000; title")
	verbs := []command.Verb{command.Save, command.Quicksave, command.Pause, command.Enter, command.Rest, command.Buy}
	for _, v := range verbs {
		r.refuses(command.Command{Verb: v}, "no game has begun")
	}
	r.refuses(command.Command{Verb: command.SimSpeed, Speed: 4000}, "cannot be hurried")
	if !r.State().Title || r.State().Paused() || r.World().Steps() != 20000 {
		t.Errorf("after %d steps it is %+v", r.World().Steps(), r.State())
	}
	r.close()
	if files, _ := os.ReadDir(string(r.folder)); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestAGameFromTheTitleHasThePlayersSettings(t *testing.T) {
	r := atTitle(t, session.Config{})
	r.do("new 5")
	if r.State().Title || r.asked.Mode != sim.Campaign || r.asked.Parties != 123 || r.asked.Seed != 5 {
		t.Errorf("it asked for %+v", r.asked)
	}
	testbed.Must(t, r.Do(command.Command{Verb: command.NewSandbox, Sized: true}))
	if r.asked.Mode != sim.Sandbox || r.asked.Parties != 0 {
		t.Errorf("it asked for %+v", r.asked)
	}
}

func TestLeavingForTheTitleKeepsTheGameAndItsReplay(t *testing.T) {
	r := atTitle(t, session.Config{})
	r.do("campaign; buy 1; turns 1919; campaign; buy 2; turns 1920")
	hash := r.World().Hash()
	r.full.Store(true)
	if _, is := errors.AsType[session.Unsaved](r.try("title")); !is || r.State().Title {
		t.Fatal("it left a game that could not be saved")
	}
	r.full.Store(false)
	r.do("title; turns 50")
	if names := r.replays(); len(names) != 1 || names[0] != "auto-campaign-7-day-1-1" {
		t.Fatalf("the replays are %q", names)
	}
	r.do("watch " + r.Saves().ListSaves().Replays[0].Path + "; turns 2000")
	end := session.Replay{Watching: true, Over: true, Position: 1920, Length: 1920}
	if s := r.State(); s.Title || s.Replay != end || r.World().Hash() != hash {
		t.Errorf("the replay ends as %+v", s)
	}
	r.do("title; continue")
	if r.World().Hash() != hash || len(r.replays()) != 1 {
		t.Error("Continue finds another moment, or watching made a replay")
	}
}

func TestOnlyTheNewestReplaysAreKeptUnlessRenamed(t *testing.T) {
	r := person(t)
	folder := filepath.Join(string(r.folder), "replays")
	testbed.Must(t, os.MkdirAll(folder, 0o777))
	testbed.Must(t, os.WriteFile(filepath.Join(folder, "my best.replay"), nil, 0o666))
	for i := range 25 {
		name := fmt.Sprintf("auto-sandbox-1-day-1-%d.replay", 10+i)
		testbed.Must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o666))
	}
	r.do("simspeed 128; turns 15; title")
	renamedStays := testbed.Exists(filepath.Join(folder, "my best.replay"))
	newestStays := testbed.Exists(filepath.Join(folder, "auto-sandbox-7-day-1-1.replay"))
	if names := r.replays(); len(names) != 21 || !renamedStays || !newestStays {
		t.Errorf("the replays are %q", names)
	}
}

func TestLargeReplaysGoSooner(t *testing.T) {
	r := person(t)
	large := filepath.Join(string(r.folder), "replays", "auto-sandbox-1-day-1-1.replay")
	testbed.Must(t, os.MkdirAll(filepath.Dir(large), 0o777))
	testbed.Must(t, errors.Join(os.WriteFile(large, nil, 0o666), os.Truncate(large, 256<<20)))
	r.do("simspeed 128; turns 15; title")
	if names := r.replays(); len(names) != 1 || testbed.Exists(large) {
		t.Errorf("the replays are %q", names)
	}
}

func TestAReplayThatWillNotOpenChangesNothing(t *testing.T) {
	r := person(t)
	r.do("turns 3")
	testbed.Fails(t, r.try("watch nothing.replay"), "nothing.replay")
	if r.State().Replay.Watching || r.World().Steps() != 3 {
		t.Error("the game was left")
	}
}

func TestARecordingPassesOverTheTitleScreen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "all.replay")
	r := atTitle(t, session.Config{Record: path})
	r.do("turns 5; campaign; buy 1; turns 10; title; turns 7; campaign; turns 20")
	hash := r.World().Hash()
	r.do("title; turns 3")
	r.close()
	recording, err := replay.Open(path)
	testbed.Must(t, err)
	viewer := newRig(t, session.Config{Watch: recording})
	viewer.do("turns 40")
	if viewer.State().Replay.Length != 30 || viewer.World().Hash() != hash {
		t.Errorf("it plays as %+v", viewer.State().Replay)
	}
}

func TestAWorldThatIsGivenUpLeavesTheGameAsItWas(t *testing.T) {
	r := person(t)
	r.do("quicksave; turns 3")
	r.impatient = true
	r.refuses(command.Command{Verb: command.Quickload}, "closed")
	if r.World().Steps() != 3 {
		t.Error("the world was replaced")
	}
}

func TestHurryingAReplayDoesNotMakeItAGameWithAQuicksaveOfItsOwn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	r := newRig(t, session.Config{Live: true, Record: path})
	r.do("turns 5; quicksave")
	r.close()
	viewer := newRig(t, session.Config{Live: true, Folder: r.folder, Watch: must(replay.Open(path))})
	viewer.do("simspeed 4; step; quickload")
	testbed.Equal(t, "steps", viewer.World().Steps(), 5)
}
