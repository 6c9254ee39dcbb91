package app_test

import (
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/platform"
)

// speaker plays a turn's frames on each turn.
type speaker struct {
	plugged, open, lost bool
	tries, queued       int
	samples             []int16
}

func (s *speaker) Open() {
	s.tries++
	s.open = s.plugged
	s.lost = !s.plugged
}

func (s *speaker) Shut() { s.open, s.lost = false, false }

func (s *speaker) Lost() bool { return s.lost }

func (s *speaker) Queued() (int, bool) {
	s.queued = max(s.queued-750, 0)
	return s.queued, s.open
}

func (s *speaker) Queue(samples []int16) {
	s.queued += len(samples) / 2
	s.samples = append(s.samples, samples...)
}

// heard reports whether anything but silence has been queued since it was last asked.
func (s *speaker) heard() bool {
	sounded := slices.ContainsFunc(s.samples, func(x int16) bool { return x != 0 })
	s.samples = s.samples[:0]
	return sounded
}

func (s *speaker) attach(_ *rig, c *app.Config) { c.Speaker = s }

func TestMuteShutsTheDeviceAndOpensItAgain(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, s.attach, func(_ *rig, c *app.Config) { c.Settings.Mute = true })
	r.do("turns 400")
	if s.tries != 0 {
		t.Errorf("a muted game tried %d times", s.tries)
	}
	for _, mute := range []bool{false, true, false} {
		r.Settings.Mute = mute
		r.do("turns 2")
		if s.open == mute || s.heard() == mute {
			t.Errorf("with mute %v the device is open: %v", mute, s.open)
		}
	}
}

func TestAMissingDeviceIsToldOfOnceAndTakenUpLater(t *testing.T) {
	s := &speaker{}
	r := newRig(t, s.attach)
	r.do("turns 600")
	if s.tries != 4 || s.heard() {
		t.Errorf("it tried %d times in nine seconds", s.tries)
	}
	s.plugged = true
	r.do("turns 192")
	if !s.heard() {
		t.Error("a device that was plugged in is silent")
	}
	*s = speaker{lost: true}
	if steps := r.stepsOf("turns 400"); steps != 400 {
		t.Errorf("without it the game took %d steps", steps)
	}
	if strings.Count(r.log.String(), "No sound device") != 1 {
		t.Errorf("the log has %q", &r.log)
	}
}

func TestTheInterfaceSounds(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, onADesk, s.attach)
	r.Settings.Volumes.Effects = 0
	r.Settings.Volumes.Ambience = 0
	for _, c := range []struct {
		what  string
		key   platform.Key
		heard bool
	}{
		{"a key that does nothing", platform.KeyHome, false},
		{"the menu's opening", platform.KeyEscape, true},
		{"a move", platform.KeyDown, true},
		{"the menu's closing", platform.KeyEscape, true},
		{"a refused quickload", platform.KeyF9, true},
	} {
		r.do("turns 64")
		s.heard()
		r.tap(c.key)
		if s.heard() != c.heard {
			t.Errorf("%s is heard: %v", c.what, !c.heard)
		}
	}
}

func TestAPadMakesTheInterfaceSoundToo(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, onADesk, s.attach, func(_ *rig, c *app.Config) { c.Settings.Volumes.Ambience = 0 })
	r.do("menu; turns 64")
	s.heard()
	r.do("turns 4")
	if s.heard() {
		t.Fatal("the menu is not quiet")
	}
	r.push(platform.PadDown)
	if !s.heard() {
		t.Error("a move is silent")
	}
}

func TestALostFocusAndANewWorldAreSilent(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, onADesk, s.attach)
	r.Settings.Volumes.Ambience = 0
	r.do("enter; attack; new; turns 8")
	if s.heard() {
		t.Error("the last world's swing was heard in the new one")
	}
	r.send(platform.Event{Kind: platform.FocusLost})
	r.do("turns 4; enter; attack; turns 64")
	if s.heard() {
		t.Error("a swing was heard without the focus")
	}
	r.send(platform.Event{Kind: platform.FocusGained})
	r.do("attack; turns 1")
	if !s.heard() {
		t.Error("no swing was heard with it")
	}
}

func TestATurnWithSoundAllocatesNothing(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, s.attach)
	r.do("enter; walk 1 0; turns 64")
	if n := testing.AllocsPerRun(200, func() { _, _ = r.Turn(), s.heard() }); n != 0 {
		t.Errorf("it allocates %v times", n)
	}
}

func TestTheTitleHasOnlyAmbience(t *testing.T) {
	s := &speaker{plugged: true}
	r := newRig(t, onADesk, titled, s.attach)
	r.do("turns 8")
	if !s.heard() {
		t.Error("it is silent")
	}
	r.Settings.Volumes.Ambience = 0
	r.do("turns 8")
	s.heard()
	r.do("turns 400")
	if s.heard() {
		t.Error("something else sounds")
	}
}
