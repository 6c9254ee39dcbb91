package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// longestStride is about a person's height. What moves farther between two frames has jumped, or is another thing.
	longestStride = 8
	// samePlace allows for the rounding of an Origin.
	samePlace = 0.01
)

// groupKey is what two groups must share to be the same things.
type groupKey struct {
	id    uint64
	count int
}

// groupPlace is where a group's instances begin, and its offset.
type groupPlace struct {
	first  int
	offset mgl32.Vec3
}

// sceneLerp interpolates between two scenes, each of which is relative to its own camera.
type sceneLerp struct {
	lerp
	travel mgl32.Vec3  // of the camera
	turn   *cameraTurn // brings the earlier scene up to the newest look
}

// still is where a thing that stands in the world is seen from the blended camera.
func (p sceneLerp) still(at mgl32.Vec3) mgl32.Vec3 { return at.Add(p.travel.Mul(float32(p.lerp))) }

// near reports whether two places, each relative to its own camera, can be those of one thing.
func (p sceneLerp) near(from, to mgl32.Vec3) bool {
	return to.Add(p.travel).Sub(from).LenSqr() < longestStride*longestStride
}

// moving is where a thing is seen that was at from before, unless it has jumped.
func (p sceneLerp) moving(from, to mgl32.Vec3) mgl32.Vec3 {
	if !p.near(from, to) {
		return p.still(to)
	}
	return p.point(from, to)
}

// blendScene takes s back towards an earlier scene, which lacks a look that s already has.
func (b *Blender) blendScene(s, from *Scene, fromGlow []Vertex3D, back lerp, late Look) sceneLerp {
	b.turn = from.turnBy(late)
	p := sceneLerp{lerp: back, turn: &b.turn}
	if back == 0 || s.Empty() || from.Empty() {
		return p
	}
	for i := range p.travel {
		p.travel[i] = shortWay(from.Atmosphere.Origin[i], s.Atmosphere.Origin[i], PatternPeriod)
	}
	earlier := p.turn.view(from.ViewProjection)
	s.ViewProjection = back.pose(earlier.Transpose(), s.ViewProjection.Transpose(), 4).Transpose()
	s.Yaw = back.cyclic(from.Yaw+float32(late.Yaw), s.Yaw, 2*math.Pi)
	s.Pitch = back.number(from.Pitch+float32(late.Pitch), s.Pitch)
	for i := range s.Meshes {
		s.Meshes[i].Offset = p.still(s.Meshes[i].Offset)
	}
	for i := range s.Clusters {
		s.Clusters[i].Offset = p.still(s.Clusters[i].Offset)
	}
	b.blendGroups(s, from, p)
	p.figures(from.Crowd.Figures, s.Crowd.Figures)
	p.triangles(fromGlow, s.Glow)
	sceneLerp{lerp: back}.triangles(from.Sky, s.Sky)
	p.lamps(from.Lamps, s.Lamps)
	p.light(&from.Light, &s.Light)
	p.atmosphere(&from.Atmosphere, &s.Atmosphere)
	return p
}

// blendGroups touches no instance of a group that stands still.
func (b *Blender) blendGroups(s, from *Scene, p sceneLerp) {
	b.indexGroups(from)
	left := s.Instances
	for i := range s.Groups {
		g := &s.Groups[i]
		instances := left[:g.Count]
		left = left[g.Count:]
		offset := g.Offset
		g.Offset = p.still(offset)
		if g.ID == 0 {
			continue
		}
		if earlier, found := b.groups[groupKey{g.ID, g.Count}]; found {
			p.instances(from.Instances[earlier.first:], instances, earlier.offset, offset, g.Held)
		}
	}
}

func (b *Blender) indexGroups(from *Scene) {
	if b.groups == nil {
		b.groups = map[groupKey]groupPlace{}
	}
	clear(b.groups)
	first := 0
	for i := range from.Groups {
		g := &from.Groups[i]
		if g.ID != 0 {
			b.groups[groupKey{g.ID, g.Count}] = groupPlace{first, g.Offset}
		}
		first += g.Count
	}
}

// instances blends a moving group's transforms. The caller has already blended the group's offset.
func (p sceneLerp) instances(from, to []Instance, fromOffset, toOffset mgl32.Vec3, held bool) {
	if held {
		fromOffset = p.turn.offset(fromOffset)
	}
	rebase := fromOffset.Sub(toOffset).Sub(p.travel).Vec4(0)
	for i := range to {
		earlier := from[i].Transform
		if held {
			earlier = p.turn.whole.Mul4(earlier)
		}
		earlier.SetCol(3, earlier.Col(3).Add(rebase))
		if to[i].Transform.Col(3).Sub(earlier.Col(3)).LenSqr() < longestStride*longestStride {
			to[i].Transform = p.pose(earlier, to[i].Transform, 3)
		}
	}
}

// triangles have no IDs, so they are matched by their order, and only if both frames have as many.
func (p sceneLerp) triangles(from, to []Vertex3D) {
	for first := 0; first+3 <= len(to); first += 3 {
		same := len(from) == len(to)
		for i := first; i < first+3 && same; i++ {
			same = p.near(from[i].Position, to[i].Position)
		}
		for i := first; i < first+3; i++ {
			if same {
				to[i].Position = p.point(from[i].Position, to[i].Position)
			} else {
				to[i].Position = p.still(to[i].Position)
			}
		}
	}
}

// lamps matches a still lamp by its position, since the order may change, and a moving lamp by its index.
func (p sceneLerp) lamps(from, to []Lamp) {
	from = from[:min(len(from), MaxLamps)]
	for i := range to {
		lamp := &to[i]
		was := lamp.At.Add(p.travel)
		stands := slices.ContainsFunc(from, func(l Lamp) bool { return l.At.Sub(was).LenSqr() < samePlace*samePlace })
		if stands || i >= len(from) || from[i].Range != lamp.Range {
			lamp.At = p.still(lamp.At)
		} else {
			lamp.At = p.moving(p.turn.lamp(from[i].At, from[i].Held), lamp.At)
		}
	}
}

func (p sceneLerp) light(from, to *Light) {
	to.ToSun = p.direction(from.ToSun, to.ToSun)
	to.Sun = p.color(from.Sun, to.Sun)
	to.Ambient = p.color(from.Ambient, to.Ambient)
	to.Fog = p.color(from.Fog, to.Fog)
	to.LampAt = p.moving(p.turn.lamp(from.LampAt, from.LampHeld), to.LampAt)
}

func (p sceneLerp) atmosphere(from, to *Atmosphere) {
	to.Origin = to.Origin.Sub(p.travel.Mul(float32(p.lerp)))
	if min(from.Haze, to.Haze) > 0 { // zero stands for an endless distance
		to.Haze = p.number(from.Haze, to.Haze)
	}
	to.Zenith = p.color(from.Zenith, to.Zenith)
	to.Glow = p.color(from.Glow, to.Glow)
	to.ToSun = p.direction(from.ToSun, to.ToSun)
	to.ToMoon = p.direction(from.ToMoon, to.ToMoon)
	to.Stars = p.number(from.Stars, to.Stars)
	to.Clouds = p.number(from.Clouds, to.Clouds)
	to.Wetness = p.number(from.Wetness, to.Wetness)
	to.Wind = p.number(from.Wind, to.Wind)
	for i := range to.CloudShift {
		to.CloudShift[i] = p.cyclic(from.CloudShift[i], to.CloudShift[i], PatternPeriod)
	}
}

func (r lerp) point(from, to mgl32.Vec3) mgl32.Vec3 { return to.Add(from.Sub(to).Mul(float32(r))) }

// direction turns a vector without shortening it on the way. A quarter turn or more is a jump.
func (r lerp) direction(from, to mgl32.Vec3) mgl32.Vec3 {
	if from == to || from.Dot(to) <= 0 {
		return to
	}
	between := r.point(from, to)
	return between.Mul(r.number(from.Len(), to.Len()) / between.Len())
}

// pose blends a matrix whose first columns are axes, or leaves it as it is if one of them has jumped.
func (r lerp) pose(from, to mgl32.Mat4, axes int) (between mgl32.Mat4) {
	for i := range between {
		between[i] = r.number(from[i], to[i])
	}
	for i := range axes {
		earlier, later := from.Col(i).Vec3(), to.Col(i).Vec3()
		if earlier != later && earlier.Dot(later) <= 0 {
			return to
		}
		between.SetCol(i, r.direction(earlier, later).Vec4(between.At(3, i)))
	}
	return between
}
