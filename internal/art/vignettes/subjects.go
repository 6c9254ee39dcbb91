package vignettes

import "tickmarch/internal/art/paint"

// subjects paints what stands in each incident's setting, by its word.
var subjects = map[string]func(brush){
	"hound": func(b brush) {
		hatted(at(b, 0.85, 0.4, 0.7), paint.PineGreen, rags)
		b.Line(pt(-1.2, 0.85), pt(-1.2, 0.5), 0.07, paint.Timber)
		b.Curve(pt(-1.2, 0.6), pt(-1, 0.9), pt(-0.74, 0.72), 0.03, ink)
		hound(at(b, -0.3, 0.85, 1.05))
	},
	"lender": func(b brush) {
		person(at(b, 0.95, 0.92, 1.4), ink.Times(1.5), paint.Steel)
		b.Box(-0.25, 0.1, 0.5, 0.5, paint.Timber.Times(0.6))
		coins(at(b, 0.12, 0.58, 0.36))
		b.Box(-0.28, 0.5, 0.53, 0.92, paint.Timber)
		b.Box(0.06, 0.5, 0.19, 0.68, paint.Gold)
	},
	"archer": func(b brush) {
		b.Curve(pt(-0.5, -0.3), pt(0.15, -0.95), pt(0.8, -0.3), 0.07, hessian)
		b.Line(pt(-0.5, -0.3), pt(0.8, -0.3), 0.015, paint.White)
		person(at(b, -0.6, 0.95, 1.15), paint.PineGreen, flame.Times(0.7))
		table(at(b, 0.55, 0.95, 0.9))
		b.Oval(pt(0.3, 0.3), 0.22, 0.16, ink, 1)
		b.Oval(pt(0.85, 0.34), 0.17, 0.12, paint.Stone, 1)
	},
	"barley": func(b brush) {
		hatted(at(b, 0.85, 0.92, 1.35), paint.Roofs[2], paint.RoyalPurple)
		sack(at(b, 0.05, 0.92, 0.8), hessian)
		scatter(b, 24, pt(-0.7, 0.74), pt(0.1, 0.95), 0.03, ink)
	},
	"pigeons": func(b brush) {
		person(at(b, 0.1, 0.92, 1.05), blue, paint.Thatch)
		places := [...]paint.Point{{X: -0.9, Y: 0.85}, {X: -0.45, Y: 0.6}, {X: 0.7, Y: 0.8}, {X: 1.15, Y: 0.55}}
		for _, p := range places {
			bird(b.At(p, 0.3), paint.Steel)
		}
		bird(at(b, 0.1, -0.12, 0.26), paint.White)
	},
	"wheelwright": func(b brush) {
		wagon(at(b, -0.6, 0.7, 1.05), false)
		wheel(at(b, 1.1, 0.9, 0.55))
		hatted(at(b, 0.5, 0.92, 1.15), paint.Roofs[1], paint.Timber)
	},
	"ship": func(b brush) {
		b.Box(-0.55, -0.68, 0.55, 0.1, paint.Shallows.Mix(paint.White, 0.4))
		b.Box(-0.55, -0.08, 0.55, 0.1, paint.DeepSea)
		ship(at(b, 0, 0, 0.62))
		hatted(at(b, 0.9, 0.95, 1.3), paint.DeepSea, ink)
		table(at(b, -0.3, 0.98, 0.9))
		coins(at(b, -0.3, 0.48, 0.25))
	},
	"thief": func(b brush) {
		hatted(at(b, -0.7, 0.95, 1.25), paint.Livery, paint.Steel)
		spear(at(b, -1.02, 0.95, 1.6))
		person(at(b, 0, 0.95, 0.8), rags, flame.Times(0.7))
		sack(at(b, 0.55, 0.95, 0.6), hessian)
		sack(at(b, 1, 0.9, 0.6), hessian.Times(0.9))
	},
	"wedding": func(b brush) {
		b.Curve(pt(-0.8, 0.9), pt(0, -2), pt(0.8, 0.9), 0.1, paint.PineGreen)
		person(at(b, -0.25, 0.95, 1.1), paint.White, paint.Thatch)
		person(at(b, 0.25, 0.95, 1.2), paint.Roofs[1], ink)
		scatter(b, 30, pt(-1.2, -0.8), pt(1.2, 0.3), 0.025, paint.Hex(0xff9ac0))
	},
	"deserters": func(b brush) {
		crowd(at(b, -1.05, 0.8, 1), 6, rags)
		b.Polygon(paint.OutlawRed, pt(-0.3, 0.88), pt(0.3, 0.92), pt(0, 0.99))
	},
	"purser": func(b brush) {
		hatted(at(b, 0.3, 0.95, 1.45), paint.OutlawRed, ink)
		table(at(b, 0.1, 1.02, 1.05))
		b.Box(0.35, 0.34, 0.85, 0.45, paint.Sailcloth)
		coins(at(b, -0.35, 0.45, 0.28))
	},
	"spears": func(b brush) {
		for i := range 8 {
			spear(at(b, -0.2+0.11*float32(i), 0.6+0.04*float32(i%3), 1.2))
		}
		b.Box(-0.35, 0.35, 0.72, 0.72, paint.Timber)
		wheel(at(b, 0.2, 0.95, 0.5))
		person(at(b, 1.1, 0.95, 1.25), paint.WindowDark, paint.Stone)
	},
	"runaway": func(b brush) {
		b.Oval(pt(-0.55, 0.35), 0.3, 0.25, paint.Stone, 1)
		b.Box(-0.85, 0.35, -0.25, 0.88, paint.Stone)
		b.Line(pt(-0.65, 0.45), pt(-0.45, 0.45), 0.05, ink)
		person(at(b, 0.05, 0.9, 0.95), paint.OutlawRed, ink)
		b.Disc(pt(0.27, 0.54), 0.05, paint.Gold)
		banner(at(b, 1.1, 0.15, 0.5), blue)
	},
	"scouts": func(b brush) {
		b.Polygon(paint.PineGreen, pt(-0.6, 0.1), pt(0.1, -0.7), pt(1.6, -0.8), pt(1.6, 0.1))
		town(b)
		veil(b, paint.Hex(0x101838), 0.65)
		for _, p := range [...]paint.Point{{X: 0.2, Y: -0.66}, {X: 0.75, Y: -0.7}, {X: 1.25, Y: -0.73}} {
			fire(b.At(p, 0.2))
		}
		hatted(at(b, -0.5, 1, 1), paint.Livery, paint.Steel)
		banner(at(b, -0.2, 1, 1.3), paint.Livery)
	},
	"ballad": func(b brush) {
		hatted(at(b, -0.2, 0.95, 1.4), paint.Shallows, paint.Roofs[0])
		b.Line(pt(-0.2, 0.35), pt(0.35, 0), 0.07, paint.Timber)
		b.Oval(pt(-0.22, 0.36), 0.2, 0.16, paint.Thatch, 1)
		b.Disc(pt(-0.2, 0.34), 0.05, ink)
		bird(at(b, 0.85, 0.92, 0.65), paint.White)
		for _, p := range [...]paint.Point{{X: 0.45, Y: -0.3}, {X: 0.8, Y: -0.45}} {
			b.Disc(p, 0.06, paint.Gold)
			b.Line(pt(p.X+0.05, p.Y), pt(p.X+0.05, p.Y-0.22), 0.025, paint.Gold)
		}
	},
	"wagons": func(b brush) {
		wagon(at(b, 0.95, 0.4, 0.6), true)
		wagon(at(b, -0.35, 0.9, 1), true)
		person(at(b, 0.65, 0.98, 1), blue, paint.Stone)
		b.Oval(pt(-0.4, 1), 1.2, 0.26, paint.SnowWhite, 1)
		snowfall(b)
	},

	"refugees": func(b brush) {
		sack(at(b, -1.25, 0.45, 0.4), hessian)
		crowd(at(b, -0.9, 0.62, 0.7), 8, rags)
		crowd(at(b, -1.15, 0.92, 0.9), 5, paint.BarkColor)
	},
	"rot": func(b brush) {
		for i := range 5 {
			sack(at(b, -1+0.5*float32(i), 0.85+0.1*float32(i%2), 0.85), hessian.Mix(paint.PineGreen, 0.14*float32(i)))
		}
		scatter(b, 40, pt(-0.3, 0.5), pt(1.25, 0.9), 0.04, paint.Hex(0xb8c4b0))
	},
	"levy": func(b brush) {
		banner(at(b, -1.2, 0.95, 1.8), blue)
		hatted(at(b, -0.85, 0.95, 1.25), blue, paint.Steel)
		b.Box(-0.62, 0.15, -0.32, 0.7, paint.Sailcloth)
		crowd(at(b, 0.15, 0.88, 0.85), 4, paint.Livery)
	},
	"flood": func(b brush) {
		veil(b, paint.Hex(0x506070), 0.35)
		wagon(at(b, 0.3, 0.85, 0.85), true)
		b.Oval(pt(0, 0.75), 3, 0.62, paint.Shallows.Times(0.75), 0.55)
		b.Box(-2, 0.6, 2, 2, paint.Shallows.Times(0.7))
		for _, p := range [...]paint.Point{{X: -1.2, Y: 0.4}, {X: -0.7, Y: 0.78}, {X: 0.8, Y: 0.85}} {
			b.Curve(p, pt(p.X+0.2, p.Y-0.1), pt(p.X+0.4, p.Y), 0.03, paint.White)
		}
	},
	"fever": func(b brush) {
		veil(b, paint.Hex(0x506020), 0.4)
		doctor := at(b, 0.7, 0.95, 1.35)
		hatted(doctor, ink.Times(1.4), ink)
		doctor.Polygon(paint.Sailcloth, pt(-0.36, -0.74), pt(-0.02, -0.86), pt(-0.02, -0.74))
		table(at(b, -0.6, 1, 0.7))
		b.Disc(pt(-1.05, 0.5), 0.11, skin)
		b.Line(pt(-0.85, 0.53), pt(-0.15, 0.55), 0.2, paint.Sailcloth)
	},
	"frost": func(b brush) {
		veil(b, paint.Hex(0xdce8ff), 0.55)
		for i := range 12 {
			x := -1.4 + 0.25*float32(i)
			b.Curve(pt(x, 1), pt(x, 0.2), pt(x+0.16, 0.5), 0.035, paint.WindowDark)
			b.Oval(pt(x+0.17, 0.56), 0.04, 0.1, paint.White, 1)
		}
		snowfall(b)
	},
}
