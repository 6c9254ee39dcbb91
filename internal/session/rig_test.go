package session_test

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"tickmarch/internal/command"
	"tickmarch/internal/session"
	"tickmarch/internal/store"
	"tickmarch/internal/test/testbed"
	"tickmarch/sim"
)

// fall ends in the air, off a cliff of 36 tiles.
const fall = "goto 646 258; simspeed 128; turns 30; enter; walk -1 -1; turns 530"

var errDiskFull = errors.New("the disk is full")

// rig is a session in the test world, and its host.
type rig struct {
	*session.Session
	command.Screens // Only the methods below are called.
	t               *testing.T
	folder          store.Folder
	modal           session.ModalState
	notices         []string // in full
	shown           []string // as the game shows them
	events          []sim.EventKind
	closed          bool
	fresh           bool        // the last world, as the host was told
	impatient       bool        // waits for no world
	cancels         bool        // every task
	full            atomic.Bool // the disk
	made            *sim.World  // the last new world
	asked           sim.Config  // of the last new world
}

func (r *rig) ModalState() session.ModalState { return r.modal }
func (r *rig) Paced() bool                    { return false }
func (r *rig) Happened(e sim.Event)           { r.events = append(r.events, e.Kind) }
func (r *rig) WorldReplaced(fresh bool)       { r.fresh = fresh }

func (r *rig) ExcludeTurn(string)           {}
func (r *rig) Quit(c command.Command) error { return r.Session.Quit(c.Anyway) }
func (r *rig) Do(c command.Command) error   { return r.Commands(r).Do(c) }

func (r *rig) Notify(n session.Notice) {
	r.notices = append(r.notices, n.Full())
	r.shown = append(r.shown, n.Text)
}

func (r *rig) Await(t *session.Task) bool {
	if r.cancels {
		t.Cancel()
		<-t.Done()
		return false
	}
	if !r.impatient {
		<-t.Done()
	}
	return !r.impatient
}

func newRig(t *testing.T, c session.Config) *rig {
	if c.Folder == "" {
		c.Folder = store.Folder(t.TempDir())
	}
	r := &rig{t: t, folder: c.Folder}
	c.Generate = func(asked sim.Config) (*sim.World, error) {
		r.asked = asked
		r.made = testbed.Generate(t, asked)
		return r.made, nil
	}
	if c.WriteFault == nil {
		c.WriteFault = r.writeFault
	}
	r.Session = session.New(c, r)
	t.Cleanup(r.close)
	testbed.Must(t, r.Start())
	return r
}

func (r *rig) writeFault() error {
	if r.full.Load() {
		return errDiskFull
	}
	return nil
}

func person(t *testing.T) *rig { return newRig(t, session.Config{Live: true}) }

// resume ends the run, and starts another as --continue does.
func (r *rig) resume() *rig {
	r.close()
	loaded, passedOver, err := store.LoadFirst(r.folder.List(true))
	testbed.Must(r.t, err)
	return newRig(r.t, session.Config{Live: true, Folder: r.folder, Load: loaded, PassedOver: passedOver})
}

func (r *rig) close() {
	if !r.closed {
		r.closed = true
		testbed.Must(r.t, r.Close())
	}
}

// try runs commands that are separated by semicolons, up to the first refusal or failure.
func (r *rig) try(lines string) error {
	for line := range strings.SplitSeq(lines, ";") {
		c, err := command.Parse(line)
		testbed.Must(r.t, err)
		if c.Verb == command.Turns {
			for range c.N {
				r.Turn()
			}
		} else if err := r.Do(c); err != nil {
			return err
		}
		if err := r.Settle(); err != nil {
			return err
		}
	}
	return nil
}

func (r *rig) do(lines string) {
	r.t.Helper()
	testbed.Must(r.t, r.try(lines))
}

func (r *rig) told(words string) bool {
	return slices.ContainsFunc(r.notices, func(n string) bool { return strings.Contains(n, words) })
}

func (r *rig) refuses(c command.Command, words string) {
	r.t.Helper()
	err := r.Do(c)
	testbed.Fails(r.t, err, words)
	if !command.IsRefusal(err) {
		r.t.Errorf("%s: %v is no refusal", c.Verb, err)
	}
}

// repeatUntil has a bound, so that a fault fails the test and does not hang it.
func (r *rig) repeatUntil(what string, done func() bool, step func()) {
	r.t.Helper()
	for range 2000 {
		if done() {
			return
		}
		step()
	}
	r.t.Fatalf("%s never came", what)
}
