package board

import (
	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/internal/ui/widget"
	"tickmarch/sim"
	"tickmarch/sim/clock"
)

// choice is one of several buttons in a row.
type choice struct {
	name, note text.Line
	disabled   bool       // it is drawn dim, but still acts, so that the game says why it refuses
	icon       icons.Icon // before the name, unless it is zero
	chosen     bool       // among those of its row
	action     func()
	box        canvas.Rect // as last drawn
}

// drawChoices draws them side by side, from the box of the first. If the row has the focus, that is on a column.
func drawChoices(c *canvas.Canvas, choices []choice, box canvas.Rect, column int, focused bool) {
	for i := range choices {
		choices[i].box = box
		choices[i].draw(c, focused && i == column)
		box.X += box.W + c.Px(4)
	}
}

func (b *choice) draw(c *canvas.Canvas, focused bool) {
	name, note := c.Face(b.box, focused && !b.disabled), text.Gold
	if b.disabled {
		c.Fill(b.box, canvas.CardColor.Times(1.2).Solid())
		name, note = text.Dim, text.Dim
	} else if focused {
		note = name
	}
	if focused {
		c.Outline(b.box, text.Gold)
	}
	if b.chosen {
		c.Fill(b.box.Bottom(c.Px(3)), text.Gold)
	}
	r := b.box.Inset(c.Px(2), 0)
	if b.icon != 0 && r.W > c.Px(22)+max(c.Strong.Width(b.name), c.Mono.Width(b.note)) {
		c.Icon(b.icon, r.X+c.Px(13), r.Y+r.H/2, 22, paint.White.Solid())
		r = r.From(r.X + c.Px(22))
	}
	if len(b.note) == 0 {
		c.Centre(c.Strong, r, b.name, name)
		return
	}
	r = r.Inset(0, canvas.Whole((r.H-c.Strong.Height()-c.Mono.Height())/2))
	c.Centre(c.Strong, r.CutTop(c.Strong.Height()), b.name, name)
	c.Centre(c.Mono, r, b.note, note)
}

// entry is a card: an icon, a title over some lines, and choices.
// With one line the choices are beside the text, with more they are under it, and with none they fill the row.
type entry struct {
	widget.OneStop
	icon    icons.Icon
	title   text.Phrase
	aside   text.Phrase // follows the title
	lines   []text.Phrase
	figures [2]text.Phrase // at the right of the title and of the first line
	choices []choice
	column  int // the choice that has the focus, while the entry does
}

func newEntry(icon icons.Icon, title, line text.Line, choices ...choice) *entry {
	return &entry{icon: icon, title: title.In(text.Ink), lines: []text.Phrase{line.In(text.Faint)}, choices: choices}
}

func (e *entry) RowHeight(c *canvas.Canvas) float32 {
	height := float32(1+max(len(e.lines), 1))*(c.Body.Height()+c.Px(1)) + c.Px(6)
	if len(e.lines) > 1 && len(e.choices) > 0 {
		height += c.Px(33)
	}
	return height
}

func (e *entry) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	if n := float32(len(e.choices)); len(e.lines) == 0 && n > 0 {
		drawChoices(c, e.choices, r.Left(canvas.Whole((r.W+c.Px(4))/n)-c.Px(4)), e.column, focused)
		return
	}
	c.Fill(r, canvas.CardColor.Solid())
	if focused && len(e.choices) == 0 {
		c.Outline(r, text.Gold)
	}
	r = r.Inset(c.Px(4), c.Px(3))
	height := c.Body.Height() + c.Px(1)
	c.Icon(e.icon, r.X+c.Px(16), r.Y+min(height, r.H/2), 26, paint.White.Solid())
	r = r.From(r.X + c.Px(38))
	drawChoices(c, e.choices, e.firstChoice(c, &r), e.column, focused)
	r.W -= c.Px(4)

	row := c.Right(c.Strong, r.CutTop(height), e.figures[0].Text, e.figures[0].Color)
	if rest := c.Left(c.Strong, row, e.title.Text, e.title.Color).Skip(c.Pad); rest.W > c.Px(30) {
		c.Left(c.Body, rest, e.aside.Text, e.aside.Color)
	}
	for i, line := range e.lines {
		row = r.CutTop(height)
		if i == 0 {
			row = c.Right(c.Body, row, e.figures[1].Text, e.figures[1].Color)
		}
		c.Left(c.Body, row, line.Text, line.Color)
	}
}

// firstChoice is the box of that, and takes the room of any choices beside the text from r.
func (e *entry) firstChoice(c *canvas.Canvas, r *canvas.Rect) canvas.Rect {
	gap, n := c.Px(4), float32(len(e.choices))
	if len(e.lines) > 1 {
		return r.Bottom(c.Px(28)).Left(canvas.Whole((r.W+gap)/max(n, 1)) - gap)
	}
	var width float32
	for _, b := range e.choices {
		width = max(width, c.Strong.Width(b.name)+2*c.Pad, c.Mono.Width(b.note)+c.Px(6))
		if len(b.note) > 0 { // figures change, and the buttons must not move under the pointer
			width = max(width, c.Px(78))
		}
	}
	return r.CutRight(n*(width+gap)-gap, gap).Left(width)
}

// heading is a name over a rule, with a remark at the right.
type heading struct {
	widget.OneRow
	name, remark text.Line
}

func newHeading(name string, remark text.Line) *heading {
	return &heading{name: text.Of(name), remark: remark}
}

func (h *heading) RowHeight(c *canvas.Canvas) float32 { return c.Strong.Height() + c.Px(6) }

func (h *heading) Draw(c *canvas.Canvas, r canvas.Rect, _ int, _ bool) {
	c.Fill(r.Bottom(c.Px(1)), canvas.RuleColor.Solid())
	if rest := c.Left(c.Strong, r, h.name, text.Gold).Skip(c.Pad); rest.W > c.Px(30) {
		c.Right(c.Body, rest, h.remark, text.Faint)
	}
}

// prose is text that wraps.
func prose(p text.Phrase) *widget.Label { return &widget.Label{Phrase: p} }

// note is two lines of words beside a margin, which has their date or their speaker.
type note struct {
	widget.OneStop
	margin [2]text.Phrase
	indent float32 // of the words
	words  text.Phrase
}

func datedNote(at clock.Tick, words text.Phrase) *note {
	margin := [2]text.Phrase{text.Of().Day(at).In(text.Faint), text.Of().Clock(at).In(text.Dim)}
	return &note{margin: margin, indent: 84, words: words}
}

func spokenNote(person sim.PersonInfo) *note {
	margin := [2]text.Phrase{text.Of(person.Name).In(text.Gold), text.Of(person.Trade).In(text.Faint)}
	return &note{margin: margin, indent: 108, words: text.Of(person.Words()).In(text.Ink)}
}

func (n *note) RowHeight(c *canvas.Canvas) float32 { return 2*c.Body.Height() + c.Px(2) }

func (n *note) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	if focused {
		c.Fill(r, canvas.ButtonColor.Solid())
	}
	height := c.Body.Height()
	margin := canvas.Rect{X: r.X + c.Px(4), Y: r.Y, W: c.Px(n.indent - 6)}
	for _, line := range n.margin {
		c.Left(c.Body, margin.CutTop(height), line.Text, line.Color)
	}
	r = r.From(r.X + c.Px(n.indent))
	first, second := canvas.Wrap(c.Body, n.words.Text, r.W)
	c.Left(c.Body, r.CutTop(height), first, n.words.Color)
	c.Left(c.Body, r.CutTop(height), second, n.words.Color)
}
