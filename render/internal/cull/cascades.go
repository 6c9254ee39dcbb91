package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

const (
	// MaxCascades is the most shadow maps that a frame has.
	MaxCascades = 3
	// ShadowSide is the side of each, in texels.
	ShadowSide = 2048
	// cascadeGrowth is how much further each cascade reaches than the one before.
	cascadeGrowth = 3.4
	// casterReach is how far towards the light a cascade has depth for, beyond its own sphere.
	casterReach = 400
)

// cascade is a square shadow map, seen from the light. Its centre is in the light's axes.
type cascade struct {
	centre mgl32.Vec3
	radius float32
}

// Cascades is the shadow maps of one frame, finest first.
type Cascades struct {
	axes  [3]mgl32.Vec3 // across, up, and away from the light
	Count int
	each  [MaxCascades]cascade
}

// NewCascades centres each cascade ahead of the camera. It moves them by whole texels, so that edges do not crawl.
func NewCascades(scene *render.Scene, toLight mgl32.Vec3, features render.Features) (s Cascades) {
	away := toLight.Mul(-1).Normalize()
	ahead := scene.ViewProjection.Row(3).Vec3().Normalize()
	if isNaN(away.Len() + ahead.Len()) {
		return s
	}
	across := away.Cross(mgl32.Vec3{0, 0, 1})
	if across.Len() < 0.01 {
		across = away.Cross(mgl32.Vec3{0, 1, 0})
	}
	across = across.Normalize()
	s.axes = [3]mgl32.Vec3{across, away.Cross(across), away}
	s.Count = features.Cascades
	world := s.inLight(PatternOrigin(&scene.Atmosphere))
	reach := features.ShadowReach
	for i := s.Count - 1; i >= 0; i-- {
		c := cascade{centre: s.inLight(ahead.Mul(0.42 * reach)), radius: 0.62 * reach}
		for axis := range 2 {
			texels := math.Round(float64((c.centre[axis] + world[axis]) / c.texel()))
			c.centre[axis] = float32(texels*float64(c.texel()) - float64(world[axis]))
		}
		s.each[i] = c
		reach /= cascadeGrowth
	}
	return s
}

func isNaN(x float32) bool { return math.IsNaN(float64(x)) }

func (c cascade) texel() float32 { return 2 * c.radius / ShadowSide }

func (s *Cascades) inLight(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{dot(&s.axes[0], &p), dot(&s.axes[1], &p), dot(&s.axes[2], &p)}
}

// ToMap leads to a cascade's texture coordinates and depth, each from 0 to 1.
func (s *Cascades) ToMap(i int) mgl32.Mat4 {
	c := s.each[i]
	row := func(axis int, before, after float32) mgl32.Vec4 {
		return s.axes[axis].Vec4(before - c.centre[axis]).Mul(1 / (before + after))
	}
	across, up := row(0, c.radius, c.radius), row(1, c.radius, c.radius)
	return mgl32.Mat4FromRows(across, up, row(2, c.radius+casterReach, c.radius), mgl32.Vec4{0, 0, 0, 1})
}

// Texel is the side of one of a cascade's texels, in the scene's units.
func (s *Cascades) Texel(i int) float32 { return s.each[i].texel() }

// outside is how far a point, in the light's axes, lies outside the box whose contents cast into the cascade.
func (c *cascade) outside(p mgl32.Vec3) float32 {
	depth := p[2] - c.centre[2]
	return max(abs(p[0]-c.centre[0]), abs(p[1]-c.centre[1]), depth, -depth-casterReach) - c.radius
}

// finestNear is the first cascade that a sphere may cast into, or MaxCascades.
func (s *Cascades) finestNear(centre mgl32.Vec3, radius float32) int {
	inLight := s.inLight(centre)
	for i := range s.Count {
		if s.each[i].outside(inLight) < radius {
			return i
		}
	}
	return MaxCascades
}

// PatternOrigin is the camera's place within the period of the shaders' patterns.
func PatternOrigin(air *render.Atmosphere) mgl32.Vec3 {
	wrap := func(x float32) float32 { return float32(math.Mod(float64(x), render.PatternPeriod)) }
	return mgl32.Vec3{wrap(air.Origin.X()), wrap(air.Origin.Y()), air.Origin.Z()}
}
