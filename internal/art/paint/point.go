package paint

import "tickmarch/internal/art/mathf"

// Point is a place or a way in a picture: x is to the right, and y down.
type Point struct{ X, Y float32 }

func (p Point) Add(q Point) Point   { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }
func (p Point) Dot(q Point) float32 { return p.X*q.X + p.Y*q.Y }
func (p Point) Len() float32        { return mathf.Sqrt(p.Dot(p)) }

func (p Point) Mix(to Point, t float32) Point {
	return Point{mathf.Lerp(p.X, to.X, t), mathf.Lerp(p.Y, to.Y, t)}
}

// FromLine is the distance to the nearest point between two others.
func (p Point) FromLine(from, to Point) float32 {
	way := to.Sub(from)
	return p.Sub(from.Mix(to, mathf.Clamp01(p.Sub(from).Dot(way)/(way.Dot(way)+1e-9)))).Len()
}
