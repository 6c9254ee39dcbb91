package render

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render/internal/impostor"
)

const (
	// PuppetLODs is how many levels of detail a puppet has, apart from its impostor.
	PuppetLODs = 3
	// MaxParts is the most parts that a puppet has.
	MaxParts = 32
	// maxPoses is the most in a cast. A float32 still has ten bits for the share of the way between two of them.
	maxPoses = 1 << 14
	// lowerBit marks a Lower part's number, which a joined mesh keeps in the alpha of its colours.
	lowerBit = 128
)

// Puppet is a jointed model. It stands on its origin and faces +x.
type Puppet struct {
	Parts []Part
	Clips []Clip
	// Impostor has pictures of it drawn in its place from far off. They take time to paint, so it is for the numerous.
	Impostor   bool
	Shadowless bool
	Sway       float32 // as a [Model]'s
}

// Part is a rigid piece of a puppet.
type Part struct {
	Meshes [PuppetLODs]*Mesh // finest first. It is left out of a level at which it has none
	Tint   color.RGBA        // as an [Instance]'s
	Lower  bool              // it follows a figure's Lower cue
}

// Clip is a movement, as poses at even intervals. Parts move straight from one to the next, so they should turn by
// less than about 40 degrees. A clip that repeats ends with the pose that it begins with.
type Clip []Pose

// Pose is a transform for each part, as an [Instance]'s.
type Pose []mgl32.Mat4

// Cast is puppets that are ready to be drawn. It never changes, and needs no freeing.
// Its methods are for a renderer.
type Cast struct {
	resource
	puppets   []CastPuppet
	bones     []Bone
	impostors Model
}

// Bone is the first three rows of a part's transform.
type Bone [3]mgl32.Vec4

// CastPuppet is a puppet with its parts joined.
type CastPuppet struct {
	// Models have each vertex's part in the alpha of its colour, with 128 added for a Lower one.
	Models [PuppetLODs]Model
	Clips  []CastClip
	Radius float32 // about the origin, which holds every pose
}

// CastClip is where a clip's poses lie among the cast's, and its impostors.
type CastClip struct {
	First, Span float32          // the first pose's number, and how many follow it
	Stills      []impostor.Still // at even intervals, if the puppet has an Impostor
}

// PoseAt is the number of the pose at a time of the clip. Its fraction is the share of the way to the next.
func (c *CastClip) PoseAt(time uint16) float32 { return c.First + c.Span*float32(time)*(1.0/cueTimes) }

// Puppets must not be changed.
func (c *Cast) Puppets() []CastPuppet { return c.puppets }

// Bones is MaxParts for each pose, and must not be changed.
func (c *Cast) Bones() []Bone { return c.bones }

// Impostors is a square from 0 to 1 in x and z, which faces -y. Its UVs cover the first picture of its texture.
// It has no Mesh if no puppet has an impostor.
func (c *Cast) Impostors() Model { return c.impostors }

// NewCast joins each puppet's parts as their meshes are now, and paints the impostors.
func NewCast(puppets ...Puppet) (*Cast, error) {
	poses := 1 // the last is read as the next of the one before, and counts for nothing
	for i := range puppets {
		if err := puppets[i].check(); err != nil {
			return nil, fmt.Errorf("render: puppet %d %w", i, err)
		}
		for _, clip := range puppets[i].Clips {
			poses += len(clip)
		}
	}
	if poses > maxPoses {
		return nil, fmt.Errorf("render: the puppets have %d poses, and a cast holds %d", poses-1, maxPoses-1)
	}
	c := &Cast{bones: make([]Bone, 0, poses*MaxParts)}
	c.id = lastID.Add(1)
	c.revision.Add(1)
	for i := range puppets {
		c.add(&puppets[i])
	}
	c.bones = c.bones[:cap(c.bones)]
	if err := c.paintImpostors(puppets); err != nil {
		return nil, err
	}
	return c, nil
}

func (p *Puppet) check() error {
	if len(p.Parts) > MaxParts {
		return fmt.Errorf("has %d parts, and the most is %d", len(p.Parts), MaxParts)
	}
	for _, clip := range p.Clips {
		if len(clip) == 0 {
			return errors.New("has a clip with no pose")
		}
		for _, pose := range clip {
			if len(pose) != len(p.Parts) {
				return fmt.Errorf("has %d parts, and a pose for %d", len(p.Parts), len(pose))
			}
		}
	}
	return nil
}

func (c *Cast) add(p *Puppet) {
	var joined CastPuppet
	for lod := range joined.Models {
		joined.Models[lod] = Model{Mesh: meshOf(p.join(lod)), Sway: p.Sway, Shadowless: p.Shadowless}
	}
	for _, clip := range p.Clips {
		first := len(c.bones) / MaxParts
		joined.Clips = append(joined.Clips, CastClip{First: float32(first), Span: float32(len(clip) - 1)})
		for _, pose := range clip {
			var bones [MaxParts]Bone
			for i := range pose {
				bones[i] = Bone{pose[i].Row(0), pose[i].Row(1), pose[i].Row(2)}
				joined.Radius = max(joined.Radius, p.Parts[i].reach(&pose[i]))
			}
			c.bones = append(c.bones, bones[:]...)
		}
	}
	c.puppets = append(c.puppets, joined)
}

// reach is how far from the puppet's origin the part may extend.
func (p *Part) reach(m *mgl32.Mat4) (reach float32) {
	x, y, z := mgl32.Extract3DScale(*m)
	for _, mesh := range p.Meshes {
		if mesh != nil {
			centre, radius := mesh.Bounds()
			reach = max(reach, m.Mul4x1(centre.Vec4(1)).Vec3().Len()+radius*max(x, y, z))
		}
	}
	return reach
}

// join returns all the parts of a level as one indexed geometry.
func (p *Puppet) join(lod int) (whole Geometry) {
	for number, part := range p.Parts {
		if part.Meshes[lod] == nil {
			continue
		}
		first, firstIndex := len(whole.Vertices), len(whole.Indices)
		whole, _ = part.Meshes[lod].AppendTo(whole)
		if len(whole.Indices) == firstIndex {
			for i := range (len(whole.Vertices) - first) / 3 * 3 {
				whole.Indices = append(whole.Indices, uint32(i))
			}
		}
		for i := firstIndex; i < len(whole.Indices); i++ {
			whole.Indices[i] += uint32(first)
		}
		whole.Indices = whole.Indices[:len(whole.Indices)/3*3]
		part.mark(whole.Vertices[first:], uint8(number))
	}
	whole.UVs = nil
	return whole
}

// mark tints the part's vertices, and gives them its number.
func (p *Part) mark(vertices []Vertex3D, number uint8) {
	tint := cmp.Or(p.Tint, color.RGBA{255, 255, 255, 255})
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	if p.Lower {
		number |= lowerBit
	}
	for i := range vertices {
		c := &vertices[i].Color
		*c = color.RGBA{times(c.R, tint.R), times(c.G, tint.G), times(c.B, tint.B), number}
	}
}

func meshOf(g Geometry) *Mesh {
	mesh := NewMesh((max(len(g.Vertices), len(g.Indices)) + 2) / 3)
	mesh.set(g)
	return mesh
}
