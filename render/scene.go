package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Scene is the 3D pass. Positions are relative to the camera, with z up, so that
// float32 stays exact however large the world. A scene with nothing in it is skipped.
type Scene struct {
	// ViewProjection leads to OpenGL's clip space, as mgl32.Perspective does.
	ViewProjection mgl32.Mat4
	// Yaw and Pitch are the way that it looks, in radians from x towards y, and up. Only a [LateLook] needs them.
	Yaw, Pitch float32
	Light      Light

	Meshes []Placed
	Spare  []*Mesh    // not drawn, but kept on the device, and sent there a few a frame
	Sky    []Vertex3D // unlit triangles behind everything else
	Glow   []Vertex3D // unlit, blended triangles, drawn last

	// Groups share out the Instances, in order. Add fills both.
	Groups    []Group
	Instances []Instance

	// Clusters hold what stands still, and Props say how each kind of it is drawn.
	Clusters []PlacedCluster
	Props    []Prop

	Crowd Crowd

	Atmosphere Atmosphere
	Lamps      []Lamp // with [Features].PerPixel they shine in place of the Light's one
}

// Light is the lighting and fog of a scene. With no Sun, Ambient or Lamp, it is a plain daylight.
type Light struct {
	ToSun        mgl32.Vec3 // of length 1
	Sun, Ambient color.RGBA
	Fog          color.RGBA // the colour of the haze and the horizon. Zero means the frame's Clear
	Lamp         color.RGBA
	LampAt       mgl32.Vec3
	LampRange    float32
	LampHeld     bool  // as a [Lamp]'s Held
	Windows      uint8 // how brightly Window surfaces shine
}

// Placed is a mesh at an offset from the camera.
type Placed struct {
	Mesh   *Mesh
	Offset mgl32.Vec3
}

// Material is how a lit surface takes the light.
type Material int8

// The materials.
const (
	Matte  Material = 0
	Water  Material = -127 // glints with the animation clock
	Window Material = 127  // shines by Light.Windows

	// These differ from Matte only with [Features].PerPixel.
	Soil    Material = 1 // has a grain, and layers of rock where it is steep
	Gravel  Material = 2
	Cobbles Material = 3
	Masonry Material = 4 // for walls
	Shingle Material = 5 // for roofs
	Foliage Material = 6 // lets light through, and sways
	Metal   Material = 7 // mirrors the sky and the sun

	Flame Material = 8 // shines in its own colour, whatever the light
)

// Vertex3D is a corner of a 3D triangle. Lit triangles face the side from which
// their corners run anticlockwise.
type Vertex3D struct {
	Position mgl32.Vec3
	Normal   [3]int8 // 127 is 1
	Material Material
	Color    color.RGBA
}

// Empty reports whether the scene has nothing to draw.
func (s *Scene) Empty() bool {
	return len(s.Meshes)+len(s.Groups)+len(s.Clusters)+len(s.Crowd.Figures)+len(s.Sky)+len(s.Glow) == 0
}

func (s *Scene) copyFrom(src *Scene) {
	s.ViewProjection = src.ViewProjection
	s.Yaw = src.Yaw
	s.Pitch = src.Pitch
	s.Light = src.Light
	s.Meshes = append(s.Meshes[:0], src.Meshes...)
	s.Spare = append(s.Spare[:0], src.Spare...)
	s.Sky = append(s.Sky[:0], src.Sky...)
	s.Glow = append(s.Glow[:0], src.Glow...)
	s.Groups = append(s.Groups[:0], src.Groups...)
	s.Instances = append(s.Instances[:0], src.Instances...)
	s.Clusters = append(s.Clusters[:0], src.Clusters...)
	s.Props = append(s.Props[:0], src.Props...)
	s.Crowd.copyFrom(&src.Crowd)
	s.Atmosphere = src.Atmosphere
	s.Lamps = append(s.Lamps[:0], src.Lamps...)
}
