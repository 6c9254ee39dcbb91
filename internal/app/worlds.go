package app

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"tickmarch/internal/config"
	"tickmarch/internal/store"
	"tickmarch/internal/ui"
	"tickmarch/sim"
)

func (a *App) openFirstWorld() error {
	switch {
	case a.Watch != nil:
		return a.startWatching()
	case a.Load.World != nil:
		first := a.Load
		a.Load = store.Loaded{}
		return a.adopt(first)
	}
	if err := a.newWorld(a.Seed); err != nil {
		return err
	}
	if keys := a.Settings.Keys; a.Live && len(keys.Keys(config.Enter)) > 0 && len(keys.Keys(config.Menu)) > 0 {
		a.ui.Notify(fmt.Sprintf("Click to march. %v goes down into your cell, and %v opens the menu.", keys.Keys(config.Enter)[0], keys.Keys(config.Menu)[0]), ui.Plain)
	}
	return nil
}

func (a *App) newWorld(seed uint64) error {
	parties := int(a.Settings.Parties)
	if a.world != nil {
		parties = a.world.Parties()
	}
	world, err := a.Generate(sim.Config{Seed: seed, Parties: parties, Progress: a.drawProgress})
	if err != nil {
		return err
	}
	return a.adopt(store.Loaded{World: world})
}

// load leaves the running game as it was if the file will not do.
func (a *App) load(path string) error {
	a.show(a.collectFile(true))
	loaded, err := store.Load(path)
	if err != nil {
		return err
	}
	if err := a.adopt(loaded); err != nil {
		return err
	}
	a.ui.Notify("Loaded "+path, ui.Plain)
	return nil
}

// adopt replaces the world. Another game than the one being left does not take
// its place until that one's autosave is written or has been seen to fail.
func (a *App) adopt(next store.Loaded) error {
	if a.world != nil && next.Game != a.game {
		a.show(errors.Join(a.autosave(), a.collectFile(true)))
	}
	if a.game = next.Game; a.game == 0 && a.Live {
		a.game = store.GameID(rand.Uint64N(1<<48-1) + 1)
	}
	last := a.world
	a.viewer.player = nil
	a.worlds++
	a.scene = scene{hud: a.scene.hud}
	a.setWorld(next.World)
	a.controls.walkIsStale = a.Live
	if a.screen != nil {
		a.compose(true) // bakes what is in sight, so that the first turn shows it
	}
	return a.startTape(last, next.Data)
}

func (a *App) setWorld(world *sim.World) {
	a.world = world
	a.march.cancel()
	a.seen, a.files.season = a.sight(), seasonCount(world)
	if a.screen != nil {
		a.screen.view.Show(world)
	}
	if world.Dead() {
		a.listSaves()
	}
}
