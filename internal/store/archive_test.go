package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// saveEachStep writes a manual save, takes a step, and so on.
func saveEachStep(t *testing.T, folder Folder, count int) (paths []string) {
	w := testbed.World(t)
	archive := NewArchive(folder, false, nil)
	for range count {
		var m Moment
		m.Take(&w.Reader, 5)
		w.Step()
		e, err := archive.SaveNew(&m, Manual)
		testbed.Must(t, err)
		paths = append(paths, e.Path)
	}
	return paths
}

func date(t *testing.T, path string, year int) {
	at := time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC)
	testbed.Must(t, os.Chtimes(path, at, at))
}

func wantTicks(t *testing.T, folder Folder, want ...clock.Tick) {
	t.Helper()
	hasTick := func(e Entry, tick clock.Tick) bool { return e.Tick == tick }
	if list := folder.List(true); !slices.EqualFunc(list, want, hasTick) {
		t.Errorf("the folder lists %+v", list)
	}
}

func TestNewestIsRightWhateverBecomesOfTheFilesDates(t *testing.T) {
	folder := Folder(tempDir(t))
	for i, path := range saveEachStep(t, folder, 3) {
		date(t, path, 2090-30*i)
	}
	wantTicks(t, folder, 2733, 2732, 2731)
}

func TestNewestIsRightAfterTheClockIsSetBack(t *testing.T) {
	folder := Folder(tempDir(t))
	w := testbed.World(t)
	w.Step()
	var m Moment
	m.Take(&w.Reader, 5)
	future := Stamp(time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC).UnixNano())
	data, err := new(Encoder).encode(&m.Snapshot, 5, labelFrames(Label{Stamp: future, Condition: Safe}, Summary{}))
	testbed.Must(t, errors.Join(err, NewArchive(folder, false, nil).Write(folder.join(Autosaves, "a.sav"), data)))
	saveEachStep(t, folder, 1)
	wantTicks(t, folder, 2731, 2732)
}

func TestSavesWithNoLabelComeLastByDateAndThenByTick(t *testing.T) {
	folder := Folder(tempDir(t))
	saveEachStep(t, folder, 1)
	w := testbed.World(t)
	for i, name := range []string{"quicksave-c.sav", "b.SAV", "a.sav"} {
		w.Step()
		path := folder.join(Saves, name)
		testbed.Must(t, WriteFile(path, encode(t, w)))
		date(t, path, 2091-min(i, 1))
	}
	wantTicks(t, folder, 2731, 2732, 2734, 2733)
	if list := folder.List(false); list[1].Kind != Quicksave || list[2].Kind != Manual {
		t.Errorf("the folder lists %+v", list)
	}
}

func TestAScriptsSaveIsLabelledOnlyInTheFolder(t *testing.T) {
	folder := Folder(tempDir(t))
	archive := NewArchive(folder, false, nil)
	var m Moment
	w := testbed.World(t)
	m.Take(&w.Reader, 1)
	outside := filepath.Join(tempDir(t), "a.sav")
	_, err := archive.Save(&m, outside)
	testbed.Must(t, err)
	inside, err := archive.Save(&m, folder.join(Saves, "a.sav"))
	testbed.Must(t, err)
	data, err := os.ReadFile(outside)
	testbed.Must(t, err)
	plain, err := new(Encoder).Encode(&m.Snapshot, 1)
	testbed.Must(t, err)
	if !bytes.Equal(data, plain) || inside.Condition != Safe {
		t.Errorf("the one outside has a label, or the one inside is %+v", inside)
	}
}

func TestLoadFirstNamesAndPassesOverWhatIsDamaged(t *testing.T) {
	folder := Folder(tempDir(t))
	paths := saveEachStep(t, folder, 4)
	for i, size := range []int64{100, 60, 0} {
		testbed.Must(t, os.Truncate(paths[i+1], size))
		date(t, paths[i+1], 2200+i)
	}
	loaded, passedOver, err := LoadFirst(folder.List(false))
	testbed.Must(t, err)
	testbed.Fails(t, errors.Join(passedOver...), paths[1:]...)
	if loaded.Entry.Path != paths[0] {
		t.Errorf("it loaded %s", loaded.Entry.Path)
	}
}

func TestTwoRunsNeverTakeOneName(t *testing.T) {
	const runs, each = 4, 10
	folder := Folder(tempDir(t))
	var group sync.WaitGroup
	for range runs {
		group.Go(func() {
			archive := NewArchive(folder, false, nil)
			for range each {
				folder.Sweep()
				if _, err := archive.WriteNew(Saves, "same", ".sav", []byte("x")); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if files, _ := os.ReadDir(folder.join(Saves, "")); len(files) != runs*each {
		t.Errorf("%d files are left", len(files))
	}
}

func TestASweepRemovesOnlyTemporaryFilesThatNobodyWrites(t *testing.T) {
	folder := Folder(tempDir(t))
	dir := folder.join(Saves, "")
	left, other := tempPath(dir, 1), filepath.Join(dir, ".tickmarch-notes.tmp")
	testbed.Must(t, errors.Join(os.Mkdir(dir, 0o777), os.WriteFile(left, nil, 0o666), os.WriteFile(other, nil, 0o666)))
	release := holdOffSweeps(dir)
	folder.Sweep()
	release()
	if !testbed.Exists(left) {
		t.Error("a file that was being written is gone")
	}
	if runtime.GOOS == "windows" {
		date(t, left, 2000)
	}
	folder.Sweep()
	if testbed.Exists(left) || !testbed.Exists(other) {
		t.Error("the sweep left the wrong file")
	}
}

func TestASaveOfAnEarlierReleaseGetsItsSummaryByBeingRead(t *testing.T) {
	folder := Folder(tempDir(t))
	archive := NewArchive(folder, true, nil)
	for _, name := range []string{"hungry_at_a_lair.sav", "sandbox_fight.sav", "two_jobs_in_camp.sav"} {
		data, err := os.ReadFile(filepath.Join("testdata", "v1", name))
		testbed.Must(t, errors.Join(err, archive.Write(folder.join(Saves, name), data)))
	}
	for _, e := range archive.List() {
		archive.Summarise(e.Game, e.Seed)
	}
	for _, e := range archive.List() {
		loaded, err := Load(e.Path)
		testbed.Must(t, err)
		testbed.Equal(t, e.Path, e.Summary, summaryOf(&loaded.World.Reader))
	}
}

func TestASaveCarriesItsSummary(t *testing.T) {
	folder := Folder(tempDir(t))
	var m Moment
	m.Take(&testbed.Campaign(t).Reader, 1)
	_, err := NewArchive(folder, true, nil).SaveNew(&m, Autosave)
	testbed.Must(t, err)
	e := folder.List(true)[0]
	testbed.Equal(t, "the town", e.HomeName(), "Brookgate")
	testbed.Equal(t, "coin", e.Coin, 1600)
	testbed.Equal(t, "the outlook", e.Outlook, sim.Sound)
}
