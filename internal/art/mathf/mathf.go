// Package mathf is single-precision maths, noise and repeatable random numbers.
package mathf

import (
	"math"

	"tickmarch/sim"
)

func Lerp(a, b, t float32) float32 { return a + (b-a)*t }

// Clamp01 compares, because the built-in min and max pay for handling NaN.
func Clamp01(v float32) float32 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// Ramp eases from 0 at one value to 1 at another.
func Ramp(from, to, v float32) float32 {
	t := Clamp01((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func Floor(v float32) int { return int(math.Floor(float64(v))) }

// SinCos is math.Sincos in single precision.
func SinCos(angle float32) (sin, cos float32) {
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}

// Share is how much of a timer is left, from 1 down to 0.
func Share(t sim.Timer) float32 { return float32(t.Left) / float32(max(t.Whole, 1)) }

func Abs(v float32) float32 { return max(v, -v) }

func Atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }
