package icons

import (
	"image"
	"math"
	"testing"

	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// shapeOf is how light each pixel of an icon is on black, with no colour left to go by.
func shapeOf(icon Icon, side int) (light []float64) {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	icon.Paint(paint.BrushIn(picture, picture.Rect, 0.5, float32(side)/2))
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		light = append(light, float64(min(p[0], p[1], p[2])))
	}
	return light
}

// difference is the share of two shapes' light that only one of them has.
func difference(a, b []float64) float64 {
	var apart, either float64
	for i := range a {
		apart += math.Abs(a[i] - b[i])
		either += max(a[i], b[i])
	}
	return apart / either
}

func TestTheMapsMarksDifferInShapeAtTheirSmallest(t *testing.T) {
	dots, tents := []Icon{HollowDot}, []Icon{Camp}
	for kind := range sim.PartyKind(len(paint.PartyColors)) {
		dots, tents = append(dots, DotOf(kind)), append(tents, TentOf(kind))
	}
	for _, set := range []struct {
		side  int
		icons []Icon
	}{
		{LeastDot, dots}, {LeastDot, []Icon{Dot, HollowDot}}, {12, tents},
		{12, []Icon{Home, Offer, Job, Lair, ClearedLair, Attack}},
	} {
		for i, a := range set.icons {
			for _, b := range set.icons[:i] {
				if d := difference(shapeOf(a, set.side), shapeOf(b, set.side)); d < 0.25 {
					t.Errorf("at %d pixels, icons %d and %d differ by only %.2f", set.side, a, b, d)
				}
			}
		}
	}
}
