package cull

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/render/internal/impostor"
)

// Placement is an instance as mesh.glsl reads it. place.comp writes those of spans, and a List those of a crowd.
type Placement struct {
	Rows [3]mgl32.Vec4
	Tint color.RGBA // for a posed model, the figure's Overlay
	Sway float32
	// Frame is the upper and the lower pose of a posed model. For a textured one, it is added to the UVs.
	Frame mgl32.Vec2
}

const (
	// fullCrowd is the size of crowd that the Features' distances are for. Those of a smaller one are longer.
	fullCrowd = 1024
	// longestShadow is how far out of view a figure may stand and still cast, in its own radii.
	longestShadow = 2
	// tiers sort a model's figures by the finest cascade that they cast into, with those that cast none last.
	// Each cascade then draws the start of the camera's instances, so that no figure is placed twice.
	tiers   = MaxCascades + 1
	leftOut = -1
)

// crowdSorter is a counting sort of figures into buckets: one for each puppet, level of detail and tier, and then
// one for all impostors.
type crowdSorter struct {
	buckets []int32  // of each figure
	next    []uint32 // for each bucket, its size, and then where its next figure goes

	// The squares of distances.
	lodReach    [render.PuppetLODs]float32
	shadowReach float32
}

// AddCrowd follows Build. It adds the crowd's models, whose instances are the Figures and come after all others.
func (l *List) AddCrowd(crowd *render.Crowd, features render.Features) {
	l.Figures = l.Figures[:0]
	if len(crowd.Figures) == 0 {
		return
	}
	s, puppets := &l.sorter, crowd.Cast.Puppets()
	s.begin(crowd, features)
	for i := range crowd.Figures {
		bucket := s.bucketOf(&crowd.Figures[i], puppets, &l.volumes)
		s.buckets[i] = bucket
		if bucket != leftOut {
			s.next[bucket]++
		}
	}
	l.Figures = slices.Grow(l.Figures, cap(crowd.Figures))[:l.addCrowdModels(crowd.Cast)]
	for i, bucket := range s.buckets {
		if bucket == leftOut {
			continue
		}
		f, to := &crowd.Figures[i], &l.Figures[s.next[bucket]]
		s.next[bucket]++
		if bucket == s.impostors() {
			to.setImpostor(f, &puppets[f.Puppet])
		} else {
			to.setPosed(f, &puppets[f.Puppet])
		}
	}
}

func (s *crowdSorter) begin(crowd *render.Crowd, features render.Features) {
	s.buckets = slices.Grow(s.buckets[:0], cap(crowd.Figures))[:len(crowd.Figures)]
	buckets := len(crowd.Cast.Puppets())*render.PuppetLODs*tiers + 1
	s.next = slices.Grow(s.next[:0], buckets)[:buckets]
	clear(s.next)
	room := max(fullCrowd/float32(len(crowd.Figures)), 1)
	for lod, reach := range features.CrowdLODs {
		s.lodReach[lod] = reach * reach * room
	}
	s.shadowReach = features.CrowdShadows * features.CrowdShadows * room
}

func (s *crowdSorter) impostors() int32 { return int32(len(s.next) - 1) }

func (s *crowdSorter) bucketOf(f *render.Figure, puppets []render.CastPuppet, v *volumes) int32 {
	if int(f.Puppet) >= len(puppets) {
		return leftOut
	}
	p := &puppets[f.Puppet]
	if int(f.Upper.Clip) >= len(p.Clips) || int(f.Lower.Clip) >= len(p.Clips) {
		return leftOut
	}
	far, radius := dot(&f.At, &f.At), p.Radius*sqrt(dot(&f.Facing, &f.Facing))
	casts := far < s.shadowReach && !p.Models[0].Shadowless
	margin := radius
	if casts {
		margin *= longestShadow
	}
	if v.camera.excludes(&f.At, margin) {
		return leftOut
	}
	lod := 0
	for lod < render.PuppetLODs-1 && far >= s.lodReach[lod] {
		lod++
	}
	if far >= s.lodReach[render.PuppetLODs-1] && len(p.Clips[f.Upper.Clip].Stills) > 0 {
		return s.impostors()
	}
	tier := tiers - 1
	if casts {
		tier = v.shadows.finestNear(f.At, radius)
	}
	return int32((int(f.Puppet)*render.PuppetLODs+lod)*tiers + tier)
}

// addCrowdModels turns the buckets' sizes into their places, and returns their total.
func (l *List) addCrowdModels(cast *render.Cast) (total uint32) {
	s := &l.sorter
	for bucket := 0; bucket < len(s.next); bucket += tiers {
		m := Model{Model: cast.Impostors(), sameMesh: none}
		if model := bucket / tiers; int32(bucket) != s.impostors() {
			m.Model = cast.Puppets()[model/render.PuppetLODs].Models[model%render.PuppetLODs]
			m.Posed = true
		}
		first := total
		for tier, size := range s.next[bucket:min(bucket+tiers, len(s.next))] {
			s.next[bucket+tier] = total
			total += size
			if m.Posed && tier < l.volumes.shadows.Count {
				m.Count[FirstShadowView+tier] = total - first
			}
		}
		m.Count[CameraView] = total - first
		for view := range m.First {
			m.First[view] = uint32(l.Placed) + first
		}
		if m.Mesh != nil && (total > first || !m.Posed) { // the impostors' texture is sent before it is needed
			l.Models = append(l.Models, m)
		}
	}
	return total
}

// tiny keeps a length of zero from being divided by.
const tiny = 1e-12

func (to *Placement) setPosed(f *render.Figure, p *render.CastPuppet) {
	x, y, z := f.Facing.Elem()
	size, level := sqrt(x*x+y*y+z*z), length(x, y)
	cos, sin := float32(1), float32(0)
	if level > tiny {
		cos, sin = x/level, y/level
	}
	to.Rows[0] = mgl32.Vec4{x, -sin * size, -cos * z, f.At[0]}
	to.Rows[1] = mgl32.Vec4{y, cos * size, -sin * z, f.At[1]}
	to.Rows[2] = mgl32.Vec4{z, 0, level, f.At[2]}
	to.Tint = f.Overlay
	to.Sway = p.Models[0].Sway
	to.Frame = mgl32.Vec2{p.Clips[f.Upper.Clip].PoseAt(f.Upper.Time), p.Clips[f.Lower.Clip].PoseAt(f.Lower.Time)}
}

// setImpostor stands the square upright, facing the camera.
func (to *Placement) setImpostor(f *render.Figure, p *render.CastPuppet) {
	perLevel := 1 / (length(f.At[0], f.At[1]) + tiny)
	x, y := f.At[0]*perLevel, f.At[1]*perLevel // away from the camera
	stills := p.Clips[f.Upper.Clip].Stills
	still := &stills[(int(f.Upper.Time)*(len(stills)-1)+1<<15)>>16]
	picture := &still[impostor.BearingOf(-x*f.Facing[0]-y*f.Facing[1], x*f.Facing[1]-y*f.Facing[0])]
	size := sqrt(dot(&f.Facing, &f.Facing))
	wide, tall := picture.Width*size, picture.Height*size
	left, bottom := picture.Left*size, picture.Bottom*size
	// It stands a little nearer than the figure, so that a slope does not bury it.
	nearer := 1 - 0.2*p.Radius*size*perLevel
	to.Rows[0] = mgl32.Vec4{y * wide, x * tall, 0, f.At[0]*nearer + y*left}
	to.Rows[1] = mgl32.Vec4{-x * wide, y * tall, 0, f.At[1]*nearer - x*left}
	to.Rows[2] = mgl32.Vec4{0, 0, tall, f.At[2]*nearer + bottom}
	// A tint can only multiply, so it is what the overlay makes of white.
	over := func(channel uint8) uint8 { return uint8(min(255-int(f.Overlay.A)+int(channel), 255)) }
	to.Tint = color.RGBA{over(f.Overlay.R), over(f.Overlay.G), over(f.Overlay.B), 255}
	to.Sway = 0
	to.Frame = picture.UV
}
