package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
)

// Atmosphere is the air and the sky of a scene. The zero value is clear air under a plain sky of the Light's Fog.
type Atmosphere struct {
	// Haze is the distance over which the air hides about two thirds of a thing. Zero means no haze.
	Haze float32

	// The rest is seen only with [Features].PerPixel.
	Zenith, Glow  color.RGBA // the sky overhead, and around the sun. A zero Zenith is the Light's Fog
	ToSun, ToMoon mgl32.Vec3 // of length 1, or zero for none. The Light's ToSun is whichever casts the shadows
	MoonPhase     float32    // 0 is new, 0.5 full, and 1 new again
	Stars         float32    // how brightly they show, from 0 to 1
	Clouds        float32    // the share of the sky that they cover
	CloudShift    mgl32.Vec2 // how far they have drifted. They repeat every PatternPeriod
	Wetness       float32    // from 0 to 1, after rain
	Wind          float32    // 1 is a breeze
	// Origin is where the camera stands in the world, so that patterns and shadows keep still as it moves.
	// Only its remainder by PatternPeriod matters.
	Origin mgl32.Vec3
}

// PatternPeriod is the distance after which the grain of surfaces, the wind and the clouds repeat.
const PatternPeriod = 4096

// Lamp is a point of light. It casts no shadow.
type Lamp struct {
	At    mgl32.Vec3
	Color color.RGBA
	Range float32 // at which its light has ended
	Held  bool    // it goes round with the camera's yaw, when a [LateLook] turns that
}

// MaxLamps is how many of a scene's Lamps shine: the first so many.
const MaxLamps = 16
