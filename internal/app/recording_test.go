package app_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/replay"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/sim"
)

// monkey is a person who presses, points and types at random.
type monkey struct {
	*rig
	random *rand.Rand
}

var (
	monkeyKeys = []platform.Key{
		platform.KeyW, platform.KeyW, platform.KeyA, platform.KeyS, platform.KeyD, platform.KeyQ, platform.KeySpace,
		platform.KeyEnter, platform.KeyEnter, platform.Key1, platform.Key2, platform.Key3, platform.KeyR, platform.KeyX,
		platform.KeyF, platform.KeyB, platform.KeyG, platform.KeyH, platform.KeyJ, platform.KeyP, platform.KeyY,
	}
	monkeyLines = []string{
		"buy 2", "sell all", "give 1", "provision 1", "acquire guard", "dismiss", "inn", "accept 1", "abandon 1",
		"camp", "camp 12:00", "dawn", "rest", "onward", "halt", "loot", "yield", "enter", "leave", "walk 1 1",
		"walk 0 0", "block on", "block off", "set sp 1", "set sp 110", "set hp 100", "simspeed 64", "step 5",
	}
)

func pick[T string | platform.Key | platform.Kind | platform.Button](m monkey, from ...T) T {
	return from[m.random.IntN(len(from))]
}

func (m monkey) act() {
	e := platform.Event{X: m.random.Float32() * 640, Y: m.random.Float32() * 360}
	switch m.random.IntN(8) {
	case 0, 1, 2:
		e.Kind = pick(m, platform.KeyPress, platform.KeyPress, platform.KeyRelease)
		e.Key = pick(m, monkeyKeys...)
	case 3:
		e.Kind = pick(m, platform.MousePress, platform.MouseRelease)
		e.Button = pick(m, platform.LeftButton, platform.RightButton)
	case 4:
		e.Kind = platform.MouseMove
		e.DX, e.DY = e.X-320, e.Y-180
	case 5:
		m.click(e.X, e.Y)
	case 6:
		m.enter(pick(m, monkeyLines...))
	case 7:
		m.lookForTrouble()
	}
	m.send(e)
	m.do(fmt.Sprint("turns ", m.random.IntN(12)))
}

func (m monkey) enter(line string) {
	events := []platform.Event{keyDown(platform.KeyBacktick, 0), keyUp(platform.KeyBacktick)}
	for _, letter := range line {
		events = append(events, typed(letter))
	}
	m.send(events...)
	m.tap(platform.KeyEnter, platform.KeyEscape)
}

// lookForTrouble also leads out of the screens and pauses in which a random player would stay.
func (m monkey) lookForTrouble() {
	if m.World().Dead() {
		m.do("new")
	}
	m.do("back; back; resume")
	if at, found := testbed.NearestLurker(m.World()); found && !m.World().Below() {
		m.do(fmt.Sprintf("set sp 40; goto %d %d; simspeed 128", at.X(), at.Y()))
	}
}

// verifies plays a recording to its end, and returns the hash there.
func verifies(t *testing.T, path string) uint64 {
	t.Helper()
	recording, err := replay.Open(path)
	testbed.Must(t, err)
	p, err := recording.Play()
	for err == nil && !p.Over() {
		err = p.Step()
	}
	testbed.Must(t, err)
	return p.Hash()
}

func playAtRandom(t *testing.T, mode sim.Mode, seed uint64, acts int) {
	path := filepath.Join(t.TempDir(), "random.replay")
	r := newRig(t, onADesk, live, func(_ *rig, c *app.Config) {
		c.Game.Mode = mode
		c.Game.Record = path
	})
	m := monkey{r, rand.New(rand.NewPCG(seed, 0))}
	stepsBelow := uint64(0)
	for i := range acts {
		r.desk.width = 0 // Drawing takes most of the time, so the window is often minimised.
		if i%4 == 0 {
			r.desk.width = 640
		}
		before := r.World().Steps()
		m.act()
		if r.World().Below() && r.World().Steps() > before {
			stepsBelow += uint64(r.World().Steps() - before)
		}
	}
	hash := r.World().Hash()
	r.close()
	if got := verifies(t, path); got != hash || stepsBelow == 0 {
		t.Errorf("the game ended on %#x after %d steps below, and its recording on %#x", hash, stepsBelow, got)
	}
}

func TestWhateverAPersonDoesTheRecordingVerifies(t *testing.T) {
	for _, mode := range []sim.Mode{sim.Sandbox, sim.Campaign} {
		t.Run(mode.String(), func(t *testing.T) { playAtRandom(t, mode, 1, 300) })
	}
}

// In the first rules any command let the hungry eat, and the session gave one on each turn without recording it.
func TestTheRecordingOfAHungryPersonWhoWinsASackVerifies(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hungry.replay")
	r := newRig(t, onADesk, live, func(_ *rig, c *app.Config) { c.Game.Record = path })
	r.do("load ../store/testdata/v1/hungry_at_a_lair.sav; resume")
	wasHungry := r.World().Hungry()
	r.do("turns 600")
	if !wasHungry || r.World().Hungry() {
		t.Errorf("hungry: %t before the fight, and %t after it", wasHungry, r.World().Hungry())
	}
	hash := r.World().Hash()
	r.close()
	if verifies(t, path) != hash {
		t.Error("the recording ends elsewhere")
	}
}
