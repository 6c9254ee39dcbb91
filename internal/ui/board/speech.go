package board

import (
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
)

// speech is two lines beside the speaker's name and trade.
type speech struct {
	widget.OneStop
	name, trade, words text.Line
}

func (s *speech) RowHeight(c *canvas.Canvas) float32 { return 2*c.Body.Height() + c.Px(2) }

func (s *speech) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	if focused {
		c.Fill(r, canvas.ButtonColor.Solid())
	}
	height := c.Body.Height()
	margin := canvas.Rect{X: r.X + c.Px(4), Y: r.Y, W: c.Px(100)}
	c.Left(c.Strong, margin.CutTop(height), s.name, text.Ink)
	c.Left(c.Body, margin.CutTop(height), s.trade, text.Faint)
	r = r.From(r.X + c.Px(108))
	first, second := canvas.Wrap(c.Body, s.words, r.W)
	c.Left(c.Body, r.CutTop(height), first, text.Ink)
	c.Left(c.Body, r.CutTop(height), second, text.Ink)
}
