package session

import (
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
	if err := s.recorder.openStream(); err != nil {
		return err
	}
	s.config.Folder.Sweep()
	if s.config.Live {
		s.saves.reread()
	}
	s.saves.reportPassedOver(s.config.PassedOver)
	first := s.config.Load
	s.config.Load = store.Loaded{}
	switch {
	case s.config.Watch != nil:
		return s.startWatching(func(*Task) (*replay.Recording, error) { return s.config.Watch, nil }, false)
	case first.World != nil:
		return s.adopt(first, false)
	case s.config.Title:
		return s.showTitle()
	}
	c := &s.config
	return s.generate(sim.Config{Seed: c.Seed, Parties: c.Parties, Mode: c.Mode, Difficulty: c.Difficulty})
}

func (s *Session) make(c sim.Config) (*sim.World, error) {
	generate := s.config.Generate
	return await(waiterOf(s.config, s.host), "Making the world", func(t *Task) (*sim.World, error) {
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

// NewLikeThis keeps the running game's mode and difficulty, and its number of parties or of fighters.
func (s *Session) NewLikeThis(c command.Command) error {
	if s.atTitle() {
		return s.NewWorld(c, s.config.Mode)
	}
	if battle, is := s.world.Battle(); is {
		if !c.Given {
			c.N, c.Given = s.config.NewSeed(), true
		}
		c.X = int32(battle.Begun[0] + battle.Begun[1])
		return s.NewBattle(c)
	}
	c.Parties = s.world.Parties()
	c.Sized = true
	c.Difficulty, c.HasDifficulty = s.world.Difficulty(), true
	return s.NewWorld(c, s.world.Mode())
}

// NewWorld leaves the running game for a new one.
func (s *Session) NewWorld(c command.Command, mode sim.Mode) error {
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	next := sim.Config{Seed: c.N, Parties: s.config.Parties, Mode: mode, Difficulty: s.config.Difficulty}
	if !c.Given {
		next.Seed = s.config.NewSeed()
	}
	if c.HasDifficulty {
		next.Difficulty = c.Difficulty
	}
	if c.Sized {
		next.Parties = c.Parties
	}
	return s.generate(next)
}

// NewBattle leaves the running game for one battle. With the present seed it reuses the map.
func (s *Session) NewBattle(c command.Command) error {
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	next := sim.Config{Seed: c.N, Mode: sim.Battle, Fighters: int(c.X)}
	if present := s.world.Map(); !c.Given || c.N == present.Seed() {
		next.Seed, next.Map = present.Seed(), present
	}
	return s.generate(next)
}

// Load opens the file that the command names.
func (s *Session) Load(c command.Command) error {
	return s.load(c, func() (store.Loaded, error) { return s.saves.loadFile(c.Text) })
}

// Quickload opens the newest quicksave.
func (s *Session) Quickload(c command.Command) error { return s.load(c, s.saves.loadQuicksave) }

// Continue opens the newest save of any game.
func (s *Session) Continue(c command.Command) error { return s.load(c, s.saves.loadNewest) }

// load reads the save before it autosaves the running game, so a bad file
// changes nothing, and that autosave is never the one that Continue finds.
func (s *Session) load(c command.Command, read func() (store.Loaded, error)) error {
	loaded, err := read()
	if err != nil {
		return explainFailure("That save could not be loaded", err)
	}
	if err := s.mayLeave(c.Anyway); err != nil {
		return err
	}
	err = s.adopt(loaded, false)
	s.host.Notify(Notice{Text: "Loaded.", Detail: "Loaded " + loaded.Entry.Path})
	return err
}

// adopt replaces the world. A person who is loaded into danger gets a pause in which to see it,
// unless a decision holds the world anyway.
func (s *Session) adopt(next store.Loaded, generated bool) error {
	if s.saves.identify(next) != s.recorder.sitting.game {
		s.endSitting()
	}
	s.stopWatching()
	s.saves.begin(next)
	s.recorder.sitting.game = s.saves.game.id
	world := &next.World.Reader
	s.driver = playing{next.World, &s.recorder, s.saves.game}
	s.worlds++
	s.pace.pause = pause{on: s.config.Live && !generated && world.InDanger() && !world.Deciding()}
	// In a person's save a walk or a block came from held keys, so only a script treats it as a typed order.
	s.steering.walkOrdered = !s.config.Live
	s.steering.blockOrdered = !s.config.Live
	s.setWorld(world, true)
	if s.pace.pause.on {
		s.host.Notify(Notice{Text: "You are in danger here, so the game begins paused.", Tone: Warning})
	}
	s.recorder.begin(s.world, generated)
	return nil
}

func (s *Session) setWorld(world *sim.Reader, fresh bool) {
	s.world = world
	s.saves.game.world = world
	s.routes.reset(world)
	s.lastWound = sim.Event{}
	s.pace.warnedOfInn = 0
	s.pace.fastForward = fastForward{}
	s.host.WorldReplaced(fresh)
}
