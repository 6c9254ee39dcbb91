package session

import (
	"fmt"
	"slices"

	"tickmarch/internal/store"
)

// SaveList is the saves that this run may load, as they were last seen.
type SaveList struct {
	Entries  []store.Entry // newest first
	Replays  []store.ReplayEntry
	Revision int // rises each time that the folder is read
}

// Saves waits for the disk only the first time, and a person's game has that behind it when it starts.
func (s *Session) Saves() SaveList {
	if s.saves.list.Revision == 0 {
		s.saves.fresh()
	}
	return s.saves.list
}

// RefreshSaves has the folder read again, beside the game.
func (s *Session) RefreshSaves() { s.saves.refreshAfter(func() error { return nil }) }

// OwnSaves picks the running game's from Saves, and adds those that it has elsewhere. None is known to be of a corpse.
func (s *Session) OwnSaves() []store.Entry { return s.saves.own(s.Saves().Entries) }

func (s *saves) refreshAfter(work func() error) {
	var all []store.Entry
	var replays []store.ReplayEntry
	s.queue.Add(func() error {
		err := work()
		all = s.archive.List()
		replays = s.archive.ListReplays()
		return err
	}, func(error) {
		s.list.Replays = replays
		s.publish(all)
	})
}

// publish hides autosaves from a script, so that it plays the same wherever it is run.
func (s *saves) publish(all []store.Entry) {
	if !s.live {
		all = filter(all, func(e store.Entry) bool { return e.Kind != store.Autosave })
	}
	s.list.Entries = all
	s.list.Revision++
}

// fresh waits until all is written and the folder has been read.
func (s *saves) fresh() []store.Entry {
	s.refreshAfter(func() error { return nil })
	s.drain()
	return s.list.Entries
}

func (s *saves) own(all []store.Entry) []store.Entry {
	game := s.game
	own := filter(all, func(e store.Entry) bool {
		return e.Game == game.id && e.Seed == game.seed || e.Path == s.folder.QuicksavePath(game.seed, game.id)
	})
	for _, file := range game.files {
		listed := slices.ContainsFunc(own, func(e store.Entry) bool { return e.Path == file.Path || e.Labelled() && e.Label == file.Label })
		if !listed && file.Kind != store.Autosave {
			own = append(own, file)
		}
	}
	slices.SortFunc(own, store.NewestFirst)
	return filter(own, func(e store.Entry) bool { return e.Condition != store.Dead })
}

// delete takes only what the menu lists.
func (s *saves) delete(path string) error {
	e, listed := s.game.files[path]
	if at := slices.IndexFunc(s.list.Entries, func(e store.Entry) bool { return e.Path == path }); at >= 0 {
		e, listed = s.list.Entries[at], true
	}
	if !listed {
		return Refuse(fmt.Sprintf("%s is not among the saves", path))
	}
	delete(s.game.files, path)
	if e.Game == s.game.id { // it may be the one that holds the present moment
		s.game.changes++
	}
	s.refreshAfter(func() error { return store.Delete(e) })
	return nil
}
