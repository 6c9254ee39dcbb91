package e2e

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
)

// window is a game on an X11 desktop, under a person's hands.
type window struct {
	*game
	id string
}

// onceVisible waits until the game's window shows, and hands it to the next command of xdotool.
// X refuses the focus to a hidden window, and windowactivate may return before its window is shown.
const onceVisible = "search --sync --onlyvisible --name ^Tickmarch$ "

func openWindow(t *testing.T, script string) window {
	testbed.Need(t, "xdotool")
	w := window{game: start(t, t.TempDir(), script, "--load", savedWorld(t), "--size", "640x360", "--validate")}
	w.id = w.xdotool(onceVisible)
	return w
}

// xdotool takes GAME for the game's window.
func (w window) xdotool(commands string) string {
	w.t.Helper()
	// The search for a window has no limit of its own, and would outlast a game that has died.
	line := fmt.Sprintf("%.0f xdotool %s", testbed.Patience.Seconds(), strings.ReplaceAll(commands, "GAME", w.id))
	return testbed.Output(w.t, "", nil, "timeout", strings.Fields(line)...)
}

func (w window) focus() app.Report {
	w.t.Helper()
	w.xdotool(onceVisible + "windowfocus --sync")
	return w.afterTurns(16)
}

func (w window) after(commands string, holds func(app.Report) bool) app.Report {
	w.t.Helper()
	w.xdotool(commands)
	return w.await("the effect of "+commands, holds)
}

func scene(name string) func(app.Report) bool {
	return func(r app.Report) bool { return r.Scene == name }
}

func TestPlayingWithRealKeysAndMouse(t *testing.T) {
	testbed.Desktop(t)
	w := openWindow(t, reporting)
	home := w.focus()
	w.after("key space", func(r app.Report) bool { return slices.Equal(r.Paused, []string{"player"}) })
	w.after("mousemove --window GAME 384 180 click 1", func(r app.Report) bool { return r.Player.Route > 0 })
	w.after("key Tab space", func(r app.Report) bool { return r.SimSpeed == 4 && len(r.Paused) == 0 })
	arrived := w.await("the arrival", func(r app.Report) bool { return r.Player.Route == 0 })
	if arrived.Player.X != home.Player.X+4 || arrived.Player.Y != home.Player.Y {
		t.Errorf("a click four cells east led from %+v to %+v", home.Player, arrived.Player)
	}
	const pauseButton = "mousemove --window GAME 499 28 click 1"
	w.after(pauseButton, func(r app.Report) bool { return len(r.Paused) == 1 })
	w.xdotool("key grave")
	w.afterTurns(8) // text input starts on the turn after
	w.after("key s e t space s p space 0 Return", func(r app.Report) bool { return r.Player.SP == 0 })
	w.after("key Escape z", func(r app.Report) bool { return r.Resting })
	w.after("key Escape", func(r app.Report) bool { return r.Scene == "menu" && r.SimSpeed == 1 && !r.Resting })
	w.after("key Escape", scene("map"))
	saved := w.after("key F5 Return", scene("subworld"))
	w.after("keydown w", func(r app.Report) bool { return r.Player.X > saved.Player.X+0.002 })
	w.after("keyup w key 1", func(r app.Report) bool { return r.Player.MP < 45 })
	w.after("key F9", func(r app.Report) bool { return r.Scene == "map" && r.Player.MP == 50 })
	w.xdotool("key Escape")
	w.await("the menu", scene("menu"))
	w.xdotool("key Up Return") // Quit, which cuts the script short
	w.ends(1)
}

func TestKeysAreBoundToPlacesWhateverTheLayout(t *testing.T) {
	testbed.Need(t, "setxkbmap")
	for _, layout := range []string{"us", "ru", "fr"} {
		t.Run(layout, func(t *testing.T) {
			testbed.Desktop(t)
			testbed.Output(t, "", nil, "setxkbmap", layout)
			w := openWindow(t, "enter;"+reporting)
			from := w.focus().Player
			const whereWIs, whereAIs = "25", "38" // X11 keycodes
			ahead := w.after("keydown "+whereWIs, func(r app.Report) bool { return r.Player.X > from.X+0.002 }).Player
			wentLeft := func(r app.Report) bool { return r.Player.Y < from.Y-0.002 }
			left := w.after("keyup "+whereWIs+" keydown "+whereAIs, wentLeft).Player
			if ahead.Y != from.Y || left.X < ahead.X {
				t.Errorf("the walk went from %+v by %+v to %+v", from, ahead, left)
			}
		})
	}
}

// holdsMouse tries to move the pointer out of the window, which lies in the middle of the desktop.
func (w window) holdsMouse() bool {
	return !strings.HasPrefix(w.xdotool("mousemove 1 1 getmouselocation"), "x:1 y:1 ")
}

func TestLosingTheFocusLetsGoOfKeysAndMouse(t *testing.T) {
	testbed.Need(t, "xlogo")
	testbed.Desktop(t)
	testbed.Start(t, exec.Command("xlogo", "-geometry", "50x50+1300+0"))
	w := openWindow(t, "enter;"+reporting)
	w.xdotool("mousemove --window GAME 320 180")
	from := w.focus()
	testbed.Await(t, "the mouse to be held", w.holdsMouse)
	w.after("key Escape", scene("menu"))
	if w.holdsMouse() {
		t.Error("the mouse is held in the menu")
	}
	w.after("mousemove --window GAME 320 180 key Escape keydown w", func(r app.Report) bool {
		return math.Hypot(r.Player.X-from.Player.X, r.Player.Y-from.Player.Y) > 0.001
	})
	testbed.Await(t, "the mouse to be held again", w.holdsMouse)
	w.xdotool("search --sync --onlyvisible --name ^xlogo$ windowfocus --sync")
	testbed.Await(t, "the mouse to be let go", func() bool { return !w.holdsMouse() })
	w.xdotool("keyup w")
	if back, later := w.focus().Player, w.afterTurns(16).Player; back.X != later.X || back.Y != later.Y {
		t.Error("the key stuck")
	}
	testbed.Must(t, w.Process.Signal(os.Interrupt))
	w.ends(130)
}
