package session

import (
	"errors"
	"fmt"

	"tickmarch/internal/command"
	"tickmarch/internal/store"
)

const loading = "Loading the save"

func (s *Saves) read(path string) (store.Loaded, error) {
	return await(s.waiter, loading, func(*Task) (store.Loaded, error) { return store.Load(path) })
}

// loadFile waits for what is being written, since that may be the same file.
func (s *Saves) loadFile(path string) (store.Loaded, error) {
	s.drain()
	loaded, err := s.read(path)
	for _, e := range s.list.Entries {
		if e.Path == path {
			loaded.Entry.Kind = e.Kind
		}
	}
	return loaded, err
}

func (s *Saves) loadNewest() (store.Loaded, error) {
	return s.loadFirst(s.reread(), "there is no save to continue from")
}

func (s *Saves) loadFirst(saves []store.Entry, ifNone string) (store.Loaded, error) {
	if len(saves) == 0 {
		return store.Loaded{}, command.Refuse(ifNone)
	}
	var passedOver []error
	loaded, err := await(s.waiter, loading, func(*Task) (first store.Loaded, err error) {
		first, passedOver, err = store.LoadFirst(saves)
		if err != nil {
			err = Explain(errors.Join(passedOver...), "None of the saves could be loaded.")
		}
		return first, err
	})
	if err == nil {
		s.reportPassedOver(passedOver)
	}
	return loaded, err
}

func (s *Saves) reportPassedOver(reasons []error) {
	for _, reason := range reasons {
		err := fmt.Errorf("%w; going on from an earlier save", reason)
		s.host.Notify(NoticeOf(Explain(err, "A newer save could not be used, so this is an earlier one.")))
	}
}

// loadQuicksave loads this game's quicksave. If there is none, a script or an unplayed game gets another game's.
func (s *Saves) loadQuicksave() (store.Loaded, error) {
	all := s.reread()
	isQuicksave := func(e store.Entry) bool { return e.Kind == store.Quicksave }
	found := filter(s.own(all), isQuicksave)
	if len(found) == 0 && !(s.live && s.game.played) {
		found = filter(all, isQuicksave)
	}
	return s.loadFirst(found, "this game has no quicksave yet")
}
