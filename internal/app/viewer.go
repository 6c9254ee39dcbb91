package app

import (
	"errors"
	"fmt"

	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/ui"
	"tickmarch/sim"
)

// viewer is a replay being watched.
type viewer struct {
	player   *replay.Player // nil while playing
	diverged error          // the first problem, which makes the exit status 1
}

func (a *App) watching() bool { return a.viewer.player != nil }

func (a *App) startWatching() error {
	player, err := a.Watch.Play()
	if player.World == nil {
		return err
	}
	a.viewer.player = player
	warn := func(message string) {
		a.ui.Notify(message, ui.Failure)
		fmt.Fprintln(a.Log, message)
	}
	if !player.Livable() {
		warn(fmt.Sprintf("%s was made under other simulation rules (version %d; these are %d): it cannot be played or verified, and opens at its snapshots",
			player.Name, player.Rules, sim.RulesVersion))
	}
	if player.Unfinished {
		warn(player.Name + " is cut off, as after a crash: it plays as far as it goes")
	}
	a.followReplay(err)
	return nil
}

func (a *App) stepReplay() { a.followReplay(a.viewer.player.Step()) }

// followReplay takes up the player's world, and pauses at its end or at a problem.
func (a *App) followReplay(err error) {
	player := a.viewer.player
	if a.world != player.World {
		a.setWorld(player.World)
	}
	if player.Over() || err != nil && a.viewer.diverged == nil {
		a.setPause(true)
	}
	if err != nil && a.viewer.diverged == nil {
		a.viewer.diverged = err
		a.ui.Notify(err.Error(), ui.Failure)
	}
}

var errNotWatching = refuse("that is for replays")

func (a *App) seek(step uint64) error {
	if !a.watching() {
		return errNotWatching
	}
	a.followReplay(a.viewer.player.Seek(step))
	return nil
}

// takeOver goes through a save, which gives a recording of the new game its start.
func (a *App) takeOver() error {
	if !a.watching() {
		return errNotWatching
	}
	var snapshot sim.Snapshot
	a.world.CopyTo(&snapshot)
	data, err := new(store.Encoder).Encode(&snapshot, 0)
	if err != nil {
		return err
	}
	a.ui.Notify("You have taken over.", ui.Plain)
	return a.adopt(store.Loaded{World: a.world, Data: data})
}

// Verify lives the replay to its end or its first divergence, at full speed, and prints a report.
func (a *App) Verify() error {
	return a.guarded(func() error {
		player := a.viewer.player
		if !player.Livable() {
			a.followReplay(player.Seek(player.Length()))
		}
		for !player.Over() && a.viewer.diverged == nil {
			if a.Stopped() {
				return errors.New("stopped before the end of the replay")
			}
			a.stepReplay()
		}
		a.setPause(false)
		return a.printReport()
	})
}
