package canvas

import (
	"math"
	"slices"

	"tickmarch/render"
)

// Rect is a box in pixels. Layouts are made by cutting pieces off one.
type Rect render.Rect

// Whole rounds down to a pixel.
func Whole(v float32) float32 { return float32(math.Floor(float64(v))) }

func (r Rect) Contains(x, y float32) bool { return render.Rect(r).Contains(x, y) }
func (r Rect) Inset(x, y float32) Rect    { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }
func (r Rect) Top(height float32) Rect    { return Rect{r.X, r.Y, r.W, height} }
func (r Rect) Bottom(height float32) Rect { return Rect{r.X, r.Y + r.H - height, r.W, height} }
func (r Rect) Left(width float32) Rect    { return Rect{r.X, r.Y, width, r.H} }
func (r Rect) Right(width float32) Rect   { return Rect{r.X + r.W - width, r.Y, width, r.H} }

// From is the part of the box to the right of x.
func (r Rect) From(x float32) Rect { return Rect{x, r.Y, r.X + r.W - x, r.H} }

// Skip moves the left edge to the right by a gap, and onto a whole pixel.
func (r Rect) Skip(gap float32) Rect { return r.From(Whole(r.X) + gap) }

// CutTop takes a row off the top of the box.
func (r *Rect) CutTop(height float32) Rect {
	row := r.Top(height)
	r.Y += height
	r.H -= height
	return row
}

// CutRight takes a column and a gap off the right of the box.
func (r *Rect) CutRight(width, gap float32) Rect {
	column := r.Right(width)
	r.W -= width + gap
	return column
}

// FirstOverlap is the index of the first of the others that overlaps the box, or -1.
func (r Rect) FirstOverlap(others []Rect) int {
	return slices.IndexFunc(others, func(o Rect) bool {
		return o.X < r.X+r.W && r.X < o.X+o.W && o.Y < r.Y+r.H && r.Y < o.Y+o.H
	})
}
