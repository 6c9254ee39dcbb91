package session

import (
	"cmp"
	"slices"

	"tickmarch/internal/store"
)

// recentAutosaves is how many of a game's newest autosaves are kept. autosavesToKeep adds up to four others.
const recentAutosaves = 3

func byTick(a, b store.Entry) int {
	return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Steps, b.Steps))
}

// bySteps orders saves by the time played. It differs from byTick because a tick in the subworld takes many steps.
func bySteps(a, b store.Entry) int { return cmp.Compare(a.Steps, b.Steps) }

// autosavesToKeep chooses which of one game's autosaves to keep. They are given newest first.
func autosavesToKeep(autosaves []store.Entry) []store.Entry {
	if len(autosaves) == 0 {
		return nil
	}
	kept := slices.Clone(autosaves[:min(len(autosaves), recentAutosaves)])
	kept = append(kept, slices.MaxFunc(autosaves, byTick), slices.MaxFunc(autosaves, bySteps))
	if safe := filter(autosaves, isSafe); len(safe) > 0 {
		kept = append(kept, safe[0], slices.MaxFunc(safe, byTick))
	}
	return kept
}

// prune deletes the autosaves of a game that are not worth keeping, once it has read the rest and found
// them whole. It leaves alone what is damaged, and what has no label, since it cannot tell what those hold.
func prune(archive *store.Archive, game store.GameID) {
	autosaves := filter(archive.List(), func(e store.Entry) bool {
		return e.Kind == store.Autosave && e.Game == game && e.Labelled() && store.Intact(e)
	})
	kept := autosavesToKeep(autosaves)
	for _, e := range autosaves {
		if !slices.Contains(kept, e) {
			_ = store.Delete(e) // the next autosave tries again
		}
	}
}

// keepIfFurther copies the quicksave at path to the autosaves, if the save that will replace it is from earlier on.
func keepIfFurther(archive *store.Archive, path string, next *store.Moment) error {
	for _, old := range archive.List() {
		if old.Path != path || old.Tick <= next.Tick() && old.Steps <= next.Steps || !store.Intact(old) {
			continue
		}
		if err := archive.CopyToAutosaves(old); err != nil {
			return err
		}
		prune(archive, next.Game)
	}
	return nil
}

func isSafe(e store.Entry) bool { return e.Condition == store.Safe }

func filter(saves []store.Entry, keep func(store.Entry) bool) []store.Entry {
	return slices.DeleteFunc(slices.Clone(saves), func(e store.Entry) bool { return !keep(e) })
}
