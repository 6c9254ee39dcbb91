package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/render"
	"tickmarch/sim"
)

func TestWhatCommandsBuy(t *testing.T) {
	r := newRig(t)
	for commands, steps := range map[string]uint64{
		"turns 100":                                         100,
		"simspeed 1.5; turns 1000":                          1500,
		"simspeed 0.25; turns 100":                          25,
		"simspeed 4; set sp 0; rest; turns 2":               256,
		"set sp 0; rest; turns 22":                          2731,
		"set sp 0; pause; rest; turns 1; pause; turns 1":    128,
		"set sp 5; rest; goto 646 240; turns 1":             1,
		"simspeed 4; pause; turns 5; resume; turns 1":       4,
		"simspeed 4; overview; turns 5; back; turns 1":      4,
		"simspeed 4; menu; back; turns 1":                   1,
		"simspeed 4; enter; leave; turns 1":                 1,
		"enter; simspeed 4; set sp 0; rest; turns 3":        3,
		"pause; step 3; turns 10":                           3,
		"set hp 0; simspeed 4; rest; resume; step; turns 1": 0,
	} {
		r.do("new")
		if r.stepsOf(commands) != steps {
			t.Errorf("%q ran %d steps, and not %d", commands, r.World().Steps(), steps)
		}
	}
}

func TestPartiesStandStillInMidGlideOnPause(t *testing.T) {
	r := newRig(t, onADesk)
	drawnAfter := func(commands string) (places []sim.Pos) {
		r.do(commands)
		for id := range r.World().Parties() {
			places = append(places, r.World().Party(id).Drawn)
		}
		return places
	}
	paused := drawnAfter("turns 45; pause")
	if !slices.Equal(paused, drawnAfter("turns 20")) {
		t.Error("a party moved during the pause")
	}
	if slices.Equal(paused, drawnAfter("step; turns 1")) {
		t.Error("no party was gliding, so that was not tested")
	}
}

// aims is a plain model of what the player has asked for.
type aims struct {
	speed                              float64
	resting, paused, menu, below, dead bool
}

func (m *aims) allowed() bool { return !m.menu && !m.below && !m.dead }

func (m *aims) follow(line string, rested bool) {
	switch verb, argument, _ := strings.Cut(line, " "); verb {
	case "simspeed":
		fmt.Sscan(argument, &m.speed)
	case "rest":
		if m.allowed() && !rested {
			m.resting, m.paused = true, false
		}
	case "pause", "resume":
		m.paused = verb == "pause"
		m.resting = m.resting && !m.paused
	case "menu", "back":
		m.menu = verb == "menu"
	case "enter", "leave":
		m.below = m.dead && m.below || !m.dead && verb == "enter"
	case "set":
		m.dead = m.dead || argument == "hp 0"
	case "new":
		*m = aims{speed: 1}
	}
	if !m.allowed() {
		m.speed, m.resting = 1, false
	}
}

func TestNoTurnOffTheLiveMapHurriesAndNoAimOutlivesARefusal(outer *testing.T) {
	r := newRig(outer)
	lines := []string{
		"turns 1", "turns 1", "turns 1",
		"simspeed 4", "simspeed 1.5", "simspeed 128", "rest", "set sp 95", "pause", "resume",
		"menu", "back", "back", "enter", "leave", "leave", "set hp 0", "new",
	}
	rapid.Check(outer, func(t *rapid.T) {
		m, before := aims{speed: 1}, r.do("new")
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(lines), 30, 90).Draw(t, "lines") {
			after := r.do(line)
			if steps := float64(after.Steps) - float64(before.Steps); line == "turns 1" {
				least, most := m.speed-0.5, m.speed+0.5
				if m.paused || m.menu || m.dead {
					least, most = 0, 0
				} else if m.resting {
					least, most = 1, 128
				}
				if steps < least || steps > most {
					t.Fatalf("a turn ran %v steps with %+v", steps, m)
				}
			}
			m.follow(line, r.World().Rested())
			m.resting = m.resting && !r.World().Rested()
			paused := slices.Contains(after.Paused, "player")
			if after.SimSpeed != m.speed || after.Resting != m.resting || paused != m.paused {
				t.Fatalf("after %q the game has %+v, and the model %+v", line, after, m)
			}
			before = after
		}
	})
}

func TestAnAmbushEndsTheTurnsSteppingAndEveryAim(t *testing.T) {
	r, save := newRig(t), filepath.Join(t.TempDir(), "chased.sav")
	r.provokeBandits()
	r.do("set sp 0; save " + save)
	for !r.World().Below() {
		r.do("turns 1")
	}
	caught := r.Report().Steps
	for _, hurry := range []string{"rest", "simspeed 4", "turns 1; simspeed 4"} {
		for r.do("load " + save + ";" + hurry); !r.World().Below(); {
			r.do("turns 1")
		}
		if got := r.Report(); got.Steps != caught || got.SimSpeed != 1 || got.Resting {
			t.Errorf("%s: the ambush is on step %d, and the turn ended with %+v", hurry, caught, got)
		}
		r.do("leave")
		if r.stepsOf("turns 5") != 5 || !strings.Contains(r.log.String(), "enemy so close") {
			t.Errorf("%s: the speed below is not 1, or leaving was not refused: %s", hurry, &r.log)
		}
		for turn := 0; r.World().Below() && turn < 2000; turn++ {
			move := "walk -1 0"
			if turn >= 200 { // The bandits are far behind by now, but wolves cannot be outrun.
				move = "walk 0 0; face " + [...]string{"-1 0", "0 1", "1 0", "0 -1"}[turn%4] + "; attack"
			}
			r.do("set hp 100; set sp 110; " + move + "; turns 32; leave")
		}
		if r.World().Below() || r.stepsOf("turns 5") != 5 {
			t.Errorf("%s: there was no escape, or the speed after it is not 1", hurry)
		}
	}
}

func TestTheReportSaysWhatLimitsTheRate(t *testing.T) {
	const ms = time.Millisecond
	r := newRig(t, onADesk)
	for _, c := range []struct {
		mode             render.PresentMode
		drawing, blocked time.Duration
		limit            timing.Limit
		rate             float64
	}{
		{render.Mailbox, 5 * ms, 0, timing.LimitBeat, 64},
		{render.FIFO, 5 * ms, 15 * ms, timing.LimitDisplay, 50},
		{render.FIFO, 24 * ms, 1 * ms, timing.LimitRender, 40},
	} {
		r.desk.status.Mode = c.mode
		r.desk.drawing = c.drawing
		r.desk.status.Blocked = c.blocked
		before := r.do("turns 1")
		got := r.do("turns 65")
		if got.Pacing.LimitedBy != c.limit || got.Pacing.Rate != c.rate || got.Steps != before.Steps+65 {
			t.Errorf("%+v gave %+v", c, got)
		}
	}
}

func TestAMinimisedGameKeepsTheBeatAndDrawsNothing(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("turns 1")
	r.desk.width, r.desk.height = 0, 0
	r.desk.frames = 0
	steps := r.stepsOf("turns 64")
	if steps != 64 || r.desk.now != time.Second || r.desk.sleeps != 64 || r.desk.frames != 0 {
		t.Errorf("%d steps, and the desk is %+v", steps, r.desk)
	}
	r.desk.width, r.desk.height = 1, 1
	r.do("turns 1")
	if r.desk.frames != 1 {
		t.Error("drawing did not resume")
	}
}

func TestASteadyTurnAllocatesNothing(t *testing.T) {
	r := newRig(t, onADesk)
	for _, setting := range []string{
		"zoom 1",
		"zoom 14",
		"zoom 9; goto 600 240",
		"halt; set sp 0; rest",
		"wake; overview",
		"back; menu",
		"new; enter; walk 1 0",
	} {
		r.do(setting + "; turns 8")
		_, err := r.Capture() // bakes all that is in sight
		testbed.Must(t, err)
		r.wantNoAllocation(setting)
	}
}

func TestTheTraceHoldsEachTurnsPhases(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.json")
	r := newRig(t, onADesk, func(_ *rig, c *app.Config) { c.Trace = path })
	r.desk.drawing, r.desk.status.Blocked = 3*time.Millisecond, time.Millisecond
	r.do("turns 10")
	r.close()
	var trace struct {
		TraceEvents []struct {
			Name string
			Dur  float64
		}
	}
	data, err := os.ReadFile(path)
	testbed.Must(t, err)
	testbed.Must(t, json.Unmarshal(data, &trace))
	micros := map[string]float64{}
	for _, e := range trace.TraceEvents {
		micros[e.Name] += e.Dur
	}
	testbed.Equal(t, "the time rendering", micros["render"], 30_000)
	testbed.Equal(t, "the time blocked by the display", micros["display"], 10_000)
	testbed.Equal(t, "the time waiting", micros["wait"], 9*11_625)
	testbed.Equal(t, "the time of all turns", micros["turn"], 9*15_625+4000)
}
