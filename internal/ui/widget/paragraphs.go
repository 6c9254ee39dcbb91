package widget

import (
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
)

// Paragraphs is text that wraps inside one row of a widget. That widget's Rows calls Wrap.
type Paragraphs struct {
	Lines  []text.Phrase
	width  float32
	height float32
}

// Wrap works out the height for a width.
func (p *Paragraphs) Wrap(c *canvas.Canvas, width float32) {
	p.width, p.height = width, 0
	for _, line := range p.Lines {
		p.height += float32(canvas.CountLines(c.Body, line.Text, width)) * c.Body.Height()
	}
}

// Height is that of the last Wrap.
func (p *Paragraphs) Height() float32 { return p.height }

// Write draws the text from the top left corner of a box.
func (p *Paragraphs) Write(c *canvas.Canvas, r canvas.Rect) {
	row := canvas.Rect{X: r.X, Y: r.Y, W: p.width, H: c.Body.Height()}
	for _, line := range p.Lines {
		c.Paragraph(c.Body, row, r.Y, line)
		row.Y += float32(canvas.CountLines(c.Body, line.Text, p.width)) * row.H
	}
}
