package hud

import (
	"testing"
	"time"

	"tickmarch/internal/config"
	"tickmarch/internal/session"
	"tickmarch/internal/test/testbed"
	"tickmarch/internal/timing"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/pacing/promote"
	"tickmarch/platform"
	"tickmarch/render"
)

func TestThePauseNamesOnlyWhatWouldEndIt(t *testing.T) {
	bindings := config.Defaults().Keys
	s := Status{State: session.State{PlayerPaused: true}}
	want := func(words string) {
		t.Helper()
		testbed.Equal(t, "the pace", string(s.pace(nil, &text.Keys{Bindings: &bindings})), words)
	}
	want("Paused: P goes on")
	bindings.Bind(config.Step, platform.KeyP)
	want("Paused: Space goes on")
	s.Below = true
	want("Paused: a click on ► goes on")
	s.Replay = session.Replay{Watching: true, Over: true}
	want("The replay has ended")
	s.State = session.State{ModalState: session.ModalState{Away: true}}
	want("Paused while you are away")
}

func TestAnOrderToWaitIsNamedOnlyOnTheMap(t *testing.T) {
	s := Status{}
	s.Order.WaitsUntil = 2048
	testbed.Equal(t, "on the map", string(s.pace(nil, nil)), "Waiting until 06:00")
	s.Below, s.Speed = true, promote.Normal
	testbed.Equal(t, "below", string(s.pace(nil, nil)), "")
}

func TestATooltipCoversNoPanelWhereverThePointerIs(t *testing.T) {
	for _, size := range [][2]int{{640, 360}, {1280, 720}} {
		r := newRig(t, testbed.Campaign(t))
		r.Resize(size[0], size[1])
		r.debug = DebugLine
		r.Draw()
		c := r.Canvas
		frame := canvas.Rect{W: c.W + 1, H: c.H + 1}
		for c.PointerX = 0; c.PointerX < c.W; c.PointerX += 13 {
			for c.PointerY = 0; c.PointerY < c.H; c.PointerY += 13 {
				box, found := besidePointer(c, canvas.Rect{W: c.Px(260), H: c.Px(70)})
				inside := frame.Contains(box.X, box.Y) && frame.Contains(box.X+box.W, box.Y+box.H)
				if r.panels.PointsAtMap() && (!found || !inside || box.FirstOverlap(c.Panels) >= 0) {
					t.Fatalf("at %v, pointing at %v, %v puts it at %v", size, c.PointerX, c.PointerY, box)
				}
			}
		}
	}
}

func TestTheHUDsLineNamesWhatSlowsTheWorldOrElseItsKey(t *testing.T) {
	r := newRig(t, testbed.World(t))
	r.status.Loop.Renderer.Mode = render.FIFO
	want := func(turn timing.Phases, words string) {
		t.Helper()
		end := debugHUD{Status: &r.status, recent: turn}.remark(r.Keys)
		testbed.Equal(t, "the line's end", end.before+end.after, words)
	}
	held := timing.Phases{Turns: 1, Render: 4 * time.Millisecond, Blocked: 16 * time.Millisecond}
	want(timing.Phases{Turns: 1, Wait: timing.Period}, "F3 for more")
	want(held, "slowed by the display")
	r.status.PlayerPaused = true
	want(held, "F3 for more")
	r.Settings.Keys.Bind(config.Pause, platform.KeyF3)
	want(held, "")
}
