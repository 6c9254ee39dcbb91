package summary

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
)

// Card is paragraphs beside an icon, under a title if it has one.
type Card struct {
	widget.OneStop
	widget.Paragraphs
	Icon  icons.Icon
	Title text.Line
}

// NewCard takes nil for no title.
func NewCard(icon icons.Icon, title text.Line, lines ...text.Phrase) *Card {
	return &Card{Paragraphs: widget.Paragraphs{Lines: lines}, Icon: icon, Title: title}
}

const cardIndent = 42

func (k *Card) Rows(c *canvas.Canvas, width float32) int {
	k.Wrap(c, width-c.Px(cardIndent)-c.Pad)
	return 1
}

func (k *Card) RowHeight(c *canvas.Canvas) float32 {
	return max(k.titleHeight(c)+k.Height(), c.Px(26)) + c.Px(6)
}

func (k *Card) titleHeight(c *canvas.Canvas) float32 {
	if len(k.Title) == 0 {
		return 0
	}
	return c.Strong.Height()
}

func (k *Card) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	c.Fill(r, canvas.CardColor.Solid())
	if focused {
		c.Outline(r, text.Gold)
	}
	c.Icon(k.Icon, r.X+c.Px(20), r.Y+min(c.Px(20), r.H/2), 26, paint.White.Solid())
	r = r.From(r.X+c.Px(cardIndent)).Inset(0, c.Px(3))
	c.Left(c.Strong, r.CutTop(k.titleHeight(c)), k.Title, text.Ink)
	k.Write(c, r)
}
