package session

import (
	"fmt"
	"slices"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
)

// SaveList is the saves that this run may load, as they were last seen.
type SaveList struct {
	Entries  []store.Entry // newest first
	Replays  []store.ReplayEntry
	Scores   store.Scores // of a person
	Entered  store.Score  // the last that this run tried to enter
	Now      store.Stamp  // when the folder was read, or zero
	Revision int          // rises each time that the folder is read
}

// ListSaves returns the list from memory. Only the first read waits for the disk, and Start does it for a person.
func (s *Saves) ListSaves() SaveList {
	if s.list.Revision == 0 {
		s.reread()
	}
	return s.list
}

// RefreshSaves reads the folder again in the background.
func (s *Saves) RefreshSaves() { s.refreshAfter(func() error { return nil }) }

// OwnSaves returns the running game's saves, including those outside the folder.
// It leaves out those whose label says that the player is dead.
func (s *Saves) OwnSaves() []store.Entry { return s.own(s.ListSaves().Entries) }

func (s *Saves) refreshAfter(work func() error) {
	var all []store.Entry
	var replays []store.ReplayEntry
	var scores store.Scores
	var now store.Stamp
	s.queue.Add(func() error {
		err := work()
		all = s.archive.List()
		now = store.Now(all)
		replays = s.archive.ListReplays()
		if s.live {
			scores = s.folder.Scores()
		}
		return err
	}, func(error) {
		s.list.Replays, s.list.Scores = replays, scores
		s.publish(all, now)
	})
}

// summariseNext reads the older saves of one more game, so that nothing ever waits for more than that.
func (s *Saves) summariseNext() {
	if !s.live || s.queue.Len() > 0 {
		return
	}
	if at := slices.IndexFunc(s.list.Entries, store.Entry.LacksSummary); at >= 0 {
		e := s.list.Entries[at]
		s.refreshAfter(func() error {
			s.archive.Summarise(e.Game, e.Seed)
			return nil
		})
	}
}

// publish hides autosaves from a script, so that it plays the same wherever it is run.
func (s *Saves) publish(all []store.Entry, now store.Stamp) {
	if !s.live {
		all = filter(all, func(e store.Entry) bool { return e.Kind != store.Autosave })
	}
	s.list.Entries = all
	s.list.Now = now
	s.list.Revision++
}

// reread waits until all is written and the folder has been read.
func (s *Saves) reread() []store.Entry {
	s.RefreshSaves()
	s.drain()
	return s.list.Entries
}

func (s *Saves) own(all []store.Entry) []store.Entry {
	game := s.game
	own := filter(all, func(e store.Entry) bool {
		return e.Game == game.id && e.Seed == game.world.Map().Seed() || e.Path == s.quicksavePath()
	})
	for _, file := range game.files {
		listed := slices.ContainsFunc(own, func(e store.Entry) bool {
			return e.Path == file.Path || e.Labelled() && e.Label == file.Label
		})
		if !listed && file.Kind != store.Autosave {
			own = append(own, file)
		}
	}
	slices.SortFunc(own, store.NewestFirst)
	return filter(own, func(e store.Entry) bool { return e.Condition != store.Dead })
}

// Delete removes a save. It refuses a file that the menu does not list.
func (s *Saves) Delete(c command.Command) error {
	path := c.Text
	e, listed := s.game.files[path]
	if at := slices.IndexFunc(s.list.Entries, func(e store.Entry) bool { return e.Path == path }); at >= 0 {
		e, listed = s.list.Entries[at], true
	}
	if !listed {
		return command.Refuse(fmt.Sprintf("%s is not among the saves", path))
	}
	delete(s.game.files, path)
	if e.Game == s.game.id { // it may be the one that holds the present moment
		s.game.changes++
	}
	s.refreshAfter(func() error { return store.Delete(e) })
	return nil
}
