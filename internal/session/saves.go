package session

import (
	"math/rand/v2"

	"tickmarch/internal/store"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

var errCorpse = Refuse("the dead make no saves")

// saves is the one policy for what is saved, where and when. Files are written beside the game, one at a time.
type saves struct {
	folder store.Folder
	live   bool
	host   Host
	writer *store.Writer

	game    store.GameID
	season  uint64 // in which the last autosave was due
	receipt string // what to tell the player when the write under way succeeds
}

func newSaves(folder store.Folder, live bool, host Host) saves {
	return saves{folder: folder, live: live, host: host, writer: store.NewWriter(folder)}
}

func (s *saves) begin(next store.Loaded) {
	s.game = next.Game
	if s.game == 0 && s.live {
		s.game = store.GameID(rand.Uint64N(1<<48-1) + 1)
	}
	s.season = seasonCount(next.World)
}

func (s *saves) pathFor(kind store.Kind, w *sim.World) string {
	return s.folder.SavePath(kind, w.Map().Seed(), s.game)
}

// save makes a new file in the folder if there is no path. A script may keep a corpse under a name of its own.
func (s *saves) save(w *sim.World, path string) error {
	if w.Dead() && (s.live || path == "") {
		return errCorpse
	}
	s.makeWay()
	if path == "" {
		path = s.pathFor(store.Manual, w)
	}
	s.writer.Save(path, w, s.game)
	s.receipt = "Saved " + path
	return nil
}

func (s *saves) quicksave(w *sim.World) error {
	if w.Dead() {
		return errCorpse
	}
	return s.save(w, s.pathFor(store.Quicksave, w))
}

func seasonCount(w *sim.World) uint64 { return (w.Tick().Day() - 1) / clock.DaysPerSeason }

func (s *saves) autosaveIfDue(w *sim.World) error {
	if seasonCount(w) == s.season || s.writer.Busy() {
		return nil
	}
	s.season = seasonCount(w)
	return s.autosave(w)
}

// autosave keeps the last living moment, so a dead player's world is left as it was saved.
func (s *saves) autosave(w *sim.World) error {
	if !s.live || w.Dead() {
		return nil
	}
	earlier := s.collect(true)
	s.writer.Save(s.pathFor(store.Autosave, w), w, s.game)
	s.receipt = "Autosaved"
	return earlier
}

// makeWay waits for the write under way, so that its name is taken and the writer free.
func (s *saves) makeWay() {
	if err := s.collect(true); err != nil {
		s.host.Notify(NoticeOf(err))
	}
}

func (s *saves) collect(wait bool) error {
	result, ended := s.writer.Collect(wait)
	if ended && result.Err == nil {
		s.host.Notify(Notice{s.receipt, Receipt})
	}
	return result.Err
}

// Saves lists those that this run may load, newest first.
func (s *Session) Saves() []store.Entry {
	s.saves.makeWay()
	return s.config.Folder.List(s.config.Live)
}

// WriteScreenshot encodes and writes a picture beside the game. With no path it makes a new file in the folder.
func (s *Session) WriteScreenshot(path string, encode func() ([]byte, error)) error {
	if err := s.mayWrite(path, store.PictureFormat); err != nil {
		return err
	}
	s.saves.makeWay()
	if path == "" {
		path = s.config.Folder.FreePath("screenshots", "tickmarch", ".png")
	}
	s.saves.writer.Write(path, encode)
	s.saves.receipt = "Saved " + path
	return nil
}
