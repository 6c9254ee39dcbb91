package vk

import (
	"cmp"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tickmarch/render"
	"tickmarch/render/internal/cull"
)

// sceneUniforms matches the block in scene.glsl, by the std140 rules.
type sceneUniforms struct {
	viewProjection, toRay mgl32.Mat4
	toShadow              [cull.MaxCascades]mgl32.Mat4

	toLightSeconds, sunWindows, ambient, fogHaze mgl32.Vec4
	zenithStars, glowClouds, toSunWetness        mgl32.Vec4
	toMoonPhase, originWind                      mgl32.Vec4

	cloudShift        mgl32.Vec2
	lamps, cascades   int32
	shadowTexel       mgl32.Vec4
	lampAt, lampColor [render.MaxLamps]mgl32.Vec4
}

const (
	endlessHaze = 1e30

	// The light's colours suit a picture without shadows, so some moves from the sky to the sun to deepen them.
	sunGain     = 1.55
	ambientGain = 0.66
	lampGain    = 3
)

var plainDaylight = render.Light{
	ToSun: mgl32.Vec3{0.36, -0.48, 0.8}, Sun: color.RGBA{120, 115, 100, 255}, Ambient: color.RGBA{140, 145, 155, 255},
}

// withDefaults gives a light that has no colours the plain daylight.
func withDefaults(light render.Light) render.Light {
	if light.Sun == (color.RGBA{}) && light.Ambient == (color.RGBA{}) && light.Lamp == (color.RGBA{}) {
		light.Sun = plainDaylight.Sun
		light.Ambient = plainDaylight.Ambient
		if light.ToSun == (mgl32.Vec3{}) {
			light.ToSun = plainDaylight.ToSun
		}
	}
	return light
}

func shares(c color.RGBA) mgl32.Vec3 {
	return mgl32.Vec3{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255)
}

func linear(c mgl32.Vec3) mgl32.Vec3 {
	for i := range c {
		c[i] = float32(math.Pow(float64(c[i]), 2.2))
	}
	return c
}

// animationSeconds is the frame's clock within its period, where a float has precision to spare.
func animationSeconds(frame *render.Frame) float32 {
	return float32(math.Mod(float64(frame.Seconds), render.AnimationPeriod))
}

// setForVertices leaves the colours as they are, in sRGB.
func (u *sceneUniforms) setForVertices(frame *render.Frame) {
	light := withDefaults(frame.Scene.Light)
	*u = sceneUniforms{
		viewProjection: frame.Scene.ViewProjection,
		toLightSeconds: light.ToSun.Vec4(animationSeconds(frame)),
		sunWindows:     shares(light.Sun).Vec4(float32(light.Windows) / 255),
		ambient:        shares(light.Ambient).Vec4(0),
		fogHaze:        shares(cmp.Or(light.Fog, frame.Clear)).Vec4(cmp.Or(frame.Scene.Atmosphere.Haze, endlessHaze)),
	}
	u.lampAt[0] = light.LampAt.Vec4(max(light.LampRange, 1))
	u.lampColor[0] = shares(light.Lamp).Vec4(0)
}

// addForPixels turns the colours into linear light, and adds the sky, the lamps and the shadows.
func (u *sceneUniforms) addForPixels(scene *render.Scene, features render.Features, shadows *cull.Cascades) {
	air := &scene.Atmosphere
	ambient := linear(u.ambient.Vec3())
	// A face in the sun must be as bright as it is when lit in sRGB.
	sun := linear(u.ambient.Vec3().Add(u.sunWindows.Vec3())).Sub(ambient)
	x, y, _, w := scene.ViewProjection.Rows()

	u.toRay = mgl32.Mat3FromRows(x.Vec3(), y.Vec3(), w.Vec3()).Inv().Mat4()
	u.sunWindows = sun.Mul(sunGain).Vec4(u.sunWindows.W())
	u.ambient = ambient.Mul(ambientGain).Vec4(0)
	u.fogHaze = linear(u.fogHaze.Vec3()).Vec4(u.fogHaze.W())
	u.zenithStars = linear(shares(air.Zenith)).Vec4(air.Stars)
	if air.Zenith == (color.RGBA{}) {
		u.zenithStars = u.fogHaze.Vec3().Vec4(air.Stars)
	}
	u.glowClouds = linear(shares(air.Glow)).Vec4(air.Clouds)
	u.toSunWetness = air.ToSun.Vec4(air.Wetness)
	u.toMoonPhase = air.ToMoon.Vec4(air.MoonPhase)
	u.originWind = cull.PatternOrigin(air).Vec4(0)
	if features.Wind {
		u.originWind[3] = air.Wind
	}
	u.cloudShift = air.CloudShift
	u.setLamps(scene.Lamps)
	u.cascades = int32(shadows.Count)
	for i := range shadows.Count {
		u.toShadow[i] = shadows.ToMap(i)
		u.shadowTexel[i] = shadows.Texel(i)
	}
}

// setLamps keeps the Light's own lamp if there are no others.
func (u *sceneUniforms) setLamps(lamps []render.Lamp) {
	lamps = lamps[:min(len(lamps), render.MaxLamps)]
	for i, lamp := range lamps {
		u.lampAt[i] = lamp.At.Vec4(max(lamp.Range, 1))
		u.lampColor[i] = shares(lamp.Color).Vec4(0)
	}
	u.lamps = int32(max(len(lamps), 1))
	for i := range u.lamps {
		u.lampColor[i] = linear(u.lampColor[i].Vec3()).Mul(lampGain).Vec4(0)
	}
}
