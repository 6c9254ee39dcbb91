package session

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/sim"
)

// RandomSeed is short enough to read out to a friend.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000_000) }

// Start opens the first world.
func (s *Session) Start() error {
	s.config.Folder.Sweep()
	if s.config.Live {
		s.saves.fresh()
	}
	s.reportPassedOver(s.config.PassedOver)
	first := s.config.Load
	s.config.Load = store.Loaded{}
	switch {
	case s.config.Watch != nil:
		return s.startWatching(func() (*replay.Recording, error) { return s.config.Watch, nil }, false)
	case first.World != nil:
		return s.adopt(first, false)
	case s.config.Title:
		return s.showTitle()
	}
	return s.generate(sim.Config{Seed: s.config.Seed, Parties: s.config.Parties, Mode: s.config.Mode})
}

func (s *Session) make(c sim.Config) (*sim.World, error) {
	generate := s.config.Generate
	return await(s, "Making the world", func(t *Task) (*sim.World, error) {
		c.Progress = t.report
		return generate(c)
	})
}

func (s *Session) generate(c sim.Config) error {
	world, err := s.make(c)
	if err != nil {
		return err
	}
	return s.adopt(store.Loaded{World: world}, true)
}

func (s *Session) newWorld(c command.Command) error {
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	next := sim.Config{Seed: c.N, Parties: s.config.Parties, Mode: s.config.Mode}
	if !c.Given {
		next.Seed = s.config.NewSeed()
	}
	switch {
	case c.Verb == command.NewCampaign:
		next.Mode = sim.Campaign
	case c.Verb == command.NewSandbox:
		next.Mode = sim.Sandbox
	case !s.atTitle():
		next.Mode = s.world.Mode()
		next.Parties = s.world.Parties()
	}
	if c.Sized {
		next.Parties = c.Parties
	}
	return s.generate(next)
}

// load reads the save before it autosaves the running game, so a file that will not do
// changes nothing, and that autosave is never the one that Continue finds.
func (s *Session) load(c command.Command) error {
	loaded, err := s.find(c, s.saves.settled(c))
	if err != nil {
		return err
	}
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	s.host.Notify(Notice{"Loaded " + loaded.Entry.Path, Plain})
	return s.adopt(loaded, false)
}

// settled waits for what is being written, and lists the saves unless the command names its file.
func (s *saves) settled(c command.Command) []store.Entry {
	if c.Verb != command.Load {
		return s.fresh()
	}
	s.drain()
	return s.list.Entries
}

func (s *Session) find(c command.Command, all []store.Entry) (store.Loaded, error) {
	switch c.Verb {
	case command.Continue:
		return s.loadFirst(all, fmt.Sprintf("there is no save in %s", s.config.Folder))
	case command.Retry:
		return s.loadFirst(s.saves.own(all), "this game has no save")
	case command.Quickload:
		return s.loadQuicksave(all)
	}
	loaded, err := s.read(c.Text)
	for _, e := range all {
		if e.Path == c.Text {
			loaded.Entry.Kind = e.Kind
		}
	}
	return loaded, err
}

const loading = "Loading the save"

func (s *Session) read(path string) (store.Loaded, error) {
	return await(s, loading, func(*Task) (store.Loaded, error) { return store.Load(path) })
}

func (s *Session) loadFirst(saves []store.Entry, ifNone string) (store.Loaded, error) {
	if len(saves) == 0 {
		return store.Loaded{}, Refuse(ifNone)
	}
	var passedOver []error
	loaded, err := await(s, loading, func(*Task) (first store.Loaded, err error) {
		first, passedOver, err = store.LoadFirst(saves)
		if err != nil {
			err = errors.Join(passedOver...)
		}
		return first, err
	})
	if err == nil {
		s.reportPassedOver(passedOver)
	}
	return loaded, err
}

func (s *Session) reportPassedOver(reasons []error) {
	for _, reason := range reasons {
		s.report(fmt.Errorf("%w; going on from an earlier save", reason))
	}
}

// loadQuicksave takes this game's. Only a script, or a person who has not begun to play, may get another game's.
func (s *Session) loadQuicksave(all []store.Entry) (store.Loaded, error) {
	isQuicksave := func(e store.Entry) bool { return e.Kind == store.Quicksave }
	found := filter(s.saves.own(all), isQuicksave)
	if len(found) == 0 && !(s.config.Live && s.saves.game.played) {
		found = filter(all, isQuicksave)
	}
	if len(found) == 0 {
		return store.Loaded{}, Refuse("this game has no quicksave yet")
	}
	loaded, err := s.read(found[0].Path)
	loaded.Entry = found[0]
	return loaded, err
}

// adopt replaces the world. A person who is loaded into danger gets a pause in which to see it.
func (s *Session) adopt(next store.Loaded, generated bool) error {
	s.keepReplay()
	s.saves.begin(next)
	s.driver = playing{s}
	s.worlds++
	s.pause = pause{on: s.config.Live && next.World.InDanger()}
	s.walkOrdered = !s.config.Live // a person's save holds the keys of whoever made it
	s.blockOrdered = s.walkOrdered
	s.setWorld(next.World, true)
	if s.pause.on {
		s.host.Notify(Notice{"You are in danger here, so the game begins paused.", Warning})
	}
	return s.recorder.begin(s.world, generated)
}

func (s *Session) setWorld(world *sim.World, fresh bool) {
	s.world = world
	s.saves.game.seed = world.Map().Seed()
	s.march = march{}
	s.previews.kept = [keptPreviews]preview{} // they hold on to their map
	s.host.WorldReplaced(fresh)
}

// quit holds the world still, so that the rest of the turn leaves nothing more to save.
func (s *Session) quit(anyway bool) error {
	if !s.config.Live {
		return nil
	}
	if err := s.mayLeave(anyway); err != nil {
		return err
	}
	s.setPause(true)
	return nil
}
