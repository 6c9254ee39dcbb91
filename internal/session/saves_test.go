package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

func (r *rig) count(kind store.Kind) (n int) {
	for _, save := range r.folder.List(true) {
		if save.Kind == kind {
			n++
		}
	}
	return n
}

func TestTheDeadMakeNoSaveByAnyWay(t *testing.T) {
	r := person(t)
	r.do("set hp 0")
	named := command.Command{Verb: command.Save, Text: filepath.Join(t.TempDir(), "a.sav")}
	for _, c := range []command.Command{{Verb: command.Save}, {Verb: command.Quicksave}, named} {
		r.refuses(c, "the dead")
	}
	r.do("new")
	r.do("set hp 0")
	r.close()
	for _, save := range r.folder.List(true) {
		if must(store.Load(save.Path)).World.Dead() || save.Kind != store.Autosave {
			t.Errorf("the folder holds %+v", save)
		}
	}
}

func TestAScriptMayKeepACorpseUnderItsOwnName(t *testing.T) {
	r := newRig(t, session.Config{})
	path := filepath.Join(t.TempDir(), "a.sav")
	r.do("set hp 0; save " + path + "; new; load " + path)
	if !r.State().Dead {
		t.Error("the corpse was not loaded")
	}
}

func TestEachGameHasItsOwnQuicksavesAndEveryManualSaveIsANewFile(t *testing.T) {
	r := person(t)
	for range 2 {
		for range 2 {
			testbed.Must(t, r.Do(command.Command{Verb: command.Save}))
			r.do("turns 1; quicksave")
		}
		r.do("new")
	}
	if quick, manual := r.count(store.Quicksave), r.count(store.Manual); quick != 4 || manual != 4 {
		t.Errorf("%d quicksaves and %d manual saves", quick, manual)
	}
}

func TestQuickloadPrefersThisGamesQuicksave(t *testing.T) {
	r := person(t)
	r.refuses(command.Command{Verb: command.Quickload}, "no quicksave")
	path := filepath.Join(t.TempDir(), "first.sav")
	r.do("turns 5; quicksave; save " + path + "; new; turns 9; quicksave; load " + path + "; turns 30; quickload")
	if steps := r.World().Steps(); steps != 5 {
		t.Errorf("it loaded step %d", steps)
	}
}

func TestNoticesOfSavingAndLoadingNameNoFile(t *testing.T) {
	r := person(t)
	r.do("quicksave; quickload")
	r.full.Store(true)
	failures := []error{r.try("quicksave"), r.try("load nothing.sav")}
	r.full.Store(false)
	testbed.Equal(t, "the notices", strings.Join(r.shown, " "), "Saved. Loaded.")
	testbed.Equal(t, "saving", session.NoticeOf(failures[0]).Text, "The game could not be saved: the disk is full.")
	testbed.Equal(t, "loading", strings.Contains(session.NoticeOf(failures[1]).Text, "nothing.sav"), false)
	testbed.Fails(t, failures[1], "nothing.sav")
}

func TestAnAutosaveThatFailsDuringPlayIsToldOf(t *testing.T) {
	r := person(t)
	r.full.Store(true)
	r.do("step")
	testbed.Await(t, "the notice", func() bool {
		r.Turn()
		return r.told("the disk is full")
	})
	r.full.Store(false)
}

func TestAGameThatWasJustSavedByHandCanBeLeftThoughItsAutosaveFails(t *testing.T) {
	r := person(t)
	r.do("turns 3; quicksave")
	r.full.Store(true)
	r.do("new")
	testbed.Equal(t, "told", r.told("the disk is full"), true)
}

func TestAScriptFindsNoAutosaveAndMakesNoNamelessSaveOfACorpse(t *testing.T) {
	earlier := person(t)
	earlier.do("step; turns 1")
	r := newRig(t, session.Config{Folder: earlier.folder})
	r.refuses(command.Command{Verb: command.Continue}, "no save to continue")
	r.do("set hp 0")
	r.refuses(command.Command{Verb: command.Save}, "the dead")
}

func TestASaveOutsideTheFolderIsTheGamesOwnUntilItIsDeleted(t *testing.T) {
	r := newRig(t, session.Config{})
	path := filepath.Join(t.TempDir(), "a.sav")
	r.do("save " + path)
	testbed.Equal(t, "own saves", len(r.Saves().OwnSaves()), 1)
	testbed.Must(t, r.Do(command.Command{Verb: command.Delete, Text: path}))
	testbed.Must(t, r.Settle())
	testbed.Equal(t, "own saves afterwards", len(r.Saves().OwnSaves()), 0)
}

func TestThePlayerIsToldAtTheStartOfANewerSaveThatWasPassedOver(t *testing.T) {
	r := person(t)
	r.do("step; turns 1; quicksave")
	testbed.Must(t, os.Truncate(r.newestSave().Path, 1000))
	testbed.Equal(t, "told", r.resume().told("going on from an earlier save"), true)
}

func TestContinueSaysSoIfNoSaveIsWhole(t *testing.T) {
	r := newRig(t, session.Config{})
	r.do("quicksave")
	testbed.Must(t, os.Truncate(r.newestSave().Path, 1000))
	testbed.Equal(t, "the notice", session.NoticeOf(r.try("continue")).Text, "None of the saves could be loaded.")
}

func TestABattleIsNotBegunAtTheCostOfAGameThatCannotBeSaved(t *testing.T) {
	r := person(t)
	r.do("step; turns 1; resume; turns 1")
	r.full.Store(true)
	testbed.Fails(t, r.try("battle 10"), "could not be saved")
	r.full.Store(false)
}
