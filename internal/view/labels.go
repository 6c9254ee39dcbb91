package view

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"tickmarch/internal/art"
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// label is a name on its plate. In a campaign a figure may follow it: a price, a hoard or a time.
type label struct {
	name  string
	plate render.Rect
	font  *render.Font
	ink   paint.RGB
	figure
}

type figure struct {
	value int
	unit  string
	icon  icons.Icon
	tint  color.RGBA // zero if there is no figure
}

const (
	labelPadding = 5
	figureIcon   = 18 // its room, in pixels at 1280x720
	// staleDays is the age at which a price has faded all that it will.
	staleDays = 12
)

func (l *label) pin(f *render.Frame) { f.Pin(0, l.plate.X+l.plate.W/2, l.plate.Y) }

func (v *View) word(n figure) []byte {
	v.text = append(strconv.AppendInt(v.text[:0], int64(n.value), 10), n.unit...)
	return v.text
}

func (v *View) drawLabels(f *render.Frame, w *sim.World, kit *art.Kit) {
	v.labels = v.labels[:0]
	v.placeMarkLabels(w, kit)
	if v.Camera.scale >= 3*kit.Scale {
		v.placeLabels(w, kit, true, kit.Strong, paint.Hex(0xffe6a3))
	}
	if v.Camera.scale >= 8*kit.Scale || w.Mode() == sim.Campaign && v.Camera.scale >= 3*kit.Scale {
		v.placeLabels(w, kit, false, kit.Body, paint.Hex(0xf0ead8))
	}
	// All plates go before all names, and those before all figures, which makes few batches.
	for _, l := range v.labels {
		l.pin(f)
		f.Fill(l.plate, paint.Hex(0x151a22).WithAlpha(0.66))
	}
	for _, l := range v.labels {
		l.pin(f)
		v.text = append(v.text[:0], l.name...)
		f.Text(l.font, l.plate.X+kit.Px(labelPadding), l.plate.Y+1, v.text, l.ink.Solid())
	}
	v.eachFigure(f, kit, func(l *label, x float32) { f.Text(kit.Body, x, l.plate.Y+1, v.word(l.figure), l.tint) })
	v.eachFigure(f, kit, func(l *label, x float32) {
		kit.Icon(f, l.icon, x-kit.Px(8), l.plate.Y+l.plate.H/2, kit.Px(15), paint.White.WithAlpha(float32(l.tint.A)/255))
	})
}

// eachFigure visits the labels that have one, with the pixel at which it begins.
func (v *View) eachFigure(f *render.Frame, kit *art.Kit, visit func(l *label, x float32)) {
	for i := range v.labels {
		if l := &v.labels[i]; l.tint.A != 0 {
			l.pin(f)
			visit(l, l.plate.X+l.plate.W-kit.Px(labelPadding)-kit.Body.Width(v.word(l.figure)))
		}
	}
}

// priceOf is what the player knows a sack to cost, fainter as that knowledge ages.
func priceOf(w *sim.World, settlement int) figure {
	quote, known := w.Quote(settlement)
	if !known {
		return figure{}
	}
	age := min(float32(w.Tick()-quote.At)/(staleDays*clock.TicksPerDay), 1)
	return figure{value: int(quote.Buy), icon: icons.Sack, tint: paint.White.WithAlpha(1 - 0.6*age)}
}

// placeLabels adds those of the towns or of the villages. From afar, a village is named only if its price is known.
func (v *View) placeLabels(w *sim.World, kit *art.Kit, towns bool, font *render.Font, ink paint.RGB) {
	v.eachSettlement(func(i int, town bool, x, y float32) {
		if town != towns {
			return
		}
		name, _ := v.worldMap.Settlement(i)
		l := label{name: name, font: font, ink: ink, figure: priceOf(w, i)}
		if town || l.tint.A != 0 || v.Camera.scale >= 8*kit.Scale {
			v.place(kit, l, x, y+v.settlementRadius(i))
		}
	})
}

func (v *View) placeMarkLabels(w *sim.World, kit *art.Kit) {
	for _, m := range slices.Backward(v.marks.list) {
		l := label{font: kit.Body, ink: paint.Hex(0xffb3a0)}
		switch {
		case m.Kind == PlightMark:
			l.name = "Robbery"
			l.figure = figure{int(clock.Between(w.Tick(), m.Until).Minutes), " min left", icons.Caravan, paint.White.Solid()}
		case m.Kind != LairMark || v.Camera.scale < 6*kit.Scale:
			continue
		case m.Lair.Keepers == 0:
			l.name = "Cleared lair"
		default:
			l.name = "Lair"
		}
		if m.Lair.Sacks > 0 {
			l.figure = figure{m.Lair.Sacks, "+", icons.Sack, paint.White.Solid()}
		} else if m.Lair.Coin > 0 {
			l.figure = figure{int(m.Lair.Coin), "+", icons.Coin, paint.White.Solid()}
		}
		if x, y := v.Camera.Pixel(m.Cell.Centre()); v.Camera.sees(x, y, kit.Px(100)) {
			v.place(kit, l, x, y+kit.Px(markSide/2))
		}
	}
}

// place hangs a label under a pixel, unless it would cover one placed before.
func (v *View) place(kit *art.Kit, l label, x, y float32) {
	v.text = append(v.text[:0], l.name...)
	width := l.font.Width(v.text)
	if l.tint.A != 0 {
		width += kit.Px(figureIcon+3) + kit.Body.Width(v.word(l.figure))
	}
	pad := kit.Px(labelPadding)
	x, y = float32(math.Round(float64(x-width/2))), float32(math.Round(float64(y+kit.Px(3))))
	l.plate = render.Rect{X: x - pad, Y: y - 1, W: width + 2*pad, H: l.font.Height() + 2}
	if !slices.ContainsFunc(v.labels, func(other label) bool { return overlap(other.plate, l.plate) }) {
		v.labels = append(v.labels, l)
	}
}

func overlap(a, b render.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}
