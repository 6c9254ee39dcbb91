// Package fixed is the world's arithmetic. It is all integer, because floating
// point gives different results on different processors.
package fixed

import "math/bits"

// Sqrt returns the square root, rounded down.
func Sqrt(n uint64) uint64 {
	if n == 0 {
		return 0
	}
	root := uint64(1) << ((bits.Len64(n) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// Abs returns the magnitude of n.
func Abs[T ~int | ~int32 | ~int64](n T) T { return max(n, -n) }

// Unit is the length of a direction.
const Unit = 1 << 14

// Vec is a displacement, or a direction if its length is Unit. Package sim exports it, methods and all.
type Vec struct{ X, Y int32 }

// Dot is the dot product.
func (v Vec) Dot(w Vec) int64 { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }

// Len is the length, rounded down.
func (v Vec) Len() int64 { return int64(Sqrt(uint64(v.Dot(v)))) }

// Within reports whether v is no longer than r.
func Within(v Vec, r int32) bool { return uint64(v.Dot(v)) <= uint64(int64(r)*int64(r)) }

// Resized returns v with the given length. The zero vector stays zero.
func Resized(v Vec, length int32) Vec {
	if v == (Vec{}) {
		return v
	}
	// A short vector's rounded length would be far off, so it is enlarged first.
	shift := max(bits.LeadingZeros64(uint64(max(Abs(int64(v.X)), Abs(int64(v.Y)))))-40, 0)
	v = Vec{v.X << shift, v.Y << shift}
	n := v.Len()
	return Vec{int32(int64(v.X) * int64(length) / n), int32(int64(v.Y) * int64(length) / n)}
}

// Times returns the displacement of a given length along the direction v.
func (v Vec) Times(length int32) Vec {
	return Vec{int32(int64(v.X) * int64(length) / Unit), int32(int64(v.Y) * int64(length) / Unit)}
}
