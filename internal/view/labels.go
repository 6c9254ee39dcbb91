package view

import (
	"math"
	"slices"

	"tickmarch/internal/art"
	"tickmarch/render"
)

// label is a settlement's name on its plate.
type label struct {
	name  string
	plate render.Rect
	font  *render.Font
	ink   art.RGB
}

const labelPadding = 5

func (l *label) pin(f *render.Frame) { f.Pin(0, l.plate.X+l.plate.W/2, l.plate.Y) }

func (v *View) drawLabels(f *render.Frame, kit *art.Kit) {
	v.labels = v.labels[:0]
	if v.Camera.scale >= 3*kit.Scale {
		v.placeLabels(kit, true, kit.Strong, art.Hex(0xffe6a3))
	}
	if v.Camera.scale >= 8*kit.Scale {
		v.placeLabels(kit, false, kit.Body, art.Hex(0xf0ead8))
	}
	// All plates go before all names, which makes few batches.
	for _, l := range v.labels {
		l.pin(f)
		f.Fill(l.plate, art.Hex(0x151a22).WithAlpha(0.66))
	}
	for _, l := range v.labels {
		l.pin(f)
		v.text = append(v.text[:0], l.name...)
		f.Text(l.font, l.plate.X+kit.Px(labelPadding), l.plate.Y+1, v.text, l.ink.Solid())
	}
}

// placeLabels adds those of the towns or of the villages, less any that would cover one placed before.
func (v *View) placeLabels(kit *art.Kit, towns bool, font *render.Font, ink art.RGB) {
	v.eachSettlement(func(i int, town bool, x, y float32) {
		if town != towns {
			return
		}
		name, _ := v.worldMap.Settlement(i)
		v.text = append(v.text[:0], name...)
		width := font.Width(v.text)
		pad := kit.Px(labelPadding)
		x, y = float32(math.Round(float64(x-width/2))), float32(math.Round(float64(y+v.settlementRadius(i)+kit.Px(3))))
		plate := render.Rect{X: x - pad, Y: y - 1, W: width + 2*pad, H: font.Height() + 2}
		if !slices.ContainsFunc(v.labels, func(l label) bool { return overlap(l.plate, plate) }) {
			v.labels = append(v.labels, label{name, plate, font, ink})
		}
	})
}

func overlap(a, b render.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}
