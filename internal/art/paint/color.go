// Package paint has colours, and a brush that paints smooth shapes on an image.
package paint

import (
	"image/color"

	"tickmarch/internal/art/mathf"
)

// RGB is a colour with components from 0 to 1.
type RGB struct{ R, G, B float32 }

// Hex is the colour 0xRRGGBB.
func Hex(c uint32) RGB {
	return RGB{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255}
}

// Hexes is Hex for a list.
func Hexes(codes ...uint32) (colors []RGB) {
	for _, c := range codes {
		colors = append(colors, Hex(c))
	}
	return colors
}

// Bytes is a colour's components as they are, from 0 to 255.
func Bytes(c color.RGBA) RGB { return RGB{float32(c.R), float32(c.G), float32(c.B)} }

// Mix goes the share t of the way to another colour.
func (c RGB) Mix(to RGB, t float32) RGB {
	return RGB{mathf.Lerp(c.R, to.R, t), mathf.Lerp(c.G, to.G, t), mathf.Lerp(c.B, to.B, t)}
}

// Times makes the colour lighter or darker.
func (c RGB) Times(k float32) RGB { return RGB{c.R * k, c.G * k, c.B * k} }

// Solid is the colour, opaque.
func (c RGB) Solid() color.RGBA { return color.RGBA{Byte(c.R), Byte(c.G), Byte(c.B), 255} }

// WithAlpha is the colour with an opacity.
func (c RGB) WithAlpha(alpha float32) color.RGBA {
	faded := c.Times(alpha).Solid()
	faded.A = Byte(alpha)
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

// Byte scales a value from 0 to 1 to a byte.
func Byte(v float32) uint8 { return uint8(min(max(int32(v*255+0.5), 0), 255)) }
