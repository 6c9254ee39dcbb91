package render

import "github.com/go-gl/mathgl/mgl32"

// cameraTurn is the rotation of a scene's camera by a look that the scene does not include.
type cameraTurn struct{ whole, yaw mgl32.Mat4 }

func (s *Scene) turnBy(look Look) cameraTurn {
	t := cameraTurn{whole: mgl32.Ident4(), yaw: mgl32.Ident4()}
	if look.Yaw != 0 || look.Pitch != 0 {
		left := mgl32.Rotate3DZ(s.Yaw).Col(1)
		t.yaw = mgl32.HomogRotate3DZ(float32(look.Yaw))
		t.whole = t.yaw.Mul4(mgl32.HomogRotate3D(-float32(look.Pitch), left))
	}
	return t
}

func (t *cameraTurn) view(viewProjection mgl32.Mat4) mgl32.Mat4 {
	return viewProjection.Mul4(t.whole.Transpose())
}

func (t *cameraTurn) offset(at mgl32.Vec3) mgl32.Vec3 { return mgl32.TransformNormal(at, t.whole) }

func (t *cameraTurn) lamp(at mgl32.Vec3, held bool) mgl32.Vec3 {
	if held {
		return mgl32.TransformNormal(at, t.yaw)
	}
	return at
}

// turn turns the camera, and all that it holds.
func (s *Scene) turn(look Look) {
	t := s.turnBy(look)
	s.ViewProjection = t.view(s.ViewProjection)
	s.Yaw += float32(look.Yaw)
	s.Pitch += float32(look.Pitch)
	s.Light.LampAt = t.lamp(s.Light.LampAt, s.Light.LampHeld)
	for i := range s.Lamps {
		s.Lamps[i].At = t.lamp(s.Lamps[i].At, s.Lamps[i].Held)
	}
	first := 0
	for i := range s.Groups {
		g := &s.Groups[i]
		if g.Held {
			g.Offset = t.offset(g.Offset)
			for j := first; j < first+g.Count; j++ {
				s.Instances[j].Transform = t.whole.Mul4(s.Instances[j].Transform)
			}
		}
		first += g.Count
	}
}
