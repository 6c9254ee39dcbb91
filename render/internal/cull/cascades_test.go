package cull

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
)

func TestAPointOfTheWorldKeepsItsPlaceInItsTexelAsTheCameraMovesAndTurns(t *testing.T) {
	point := mgl32.Vec3{1003, 2001, 2}
	var first [MaxCascades]float64
	for step := range 50 {
		sin, cos := math.Sincos(float64(step))
		camera := point.Add(mgl32.Vec3{float32(step) * 0.13, float32(step) * -0.07, 6})
		look := mgl32.LookAtV(mgl32.Vec3{}, mgl32.Vec3{float32(cos), float32(sin), 0}, mgl32.Vec3{0, 0, 1})
		scene := render.Scene{ViewProjection: mgl32.Perspective(1, 1, 1, 99).Mul4(look)}
		scene.Atmosphere.Origin = camera
		s := NewCascades(&scene, mgl32.Vec3{1, 2, 2}, render.High.Features())
		for i := range first {
			texels := float64(s.ToMap(i).Mul4x1(point.Sub(camera).Vec4(1)).X()) * ShadowSide
			if step == 0 {
				first[i] = texels
			}
			if slip := math.Remainder(texels-first[i], 1); math.Abs(slip) > 0.02 {
				t.Fatalf("on step %d cascade %d has slipped by %.2f of a texel", step, i, slip)
			}
		}
	}
}
