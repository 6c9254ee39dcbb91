package smoke

import (
	"image"
	"image/color"
)

// Pictures are compared by the mean colours of blocks. Vendors round colours differently, and
// disagree on single pixels along edges, and both mostly vanish in a mean. A shadow or an object does not.
const (
	blockSide           = 8
	blockTolerance      = 12 // of 255, in any channel
	mostDifferingBlocks = 16
)

// differingBlocks compares two pictures of one size, except in a rectangle.
func differingBlocks(a, b *image.RGBA, ignored image.Rectangle) (blocks []image.Rectangle) {
	for y := 0; y < a.Rect.Dy(); y += blockSide {
		for x := 0; x < a.Rect.Dx(); x += blockSide {
			block := image.Rect(x, y, x+blockSide, y+blockSide).Intersect(a.Rect)
			if !block.Overlaps(ignored) && meanDifference(a, b, block) > blockTolerance {
				blocks = append(blocks, block)
			}
		}
	}
	return blocks
}

// meanDifference is that of the channel whose means are furthest apart.
func meanDifference(a, b *image.RGBA, block image.Rectangle) float64 {
	var red, green, blue int
	for x, y := range pixelsIn(block) {
		p, q := a.RGBAAt(x, y), b.RGBAAt(x, y)
		red += int(p.R) - int(q.R)
		green += int(p.G) - int(q.G)
		blue += int(p.B) - int(q.B)
	}
	return float64(max(red, -red, green, -green, blue, -blue)) / float64(block.Dx()*block.Dy())
}

// drawDifference shows the reference in dim grey. In the blocks, a pixel is the redder the more it differs.
func drawDifference(picture, reference *image.RGBA, blocks []image.Rectangle) *image.RGBA {
	out := image.NewRGBA(reference.Rect)
	for x, y := range pixelsIn(out.Rect) {
		grey := uint8(luma(reference.RGBAAt(x, y)) / 2)
		out.SetRGBA(x, y, color.RGBA{grey, grey, grey, 255})
	}
	for _, block := range blocks {
		for x, y := range pixelsIn(block) {
			differs := meanDifference(picture, reference, image.Rect(x, y, x+1, y+1))
			out.SetRGBA(x, y, color.RGBA{R: uint8(min(96+4*differs, 255)), A: 255})
		}
	}
	return out
}
