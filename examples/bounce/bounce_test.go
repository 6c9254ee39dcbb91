package main

import (
	"image"
	"testing"
	"time"

	"tickmarch/platform"
	"tickmarch/render"
	"tickmarch/render/vk"
)

// play returns a game at 10 Hz, and a function that runs a frame of some length with some keys pressed.
func play(t *testing.T) (*game, func(time.Duration, ...platform.Key)) {
	var now time.Duration
	g, err := newGame(func() time.Duration { return now })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { g.beat.Close() })
	frame := func(length time.Duration, keys ...platform.Key) {
		var events []platform.Event
		for _, key := range keys {
			events = append(events, platform.Event{Kind: platform.KeyPress, Key: key},
				platform.Event{Kind: platform.KeyPress, Key: key, Repeat: true})
		}
		now += length
		if err := g.update(events); err != nil {
			t.Fatal(err)
		}
	}
	frame(0)
	return g, frame
}

func TestAPressActsOnceInAFrameOfNoStepsOrThree(t *testing.T) {
	g, frame := play(t)
	for i, c := range []struct {
		milliseconds time.Duration
		keys         []platform.Key
		steps, kicks int
	}{
		{50, []platform.Key{platform.KeySpace}, 0, 0},
		{10, nil, 0, 0},
		{240, nil, 3, 1},
		{90, nil, 0, 1},
		{210, []platform.Key{platform.KeySpace}, 3, 2},
	} {
		frame(c.milliseconds*time.Millisecond, c.keys...)
		if g.frame.Steps != c.steps || g.world.Current().kicks != c.kicks {
			t.Errorf("frame %d: %d steps and %d kicks, want %d and %d",
				i, g.frame.Steps, g.world.Current().kicks, c.steps, c.kicks)
		}
	}
}

func TestKeysStopAtTheEndsOfTheirRanges(t *testing.T) {
	g, frame := play(t)
	for range 10 {
		frame(0, platform.KeyUp, platform.KeyRight, platform.KeyC)
	}
	frame(10 * time.Millisecond)
	if g.manager.Hz() != 240 || g.manager.TimeScale() != 4 || g.frameCap != 15 || !g.frame.Lagging {
		t.Errorf("%v Hz at a scale of %v under a cap of %d gives %+v",
			g.manager.Hz(), g.manager.TimeScale(), g.frameCap, g.frame)
	}
}

func TestSmokeOnlyTheRightHalfMovesBetweenSteps(t *testing.T) {
	renderer, err := vk.New(vk.Config{Width: 960, Height: 540, Validate: true})
	if err != nil {
		t.Fatal(err)
	}
	g, frame := play(t)
	var pictures [2]*image.RGBA
	for i, length := range []time.Duration{210 * time.Millisecond, 60 * time.Millisecond} {
		var f render.Frame
		f.Reset(renderer.Size())
		frame(length)
		if err := g.draw(&f); err != nil {
			t.Fatal(err)
		}
		pictures[i], err = renderer.Capture(&f)
		if err != nil {
			t.Fatal(err)
		}
	}
	var changed [2]int
	for y := range 380 {
		for x := range 960 {
			if pictures[0].At(x, y) != pictures[1].At(x, y) {
				changed[x/480]++
			}
		}
	}
	renderer.Close()
	if changed[0] != 0 || changed[1] < 1000 || renderer.Status().ValidationMessages != 0 {
		t.Errorf("pixels changed on the left and right: %v; validation messages: %d",
			changed, renderer.Status().ValidationMessages)
	}
}

func TestSTurnsSmoothingOffAndOn(t *testing.T) {
	g, frame := play(t)
	if err := g.useDisplay(50); err != nil {
		t.Fatal(err)
	}
	for i, want := range []time.Duration{21 * time.Millisecond, 20 * time.Millisecond} {
		frame(21*time.Millisecond, platform.KeyS)
		if g.frame.Scaled != want {
			t.Errorf("after press %d a frame counts for %v", i, g.frame.Scaled)
		}
	}
	frame(0, platform.KeyV)
	if g.frameCap != 60 {
		t.Errorf("the cap after 50 is %d", g.frameCap)
	}
}
