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
	turn   cameraTurn
}

// Blend returns the picture a share of the way from one well-formed frame to the next. That is the later
// unless both have the same Shot and size. The mouse's movement is not blended: the picture has all that the
// later frame's Late holds. It is the Blender's, and lasts until the next call.
func (b *Blender) Blend(from, to *Frame, share float32) *Frame {
	f := &b.frame
	f.CopyFrom(to)
	var late lateness
	if to.Late != nil {
		f.Look = to.Late.Load()
		f.InputAt = max(f.InputAt, f.Look.At)
		late.to = f.Look.since(to.Look)
	}
	switch {
	case to.follows(from) && share < 1:
	case late.to == Look{}:
		return f
	default:
		from, share = to, 1
	}
	if to.Late != nil {
		late.from = f.Look.since(from.Look)
	}
	back := lerp(1 - max(share, 0))
	f.Clear = back.color(from.Clear, f.Clear)
	f.Seconds = back.cyclic(from.Seconds, f.Seconds, AnimationPeriod)
	f.Scene.turn(late.to)
	scene := b.blendScene(&f.Scene, &from.Scene, from.Scene.Glow, back, late.from)
	camera := back.camera(from.Plane, f, late)
	b.blendLayers(f, from, scene, camera)
	f.Plane = f.Plane.seenBy(camera)
	return f
}

// Rewind takes what moves in a frame back, to a share of the way from an earlier frame of the same Shot. It leaves
// the Plane, the animation clock and the Glow, so it suits a world whose steps are further apart than its frames.
func (b *Blender) Rewind(f, from *Frame, share float32) {
	if f.follows(from) && share < 1 {
		scene := b.blendScene(&f.Scene, &from.Scene, nil, lerp(1-max(share, 0)), Look{})
		b.blendLayers(f, from, scene, pixelMap{zoom: 1})
	}
}

func (f *Frame) follows(from *Frame) bool {
	return from != nil && f.Shot != 0 && f.Shot == from.Shot && f.Width == from.Width && f.Height == from.Height
}

// lateness is the mouse's movement that each of two frames lacks.
type lateness struct{ from, to Look }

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
