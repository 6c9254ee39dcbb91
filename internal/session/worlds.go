package session

import (
	"fmt"
	"math/rand/v2"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

// RandomSeed is short enough to read out to a friend.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000_000) }

// Start opens the first world.
func (s *Session) Start() error {
	first := s.config.Load
	s.config.Load = store.Loaded{}
	switch {
	case s.config.Watch != nil:
		return s.startWatching(s.config.Watch)
	case first.World != nil:
		return s.adopt(first)
	}
	return s.newWorld(s.config.Seed)
}

func (s *Session) newWorld(seed uint64) error {
	parties := s.config.Parties
	if s.world != nil {
		parties = s.world.Parties()
	}
	world, err := s.config.Generate(sim.Config{Seed: seed, Parties: parties, Progress: s.host.Generating})
	if err != nil {
		return err
	}
	return s.adopt(store.Loaded{World: world})
}

// load leaves the running game as it was if the file will not do.
func (s *Session) load(path string) error {
	s.report(s.saves.collect(true))
	loaded, err := store.Load(path)
	if err != nil {
		return err
	}
	if err := s.adopt(loaded); err != nil {
		return err
	}
	s.host.Notify(Notice{"Loaded " + path, Plain})
	return nil
}

func (s *Session) continueNewest() error {
	saves := s.Saves()
	if len(saves) == 0 {
		return Refuse(fmt.Sprintf("there is no save in %s", s.config.Folder))
	}
	return s.load(saves[0].Path)
}

// quickload takes this game's quicksave, or failing that the newest of any game.
func (s *Session) quickload() error {
	found := ""
	for _, save := range s.Saves() {
		if save.Kind == store.Quicksave && (found == "" || save.Path == s.saves.pathFor(store.Quicksave, s.world)) {
			found = save.Path
		}
	}
	if found == "" {
		return Refuse("there is no quicksave yet")
	}
	return s.load(found)
}

// adopt replaces the world. Another game than the one being left does not take
// its place until that one's autosave is written or has been seen to fail.
func (s *Session) adopt(next store.Loaded) error {
	if next.Game != s.saves.game {
		s.report(s.leaveWorld())
	}
	last := s.world
	s.saves.begin(next)
	s.driver = playing{s}
	s.worlds++
	s.pause = pause{}
	s.walkOrdered = !s.config.Live // a person's save holds the keys of whoever made it
	s.setWorld(next.World, true)
	return s.recorder.begin(last, s.world, next.Data)
}

func (s *Session) setWorld(world *sim.World, fresh bool) {
	s.world = world
	s.march.cancel()
	s.host.WorldReplaced(fresh)
}
