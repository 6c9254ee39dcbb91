package vignettes

import "tickmarch/internal/art/paint"

// Each prop stands on its brush's origin, and is about a unit high.

var (
	ink, skin     = paint.Hex(0x24202a), paint.Hex(0xe8bc94)
	hessian, rags = paint.Hex(0xdcbc7e), paint.Hex(0x7c7060)
	flame, blue   = paint.Hex(0xff8a2a), paint.Hex(0x3d6fd1)
)

// at places a prop.
func at(b brush, x, y, size float32) brush { return b.At(pt(x, y), size) }

// veil tints all that has been painted so far.
func veil(b brush, c paint.RGB, opacity float32) { b.Oval(pt(0, 0), 3, 3, c, opacity) }

func person(b brush, coat, hair paint.RGB) {
	b.Oval(pt(0, 0), 0.26, 0.05, ink, 0.3)
	for _, side := range [...]float32{-1, 1} {
		b.Line(pt(side*0.07, -0.3), pt(side*0.08, -0.03), 0.09, ink)
		b.Line(pt(side*0.13, -0.68), pt(side*0.22, -0.42), 0.09, coat.Times(0.8))
		b.Disc(pt(side*0.23, -0.38), 0.045, skin)
	}
	b.Polygon(coat, pt(-0.13, -0.74), pt(0.13, -0.74), pt(0.19, -0.22), pt(-0.19, -0.22))
	b.Disc(pt(0, -0.89), 0.135, hair)
	b.Disc(pt(0, -0.84), 0.11, skin)
	b.Disc(pt(-0.04, -0.85), 0.016, ink)
	b.Disc(pt(0.04, -0.85), 0.016, ink)
}

func hatted(b brush, coat, hat paint.RGB) {
	person(b, coat, hat)
	b.Oval(pt(0, -0.93), 0.22, 0.04, hat, 1)
	b.Box(-0.1, -1.08, 0.1, -0.93, hat)
}

// crowd is a row of people from the origin rightwards.
func crowd(b brush, count int, coat paint.RGB) {
	for i := range count {
		step := float32(i%2) * 0.08
		person(at(b, 0.42*float32(i), step, 1-step*1.5), coat.Times(1+0.15*float32(i%3-1)), paint.Timber)
	}
}

func hound(b brush) {
	coat := paint.Hex(0x70747e)
	for _, x := range [...]float32{-0.42, -0.3, 0.22, 0.34} {
		b.Line(pt(x, -0.5), pt(x, -0.03), 0.09, coat.Times(0.85))
	}
	b.Curve(pt(-0.45, -0.58), pt(-0.75, -0.55), pt(-0.75, -0.3), 0.07, coat)
	b.Oval(pt(-0.04, -0.55), 0.48, 0.18, coat, 1)
	b.Line(pt(0.32, -0.6), pt(0.48, -0.88), 0.22, coat)
	b.Line(pt(0.5, -0.9), pt(0.76, -0.84), 0.14, coat)
	b.Line(pt(0.42, -0.98), pt(0.33, -0.86), 0.09, ink)
	b.Disc(pt(0.82, -0.85), 0.04, ink)
	b.Disc(pt(0.55, -0.92), 0.025, ink)
}

func bird(b brush, c paint.RGB) {
	b.Polygon(c.Times(0.8), pt(-0.9, -0.5), pt(-0.2, -0.55), pt(-0.2, -0.2))
	b.Oval(pt(0, -0.35), 0.5, 0.3, c, 1)
	b.Line(pt(0.3, -0.45), pt(0.42, -0.85), 0.28, c)
	b.Polygon(flame, pt(0.54, -0.94), pt(0.8, -0.84), pt(0.54, -0.78))
	b.Disc(pt(0.45, -0.88), 0.04, ink)
}

func sack(b brush, c paint.RGB) {
	b.Polygon(c, pt(-0.2, -1), pt(0.2, -1), pt(0.06, -0.7), pt(-0.06, -0.7))
	b.Oval(pt(0, -0.38), 0.38, 0.42, c, 1)
	b.Line(pt(-0.12, -0.77), pt(0.12, -0.77), 0.08, paint.Timber)
}

func wheel(b brush) {
	b.Disc(pt(0, -0.5), 0.5, paint.Timber.Times(0.6))
	b.Disc(pt(0, -0.5), 0.38, hessian)
	for _, spoke := range [...]paint.Point{{X: 0.4}, {Y: 0.4}, {X: 0.28, Y: 0.28}, {X: 0.28, Y: -0.28}} {
		b.Line(pt(-spoke.X, -0.5-spoke.Y), pt(spoke.X, -0.5+spoke.Y), 0.08, paint.Timber)
	}
}

// wagon has lost its front wheel, unless it is whole.
func wagon(b brush, whole bool) {
	b.Oval(pt(0, -0.6), 0.62, 0.42, paint.Sailcloth.Times(0.92), 1)
	b.Box(-0.7, -0.58, 0.7, -0.18, paint.BarkColor)
	wheel(at(b, -0.42, 0, 0.45))
	if whole {
		wheel(at(b, 0.42, 0, 0.45))
	}
}

func spear(b brush) {
	b.Line(pt(0, 0), pt(0, -0.85), 0.035, paint.Timber)
	b.Polygon(paint.Steel, pt(0, -1.02), pt(0.05, -0.84), pt(0, -0.78), pt(-0.05, -0.84))
}

func banner(b brush, c paint.RGB) {
	spear(b)
	b.Polygon(c, pt(0, -0.8), pt(0.4, -0.66), pt(0, -0.52))
}

func fire(b brush) {
	b.Oval(pt(0, -0.3), 0.9, 0.9, flame, 0.25)
	b.Polygon(flame, pt(0, -1), pt(0.35, -0.2), pt(0, 0), pt(-0.35, -0.2))
	b.Polygon(paint.Gold, pt(0, -0.55), pt(0.16, -0.15), pt(0, 0), pt(-0.16, -0.15))
}

func coins(b brush) {
	for i := range 5 {
		x, y := float32(i%3)*0.5-0.5+float32(i/3)*0.25, -0.2-float32(i/3)*0.35
		b.Disc(pt(x, y), 0.28, paint.Gold.Times(0.7))
		b.Disc(pt(x, y), 0.2, paint.Gold)
	}
}

func table(b brush) {
	b.Box(-0.7, -0.45, -0.6, 0, paint.Timber)
	b.Box(0.6, -0.45, 0.7, 0, paint.Timber)
	b.Box(-0.85, -0.55, 0.85, -0.42, paint.Thatch.Times(0.85))
}

func ship(b brush) {
	b.Line(pt(0, -0.2), pt(0, -1), 0.04, ink)
	b.Polygon(paint.Sailcloth, pt(-0.3, -0.9), pt(0.3, -0.9), pt(0.38, -0.36), pt(-0.38, -0.36))
	b.Polygon(paint.Timber, pt(-0.62, -0.28), pt(0.66, -0.28), pt(0.42, 0), pt(-0.46, 0))
}

// scatter sets specks over a box, always in the same places.
func scatter(b brush, count int, low, high paint.Point, radius float32, c paint.RGB) {
	for i := range count {
		x, y := float32(i*61%97)/97, float32(i*i*37%89)/89
		b.Disc(pt(low.X+x*(high.X-low.X), low.Y+y*(high.Y-low.Y)), radius, c)
	}
}

func snowfall(b brush) { scatter(b, 50, pt(-1.5, -1), pt(1.5, 1), 0.018, paint.White) }
