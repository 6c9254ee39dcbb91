// Package session is one game, played or watched: its world, its door, its pause, its
// recording, and the one policy for saving. It knows no window and no widget.
package session

import (
	"errors"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/replay"
	"tickmarch/internal/store"
	"tickmarch/internal/timing"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// Config describes a session.
type Config struct {
	Folder store.Folder
	// Live is set when a person plays and no script does. Only then are there autosaves.
	Live    bool
	Parties int
	Mode    sim.Mode
	// Difficulty is that of a new campaign whose command names none.
	Difficulty sim.Difficulty

	// The first world is the recording's, or else the loaded one, or else the seed's.
	// With Title that is nobody's game, and only lives behind the title screen.
	Title bool
	Watch *replay.Recording
	Load  store.Loaded
	Seed  uint64
	// PassedOver is why newer saves than Load would not do, for the player to be told.
	PassedOver []error
	// NewSeed gives the seed of a new world when none is named. The default is RandomSeed.
	NewSeed func() uint64
	// Generate makes a new world. The default is sim.New.
	Generate func(sim.Config) (*sim.World, error)
	// Now is the real time, which spaces the autosaves of a game that runs slow. The default stands still.
	Now func() time.Duration
	// WriteFault lets a test fail the writing of a file. It is called off the loop.
	WriteFault func() error

	Record string          // a file to write
	InUse  []store.Use     // the other files that no save or screenshot may replace
	Stop   <-chan struct{} // once it is closed, a recording that nothing reads is given up

	// Closing is asked often during a script's long commands, which fail once it is true. It may be nil.
	Closing func() bool
	// ClosingTimer starts the time for which the window waits for the last autosave, and closes its channel when
	// that is up. The default never does.
	ClosingTimer func() <-chan struct{}
	// CloseWindow lets Close take the window away before all files are written. It may be nil.
	CloseWindow func()
}

// Host is whatever shows a session.
type Host interface {
	// ModalState is asked afresh whenever it matters, so no pause outlives its screen.
	ModalState() ModalState
	// Paced reports whether the loop is on a beat, which a recording must not hold up.
	Paced() bool
	Notify(Notice)
	Happened(sim.Event)
	// WorldReplaced is also called when a replay goes on in another world; fresh is then false.
	WorldReplaced(fresh bool)
	// Await keeps the window responsive until a task is done. It returns false
	// if the player closes the game first, or cancels the task.
	Await(*Task) (done bool)
}

// ModalState says what keeps the player from the world.
type ModalState struct {
	Menu, Panel bool // the kinds of screen that are open
	Away        bool // the window is minimised, or has no focus
	Lesson      bool // a lesson waits for the player to block
}

// driver is what moves the world: the player's commands, a recording, or nobody.
type driver interface {
	step()
	source() source
	// show brings the session's world up to date after steps.
	show()
	where() command.Where
	// over reports whether the game has ended in death.
	over() bool
	mayFastForward() bool
	replay() Replay
}

// source is what a driver steps: the session's world, or a replay's, which may run under older rules.
type source interface {
	Tick() clock.Tick
	Hash() uint64
	AppendEvents([]sim.Event) []sim.Event
}

// Session belongs to one goroutine.
type Session struct {
	config Config
	host   Host
	driver driver
	world  *sim.Reader
	worlds uint64 // counts the worlds so far, so that the door drops a speed or a rest when the world changes
	asks   bool   // A decision waits for an answer, and does not take its first option.

	pace      Pace
	saves     Saves
	routes    Routes
	steering  steering
	recorder  recorder
	diverged  error           // a replay's first problem, which makes the exit status 1
	overdue   <-chan struct{} // the closing timer, once the game is ending
	events    []sim.Event
	lastWound sim.Event
}

// New returns a session with no world yet. Call Start next, and Close even if that fails.
func New(config Config, host Host) *Session {
	if config.NewSeed == nil {
		config.NewSeed = RandomSeed
	}
	if config.Now == nil {
		config.Now = func() time.Duration { return 0 }
	}
	if config.ClosingTimer == nil {
		config.ClosingTimer = func() <-chan struct{} { return nil }
	}
	if config.Generate == nil {
		config.Generate = sim.New
	}
	s := &Session{config: config, host: host, asks: config.Live, events: make([]sim.Event, 0, 64)}
	s.driver = idling{}
	s.steering.game = s
	s.pace.session = s
	s.saves = newSaves(config, host)
	s.recorder = recorder{path: config.Record, paced: host.Paced(), stop: config.Stop}
	return s
}

// World is the world being played. It is replaced by a new or a loaded one.
func (s *Session) World() *sim.Reader { return s.world }

// Where says which commands are allowed.
func (s *Session) Where() command.Where { return s.driver.where() }

// Saves is the session's files.
func (s *Session) Saves() *Saves { return &s.saves }

// Pace is the session's speed and pause.
func (s *Session) Pace() *Pace { return &s.pace }

// Routes is the session's path searches.
func (s *Session) Routes() *Routes { return &s.routes }

// Commands joins the session to its screens, for commands to act on.
func (s *Session) Commands(screens command.Screens) command.Game {
	return command.Game{Session: s, Pace: &s.pace, Steering: &s.steering, Saves: &s.saves, Screens: screens}
}

// Hash identifies the present state. In a replay it is the one that the recording's release gave.
func (s *Session) Hash() uint64 { return s.driver.source().Hash() }

// Turn takes in what background work has finished, and runs as many steps as the door allows.
func (s *Session) Turn() timing.Work {
	s.decideUnasked()
	s.pace.sleepOffDefeat()
	s.report(s.collectRoute(false))
	s.report(s.saves.queue.Collect(false))
	s.report(s.recorder.newFailure())

	work := timing.Work{Buyer: s.pace.door.Buyer()}
	for range s.pace.door.PromoteTurnTicks(s.pace.situation()) {
		work.Buyer = s.pace.door.Buyer()
		before := s.driver.source().Tick()
		s.driver.step()
		s.takeEvents()
		s.decideUnasked()
		work.Steps++
		if s.driver.source().Tick() == before+1 {
			work.Ticks++
		}
		lapsed := s.pace.door.Lapsed(s.pace.situation())
		ended := s.pace.reviewSpeed()
		if lapsed || ended {
			break
		}
	}
	if work.Steps > 0 {
		s.driver.show()
	}
	s.pace.countDownSingleSteps()
	if s.isOwnGame() {
		s.saves.turn()
	}
	if modal := s.State(); modal.Menu || modal.Title || modal.Dead { // The list of saves may be looked at.
		s.saves.summariseNext()
	}
	return work
}

// Settle waits for the last command's background work, so that the step on which it takes effect is certain.
func (s *Session) Settle() error {
	return errors.Join(s.collectRoute(true), s.saves.queue.Collect(true))
}

// isOwnGame reports whether the world is the player's own, and has had no internal error.
func (s *Session) isOwnGame() bool {
	return s.Where() == command.InOwnGame && !s.recorder.crashed
}
