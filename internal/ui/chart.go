package ui

import (
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// chart shows a figure for each day of the year so far. The focus can rest on it, so that the arrow keys bring it into view.
type chart struct {
	name   string
	values []int
	line   int // a level to mark, or 0
	color  paint.RGB
	height float32 // at 1280x720
}

func addCharts(s *sheet, w *sim.Reader, height float32) {
	people := &chart{name: "People", line: w.Campaign().PeopleToWin, color: paint.Hex(0x7fb2f0), height: height}
	granary := &chart{name: "Sacks in the granary", color: paint.Hex(0x9fd07a), height: height}
	coin := &chart{name: "Coin", color: paint.Gold, height: height}
	for _, day := range w.AppendDays(nil) {
		people.values = append(people.values, int(day.People))
		granary.values = append(granary.values, int(day.Granary))
		coin.values = append(coin.values, int(day.Coin))
	}
	s.add(people, granary, coin, seasonsOf(len(people.values)))
}

func (h *chart) rows(*canvas, float32) int   { return 1 }
func (h *chart) stops() int                  { return 1 }
func (h *chart) press(int)                   {}
func (h *chart) rowHeight(c *canvas) float32 { return c.px(h.height) }

func (h *chart) draw(c *canvas, r render.Rect, _ int, focused bool) {
	c.frame.Fill(r, cardColor.Solid())
	if len(h.values) == 0 {
		return
	}
	plot := r
	head := inset(cut(&plot, c.kit.Body.Height()+c.px(4)), c.px(6), 0)
	most := max(slices.Max(h.values), h.line, 1)
	latest := c.line().int(h.values[len(h.values)-1]).s("; the peak was ").int(slices.Max(h.values))
	if h.line > 0 {
		latest = c.line().int(h.values[len(h.values)-1]).s(", and ").int(h.line).s(" must live")
	}
	head = figured(c, head, c.kit.Body, latest.in(faint))
	c.write(c.kit.Strong, head, 0, c.line().s(h.name), h.color.Solid())

	span := float32(seasonsOf(len(h.values)))
	for season := float32(1); season < span; season += 2 {
		c.frame.Fill(render.Rect{X: plot.X + plot.W*season/span, Y: plot.Y, W: plot.W / span, H: plot.H}, paint.White.WithAlpha(0.03))
	}
	bottom := plot.Y + plot.H
	levelOf := func(value int) float32 {
		return whole(bottom - (plot.H-c.px(2))*float32(value)/float32(most) - c.px(2))
	}
	edge := func(day int) float32 { return whole(plot.X + plot.W*float32(day)/(span*clock.DaysPerSeason+1)) }
	for day, value := range h.values {
		column := render.Rect{X: edge(day), Y: levelOf(value), W: edge(day+1) - edge(day)}
		column.H = bottom - column.Y
		c.frame.Fill(column, h.color.WithAlpha(0.35))
		column.H = c.px(2)
		c.frame.Fill(column, h.color.Solid())
	}
	if h.line > 0 {
		c.frame.Fill(render.Rect{X: plot.X, Y: levelOf(h.line), W: plot.W, H: c.px(1)}, alarm)
	}
	if focused {
		c.outline(r, gold)
	}
}

// seasons is the axis under the charts: as many as have begun.
type seasons int

func seasonsOf(days int) seasons { return seasons(min((days-1)/clock.DaysPerSeason+1, 4)) }

func (seasons) rows(*canvas, float32) int   { return 1 }
func (seasons) rowHeight(c *canvas) float32 { return c.kit.Body.Height() }

func (s seasons) draw(c *canvas, r render.Rect, _ int, _ bool) {
	r.W /= float32(s)
	for season := range clock.Season(s) {
		c.centred(c.kit.Body, r, c.line().s(season.String()), faint)
		r.X += r.W
	}
}
