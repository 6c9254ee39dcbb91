package view

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

func TestTheFieldOfViewDecidesWhatIsDrawnAndWhatIsCulled(t *testing.T) {
	r := enter(t)
	avatar := r.world.Avatar()
	for degrees, halfAcross := range map[int]float64{45: 36.4, 0: 46.9, 62: 46.9, 90: 60.6} {
		e := newEye(&render.Frame{Width: 1280, Height: 720}, r.world, &avatar, 320, Eyes{FieldOfView: degrees})
		for beyond, seen := range map[float64]bool{-1: true, 1: false} {
			sin, cos := math.Sincos(float64(e.yaw) + (halfAcross+beyond)*math.Pi/180)
			at := mgl32.Vec2{float32(100 * cos), float32(100 * sin)}
			clip := e.project.Mul4x1(at.Vec4(0, 1))
			if drawn := -clip.X() < clip.W(); drawn != seen || e.faces(at, 0.1) != seen {
				t.Errorf("at %d°, %v° past the edge: drawn %v, kept %v", degrees, beyond, drawn, e.faces(at, 0.1))
			}
		}
	}
}

func TestASteadyHeadDoesNotBob(t *testing.T) {
	r := enter(t)
	avatar := r.world.Avatar()
	for steady, bobs := range map[bool]bool{false: true, true: false} {
		moved := false
		for avatar.Stride = range 100 {
			e := newEye(&render.Frame{Width: 1280, Height: 720}, r.world, &avatar, 320, Eyes{Steady: steady})
			moved = moved || e.height != avatar.Eye
		}
		if moved != bobs {
			t.Errorf("steady is %v, and the eye moved: %v", steady, moved)
		}
	}
}
