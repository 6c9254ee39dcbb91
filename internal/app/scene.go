package app

import (
	"tickmarch/internal/ui"
	"tickmarch/pacing/promote"
	"tickmarch/sim"
)

// scene is what the player has opened or asked for. Pause and permission are derived from it and the world.
type scene struct {
	menu, overview, hud bool
	paused              bool   // the player's pause: the one reason that is stored
	turnsUntilPause     uint64 // left of a step command
}

// dead does not count in a replay, where the recorded game may go on in another world.
func (a *App) dead() bool { return a.world.Dead() && !a.watching() }

// situation is worked out afresh each time the door is asked. The viewer of a
// replay may hurry wherever the recorded player was.
func (a *App) situation() promote.Situation {
	s := &a.scene
	return promote.Situation{
		World:   a.worlds,
		Allowed: !s.menu && !a.dead() && (!a.world.Below() || a.watching()),
		Paused:  s.paused || s.menu || s.overview || a.dead(),
		Rested:  a.world.Rested(),
	}
}

func (a *App) pauseReasons() []string {
	reasons := []string{}
	for _, r := range []struct {
		holds bool
		name  string
	}{{a.scene.paused, "player"}, {a.scene.menu, "menu"}, {a.scene.overview, "panel"}, {a.dead(), "death"}} {
		if r.holds {
			reasons = append(reasons, r.name)
		}
	}
	return reasons
}

func (a *App) sceneName() string {
	switch {
	case a.scene.menu:
		return "menu"
	case a.world.Below():
		return "subworld"
	}
	return "map"
}

func (a *App) setPause(paused bool) {
	if a.scene.paused, a.scene.turnsUntilPause = paused, 0; paused {
		a.door.EndRest()
	}
}

func (a *App) countDownSingleSteps() {
	if a.scene.turnsUntilPause == 0 || a.situation().Paused {
		return
	}
	if a.scene.turnsUntilPause--; a.scene.turnsUntilPause == 0 {
		a.setPause(true)
	}
}

// sighting is what the player has been told about.
type sighting struct {
	below, dead, spent, ambushed bool
}

func (a *App) sight() sighting {
	w := a.world
	s := sighting{below: w.Below(), dead: w.Dead(), spent: w.Player().Stamina < sim.Point/8}
	s.ambushed = s.below && w.Avatar().Ambushers > 0
	return s
}

// announceChanges tells the player what the world did to them.
func (a *App) announceChanges() {
	was, is := a.seen, a.sight()
	a.seen = is
	switch {
	case is.dead && !was.dead:
		a.listSaves()
	case is.ambushed && !was.ambushed:
		a.ui.Notify("Ambush! Bandits have caught you in the open.", ui.Warning)
	case was.ambushed && !is.ambushed && is.below:
		a.ui.Notify("The bandits are beaten.", ui.Plain)
	case is.spent && !was.spent && !a.door.Resting():
		a.ui.Notify("You drop, spent. Rest to get your stamina back.", ui.Warning)
	}
	if is.below != was.below {
		a.march.cancel()
		a.controls.walking = sim.Vec{}
		a.follow()
	}
}
