package smoke

import (
	"image"
	"image/color"
	"iter"
	"slices"
)

// part is a rectangle given in shares of a picture, so that it holds at any pixel density.
func part(p *image.RGBA, left, top, right, bottom float64) image.Rectangle {
	w, h := float64(p.Rect.Dx()), float64(p.Rect.Dy())
	return image.Rect(int(left*w), int(top*h), int(right*w), int(bottom*h))
}

// pixelsIn visits a rectangle row by row.
func pixelsIn(r image.Rectangle) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()) {
				return
			}
		}
	}
}

// shareWhere is how much of a rectangle a condition holds in.
func shareWhere(r image.Rectangle, holds func(x, y int) bool) float64 {
	n := 0
	for x, y := range pixelsIn(r) {
		if holds(x, y) {
			n++
		}
	}
	return float64(n) / float64(max(r.Dx()*r.Dy(), 1))
}

// share is how much of a rectangle's pixels match.
func share(p *image.RGBA, r image.Rectangle, matches func(color.RGBA) bool) float64 {
	return shareWhere(r, func(x, y int) bool { return matches(p.RGBAAt(x, y)) })
}

func brightness(p *image.RGBA) float64 {
	sum := 0
	for i := 0; i < len(p.Pix); i += 4 {
		sum += luma(color.RGBA{p.Pix[i], p.Pix[i+1], p.Pix[i+2], 0})
	}
	return float64(sum) / float64(len(p.Pix)/4)
}

func luma(c color.RGBA) int { return (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10 }

func isBlue(c color.RGBA) bool  { return int(c.B) > int(c.R)+35 && int(c.B) > int(c.G)-12 }
func isGreen(c color.RGBA) bool { return int(c.G) > int(c.R)+10 && int(c.G) > int(c.B)+10 }
func isRed(c color.RGBA) bool   { return c.R > 60 && int(c.R) > 2*int(c.G) && int(c.R) > 2*int(c.B) }
func isWarm(c color.RGBA) bool  { return c.R > 170 && int(c.R) > int(c.B)+50 }
func isPale(c color.RGBA) bool  { return min(c.R, c.G, c.B) > 170 }

// contains reports whether a word, as drawn alone on black, shows anywhere in a rectangle of a picture.
func contains(p *image.RGBA, within image.Rectangle, word *image.RGBA) bool {
	var inked, blank []image.Point
	var bounds image.Rectangle
	for x, y := range pixelsIn(word.Rect) {
		if word.RGBAAt(x, y).R > 200 {
			inked = append(inked, image.Pt(x, y))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	for x, y := range pixelsIn(bounds) {
		if word.RGBAAt(x, y).R < 10 {
			blank = append(blank, image.Pt(x, y))
		}
	}
	all := func(points []image.Point, at image.Point, bright bool) bool {
		wrong := func(point image.Point) bool { return luma(p.RGBAAt(at.X+point.X, at.Y+point.Y)) > 120 != bright }
		return len(points) > 0 && !slices.ContainsFunc(points, wrong)
	}
	for x, y := range pixelsIn(within) {
		if at := image.Pt(x, y); all(inked, at, true) && all(blank, at, false) {
			return true
		}
	}
	return false
}
