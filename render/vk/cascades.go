package vk

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

const (
	maxCascades = 3
	shadowSide  = 2048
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

// shadowCascades is the shadow maps of one frame, finest first.
type shadowCascades struct {
	axes  [3]mgl32.Vec3 // across, up, and away from the light
	count int
	each  [maxCascades]cascade
}

// newCascades centres each ahead of the camera, and moves it by whole texels of the world, so that edges do not crawl.
func newCascades(scene *render.Scene, toLight mgl32.Vec3, features render.Features) (s shadowCascades) {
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
	s.count = features.Cascades
	world := s.inLight(patternOrigin(&scene.Atmosphere))
	reach := features.ShadowReach
	for i := s.count - 1; i >= 0; i-- {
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

func (c cascade) texel() float32 { return 2 * c.radius / shadowSide }

func (s *shadowCascades) inLight(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{s.axes[0].Dot(p), s.axes[1].Dot(p), s.axes[2].Dot(p)}
}

// toMap leads to a cascade's texture coordinates and depth, each from 0 to 1.
func (s *shadowCascades) toMap(i int) mgl32.Mat4 {
	c := s.each[i]
	row := func(axis int, before, after float32) mgl32.Vec4 {
		return s.axes[axis].Vec4(before - c.centre[axis]).Mul(1 / (before + after))
	}
	return mgl32.Mat4FromRows(row(0, c.radius, c.radius), row(1, c.radius, c.radius), row(2, c.radius+casterReach, c.radius), mgl32.Vec4{0, 0, 0, 1})
}

// touched is the cascades that a sphere may cast a shadow in.
func (s *shadowCascades) touched(b sphere) (views viewSet) {
	p := s.inLight(b.centre)
	for i := range s.count {
		c := &s.each[i]
		reach := c.radius + b.radius
		way := p.Sub(c.centre)
		if way[0] < reach && way[0] > -reach && way[1] < reach && way[1] > -reach && way[2] < reach && way[2] > -reach-casterReach {
			views |= 1 << (firstShadowView + i)
		}
	}
	return views
}
