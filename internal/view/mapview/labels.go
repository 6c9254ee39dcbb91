package mapview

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

// label is a name on its plate. In a campaign an amount may follow it: a price, a hoard or a time.
type label struct {
	name  string
	plate render.Rect
	font  *render.Font
	ink   paint.RGB
	makes sim.Good // is shown before the name, unless it is grain
	amount
}

type amount struct {
	value int
	unit  string
	icon  icons.Icon
	tint  color.RGBA // zero if there is no amount
}

const (
	labelPadding = 5
	amountIcon   = 18 // its room, in pixels at 1280x720
	// staleDays is the age at which a price stops fading.
	staleDays = 12
)

func (l *label) pin(f *render.Frame) { f.Pin(0, l.plate.X+l.plate.W/2, l.plate.Y) }

func (l *label) indent(kit *art.Kit) float32 {
	if l.makes == sim.Grain {
		return 0
	}
	return kit.Px(amountIcon)
}

// labels is those of one frame, none of which overlap.
type labels struct {
	list []label
	text []byte // reused for formatting
}

func (ls *labels) format(n amount) []byte {
	ls.text = append(strconv.AppendInt(ls.text[:0], int64(n.value), 10), n.unit...)
	return ls.text
}

// place hangs a label under a pixel, unless it would cover one placed before.
func (ls *labels) place(kit *art.Kit, l label, x, y float32) {
	ls.text = append(ls.text[:0], l.name...)
	width := l.font.Width(ls.text) + l.indent(kit)
	if l.tint.A != 0 {
		width += kit.Px(amountIcon+3) + kit.Body.Width(ls.format(l.amount))
	}
	pad := kit.Px(labelPadding)
	x, y = float32(math.Round(float64(x-width/2))), float32(math.Round(float64(y+kit.Px(3))))
	l.plate = render.Rect{X: x - pad, Y: y - 1, W: width + 2*pad, H: l.font.Height() + 2}
	if !slices.ContainsFunc(ls.list, func(other label) bool { return overlap(other.plate, l.plate) }) {
		ls.list = append(ls.list, l)
	}
}

func (ls *labels) draw(f *render.Frame, kit *art.Kit) {
	// All plates go before all names, and those before all amounts, which makes few batches.
	for _, l := range ls.list {
		l.pin(f)
		f.Fill(l.plate, paint.Hex(0x151a22).WithAlpha(0.66))
	}
	for _, l := range ls.list {
		l.pin(f)
		ls.text = append(ls.text[:0], l.name...)
		f.Text(l.font, l.plate.X+kit.Px(labelPadding)+l.indent(kit), l.plate.Y+1, ls.text, l.ink.Solid())
	}
	ls.eachAmount(f, kit, func(l *label, x float32) { f.Text(kit.Body, x, l.plate.Y+1, ls.format(l.amount), l.tint) })
	ls.eachAmount(f, kit, func(l *label, x float32) {
		tint := paint.White.WithAlpha(float32(l.tint.A) / 255)
		kit.Icon(f, l.icon, x-kit.Px(8), l.plate.Y+l.plate.H/2, kit.Px(15), tint)
		if l.makes != sim.Grain {
			x, y := l.plate.X+kit.Px(12), l.plate.Y+l.plate.H/2
			kit.Icon(f, icons.OfGood(l.makes), x, y, kit.Px(16), paint.White.Solid())
		}
	})
}

// eachAmount visits the labels that have one, with the pixel at which it begins.
func (ls *labels) eachAmount(f *render.Frame, kit *art.Kit, visit func(l *label, x float32)) {
	for i := range ls.list {
		if l := &ls.list[i]; l.tint.A != 0 {
			l.pin(f)
			visit(l, l.plate.X+l.plate.W-kit.Px(labelPadding)-kit.Body.Width(ls.format(l.amount)))
		}
	}
}

func (v *Map) drawLabels(f *render.Frame, w *sim.Reader, kit *art.Kit) {
	v.labels.list = v.labels.list[:0]
	v.placeMarkLabels(w, kit)
	if v.Camera.scale >= 3*kit.Scale {
		v.placeLabels(w, kit, true, kit.Strong, paint.Hex(0xffe6a3))
	}
	if v.Camera.scale >= 8*kit.Scale || w.Mode() == sim.Campaign && v.Camera.scale >= 3*kit.Scale {
		v.placeLabels(w, kit, false, kit.Body, paint.Hex(0xf0ead8))
	}
	v.labels.draw(f, kit)
}

// priceOf is what the player knows a sack to cost, fainter as that knowledge ages.
func priceOf(w *sim.Reader, settlement int) amount {
	quote, known := w.Quote(settlement)
	if !known {
		return amount{}
	}
	age := min(float32(w.Tick()-quote.At)/(staleDays*clock.TicksPerDay), 1)
	return amount{value: int(quote.Buy), icon: icons.Sack, tint: paint.White.WithAlpha(1 - 0.6*age)}
}

// placeLabels adds those of the towns or of the villages. From afar, a village is named only if its price is known.
func (v *Map) placeLabels(w *sim.Reader, kit *art.Kit, towns bool, font *render.Font, ink paint.RGB) {
	v.eachSettlement(func(i int, town bool, x, y float32) {
		if town != towns {
			return
		}
		name, _ := v.worldMap.Settlement(i)
		l := label{name: name, font: font, ink: ink, amount: priceOf(w, i)}
		for g := range sim.GoodCount {
			if w.Makes(i, g) {
				l.makes = g
			}
		}
		if town || l.tint.A != 0 || v.Camera.scale >= 8*kit.Scale {
			v.labels.place(kit, l, x, y+v.settlementRadius(i))
		}
	})
}

func (v *Map) placeMarkLabels(w *sim.Reader, kit *art.Kit) {
	for _, m := range slices.Backward(v.marks.list) {
		l := label{font: kit.Body, ink: paint.Hex(0xffb3a0)}
		switch {
		case m.Kind == AttackMark:
			l.name = "Robbery"
			minutes := int(clock.Between(w.Tick(), m.Until).Minutes)
			l.amount = amount{minutes, " min left", icons.Caravan, paint.White.Solid()}
		case m.Kind != LairMark || v.Camera.scale < 6*kit.Scale:
			continue
		case m.Lair.Keepers == 0:
			l.name = "Cleared lair"
		default:
			l.name = "Lair"
		}
		if m.Lair.Sacks > 0 {
			l.amount = amount{m.Lair.Sacks, "+", icons.Sack, paint.White.Solid()}
		} else if m.Lair.Coin > 0 {
			l.amount = amount{int(m.Lair.Coin), "+", icons.Coin, paint.White.Solid()}
		}
		if x, y := v.Camera.Pixel(m.Cell.Centre()); v.Camera.sees(x, y, kit.Px(100)) {
			v.labels.place(kit, l, x, y+kit.Px(markSide/2))
		}
	}
}

func overlap(a, b render.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}
