// Package ground paints the map's ground on the CPU, for a device that is the CPU anyway.
package ground

import (
	"image/color"
	"math"
	"slices"
	"unsafe"

	"tickmarch/render"
)

// Painter does what layer.frag does for CrispGround. A software rasteriser keeps two cores busy with one
// pass over the picture; four table lookups a pixel leave one to the loop. A test in render/vk compares the two.
type Painter struct {
	BGRA bool // the picture's byte order, which is otherwise RGBA

	// The shader is linear in red, green, blue and the ripple, so a pixel is the
	// sum of what each byte of its texel adds. An entry holds three 16-bit
	// channels in the target's order, each with fractionBits below the point.
	adds   [4][256]uint64
	tint   color.RGBA
	texels []uint32
	row    []uint32
}

const (
	fractionBits = 7
	// mostPainted is in pixels. One thread paints, so in a larger picture a rasteriser with many is ahead.
	mostPainted = 1 << 22
	// farthestCorner is in pixels, and keeps the fixed-point sums in range.
	farthestCorner = 1 << 20
)

// Batches counts the frame's first batches that a Painter takes: upright rectangles of CrispGround.
func Batches(frame *render.Frame) (n int) {
	if frame.Width*frame.Height > mostPainted {
		return 0
	}
	vertices := frame.Vertices
	for ; n < len(frame.Batches) && frame.Scene.Empty(); n++ {
		if b := frame.Batches[n]; b.Effect != render.CrispGround || b.Count != 6 || !upright(vertices[:6]) {
			break
		}
		vertices = vertices[6:]
	}
	return n
}

// upright recognises the quads of Frame.Blit that stay within their texture.
func upright(q []render.Vertex) bool {
	from, to := q[0], q[2]
	const slack = 1e-4
	return max(-from.X, -from.Y, to.X, to.Y) <= farthestCorner &&
		q[3] == from && q[4] == to && from.X <= to.X && from.Y <= to.Y &&
		q[1] == render.Vertex{X: to.X, Y: from.Y, U: to.U, V: from.V, Color: from.Color} &&
		q[5] == render.Vertex{X: from.X, Y: to.Y, U: from.U, V: to.V, Color: from.Color} &&
		min(from.U, from.V, to.U-from.U, to.V-from.V) >= -slack && max(to.U, to.V) <= 1+slack
}

// Paint fills a picture with the frame's background and its first n batches.
// It never reads the picture, which is mapped memory.
func (p *Painter) Paint(picture []uint32, frame *render.Frame, n int) {
	background := frame.Clear
	background.A = 255
	if p.BGRA {
		background.R, background.B = background.B, background.R
	}
	p.row = slices.Grow(p.row[:0], frame.Width)[:frame.Width]
	for x := range p.row {
		p.row[x] = packed(background)
	}
	for y := range frame.Height {
		copy(picture[y*frame.Width:], p.row)
	}
	for i, batch := range frame.Batches[:n] {
		from, to := frame.Vertices[6*i], frame.Vertices[6*i+2]
		if i == 0 || from.Color != p.tint {
			p.prepare(from.Color, frame.Seconds)
		}
		width, height := batch.Texture.Size()
		if len(p.texels) < width*height {
			p.texels = make([]uint32, width*height)
		}
		batch.Texture.CopyTo(unsafe.Slice((*byte)(unsafe.Pointer(&p.texels[0])), 4*width*height))
		across := newSpan(from.X, to.X, from.U, to.U, frame.Width, width)
		down := newSpan(from.Y, to.Y, from.V, to.V, frame.Height, height)
		for y := down.first; y < down.end && across.first < across.end; y++ {
			texels := p.texels[down.texel(y-down.first)*width:][:width]
			p.paintRow(picture[y*frame.Width:][across.first:across.end], texels, across)
		}
	}
}

// span is the pixels whose centres a quad covers along one axis, and their texels in 32.32 fixed point.
type span struct {
	first, end     int
	at, step, last int64
}

func newSpan(from, to, fromUV, toUV float32, pixels, texels int) span {
	edge := func(at float32) int { return int(min(max(math.Ceil(float64(at)-0.5), 0), float64(pixels))) }
	step := float64(toUV-fromUV) * float64(texels) / float64(max(to-from, 1e-3))
	at := float64(fromUV)*float64(texels) + (float64(edge(from))+0.5-float64(from))*step
	return span{edge(from), edge(to), int64(max(at, 0) * (1 << 32)), int64(max(step, 0) * (1 << 32)), int64(texels - 1)}
}

func (s span) texel(pixel int) int { return int(min((s.at+int64(pixel)*s.step)>>32, s.last)) }

func (p *Painter) paintRow(row, texels []uint32, s span) {
	source := p.row[:len(row)]
	if first := s.texel(0); s.step == 1<<32 && first+len(row) <= len(texels) {
		source = texels[first:][:len(row)]
	} else {
		for x := range source {
			source[x] = texels[s.texel(x)]
		}
	}
	const eachChannel = 1 | 1<<16 | 1<<32
	for x, t := range source {
		sum := p.adds[0][uint8(t)] + p.adds[1][uint8(t>>8)] + p.adds[2][uint8(t>>16)] + p.adds[3][t>>24]
		sum >>= fractionBits
		sum = (sum | sum>>8&eachChannel*0xff) & (0xff * eachChannel) // a channel that reached 256 stays at 255
		row[x] = uint32(sum|sum>>8)&0xffff | uint32(sum>>16)&0xff0000 | 0xff<<24
	}
}

func (p *Painter) prepare(tint color.RGBA, seconds float32) {
	p.tint = tint
	saturation := float64(tint.A) / 255
	grey := [3]float64{0.3, 0.55, 0.15}
	pack := func(r, g, b float64) uint64 {
		const one = 1 << fractionBits
		r *= float64(tint.R) * one
		g *= float64(tint.G) * one
		b *= float64(tint.B) * one
		if p.BGRA {
			r, b = b, r
		}
		return uint64(r) | uint64(g)<<16 | uint64(b)<<32
	}
	for level := range 256 {
		value := float64(level) / 255
		for channel, share := range grey {
			faded := value * share * (1 - saturation)
			rgb := [3]float64{faded, faded, faded}
			rgb[channel] += value * saturation
			p.adds[channel][level] = pack(rgb[0], rgb[1], rgb[2])
		}
		phase := value*4 + float64(seconds)*0.25
		wave := (phase-math.Floor(phase))*2 - 1
		ripple := wave * wave * wave * wave * min(value*4, 1) * (1.1 - value) * 0.11
		const half = 1 << (fractionBits - 1) * (1 | 1<<16 | 1<<32) // so that the sum rounds
		p.adds[3][level] = pack(ripple, ripple, ripple) + half
	}
}

func packed(c color.RGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}
