package hud

import (
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
)

// drawSpeech gives the words of the one of the townsfolk whom the player stands beside.
func (p *Panels) drawSpeech(s *Status) {
	c, who := p.c, &s.Speaker
	if !who.Speaking {
		return
	}
	width, line := min(c.Px(460), c.W-2*c.Pad), c.Body.Height()
	lines := canvas.CountLines(c.Body, c.Line(who.Words()), width-2*c.Pad)
	box := bottomMiddle(c, width, c.Strong.Height()+float32(lines)*line+2*c.Pad)
	if !p.place(&box, canvas.Up) {
		return
	}
	rows := box.Inset(c.Pad, c.Pad)
	head := rows.CutTop(c.Strong.Height())
	if key := p.keys.Name(config.Home); key != "" && who.Asks != "" {
		head = c.Right(c.Body, head, c.Line(key, " shows the request"), text.Faint)
	}
	c.Left(c.Strong, head, c.Line(who.Name, ", ", who.Trade), text.Gold)
	c.Paragraph(c.Body, rows.Top(line), 0, c.Line(who.Words()).In(text.Ink))
}
