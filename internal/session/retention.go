package session

import (
	"cmp"
	"slices"

	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// recentSaves is how many of a game's newest are kept, of autosaves and of replaced quicksaves.
const recentSaves = 3

const ticksPerWeek = 8 * clock.TicksPerDay // so that a season is four

// periods are the lengths of game time of which the first autosave is kept, for the latest few of each.
var periods = [...]struct {
	length clock.Tick
	kept   int
}{{clock.TicksPerDay, 4}, {ticksPerWeek, 4}, {clock.DaysPerSeason * clock.TicksPerDay, 8}}

func byTick(a, b store.Entry) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Steps, b.Steps))
}

// bySteps orders saves by the time played. It differs from byTick because a tick in the subworld takes many steps.
func bySteps(a, b store.Entry) int { return cmp.Compare(a.Steps, b.Steps) }

// The functions below take one game's saves, newest first.

func newestAndFurthest(saves []store.Entry, newest int) []store.Entry {
	if len(saves) == 0 {
		return nil
	}
	kept := slices.Clone(saves[:min(len(saves), newest)])
	return append(kept, slices.MaxFunc(saves, byTick), slices.MaxFunc(saves, bySteps))
}

// firstOfEach returns the earliest save of each of the periods that were saved in last.
func firstOfEach(saves []store.Entry, length clock.Tick, periods int) (firsts []store.Entry) {
	for _, e := range saves {
		at := slices.IndexFunc(firsts, func(first store.Entry) bool { return first.Tick/length == e.Tick/length })
		switch {
		case at < 0 && len(firsts) < periods:
			firsts = append(firsts, e)
		case at >= 0 && e.Tick < firsts[at].Tick:
			firsts[at] = e
		}
	}
	return firsts
}

// noWorseThan picks the saves that were made in safety, with an outlook or a better one.
func noWorseThan(worst sim.Outlook, saves []store.Entry) []store.Entry {
	return filter(saves, func(e store.Entry) bool { return e.Condition == store.Safe && e.Outlook <= worst })
}

// quicksavesToKeep chooses for each outlook by itself, so that a save never gives way to a worse one.
func quicksavesToKeep(saves []store.Entry) []store.Entry {
	kept := newestAndFurthest(saves, recentSaves)
	for worst := sim.Sound; worst <= sim.Hopeless; worst++ {
		kept = append(kept, newestAndFurthest(noWorseThan(worst, saves), 1)...)
	}
	return kept
}

// autosavesToKeep also keeps a history, of the saves in which the player has food and the game is not lost.
func autosavesToKeep(saves []store.Entry) []store.Entry {
	kept := quicksavesToKeep(saves)
	for worst := sim.Sound; worst <= sim.HomeFailing; worst++ {
		for _, period := range periods {
			kept = append(kept, firstOfEach(noWorseThan(worst, saves), period.length, period.kept)...)
		}
	}
	return kept
}

// prune deletes those of a game's saves of one kind that are not worth keeping, once it has read the rest and found
// them whole. It leaves alone what is damaged, and what has no label, since it cannot tell what those hold.
func prune(archive *store.Archive, like store.Entry, kind store.Kind) {
	archive.Summarise(like.Game, like.Seed)
	saves := filter(archive.List(), func(e store.Entry) bool {
		ours := e.Game == like.Game && e.Kind == kind && (kind == store.Autosave || e.IsKeptQuicksave())
		return ours && e.Labelled() && e.Outlook != 0 && store.Intact(e)
	})
	kept := quicksavesToKeep(saves)
	if kind == store.Autosave {
		kept = autosavesToKeep(saves)
	}
	for _, e := range saves {
		if !slices.Contains(kept, e) {
			_ = store.Delete(e) // The next save tries again.
		}
	}
}

// keepQuicksave sets aside the one at a path, which is about to be replaced.
func keepQuicksave(archive *store.Archive, path string) error {
	for _, old := range archive.List() {
		if old.Path == path && store.Intact(old) {
			if err := archive.KeepQuicksave(old); err != nil {
				return err
			}
			prune(archive, old, store.Quicksave)
		}
	}
	return nil
}

func filter(saves []store.Entry, keep func(store.Entry) bool) []store.Entry {
	return slices.DeleteFunc(slices.Clone(saves), func(e store.Entry) bool { return !keep(e) })
}
