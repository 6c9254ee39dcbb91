// Package art generates all that is seen: map tiles, icons, glyphs and meshes.
// It reads a world's map and never changes anything.
package art

import (
	"image/color"
	"math"
)

// RGB is a colour with components from 0 to 1.
type RGB struct{ R, G, B float32 }

// Hex is the colour 0xRRGGBB.
func Hex(c uint32) RGB {
	return RGB{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255}
}

// Mix goes the share t of the way to another colour.
func (c RGB) Mix(to RGB, t float32) RGB {
	return RGB{lerp(c.R, to.R, t), lerp(c.G, to.G, t), lerp(c.B, to.B, t)}
}

// Times makes the colour lighter or darker.
func (c RGB) Times(k float32) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Solid is the colour, opaque.
func (c RGB) Solid() color.RGBA { return color.RGBA{level(c.R), level(c.G), level(c.B), 255} }

// WithAlpha is the colour with an opacity.
func (c RGB) WithAlpha(alpha float32) color.RGBA {
	faded := c.Times(alpha).Solid()
	faded.A = level(alpha)
	return faded
}

// Light is the colour as light that is added to what lies behind.
func (c RGB) Light(strength float32) color.RGBA {
	light := c.Times(strength).Solid()
	light.A = 0
	return light
}

// White leaves a texture's colours as they are.
var White = RGB{1, 1, 1}

func level(v float32) uint8 { return uint8(min(max(int32(v*255+0.5), 0), 255)) }

func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// clamp01 compares, because the built-in min and max pay for handling NaN.
func clamp01(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// ramp eases from 0 at one value to 1 at another.
func ramp(from, to, v float32) float32 {
	t := clamp01((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func floor(v float32) int { return int(math.Floor(float64(v))) }

// SinCos is math.Sincos in single precision.
func SinCos(angle float32) (sin, cos float32) {
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}
