package view

import (
	"testing"

	"tickmarch/internal/art/figures"
	"tickmarch/render"
)

func TestTheBladeIsInViewInAPictureOfAnyShape(t *testing.T) {
	r := enter(t)
	avatar := r.world.Avatar()
	for _, size := range [][2]int{{1280, 720}, {3440, 1440}, {1024, 768}, {800, 800}, {540, 960}, {400, 1200}} {
		for _, degrees := range []int{45, 62, 90} {
			e := newEye(&render.Frame{Width: size[0], Height: size[1]}, r.world, &avatar, 320, Eyes{FieldOfView: degrees})
			var scene render.Scene
			r.poser.AddSword(&scene, figures.Placement{Yaw: e.yaw, Size: 1}, figures.Grip{Lens: e.lens, Widened: e.widened})
			sword, _ := scene.Groups[0].Mesh.AppendTo(render.Geometry{})
			for _, v := range sword.Vertices {
				if v.Position.Z() < 0.15 { // the hilt and the hand
					continue
				}
				clip := e.project.Mul4(scene.Instances[0].Transform).Mul4x1(v.Position.Vec4(1))
				if x, y := clip.X()/clip.W(), clip.Y()/clip.W(); x < 0.1 || x > 1 || y < -1 || y > 1 {
					t.Errorf("at %v and %d° a corner lies at %.2f, %.2f, out of the picture or over its middle", size, degrees, x, y)
					break
				}
			}
		}
	}
}
