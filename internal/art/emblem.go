package art

import "image"

// Emblem is the program's icon, so many pixels a side: a clock's hands on the player's shield.
func Emblem(side int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, side, side))
	half := float32(side) / 2
	b := brush{canvas: canvas, origin: point{half, half}, unit: half, alpha: 1}
	paintShield(b, shadow)
	paintShield(b.at(point{}, 0.94), Gold)
	paintShield(b.at(point{}, 0.8), Hex(0x5b2a86))

	dial := b.at(point{0, -0.06}, 0.5)
	if side >= 32 { // any smaller, and the hours are only a blur
		for hour := range 12 {
			sin, cos := SinCos(float32(hour) * 0.5236)
			dial.disc(point{cos * 0.92, sin * 0.92}, 0.075, Gold)
		}
	} else {
		dial.unit *= 1.25
	}
	// Eight o'clock, when a new game starts.
	dial.line(point{}, point{0, -0.66}, 0.2, White)
	dial.line(point{}, point{-0.44, 0.25}, 0.2, White)
	dial.disc(point{}, 0.17, Gold)
	return canvas
}
