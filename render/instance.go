package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Instance is one copy of a mesh.
type Instance struct {
	// Transform may turn, move and stretch, but not mirror or project.
	Transform mgl32.Mat4
	// Tint multiplies the mesh's colours. The zero value leaves them as they are.
	Tint color.RGBA
}

// Model is a mesh, and how its instances are drawn. A renderer leaves out those
// that are out of view, and draws all the rest of a frame in one call.
type Model struct {
	Mesh    *Mesh
	Texture *Texture // multiplies the colours, by the mesh's UVs. Texels under half alpha are holes
	// Sway is how far a breeze moves a Foliage vertex, for each unit of its height in the mesh.
	Sway       float32
	Shadowless bool // it casts none, but lies in others'
	// Backdrop is drawn behind all else but the sky, from BackdropNear to any distance.
	Backdrop bool
}

// BackdropNear is how far ahead of the camera a backdrop begins to be seen.
const BackdropNear = 16

// Group is a run of a scene's instances.
type Group struct {
	Model
	Offset mgl32.Vec3 // is added to each after its Transform
	Count  int
	// ID, unless it is zero, identifies a moving group across frames, so that its poses can be blended.
	ID uint64
	// Held keeps it in its place in the picture when a [LateLook] turns the camera, as for a weapon in the hand.
	Held bool
}

// Add adds instances of a model. With no instances it adds one, as the mesh was modelled.
func (s *Scene) Add(model Model, offset mgl32.Vec3, instances ...Instance) {
	s.AddMoving(0, model, offset, instances...)
}

// AddMoving is Add for a group that has an ID.
func (s *Scene) AddMoving(id uint64, model Model, offset mgl32.Vec3, instances ...Instance) {
	s.Groups = append(s.Groups, Group{Model: model, Offset: offset, Count: max(len(instances), 1), ID: id})
	s.Instances = append(s.Instances, instances...)
	if len(instances) == 0 {
		s.Instances = append(s.Instances, Instance{Transform: mgl32.Ident4()})
	}
}
