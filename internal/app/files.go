package app

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"

	"tickmarch/internal/store"
	"tickmarch/internal/ui"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// files is the saving and loading that goes on beside the game.
type files struct {
	writer *store.Writer
	done   string // what to tell the player when the write under way succeeds
	season uint64 // in which the last autosave was due

	// What the menu offers.
	saves                []store.Entry
	continueFrom, saveTo string
}

func (a *App) save(path string) {
	a.show(a.collectFile(true))
	a.files.writer.Save(path, a.world, a.game)
	a.files.done = "Saved " + path
}

func (a *App) savePath(kind store.Kind) string {
	return a.Folder.SavePath(kind, a.world.Map().Seed(), a.game)
}

func (a *App) collectFile(wait bool) error {
	result, ended := a.files.writer.Collect(wait)
	if !ended || result.Err != nil {
		return result.Err
	}
	if a.Live || a.ui.Console.Open {
		a.ui.Notify(a.files.done, ui.Plain)
	}
	if a.scene.menu || a.world.Dead() {
		a.listSaves()
	}
	return nil
}

func seasonCount(w *sim.World) uint64 { return (w.Tick().Day() - 1) / clock.DaysPerSeason }

func (a *App) autosaveEachSeason() {
	if season := seasonCount(a.world); season != a.files.season && !a.files.writer.Busy() {
		a.files.season = season
		a.show(a.autosave())
	}
}

// autosave keeps the last living moment, so a dead player's world is left as it was saved.
func (a *App) autosave() error {
	if !a.Live || a.watching() || a.world.Dead() || a.tape.crashed {
		return nil
	}
	earlier := a.collectFile(true)
	a.files.writer.Save(a.savePath(store.Autosave), a.world, a.game)
	a.files.done = "Autosaved"
	return earlier
}

func (a *App) listSaves() {
	f := &a.files
	f.saves, f.saveTo, f.continueFrom = a.Folder.List(a.Live), a.savePath(store.Manual), ""
	if len(f.saves) > 0 {
		f.continueFrom = f.saves[0].Path
	}
}

func (a *App) continueNewest() error {
	a.show(a.collectFile(true))
	if a.listSaves(); a.files.continueFrom == "" {
		return refuse(fmt.Sprintf("there is no save in %s", a.Folder))
	}
	return a.load(a.files.continueFrom)
}

// quickload takes this game's quicksave, or failing that the newest of any game.
func (a *App) quickload() error {
	a.show(a.collectFile(true))
	found := ""
	for _, save := range a.Folder.List(false) {
		if save.Kind == store.Quicksave && (found == "" || save.Path == a.savePath(store.Quicksave)) {
			found = save.Path
		}
	}
	if found == "" {
		return refuse("there is no quicksave yet")
	}
	return a.load(found)
}

func (a *App) screenshot(path string) error {
	if a.screen == nil {
		return errors.New("a headless run draws nothing; use --offscreen for screenshots")
	}
	picture, err := a.Capture()
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	a.show(a.collectFile(true))
	a.files.writer.Write(path, func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	})
	a.files.done = "Saved " + path
	return nil
}
