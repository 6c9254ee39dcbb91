package session_test

import (
	"errors"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
)

const setOut = "goto 646 258; turns 30"

func expiredTimer() <-chan struct{} {
	up := make(chan struct{})
	close(up)
	return up
}

// onSlowDisk plays a game until it has something to save.
// From then on a write ends only after the window has closed, and with the next result. The last is repeated.
func onSlowDisk(t *testing.T, record string, results ...error) *rig {
	var slow atomic.Bool
	windowClosed := make(chan struct{})
	r := newRig(t, session.Config{
		Live: true, Record: record, ClosingTimer: expiredTimer,
		CloseWindow: func() { close(windowClosed) },
		WriteFault: func() error {
			if !slow.Load() {
				return nil
			}
			select {
			case <-windowClosed:
				result := results[0]
				results = results[min(1, len(results)-1):]
				return result
			case <-time.After(testbed.Patience):
				return errors.New("the window waited for the disk")
			}
		},
	})
	r.do(setOut)
	slow.Store(true)
	return r
}

func TestASlowDiskKeepsNoWindowOpenAndLosesNoProgress(t *testing.T) {
	quit := func(r *rig) { testbed.Must(r.t, r.Session.Quit(false)) }
	saveAndQuit := func(r *rig) {
		testbed.Must(r.t, r.Do(command.Command{Verb: command.Quicksave}))
		r.Turn()
		quit(r)
	}
	for name, c := range map[string]struct {
		record string
		end    func(*rig)
	}{
		"by Quit":             {"", quit},
		"by a signal":         {"", func(*rig) {}},
		"behind another save": {"", saveAndQuit},
		"while recording":     {filepath.Join(t.TempDir(), "my.replay"), quit},
	} {
		t.Run(name, func(t *testing.T) {
			r := onSlowDisk(t, c.record, nil)
			earlier := r.count(store.Autosave)
			c.end(r)
			want := r.World().Hash()
			resumed := r.resume()
			testbed.Equal(t, "the hash", resumed.World().Hash(), want)
			testbed.Equal(t, "the autosaves", r.count(store.Autosave), earlier+1)
		})
	}
}

func TestASaveThatFailsAfterTheWindowHasClosedFailsTheRun(t *testing.T) {
	r := onSlowDisk(t, "", errDiskFull)
	testbed.Must(t, r.Session.Quit(false))
	r.closed = true
	testbed.Fails(t, r.Close(), "the disk is full")
}

func TestALateFailureThatASecondTryMendsDoesNotFailTheRun(t *testing.T) {
	r := onSlowDisk(t, "", errDiskFull, nil)
	want := r.World().Hash()
	testbed.Must(t, r.Session.Quit(false))
	testbed.Equal(t, "the hash", r.resume().World().Hash(), want)
}

func TestTheLastAutosaveIsQueuedBeforeTheWindowClosesEvenBehindAnother(t *testing.T) {
	var r *rig
	var slow sync.Mutex // is held while the disk takes nothing
	autosaves := 0
	r = newRig(t, session.Config{
		Live: true, ClosingTimer: expiredTimer,
		WriteFault: func() error { slow.Lock(); defer slow.Unlock(); return nil },
		CloseWindow: func() {
			slow.Unlock()
			testbed.Must(t, r.Settle())
			autosaves = r.count(store.Autosave)
		},
	})
	r.do(setOut)
	earlier := r.count(store.Autosave)
	slow.Lock()
	testbed.Must(t, r.Do(command.Command{Verb: command.Quicksave}))
	r.Turn()
	r.close()
	testbed.Equal(t, "the autosaves with no help from Close", autosaves, earlier+1)
}

func TestQuittingTwiceStartsOneTimer(t *testing.T) {
	timers := 0
	r := newRig(t, session.Config{Live: true, ClosingTimer: func() <-chan struct{} {
		timers++
		return make(chan struct{})
	}})
	r.do(setOut + "; quit; quit")
	r.close()
	testbed.Equal(t, "the timers", timers, 1)
}

func TestTheWindowWaitsForASaveThatIsInTime(t *testing.T) {
	var r *rig
	autosaves := 0
	r = newRig(t, session.Config{Live: true, CloseWindow: func() { autosaves = r.count(store.Autosave) }})
	r.do(setOut)
	earlier := r.count(store.Autosave)
	r.close()
	testbed.Equal(t, "the autosaves as the window closed", autosaves, earlier+1)
}

func TestARefusedQuitLeavesNoTimerRunning(t *testing.T) {
	timer := make(chan struct{})
	timers := 0
	r := newRig(t, session.Config{Live: true, ClosingTimer: func() <-chan struct{} {
		timers++
		return timer
	}})
	r.do(setOut)
	r.full.Store(true)
	testbed.Fails(t, r.try("quit"), "the disk is full")
	close(timer)
	timer = make(chan struct{})
	testbed.Fails(t, r.try("quit"), "the disk is full")
	testbed.Equal(t, "the timers", timers, 2)
	r.full.Store(false)
}
