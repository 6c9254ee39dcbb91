package icons

import (
	"image"

	"tickmarch/internal/art/mathf"
	"tickmarch/internal/art/paint"
)

// Emblem is the program's icon, so many pixels a side: a clock's hands on the player's shield.
func Emblem(side int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, side, side))
	half := float32(side) / 2
	b := paint.Brush{Canvas: canvas, Origin: pt(half, half), Unit: half, Alpha: 1}
	paintShield(b, paint.Shadow)
	paintShield(b.At(paint.Point{}, 0.94), paint.Gold)
	paintShield(b.At(paint.Point{}, 0.8), paint.Hex(0x5b2a86))

	dial := b.At(pt(0, -0.06), 0.5)
	if side >= 32 { // any smaller, and the hours are only a blur
		for hour := range 12 {
			sin, cos := mathf.SinCos(float32(hour) * 0.5236)
			dial.Disc(pt(cos*0.92, sin*0.92), 0.075, paint.Gold)
		}
	} else {
		dial.Unit *= 1.25
	}
	// Eight o'clock, when a new game starts.
	dial.Line(paint.Point{}, pt(0, -0.66), 0.2, paint.White)
	dial.Line(paint.Point{}, pt(-0.44, 0.25), 0.2, paint.White)
	dial.Disc(paint.Point{}, 0.17, paint.Gold)
	return canvas
}
