package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

func (r *rig) holds(tick clock.Tick) bool {
	return slices.ContainsFunc(r.folder.List(true), func(e store.Entry) bool { return e.Tick == tick })
}

func (r *rig) retry() { testbed.Must(r.t, r.Do(command.Command{Verb: command.Retry})) }

func TestTheFurthestAutosaveOutlivesAnyNumberOfLooksAtAnEarlySave(t *testing.T) {
	r := person(t)
	r.do("quicksave; simspeed 32; turns 100")
	furthest := r.World().Tick()
	r = r.resume()
	for range 6 {
		r.do("quickload; turns 1")
	}
	r.close()
	if !r.holds(furthest) || r.count(store.Autosave) != 4 {
		t.Errorf("the folder holds %+v", r.folder.List(true))
	}
}

func TestAQuicksaveThatIsFurtherOnIsKeptWhenItIsReplaced(t *testing.T) {
	r := person(t)
	early := filepath.Join(t.TempDir(), "early.sav")
	r.do("save " + early + "; turns 50; quicksave")
	// A second run on the folder stands for one that follows a power cut.
	next := newRig(t, session.Config{Live: true, Folder: r.folder, Load: must(store.Load(early))})
	next.do("quicksave")
	if !r.holds(2781) {
		t.Errorf("the folder holds %+v", r.folder.List(true))
	}
}

func TestADamagedAutosaveTakesNoWholeOnesPlace(t *testing.T) {
	r := person(t)
	r.do("quicksave; turns 50; quickload; turns 99; quickload")
	testbed.Must(t, os.Truncate(r.folder.List(true)[0].Path, 1000))
	for range 4 {
		r.do("turns 1; quickload")
	}
	if !r.holds(2781) || !r.holds(2830) {
		t.Errorf("the folder holds %+v", r.folder.List(true))
	}
}

func TestQuittingInMidFallLeavesASaveThatCanBeSurvived(t *testing.T) {
	r := person(t)
	r.do(fall + "; set hp 5")
	for range 4 {
		r = r.resume()
		if !r.State().PlayerPaused {
			t.Fatal("the fall goes on at once")
		}
		testbed.Equal(t, "told why", r.told("the game begins paused"), true)
		r.do("resume; turns 1")
	}
	r.do("turns 300")
	own := r.Saves().OwnSaves()
	safe := slices.IndexFunc(own, func(e store.Entry) bool { return e.Condition == store.Safe })
	if !r.State().Dead || safe < 0 {
		t.Fatalf("after the fall the saves are %+v", own)
	}
	r.do("load " + own[safe].Path + "; turns 600")
	if r.State().Paused() {
		t.Errorf("the safe save leads to %+v", r.State())
	}
}

func TestAScriptIsNotPausedInDanger(t *testing.T) {
	r := newRig(t, session.Config{})
	r.do(fall + "; quicksave; quickload")
	if r.State().Paused() {
		t.Error("the load paused")
	}
}

func TestDeathCostsOnlyTheLastFewSeconds(t *testing.T) {
	r := person(t)
	r.do("simspeed 1; turns 700; set hp 0")
	r.retry()
	if steps := r.World().Steps(); steps != 641 || r.State().Dead {
		t.Errorf("the way back leads to step %d", steps)
	}
}

func TestAWorldThatNobodyPlayedIsNotAutosaved(t *testing.T) {
	r := person(t)
	r.do("turns 50; pause; halt; resume; new; turns 20000")
	r.close()
	if saves := r.folder.List(true); len(saves) > 0 {
		t.Errorf("the folder holds %+v", saves)
	}
}

func (r *rig) newestSave() store.Entry { return r.folder.List(true)[0] }

func TestAGameIsAutosavedWhenItIsFirstPlayedAndThenEvery50Seconds(t *testing.T) {
	r := person(t)
	r.do("turns 7; enter; turns 3200")
	testbed.Equal(t, "steps in the first", r.newestSave().Steps, 8)
	r.do("turns 1")
	testbed.Equal(t, "steps in the second", r.newestSave().Steps, 3208)
	r.do("pause; turns 6400")
	testbed.Equal(t, "autosaves after a pause", r.count(store.Autosave), 2)
}

func TestANewDayIsAutosavedAfterTenSecondsAndANewWeekAtOnce(t *testing.T) {
	r := person(t)
	r.do("simspeed 1; turns 1; simspeed 128; turns 100; simspeed 1; turns 539")
	testbed.Equal(t, "the newest day, too soon", r.newestSave().Tick.Day(), 1)
	r.do("turns 1")
	testbed.Equal(t, "the newest day", r.newestSave().Tick.Day(), 2)
	r.do("simspeed 128; turns 400")
	testbed.Equal(t, "the newest day, in the next week", r.newestSave().Tick.Day(), 9)
}

func TestAGamesKeysAndButtonsStayWithIt(t *testing.T) {
	r := person(t)
	mine := filepath.Join(t.TempDir(), "mine.sav")
	r.do("turns 5; save " + mine + "; new; turns 70; quicksave; load " + mine + "; turns 9")
	r.refuses(command.Command{Verb: command.Quickload}, "no quicksave")
	other := newRig(t, session.Config{Live: true, Folder: r.folder})
	r.do("set hp 0")
	other.do("quickload; turns 1; quicksave")
	r.retry()
	if r.World().Steps() != 5 || other.World().Steps() != 71 {
		t.Errorf("they are on steps %d and %d", r.World().Steps(), other.World().Steps())
	}
}

func TestAScriptsSaveIsOneGameHoweverOftenItIsLoaded(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.sav")
	newRig(t, session.Config{}).do(fall + "; set hp 5; save " + path)
	r := person(t)
	r.do("load " + path + "; resume; turns 300")
	r.retry()
	r.do("resume; turns 1; load " + path + "; resume; turns 2")
	r.close()
	if saves := r.folder.List(true); len(saves) != 2 || saves[0].Game != saves[1].Game || saves[0].Game == 0 {
		t.Errorf("the folder holds %+v", saves)
	}
}

func TestContinueNamesAndPassesOverADamagedSaveAndACorpse(t *testing.T) {
	r := newRig(t, session.Config{})
	in := func(name string) string { return filepath.Join(string(r.folder), "saves", name) }
	r.do("turns 5; save " + in("whole.sav"))
	r.do("turns 5; save " + in("cut.sav"))
	r.do("set hp 0; save " + in("corpse.sav"))
	testbed.Must(t, os.Truncate(in("cut.sav"), 100))
	r.do("continue")
	if r.World().Steps() != 5 || !r.told("cut.sav") || !r.told("corpse.sav") {
		t.Errorf("on step %d, after %q", r.World().Steps(), r.notices)
	}
}

func TestLeavingAGameThatCannotBeSavedTakesAnAnswer(t *testing.T) {
	for _, verb := range []command.Verb{command.New, command.Quickload, command.Continue, command.Quit} {
		r := person(t)
		r.do("quicksave; turns 9")
		r.full.Store(true)
		before := r.World()
		err := r.Do(command.Command{Verb: verb})
		_, asks := errors.AsType[session.Unsaved](err)
		if !asks || !errors.Is(err, errDiskFull) || r.World() != before {
			t.Errorf("%s gave %v", verb, err)
		}
		testbed.Must(t, r.Do(command.Command{Verb: verb, Anyway: true}))
		r.full.Store(false)
	}
}

func TestOnlyAListedSaveCanBeDeleted(t *testing.T) {
	r := person(t)
	r.do("quicksave")
	other := filepath.Join(t.TempDir(), "notes.sav")
	testbed.Must(t, os.WriteFile(other, nil, 0o666))
	r.refuses(command.Command{Verb: command.Delete, Text: other}, "not among")
	testbed.Must(t, r.Do(command.Command{Verb: command.Delete, Text: r.Saves().ListSaves().Entries[0].Path}))
	testbed.Must(t, r.Settle())
	testbed.Equal(t, "the number of listed saves", len(r.Saves().ListSaves().Entries), 0)
	testbed.Equal(t, "the number of the game's own saves", len(r.Saves().OwnSaves()), 0)
	testbed.Equal(t, "the number of saves in the folder", len(r.folder.List(true)), 0)
	testbed.Equal(t, "whether the unlisted file exists", testbed.Exists(other), true)
}

func TestTheMenusListComesFromMemoryAndIsRenewedBesideTheGame(t *testing.T) {
	r := person(t)
	newRig(t, session.Config{Folder: r.folder}).do("quicksave")
	before := r.Saves().ListSaves()
	r.Saves().RefreshSaves()
	testbed.Must(t, r.Settle())
	after := r.Saves().ListSaves()
	if len(before.Entries) != 0 || len(after.Entries) != 1 || after.Revision == before.Revision {
		t.Errorf("the list was %+v and is %+v", before, after)
	}
}

func TestANewWorldHasAsManyPartiesAsTheLast(t *testing.T) {
	r := newRig(t, session.Config{Parties: 3})
	r.do("new 12")
	if r.asked.Parties != sim.DefaultParties || r.asked.Seed != 12 {
		t.Errorf("it asked for %+v", r.asked)
	}
}

func TestAWorldThatCrashedIsNotAutosaved(t *testing.T) {
	r := person(t)
	r.do("simspeed 2; turns 5")
	r.Crashed()
	r.close()
	testbed.Equal(t, "steps in the newest save", r.newestSave().Steps, 2)
}

func TestAGameThatRunsSlowIsStillAutosavedWithinAMinute(t *testing.T) {
	var now time.Duration
	r := newRig(t, session.Config{Live: true, Now: func() time.Duration { return now }})
	r.do("enter; turns 1")
	for range 500 {
		now += time.Second / 10
		r.do("turns 1")
	}
	testbed.Equal(t, "steps in the newest save", r.newestSave().Steps, 501)
}

func TestOlderSavesGetTheirSummariesOneGameAtATimeUnderTheMenu(t *testing.T) {
	folder := t.TempDir()
	testbed.Must(t, os.CopyFS(filepath.Join(folder, "saves"), os.DirFS("../store/testdata/v1")))
	r := newRig(t, session.Config{Live: true, Folder: store.Folder(folder)})
	lacking := func() bool { return slices.ContainsFunc(r.Saves().ListSaves().Entries, store.Entry.LacksSummary) }
	r.do("turns 1; quicksave; turns 1")
	testbed.Equal(t, "any lack one during play", lacking(), true)
	r.modal.Menu = true
	for range 5 {
		r.do("turns 1")
	}
	testbed.Equal(t, "any lack one under the menu", lacking(), false)
	testbed.Equal(t, "the time is known", r.Saves().ListSaves().Now != 0, true)
}

func TestDeletingTheOnlySaveOfThePresentMomentBringsAnotherOnQuitting(t *testing.T) {
	r := person(t)
	r.do("enter; turns 1")
	testbed.Must(t, r.Do(command.Command{Verb: command.Delete, Text: r.newestSave().Path}))
	r.close()
	testbed.Equal(t, "autosaves", r.count(store.Autosave), 1)
}

func TestALoadedAutosaveThatLeavingPrunesIsSavedAgain(t *testing.T) {
	r := person(t)
	for range 5 {
		r.do("resume; set sp 50; turns 3")
		testbed.Must(t, r.Session.Quit(false))
	}
	oldestRecent := r.folder.List(true)[2]
	r.do("resume; set sp 50; turns 3")
	testbed.Must(t, r.Do(command.Command{Verb: command.Load, Text: oldestRecent.Path}))
	testbed.Equal(t, "its file is there", testbed.Exists(oldestRecent.Path), false)
	testbed.Must(t, r.Session.Quit(false))
	testbed.Equal(t, "the tick of the newest save", r.folder.List(true)[0].Tick, oldestRecent.Tick)
}
