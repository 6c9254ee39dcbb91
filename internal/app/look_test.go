package app_test

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"tickmarch/internal/app"
	"tickmarch/internal/test/testbed"
	"tickmarch/platform"
	"tickmarch/render"
)

func TestAFrameSaysWhenItsNewestInputCame(t *testing.T) {
	r := newRig(t, onADesk)
	r.do("turns 3")
	if at := r.desk.drawn.InputAt; at != 0 {
		t.Errorf("before any input it says %v", at)
	}
	want := r.desk.now + time.Second/128
	r.send(platform.Event{Kind: platform.MouseMove, X: 5, Y: 5})
	r.do("turns 2")
	if at := r.desk.drawn.InputAt; at != want {
		t.Errorf("it says %v, and the middle of the wait was at %v", at, want)
	}
}

// smoothRig stands in for the presenter: it keeps the last two frames, and makes pictures of them.
type smoothRig struct {
	*rig
	from, to render.Frame
	blender  render.Blender
}

func newSmoothRig(t *testing.T, options ...option) *smoothRig {
	r := &smoothRig{rig: newRig(t, append(options, onADesk, live)...)}
	r.desk.status.Smooth = true
	r.desk.onDraw = func() error {
		r.from.CopyFrom(&r.to)
		r.to.CopyFrom(r.desk.drawn)
		return nil
	}
	return r
}

func (r *smoothRig) picture(share float32) *render.Frame {
	return r.blender.Blend(&r.from, &r.to, share)
}

// turnWith runs a turn in whose wait each poll finds some events. It returns the last picture before the turn.
func (r *smoothRig) turnWith(share float32, events func(poll int) []platform.Event) (shown *render.Frame) {
	due := r.desk.now + time.Second/64
	polls := 0
	r.desk.onPoll = func() {
		if r.desk.now < due {
			r.desk.events = events(polls)
			polls++
		} else if shown == nil {
			shown = r.picture(share)
		}
	}
	testbed.Must(r.t, r.Turn())
	r.desk.onPoll = nil
	return shown
}

func TestARecordingOfWildLookingVerifiesAndAgreesWithWhatWasShown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "wild.replay")
	r := newSmoothRig(t, func(_ *rig, c *app.Config) { c.Game.Record = path })
	r.do("enter; turns 2")
	random := rand.New(rand.NewPCG(1, 2))
	near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 2e-5 }
	for turn := range 100 {
		before := r.to.Scene.ViewProjection
		reach := []float64{1, 30, 900}[turn%3]
		shown := r.turnWith(random.Float32(), func(poll int) []platform.Event {
			move := platform.Event{Kind: platform.MouseMove}
			move.DX, move.DY = float32(random.NormFloat64()*reach), float32(random.NormFloat64()*reach)
			key := []platform.Event{keyDown(platform.KeyW, 0), keyUp(platform.KeyW), keyDown(platform.KeyQ, 0)}
			return []platform.Event{key[random.IntN(3)], move}
		}).Scene.ViewProjection
		if taken := r.to.Scene.ViewProjection; taken == before || !shown.ApproxFuncEqual(taken, near) {
			t.Fatalf("turn %d: the picture showed\n%vand the turn took\n%v", turn, shown, taken)
		}
	}
	hash := r.World().Hash()
	r.close()
	if got := verifies(t, path); got != hash {
		t.Errorf("the game ended on %#x, and its recording on %#x", hash, got)
	}
}

func TestALookThatWasShownIsTakenWhateverEndsTheSteering(t *testing.T) {
	move := platform.Event{Kind: platform.MouseMove, DX: 40}
	for _, end := range []platform.Event{keyDown(platform.KeyEscape, 0), {Kind: platform.FocusLost}} {
		r := newSmoothRig(t)
		r.do("enter; turns 2")
		before := r.to.Scene.Yaw
		shown := r.turnWith(0.5, func(poll int) []platform.Event {
			if poll == 3 {
				return []platform.Event{end}
			}
			return []platform.Event{move}
		}).Scene.Yaw
		taken := r.to.Scene.Yaw
		if shown == before || math.Abs(math.Remainder(float64(shown-taken), 2*math.Pi)) > 1e-5 || r.desk.captured {
			t.Errorf("with %+v the yaw went from %v to %v, and %v was shown", end, before, taken, shown)
		}
	}
}

func TestADragIsShownBeforeItsTurnAndEndsAtItsRelease(t *testing.T) {
	r := newSmoothRig(t)
	r.do("look 450 240; turns 20")
	r.send(mouse(platform.MousePress, platform.LeftButton, 300))
	left := func(f *render.Frame) float64 { return math.Round(f.Plane.X * f.Plane.Scale) }
	before := left(&r.to)
	began := r.desk.now
	shown := r.turnWith(0.3, func(poll int) []platform.Event {
		if poll == 9 {
			return []platform.Event{mouse(platform.MouseRelease, platform.LeftButton, 380)}
		}
		return []platform.Event{mouse(platform.MouseMove, 0, 300+10*float32(poll))}
	})
	if left(shown) != before-80 || left(&r.to) != before-80 || shown.InputAt != began+7500*time.Microsecond {
		t.Errorf("from %v it showed %v, as of %v, and took %v", before, left(shown), shown.InputAt-began, left(&r.to))
	}
}

func TestOnlyAMouseThatMovesTheCameraIsPolledDuringTheWait(t *testing.T) {
	r := newSmoothRig(t)
	pollsOfATurn := func() (polls int) {
		r.desk.onPoll = func() { polls++ }
		r.do("turns 1")
		return polls
	}
	r.do("turns 2")
	onMap := pollsOfATurn()
	r.do("enter; turns 1")
	below := pollsOfATurn()
	r.desk.status.Smooth = false
	if plain := pollsOfATurn(); onMap != 1 || below < 15 || plain != 1 {
		t.Errorf("%d polls on the map, %d below, and %d without smoothing", onMap, below, plain)
	}
}

func TestAMarchIsEvenAtAnySpeed(t *testing.T) {
	r := newSmoothRig(t)
	r.do("zoom 14; turns 30; goto 450 240; turns 20")
	for _, speed := range []string{"0.25", "0.4", "1.5"} {
		r.do("simspeed " + speed + "; turns 9")
		least, most := math.Inf(1), 0.0
		for range 12 {
			r.do("turns 1")
			moved := math.Hypot(r.to.Plane.X-r.from.Plane.X, r.to.Plane.Y-r.from.Plane.Y) * r.to.Plane.Scale
			least, most = min(least, moved), max(most, moved)
		}
		if most-least > 1.5 || most == 0 {
			t.Errorf("at %s a turn moves the map by %.1f to %.1f pixels", speed, least, most)
		}
	}
}
