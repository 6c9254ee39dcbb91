package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// halfAMinute is 1920 steps.
const halfAMinute = "simspeed 128; turns 15"

func TestOneSittingOfOneGameIsOneReplay(t *testing.T) {
	r := person(t)
	mine := filepath.Join(t.TempDir(), "mine.sav")
	r.do("quicksave; save " + mine)
	for _, back := range []string{"quickload", "load " + mine, "title; continue", "title; quickload"} {
		r.do(halfAMinute + "; " + back)
	}
	r.do(halfAMinute + "; set hp 0")
	r.retry()
	r.do("turns 5")
	hash := r.Hash()
	r.do("new")
	if names := r.replays(); len(names) != 1 {
		t.Fatalf("the replays are %q", names)
	}
	viewer := newRig(t, session.Config{Live: true, Watch: must(replay.Open(r.Saves().ListSaves().Replays[0].Path))})
	viewer.do("simspeed 128; turns 100")
	if got := viewer.State().Replay.Position; got != 5*1920+5 || viewer.Hash() != hash {
		t.Errorf("it ends on step %d, or in another world", got)
	}
	r.do(halfAMinute + "; title")
	testbed.Equal(t, "the number of replays of two games", len(r.replays()), 2)
}

func TestShortTriesAddUpToAReplayThatIsKeptEvenIfNobodyWaits(t *testing.T) {
	r := person(t)
	r.do("quicksave; simspeed 128; turns 8; quickload; simspeed 128; turns 8")
	r.impatient = true
	r.close()
	testbed.Equal(t, "the number of replays", len(store.NewArchive(r.folder, false, nil).ListReplays()), 1)
}

func TestAReplayThatCannotBeKeptLeavesTheSittingsEarlierOne(t *testing.T) {
	r := person(t)
	r.do(halfAMinute + "; title; continue; turns 1")
	r.full.Store(true)
	testbed.Must(t, r.Do(command.Command{Verb: command.Title, Anyway: true}))
	r.full.Store(false)
	if len(r.replays()) != 1 || !r.told("not kept: the disk is full") {
		t.Errorf("the replays are %q, after %q", r.replays(), r.notices)
	}
}

func TestASecondRunIsRefusedARecordingEvenAtTheTitle(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	first := atTitle(t, session.Config{Record: path})
	second := session.New(session.Config{Record: path, Folder: first.folder}, first)
	testbed.Fails(t, second.Start(), "cannot record to", "another run")
	testbed.Must(t, second.Close())
	first.do("campaign; turns 7")
	first.close()
	testbed.Equal(t, "the first one's length", must(replay.Open(path)).Length(), 7)
}

// twoWorlds records 300 steps in each.
func twoWorlds(t *testing.T) (path string) {
	path = filepath.Join(t.TempDir(), "a.replay")
	played := newRig(t, session.Config{Record: path})
	played.do("quicksave; turns 300; quickload; turns 300")
	played.close()
	return path
}

func TestWorkThatIsGivenUpLeavesTheViewerWhereItWas(t *testing.T) {
	path := twoWorlds(t)
	r := newRig(t, session.Config{Live: true, Watch: must(replay.Open(path))})
	r.do("seek 299")
	hash := r.Hash()
	r.impatient = true
	for _, c := range []command.Command{
		{Verb: command.Seek, N: 599}, {Verb: command.Seek}, {Verb: command.TakeOver}, {Verb: command.Watch, Text: path},
	} {
		r.refuses(c, "closed")
	}
	r.cancels = true
	r.refuses(command.Command{Verb: command.Seek, N: 599}, "cancelled")
	r.cancels = false
	r.do("turns 1") // which would load the second world
	if s := r.State(); s.Replay.Position != 299 || !s.PlayerPaused || r.Hash() != hash || r.World().Hash() != hash {
		t.Fatalf("the viewer is at %+v", s)
	}
	r.impatient = false
	r.do("resume; turns 301")
	testbed.Equal(t, "the steps of the second world", r.World().Steps(), 300)
	testbed.Equal(t, "it is fresh", r.fresh, false)
}

func TestAScriptsSeekFailsWhenTheGameIsClosed(t *testing.T) {
	r := newRig(t, session.Config{Watch: must(replay.Open(twoWorlds(t))), Closing: func() bool { return true }})
	err := r.try("seek 200")
	testbed.Fails(t, err, "cut short")
	if command.IsRefusal(err) || r.State().Replay.Position != 0 {
		t.Errorf("the script would go on, from %+v", r.State().Replay)
	}
}

func TestAViewerHurriesPastAHaltAndTakesOverAGameThatIsThenAutosaved(t *testing.T) {
	r := campaigner(t, true)
	r.do("turns 4; goto 660 236; turns 4; halt; " + halfAMinute + "; title; continue; turns 1")
	r.replays()
	watch := "watch " + r.Saves().ListSaves().Replays[0].Path
	r.full.Store(true)
	testbed.Fails(t, r.try(watch), "could not be saved")
	r.full.Store(false)
	r.do(watch)
	testbed.Equal(t, "the replay's world is fresh", r.fresh, true)
	testbed.Must(t, r.Do(command.Command{Verb: command.FastForward}))
	r.do("turns 5")
	testbed.Equal(t, "the position", r.State().Replay.Position, 20)
	hash, autosaves := r.Hash(), r.count(store.Autosave)
	r.do("takeover")
	testbed.Equal(t, "playing the same world", r.Where() == command.InOwnGame && r.Hash() == hash, true)
	testbed.Equal(t, "told", r.told("You have taken over"), true)
	r.do("turns 1")
	testbed.Equal(t, "autosaves", r.count(store.Autosave), autosaves+1)
}

func TestAGameThatNobodyPlayedOrThatCrashedLeavesNoReplay(t *testing.T) {
	r := person(t)
	r.do("turns 1920; new; " + halfAMinute)
	r.Crashed()
	r.do("title")
	testbed.Equal(t, "the number of replays", len(r.replays()), 0)
}

func TestAReplayThatIsCutOffSaysSoAndASeekSoundsNothingThatItSkipped(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	played := newRig(t, session.Config{Mode: sim.Campaign, Record: path})
	played.do("turns 5; buy 1; turns 600")
	played.close()
	testbed.Must(t, os.Truncate(path, int64(len(must(os.ReadFile(path))))-1))
	r := newRig(t, session.Config{Watch: must(replay.Open(path))})
	testbed.Equal(t, "told", r.told("is cut off"), true)
	r.do("seek 10; turns 1")
	testbed.Equal(t, "told of the purchase", r.told("Bought"), false)
}
