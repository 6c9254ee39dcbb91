package session

import (
	"math/rand/v2"

	"github.com/cespare/xxhash/v2"

	"tickmarch/internal/store"
	"tickmarch/sim"
)

var errCorpse = Refuse("the dead make no saves")

// mostPending bounds the copies of the world that wait to be written.
const mostPending = 4

// saves is the one policy for what is saved, where and when. Files are written beside the game, in order.
type saves struct {
	folder  store.Folder
	live    bool
	host    Host
	queue   store.Queue
	archive *store.Archive  // only the queue's tasks use it
	spare   []*store.Moment // copies to reuse
	list    SaveList
	game    *progress
}

// progress is how much of the running game has been kept.
type progress struct {
	id   store.GameID
	seed uint64
	// played is false for a new world until it gets a command, and until then it is not autosaved.
	played bool
	// changes counts steps and commands. The others are its value at the last save of any kind, and the last autosave.
	changes, saved, autosaved uint64

	season        uint64 // in which the last autosave was due
	sinceAutosave int    // in turns
	// refuge is the latest moment of safety, unless an autosave holds that.
	refuge      *store.Moment
	untilRefuge int // in turns; it is renewed at the first safe moment after that
	// files are those that it was loaded from or saved to by name, which may lie outside the folder.
	files map[string]store.Entry
}

func newSaves(c Config, host Host) saves {
	return saves{folder: c.Folder, live: c.Live, host: host, archive: store.NewArchive(c.Folder, c.Live, c.WriteFault), game: &progress{files: map[string]store.Entry{}}}
}

func (s *saves) begin(next store.Loaded) {
	s.dropRefuge()
	w := next.World
	s.game = &progress{id: s.identify(next), season: seasonCount(w), files: map[string]store.Entry{}}
	if next.Entry.Path != "" {
		s.game.played = true
		s.game.files[next.Entry.Path] = next.Entry
	} else {
		s.game.changes++ // no file holds it
	}
	s.takeRefuge(w)
}

// disown leaves a world without the ID and the refuge that a game has.
func (s *saves) disown() {
	s.dropRefuge()
	s.game.id = 0
}

// identify gives a script's save the same ID each time that a person loads it, so that its autosaves are one game's.
func (s *saves) identify(next store.Loaded) store.GameID {
	const ids = 1<<48 - 1
	switch {
	case next.Game != 0 || !s.live:
		return next.Game
	case next.Entry.Path != "":
		return store.GameID(xxhash.Sum64(next.Data)%ids + 1)
	}
	return store.GameID(rand.Uint64N(ids) + 1)
}

// save makes a new file in the folder if there is no path. A script may keep a corpse under a name of its own.
func (s *saves) save(w *sim.World, path string) error {
	if w.Dead() && (s.live || path == "") {
		return errCorpse
	}
	s.saveByHand(w, func(m *store.Moment) (store.Entry, error) {
		if path == "" {
			return s.archive.SaveNew(m, store.Manual)
		}
		return s.archive.Save(m, path)
	})
	return nil
}

func (s *saves) quicksave(w *sim.World) error {
	if w.Dead() {
		return errCorpse
	}
	path := s.folder.QuicksavePath(s.game.seed, s.game.id)
	s.saveByHand(w, func(m *store.Moment) (store.Entry, error) {
		if s.live {
			if err := keepIfFurther(s.archive, path, m); err != nil {
				return store.Entry{}, err
			}
		}
		e, err := s.archive.Save(m, path)
		e.Kind = store.Quicksave
		return e, err
	})
	return nil
}

// saveByHand first autosaves the last moment of safety if this is none, since it may replace the only save that can be survived.
func (s *saves) saveByHand(w *sim.World, write func(*store.Moment) (store.Entry, error)) {
	game, changes := s.game, s.game.changes
	game.played = true
	s.takeRefuge(w)
	if store.ConditionOf(w) != store.Safe {
		s.saveRefuge()
	}
	m := s.copyOf(w)
	s.write(m, write, func(e store.Entry, err error) {
		s.recycle(m)
		if err == nil {
			game.saved = changes
			game.files[e.Path] = e
			s.host.Notify(Notice{"Saved " + e.Path, Receipt})
		}
	})
}

// write queues the writing of a moment. The list of saves is up to date by the time that then is called.
func (s *saves) write(m *store.Moment, write func(*store.Moment) (store.Entry, error), then func(store.Entry, error)) {
	var written store.Entry
	var all []store.Entry
	s.queue.Add(func() (err error) {
		written, err = write(m)
		if written.Labelled() {
			all = s.archive.List()
		}
		return err
	}, func(err error) {
		if written.Labelled() {
			s.publish(all)
		}
		then(written, err)
	})
}

func (s *saves) copyOf(w *sim.World) *store.Moment {
	if s.queue.Len() >= mostPending {
		s.drain()
	}
	m := new(store.Moment)
	if last := len(s.spare) - 1; last >= 0 {
		m = s.spare[last]
		s.spare = s.spare[:last]
	}
	m.Take(w, s.game.id)
	return m
}

// recycle keeps one copy for saving and one for the refuge.
func (s *saves) recycle(m *store.Moment) {
	if len(s.spare) < 2 {
		s.spare = append(s.spare, m)
	}
}

// drain waits for all that is queued, and tells the player of what failed.
func (s *saves) drain() {
	if err := s.queue.Collect(true); err != nil {
		s.host.Notify(NoticeOf(err))
	}
}

// WriteScreenshot encodes and writes a picture beside the game. With no path it makes a new file in the folder.
func (s *Session) WriteScreenshot(path string, encode func() ([]byte, error)) error {
	if err := s.mayWrite(path, store.PictureFormat); err != nil {
		return err
	}
	if s.saves.queue.Len() >= mostPending {
		s.saves.drain()
	}
	archive := s.saves.archive
	s.saves.queue.Add(func() error {
		data, err := encode()
		switch {
		case err != nil:
			return err
		case path != "":
			return archive.Write(path, data)
		}
		path, err = archive.WriteNew(store.Screenshots, "tickmarch", ".png", data)
		return err
	}, func(err error) {
		if err == nil {
			s.host.Notify(Notice{"Saved " + path, Receipt})
		}
	})
	return nil
}
