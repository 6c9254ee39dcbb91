package session

import (
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var errDead = command.Refuse("the dead make no saves")

// maxPending bounds the copies of the world that wait to be written.
const maxPending = 4

// Saves is the one policy for what is saved, where and when. Files are written beside the game, in order.
type Saves struct {
	folder  store.Folder
	live    bool
	host    Host
	waiter  waiter
	inUse   []store.Use // files that no save or screenshot may replace
	queue   store.Queue
	archive *store.Archive  // only the queue's tasks use it
	spare   []*store.Moment // copies to reuse
	list    SaveList
	game    *progress

	now      func() time.Duration
	lastTurn time.Duration
}

// progress tracks how much of the running game has been saved.
type progress struct {
	id    store.GameID
	world *sim.Reader
	// played is false for a new world until it gets a command, and until then it is not autosaved.
	played bool
	// borrowed is set for a game that was taken over from a replay, or loaded from a script's save.
	borrowed bool
	// changes counts steps and commands. The others are its value at the last save of any kind, and the last autosave.
	changes, saved, autosaved uint64
	autosaving                uint64 // its value for the autosave that is being written, or 0

	lastDue       clock.Tick // when the last autosave was
	sinceAutosave time.Duration
	// checkpoint is the latest moment of safety, unless an autosave holds that.
	checkpoint      *store.Moment
	untilCheckpoint time.Duration // It is renewed at the first safe moment after that.
	wentBackTo      clock.Tick    // if Retry loaded it
	// files are those that it was loaded from or saved to by name, which may lie outside the folder.
	files map[string]store.Entry
}

func newSaves(c Config, host Host) Saves {
	return Saves{
		now: c.Now, folder: c.Folder, live: c.Live, host: host, waiter: waiterOf(c, host),
		inUse:   append(slices.Clip(c.InUse), store.Use{Path: c.Record, As: "recording"}),
		archive: store.NewArchive(c.Folder, c.Live, c.WriteFault),
		game:    new(progress),
	}
}

// beginUnowned starts tracking a world that is not the player's, so it has no ID and gets no checkpoint.
func (s *Saves) beginUnowned(w *sim.Reader) {
	s.dropCheckpoint()
	s.game = &progress{world: w, lastDue: w.Tick(), files: map[string]store.Entry{}}
}

func (s *Saves) begin(next store.Loaded) {
	s.beginUnowned(&next.World.Reader)
	s.game.id = s.identify(next)
	if next.Entry.Path != "" {
		s.game.played = true
		s.game.borrowed = next.Game == 0
		s.game.files[next.Entry.Path] = next.Entry
	}
	// No file holds a new world, or a save that was pruned as the last game was left. Such a world is autosaved soon.
	if _, err := os.Stat(next.Entry.Path); err != nil {
		s.game.changes++
		s.game.sinceAutosave = autosaveInterval
	}
	s.takeCheckpoint()
}

// identify gives a script's save the same ID each time that a person loads it, so that its autosaves are one game's.
func (s *Saves) identify(next store.Loaded) store.GameID {
	const ids = 1<<48 - 1
	switch {
	case next.Game != 0 || !s.live:
		return next.Game
	case next.Entry.Path != "":
		return store.GameID(xxhash.Sum64(next.Data)%ids + 1)
	}
	return store.GameID(rand.Uint64N(ids) + 1)
}

// Save makes a new file in the folder if there is no path. Only a script that gives a path may save a dead player.
func (s *Saves) Save(c command.Command) error {
	path := c.Text
	if err := s.mayWrite(path, store.SaveFormat); err != nil {
		return err
	}
	if s.game.world.Dead() && (s.live || path == "") {
		return errDead
	}
	s.saveManually(func(m *store.Moment) (store.Entry, error) {
		if path == "" {
			return s.archive.SaveNew(m, store.Manual)
		}
		return s.archive.Save(m, path)
	})
	return nil
}

// Quicksave replaces this game's quicksave. A person's last few are kept.
func (s *Saves) Quicksave() error {
	if s.game.world.Dead() {
		return errDead
	}
	path := s.quicksavePath()
	s.saveManually(func(m *store.Moment) (store.Entry, error) {
		if s.live {
			if err := keepQuicksave(s.archive, path); err != nil {
				return store.Entry{}, err
			}
		}
		e, err := s.archive.Save(m, path)
		e.Kind = store.Quicksave
		return e, err
	})
	return nil
}

func (s *Saves) quicksavePath() string {
	id := s.game.id
	if id == 0 && s.game.world.Mode() == sim.Battle { // A script's games have no ID, and a battle shares their seed.
		id = 1
	}
	return s.folder.QuicksavePath(s.game.world.Map().Seed(), id)
}

// saveManually first autosaves the checkpoint if the player is not safe,
// because the new save may replace the only one that can be survived.
func (s *Saves) saveManually(write func(*store.Moment) (store.Entry, error)) {
	game, changes := s.game, s.game.changes
	game.played = true
	s.takeCheckpoint()
	if store.ConditionOf(game.world) != store.Safe {
		s.saveCheckpoint()
	}
	m := s.copyWorld()
	s.write(m, write, func(e store.Entry, err error) {
		s.recycle(m)
		if err == nil {
			game.saved = changes
			game.files[e.Path] = e
			s.host.Notify(Notice{Text: "Saved.", Tone: Receipt, Detail: "Saved " + e.Path})
		}
	})
}

// write queues the writing of a moment. The list of saves is up to date by the time that then is called.
func (s *Saves) write(m *store.Moment, write func(*store.Moment) (store.Entry, error), then func(store.Entry, error)) {
	var written store.Entry
	var all []store.Entry
	s.queue.Add(func() (err error) {
		written, err = write(m)
		err = explainFailure("The game could not be saved", err)
		if written.Labelled() {
			all = s.archive.List()
		}
		return err
	}, func(err error) {
		if written.Labelled() {
			s.publish(all, written.Stamp)
		}
		then(written, err)
	})
}

func (s *Saves) copyWorld() *store.Moment {
	if s.queue.Len() >= maxPending {
		s.drain()
	}
	m := new(store.Moment)
	if last := len(s.spare) - 1; last >= 0 {
		m = s.spare[last]
		s.spare = s.spare[:last]
	}
	m.Take(s.game.world, s.game.id)
	return m
}

// recycle keeps one copy for saving and one for the checkpoint.
func (s *Saves) recycle(m *store.Moment) {
	if len(s.spare) < 2 {
		s.spare = append(s.spare, m)
	}
}

// drain waits for all that is queued, and tells the player of what failed.
func (s *Saves) drain() {
	if err := s.queue.Collect(true); err != nil {
		s.host.Notify(NoticeOf(err))
	}
}
