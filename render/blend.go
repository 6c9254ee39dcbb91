package render

import (
	"image/color"
	"math"
)

// Blender works out the pictures between two frames. The zero value is ready, and steady blending allocates nothing.
//
// It draws what the later frame lists, with positions, poses and light interpolated towards the earlier frame.
type Blender struct {
	frame  Frame
	pins   map[uint64]int // the earlier frame's spans, by id
	groups map[groupKey]groupPlace
}

// Blend returns the picture a share of the way from one well-formed frame to the next. That is a plain copy of
// the later unless both have the same Shot and size. It is the Blender's, and lasts until the next call.
func (b *Blender) Blend(from, to *Frame, share float32) *Frame {
	f := &b.frame
	f.CopyFrom(to)
	continues := from != nil && f.Shot != 0 && f.Shot == from.Shot && f.Width == from.Width && f.Height == from.Height
	if !continues || !(share < 1) {
		return f
	}
	back := lerp(1 - max(share, 0))
	f.Clear = back.color(from.Clear, f.Clear)
	f.Seconds = back.cyclic(from.Seconds, f.Seconds, AnimationPeriod)
	b.blendLayers(from, back)
	if !f.Scene.Empty() && !from.Scene.Empty() {
		b.blendScene(&from.Scene, back)
	}
	return f
}

// lerp interpolates from the later value back towards the earlier by its own share. Equal values stay exact.
type lerp float32

func (r lerp) number(from, to float32) float32 { return to + (from-to)*float32(r) }

// cyclic goes the short way round.
func (r lerp) cyclic(from, to, period float32) float32 {
	return to - shortWay(from, to, period)*float32(r)
}

func shortWay(from, to, period float32) float32 {
	return float32(math.Remainder(float64(to)-float64(from), float64(period)))
}

func (r lerp) color(from, to color.RGBA) color.RGBA {
	channel := func(from, to uint8) uint8 { return uint8(r.number(float32(from), float32(to)) + 0.5) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}
