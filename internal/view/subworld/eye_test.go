package subworld

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/internal/art/figures"
	"tickmarch/render"
)

func TestTheFieldOfViewDecidesWhatIsDrawnAndWhatIsCulled(t *testing.T) {
	r := enter(t)
	avatar := r.world.Avatar()
	for degrees, halfAcross := range map[int]float64{45: 36.4, 0: 46.9, 62: 46.9, 90: 60.6} {
		e := newEye(&render.Frame{Width: 1280, Height: 720}, &r.world.Reader, &avatar, 320, Eyes{FieldOfView: degrees})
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
			e := newEye(&render.Frame{Width: 1280, Height: 720}, &r.world.Reader, &avatar, 320, Eyes{Steady: steady})
			moved = moved || e.height != avatar.Eye
		}
		if moved != bobs {
			t.Errorf("steady is %v, and the eye moved: %v", steady, moved)
		}
	}
}

func TestTheBladeIsInViewInAPictureOfAnyShape(t *testing.T) {
	r := enter(t)
	avatar := r.world.Avatar()
	for _, size := range [][2]int{{1280, 720}, {3440, 1440}, {1024, 768}, {800, 800}, {540, 960}, {400, 1200}} {
		for _, degrees := range []int{45, 62, 90} {
			frame := render.Frame{Width: size[0], Height: size[1]}
			e := newEye(&frame, &r.world.Reader, &avatar, 320, Eyes{FieldOfView: degrees})
			var scene render.Scene
			grip := figures.Grip{Lens: e.lens, Widened: e.widened}
			r.poser.AddSword(&scene, figures.Placement{Yaw: e.yaw, Size: 1}, grip)
			sword, _ := scene.Groups[0].Mesh.AppendTo(render.Geometry{})
			for _, v := range sword.Vertices {
				if v.Position.Z() < 0.15 { // the hilt and the hand
					continue
				}
				clip := e.project.Mul4(scene.Instances[0].Transform).Mul4x1(v.Position.Vec4(1))
				if x, y := clip.X()/clip.W(), clip.Y()/clip.W(); x < 0.1 || x > 1 || y < -1 || y > 1 {
					t.Errorf("at %v and %d° a corner lies at %.2f, %.2f, out of the picture or over its middle",
						size, degrees, x, y)
					break
				}
			}
		}
	}
}
