package icons

import (
	"tickmarch/internal/art/paint"
	"tickmarch/sim"
)

// goodPainters has the art of each good, in the order of their table.
var goodPainters = [sim.GoodCount]func(paint.Brush){paintSack, paintLogs, paintBars, paintKeg, paintBolt}

// OfGood is a good's icon.
func OfGood(g sim.Good) Icon { return Sack + Icon(g) }

func paintSack(b paint.Brush) {
	b.Polygon(hessian, pt(-0.36, -0.84), pt(0.36, -0.84), pt(0.14, -0.4), pt(-0.14, -0.4))
	b.Oval(pt(0, 0.22), 0.62, 0.68, hessian, 1)
	b.Oval(pt(0, 0.62), 0.68, 0.28, hessian, 1)
	b.Line(pt(-0.24, -0.45), pt(0.24, -0.45), 0.15, twine)
	b.Line(pt(0, 0), pt(0, 0.62), 0.09, twine)
	for _, y := range [2]float32{0.22, 0.46} {
		b.Line(pt(-0.2, y-0.18), pt(0, y), 0.09, twine)
		b.Line(pt(0.2, y-0.18), pt(0, y), 0.09, twine)
	}
}

// pile is where three things lie on one another.
var pile = [3]paint.Point{{X: -0.46, Y: 0.4}, {X: 0.46, Y: 0.4}, {X: 0, Y: -0.38}}

func paintLogs(b paint.Brush) {
	for _, at := range pile {
		b.Disc(at, 0.46, twine)
		b.Disc(at, 0.34, hessian)
		b.Disc(at, 0.21, timberBrown)
		b.Disc(at, 0.1, hessian)
	}
}

func paintBars(b paint.Brush) {
	steel := paint.Hex(0x8b9bb0)
	for _, at := range pile {
		bar := b.At(pt(at.X*1.04, at.Y*0.75), 1)
		bar.Polygon(steel, pt(-0.3, -0.26), pt(0.3, -0.26), pt(0.45, 0.26), pt(-0.45, 0.26))
		bar.Polygon(paint.Hex(0xdbe4ee), pt(-0.3, -0.26), pt(0.3, -0.26), pt(0.35, -0.08), pt(-0.35, -0.08))
	}
}

func paintKeg(b paint.Brush) {
	b.Polygon(paint.White, pt(-0.56, -0.26), pt(-0.12, -0.86), pt(0.12, -0.86), pt(0.56, -0.26))
	b.Polygon(timberBrown, pt(-0.58, -0.28), pt(0.58, -0.28), pt(0.7, 0.28),
		pt(0.56, 0.86), pt(-0.56, 0.86), pt(-0.7, 0.28))
	for _, y := range [2]float32{0, 0.56} {
		b.Line(pt(-0.6, y), pt(0.6, y), 0.13, twine)
	}
}

func paintBolt(b paint.Brush) {
	dye := paint.Hex(0xd4566a)
	b.Polygon(dye.Times(0.75), pt(-0.5, 0), pt(0.72, 0), pt(0.86, 0.76), pt(-0.36, 0.76))
	b.Line(pt(-0.36, 0.54), pt(0.78, 0.54), 0.09, parchment)
	b.Line(pt(-0.5, -0.28), pt(0.5, -0.28), 0.8, dye)
	b.Disc(pt(-0.52, -0.28), 0.38, parchment)
	b.Disc(pt(-0.52, -0.28), 0.26, dye)
	b.Disc(pt(-0.52, -0.28), 0.12, parchment)
}
