package main

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tickmarch/pacing"
	"tickmarch/pacing/fixedstep"
	"tickmarch/platform"
)

// What the keys step through.
var (
	rates  = []int{10, 15, 20, 30, 60, 120, 240}
	scales = []float64{0, 0.1, 0.25, 0.5, 1, 2, 4}
	caps   = []int{15, 30, 60, 120, 144, 240}
	loads  = []int{0, 2, 5, 10, 20, 50, 120} // milliseconds wasted in each step
)

type game struct {
	beat     *pacing.Beat
	manager  *fixedstep.Manager
	frame    fixedstep.Frame
	world    fixedstep.Blended[world]
	frameCap int
	refresh  time.Duration // the display's
	load     int
	kicks    int // pressed, and waiting for a step
	quit     bool
	look     look
}

// newGame takes the clock, or nil for the real one.
func newGame(now func() time.Duration) (g *game, err error) {
	g = &game{frameCap: 60, refresh: time.Second / 60, world: fixedstep.NewBlended(newWorld(), blend)}
	g.manager, err = fixedstep.New(fixedstep.Config{Hz: rates[0], MaxFrameTime: time.Second, Now: now})
	if err != nil {
		return nil, err
	}
	g.beat, err = pacing.NewBeat(g.frameCap, pacing.WithLatePolicy(pacing.Skip), pacing.WithLockedThread())
	return g, err
}

// useDisplay caps frames at the display's rate, and smooths their times by it.
func (g *game) useDisplay(hz int) error {
	if hz > 0 {
		g.frameCap = hz
		g.refresh = time.Second / time.Duration(hz)
	}
	return errors.Join(g.beat.SetRate(g.frameCap), g.manager.SetRefresh(g.refresh))
}

// update is a frame's input and steps.
func (g *game) update(events []platform.Event) error {
	for _, e := range events {
		g.quit = g.quit || e.Kind == platform.Quit
		if e.Kind == platform.KeyPress && !e.Repeat {
			if err := g.press(e.Key); err != nil {
				return err
			}
		}
	}
	g.frame = g.manager.BeginFrame()
	for range g.frame.Steps {
		g.step()
	}
	return nil
}

// step uses up the presses that wait. Read from the frame's events, a press
// would be lost in a frame of no steps and count thrice in a frame of three.
func (g *game) step() {
	w := g.world.Current()
	for ; g.kicks > 0; g.kicks-- {
		w = w.kick()
	}
	g.world.Push(w.step(g.frame.Step.Seconds()))
	time.Sleep(time.Duration(g.load) * time.Millisecond)
}

func (g *game) press(key platform.Key) error {
	m := g.manager
	way := 1
	if slices.Contains([]platform.Key{platform.KeyDown, platform.KeyLeft, platform.KeyC, platform.KeyK}, key) {
		way = -1
	}
	switch key {
	case platform.KeyUp, platform.KeyDown:
		return m.SetHz(next(rates, int(m.Hz()), way))
	case platform.KeyLeft, platform.KeyRight:
		return m.SetTimeScale(next(scales, m.TimeScale(), way))
	case platform.KeyC, platform.KeyV:
		g.frameCap = next(caps, g.frameCap, way)
		return g.beat.SetRate(g.frameCap)
	case platform.KeyK, platform.KeyL:
		g.load = next(loads, g.load, way)
	case platform.KeyS:
		if m.Refresh() != 0 {
			return m.SetRefresh(0)
		}
		return m.SetRefresh(g.refresh)
	case platform.KeySpace:
		g.kicks++
	case platform.KeyP:
		if m.IsPaused() {
			m.Resume()
		} else {
			m.Pause()
		}
	case platform.KeyR:
		g.world.Teleport(newWorld())
	case platform.KeyEscape:
		g.quit = true
	}
	return nil
}

// next is the choice beside the current value, which need not be one of them.
func next[T cmp.Ordered](choices []T, current T, way int) T {
	at, found := slices.BinarySearch(choices, current)
	if found || way < 0 {
		at += way
	}
	return choices[min(max(at, 0), len(choices)-1)]
}
