package input_test

import (
	"math"
	"testing"

	"tickmarch/internal/input"
	"tickmarch/platform"
	"tickmarch/sim"
)

// head obeys the aim as the world does.
type head struct {
	*input.State
	avatar sim.AvatarInfo
}

func newHead() *head {
	in, settings := newState()
	settings.MouseSensitivity = 0.05
	settings.PadSensitivity = 0.05
	return &head{in, sim.AvatarInfo{Facing: facingEast}}
}

func (h *head) obey() {
	face := h.Aim()
	h.avatar.Facing, h.avatar.Pitch = sim.Direction(face.X, face.Y), face.Z
}

func (h *head) move(turns int, dx, dy float32) {
	for range turns {
		h.Look(platform.Event{Kind: platform.MouseMove, DX: dx, DY: dy}, h.avatar)
		h.obey()
	}
}

func (h *head) push(turns int, x, y float32) {
	h.Track(padPress(platform.PadA))
	h.Track(tilt(platform.RightStick, x, y))
	for range turns {
		h.LookByStick(h.avatar)
		h.obey()
	}
}

func (h *head) bearing() float64 {
	return math.Atan2(float64(h.avatar.Facing.Y), float64(h.avatar.Facing.X))
}

func TestADistanceGivesTheSameAngleAtAnySpeedAndEitherWay(t *testing.T) {
	for _, way := range []float32{1, -1} {
		slow, fast := newHead(), newHead()
		slow.move(200, way, way)
		fast.move(1, 200*way, 200*way)
		if slow.avatar != fast.avatar || math.Abs(slow.bearing()-0.025*float64(way)) > 1e-4 {
			t.Errorf("slowly it looks %v, %d, and at once %v, %d",
				slow.avatar.Facing, slow.avatar.Pitch, fast.avatar.Facing, fast.avatar.Pitch)
		}
	}
}

func TestThereAndBackGivesNoAngle(t *testing.T) {
	for name, thereAndBack := range map[string]func(*head){
		"mouse": func(h *head) { h.move(3000, 1, -1); h.move(100, -30, 30) },
		"pad":   func(h *head) { h.push(500, 0.3, -0.2); h.push(500, -0.3, 0.2) },
	} {
		h := newHead()
		thereAndBack(h)
		if h.avatar.Facing != facingEast || h.avatar.Pitch != 0 {
			t.Errorf("the %s ends at %v, %d", name, h.avatar.Facing, h.avatar.Pitch)
		}
	}
}

func TestTheAimGoesOnFromWhereSomethingElseTurnedTheBody(t *testing.T) {
	h := newHead()
	h.move(1, 500, 0)
	h.avatar.Facing = sim.Direction(0, 1)
	h.move(1, 800, 0)
	if math.Abs(h.bearing()-math.Pi/2-0.1) > 1e-4 {
		t.Errorf("the bearing is %v", h.bearing())
	}
}
