// Package vignettes paints the pictures of events and crises.
// A picture reaches from -1.5 to 1.5 across, and from -1 to 1 downwards.
package vignettes

import (
	"image"

	"tickmarch/internal/art/paint"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

type brush = paint.Brush

func pt(x, y float32) paint.Point { return paint.Point{X: x, Y: y} }

// Paint paints an incident in its setting.
func Paint(incident sim.Incident, season clock.Season, size image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(size)
	half := float32(size.Dy()) / 2
	b := brush{Canvas: picture, Origin: pt(float32(size.Dx())/2, half), Unit: half, Alpha: 1}
	switch incident.Setting {
	case sim.OnTheRoad:
		country(b, season)
		b.Polygon(paint.RoadDust, pt(0.2, 0.1), pt(0.4, 0.1), pt(1.5, 1.1), pt(-1.1, 1.1))
	case sim.AtAnInn:
		taproom(b)
	case sim.AtAMarket:
		country(b, season)
		stall(b)
	case sim.AtHome:
		country(b, season)
		town(b)
	}
	if subject, found := subjects[incident.Word]; found {
		subject(b)
	}
	return picture
}

var seasonColors = [...]struct{ sky, grass paint.RGB }{
	clock.Spring: {paint.Hex(0x9cc8e8), paint.Hex(0x6aa850)},
	clock.Summer: {paint.Hex(0x7fb8ec), paint.Hex(0x8aa844)},
	clock.Autumn: {paint.Hex(0xd8c0a0), paint.Hex(0xa88c48)},
	clock.Winter: {paint.Hex(0x8c9cb4), paint.SnowWhite},
}

func country(b brush, season clock.Season) {
	colors := seasonColors[season]
	b.Box(-2, -2, 2, 0.2, colors.sky)
	b.Oval(pt(0.8, -0.72), 0.4, 0.1, paint.White, 0.6)
	b.Oval(pt(-0.7, -0.6), 0.3, 0.07, paint.White, 0.5)
	b.Oval(pt(-0.9, 0.15), 1.3, 0.5, colors.grass.Mix(colors.sky, 0.55), 1)
	b.Oval(pt(1.1, 0.2), 1.2, 0.42, colors.grass.Mix(colors.sky, 0.35), 1)
	b.Box(-2, 0.1, 2, 2, colors.grass)
}

func taproom(b brush) {
	b.Box(-2, -2, 2, 0.5, paint.Hex(0x8c6c48))
	b.Box(-2, 0.5, 2, 2, paint.Timber.Times(0.7))
	b.Box(-2, -0.9, 2, -0.78, paint.Timber)
	for _, x := range [...]float32{-1.4, 1.3} {
		b.Box(x, -1, x+0.12, 0.5, paint.Timber)
	}
	b.Oval(pt(-1, -0.45), 0.5, 0.5, paint.Gold, 0.2)
	b.Line(pt(-1, -0.8), pt(-1, -0.5), 0.03, ink)
	b.Disc(pt(-1, -0.45), 0.09, paint.Gold)
}

func stall(b brush) {
	b.Box(-2, 0.3, 2, 2, paint.Stone)
	b.Box(-1.3, -0.5, -1.24, 0.5, paint.Timber)
	b.Box(-0.16, -0.5, -0.1, 0.5, paint.Timber)
	b.Box(-1.35, 0.15, -0.05, 0.5, paint.BarkColor)
	for i := range 6 {
		x, stripe := -1.42+0.24*float32(i), [...]paint.RGB{paint.Roofs[0], paint.Sailcloth}[i%2]
		b.Box(x, -0.75, x+0.25, -0.45, stripe)
		b.Disc(pt(x+0.12, -0.45), 0.12, stripe)
	}
}

func town(b brush) {
	b.Box(-0.92, -0.65, -0.62, 0.2, paint.Ashlar)
	b.Polygon(paint.Roofs[3], pt(-0.77, -0.98), pt(-0.56, -0.62), pt(-0.98, -0.62))
	b.Box(-0.82, -0.52, -0.72, -0.34, paint.WindowDark)
	for i, x := range [...]float32{-1.25, -0.3, 0.45, 1.15} {
		b.Box(x-0.24, -0.1, x+0.24, 0.22, paint.Plaster)
		b.Polygon(paint.Roofs[i%3], pt(x, -0.4), pt(x+0.32, -0.08), pt(x-0.32, -0.08))
		b.Box(x-0.05, 0.03, x+0.05, 0.22, paint.WindowDark)
	}
}
