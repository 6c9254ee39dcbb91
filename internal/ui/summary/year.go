package summary

import (
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// AddScore adds the score and its parts.
func AddScore(col *widget.Column, s sim.Score) {
	col.Add(total{points: s.Total()}, scoreParts{
		{"People alive", s.People}, {"Days held", s.Days}, {"Grain in store", s.Granary},
		{"Jobs done", s.Jobs}, {"Coin", s.Coin}, {"Seeing spring", s.Spring},
	})
}

type total struct {
	widget.OneRow
	points int
}

func (total) RowHeight(c *canvas.Canvas) float32 { return c.Title.Height() + c.Pad }

func (t total) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	c.Centre(c.Title, r, c.Line("Score ").Int(t.points), text.Gold)
}

// scoreParts are shown two to a row.
type scoreParts []struct {
	name   string
	points int32
}

func (s scoreParts) Rows(*canvas.Canvas, float32) int   { return len(s) / 2 }
func (s scoreParts) RowHeight(c *canvas.Canvas) float32 { return c.Body.Height() + c.Px(6) }

func (s scoreParts) Draw(c *canvas.Canvas, r canvas.Rect, row int, _ bool) {
	r.W = canvas.Whole((r.W - c.Px(4)) / 2)
	for _, part := range s[2*row:][:2] {
		c.Fill(r, canvas.CardColor.Solid())
		rest := c.Right(c.Strong, r.Inset(c.Pad, 0), c.Line("+").Int(int(part.points)), text.Ink)
		c.Left(c.Body, rest, c.Line(part.name), text.Faint)
		r.X += r.W + c.Px(4)
	}
}

// AddCharts adds those of the year so far, each of a height at 1280x720.
func AddCharts(col *widget.Column, w *sim.Reader, height float32) {
	people := &chart{name: "People", level: w.Campaign().PeopleToWin, color: paint.Hex(0x7fb2f0), height: height}
	granary := &chart{name: "Sacks in the granary", color: paint.Hex(0x9fd07a), height: height}
	coin := &chart{name: "Coin", color: paint.Gold, height: height}
	for _, day := range w.AppendDays(nil) {
		people.values = append(people.values, int(day.People))
		granary.values = append(granary.values, int(day.Granary))
		coin.values = append(coin.values, int(day.Coin))
	}
	col.Add(people, granary, coin, axis{seasons: people.seasons()})
}

// chart shows a figure for each day.
type chart struct {
	widget.OneStop
	name   string
	values []int
	level  int // to mark with a line, or 0
	color  paint.RGB
	height float32
}

// seasons counts those that have begun.
func (h *chart) seasons() float32 { return float32(min((len(h.values)-1)/clock.DaysPerSeason+1, 4)) }

func (h *chart) RowHeight(c *canvas.Canvas) float32 { return c.Px(h.height) }

func (h *chart) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	c.Fill(r, canvas.CardColor.Solid())
	if len(h.values) == 0 {
		return
	}
	plot, peak := r, slices.Max(h.values)
	latest := c.Line().Int(h.values[len(h.values)-1])
	if h.level > 0 {
		latest = latest.S(", and ").Int(h.level).S(" must live")
	} else {
		latest = latest.S("; the peak was ").Int(peak)
	}
	head := c.Right(c.Body, plot.CutTop(c.Body.Height()+c.Px(4)).Inset(c.Px(6), 0), latest, text.Faint)
	c.Left(c.Strong, head, c.Line(h.name), h.color.Solid())

	span := h.seasons()
	for season := float32(1); season < span; season += 2 {
		stripe := canvas.Rect{X: plot.X + plot.W*season/span, Y: plot.Y, W: plot.W / span, H: plot.H}
		c.Fill(stripe, paint.White.WithAlpha(0.03))
	}
	// under is the part of the plot that lies below a value.
	under := func(value int) canvas.Rect {
		bottom := plot.Y + plot.H
		top := canvas.Whole(bottom - (plot.H-c.Px(2))*float32(value)/float32(max(peak, h.level, 1)) - c.Px(2))
		return plot.Bottom(bottom - top)
	}
	edge := func(day int) float32 { return canvas.Whole(plot.X + plot.W*float32(day)/(span*clock.DaysPerSeason+1)) }
	for day, value := range h.values {
		column := under(value)
		column.X, column.W = edge(day), edge(day+1)-edge(day)
		c.Fill(column, h.color.WithAlpha(0.35))
		c.Fill(column.Top(c.Px(2)), h.color.Solid())
	}
	if h.level > 0 {
		c.Fill(under(h.level).Top(c.Px(1)), text.Alarm)
	}
	if focused {
		c.Outline(r, text.Gold)
	}
}

// axis names the seasons under the charts.
type axis struct {
	widget.OneRow
	seasons float32
}

func (axis) RowHeight(c *canvas.Canvas) float32 { return c.Body.Height() }

func (a axis) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	r.W /= a.seasons
	for season := range clock.Season(a.seasons) {
		c.Centre(c.Body, r, c.Line(season.String()), text.Faint)
		r.X += r.W
	}
}
