package sdl

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"tickmarch/internal/test/testbed"
	"tickmarch/internal/test/virtualpad"
	"tickmarch/platform"
)

func openForPads(t *testing.T) *Window {
	testbed.Desktop(t)
	virtualpad.Isolate(t)
	runtime.LockOSThread()
	w, err := Open(Config{Width: 100, Height: 100})
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, w.Close()) })
	w.Poll()
	return w
}

func expectPads(t *testing.T, events []platform.Event, want string) {
	t.Helper()
	var got []string
	for _, e := range events {
		word, is := map[platform.Kind]string{
			platform.PadPlugged: "plugged", platform.PadUnplugged: "unplugged",
			platform.PadPress:   "+" + e.PadButton.String(),
			platform.PadRelease: "-" + e.PadButton.String(),
			platform.PadMove:    fmt.Sprintf("%d:%.1f,%.1f", e.Stick, e.X, e.Y),
		}[e.Kind]
		if is {
			got = append(got, word)
		}
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachButtonOfAPadComesUnderItsName(t *testing.T) {
	w := openForPads(t)
	pad := virtualpad.Plug(t)
	expectPads(t, w.Poll(), "plugged")
	for button := platform.PadA; button <= platform.PadRight; button++ {
		pad.Hold(button, true)
		expectPads(t, w.Poll(), "+"+button.String())
		pad.Hold(button, false)
		expectPads(t, w.Poll(), "-"+button.String())
	}
}

func TestATremblingTriggerPressesOnce(t *testing.T) {
	w := openForPads(t)
	pad := virtualpad.Plug(t)
	w.Poll()
	for _, c := range []struct {
		pull float64
		want string
	}{{0.3, ""}, {0.4, "+RT"}, {0.25, ""}, {0.4, ""}, {0.15, "-RT"}} {
		pad.Pull(platform.PadRT, c.pull)
		expectPads(t, w.Poll(), c.want)
	}
}

func TestAnUnpluggedPadLetsGoAndLeavesTheOthersAlone(t *testing.T) {
	w := openForPads(t)
	first, second := virtualpad.Plug(t), virtualpad.Plug(t)
	expectPads(t, w.Poll(), "plugged plugged")
	first.Hold(platform.PadA, true)
	expectPads(t, w.Poll(), "+A")
	second.Hold(platform.PadA, true)
	expectPads(t, w.Poll(), "+A")
	first.Unplug()
	expectPads(t, w.Poll(), "-A unplugged")
	second.Tilt(platform.RightStick, 0, -1)
	expectPads(t, w.Poll(), "1:0.0,-1.0")
}

func TestWithoutTheFocusAPadHoldsNothing(t *testing.T) {
	w := openForPads(t)
	pad := virtualpad.Plug(t)
	w.Poll()
	pad.Hold(platform.PadLT, true)
	pad.Tilt(platform.LeftStick, 1, 0)
	w.Poll()
	w.events = nil
	w.windowChanged(sdl2.WINDOWEVENT_FOCUS_LOST)
	expectPads(t, w.events, "-LT 0:0.0,0.0")
	w.events = nil
	w.padAxis(&sdl2.ControllerAxisEvent{Which: w.pads[0].id, Value: 20000})
	expectPads(t, w.events, "")
	w.windowChanged(sdl2.WINDOWEVENT_FOCUS_GAINED)
	pad.Hold(platform.PadB, true)
	expectPads(t, w.Poll(), "+B")
}

func TestPollingAMovingStickAllocatesNothing(t *testing.T) {
	w := openForPads(t)
	pad := virtualpad.Plug(t)
	x := 0.5
	n := testing.AllocsPerRun(500, func() {
		x = -x
		pad.Tilt(platform.LeftStick, x, x)
		w.Poll()
	})
	if n != 0 {
		t.Errorf("%v allocations a poll", n)
	}
}

func TestWithoutSDLsJoysticksTheWindowGoesOn(t *testing.T) {
	w := openForPads(t)
	sdl2.QuitSubSystem(sdl2.INIT_GAMECONTROLLER)
	w.plug(0)
	expectPads(t, append(w.events, w.Poll()...), "")
}

func TestAPadsFamilyGoesByItsMakerOrItsName(t *testing.T) {
	for _, c := range []struct {
		vendor  int
		name    string
		a, left string
	}{
		{0x045e, "Xbox Series X Controller", "A", "LT"}, {0, "", "A", "LT"},
		{0x054c, "Wireless Controller", "Cross", "L2"}, {0x0f0d, "HORI Fighting Commander PS4", "Cross", "L2"},
		{0x057e, "Pro Controller", "A", "ZL"}, {0x20d6, "PowerA Nintendo Switch Controller", "A", "ZL"},
	} {
		if f := familyOf(c.vendor, c.name); platform.PadA.Label(f) != c.a || platform.PadLT.Label(f) != c.left {
			t.Errorf("%q is of family %d", c.name, f)
		}
	}
}
