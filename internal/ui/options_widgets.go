package ui

import (
	"math"
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// option is what the rows of the options share: a name, and under it a line that says what it does.
type option struct {
	oneRow
	name, help string
	// remark adds to the value what is in force, where that can differ. It may be nil.
	remark func(c *canvas, value text) text
}

func (o *option) rowHeight(c *canvas) float32 {
	return c.kit.Strong.Height() + c.kit.Body.Height() + c.px(12)
}

// drawWith returns the upper line.
func (o *option) drawWith(c *canvas, r render.Rect, value text, focused bool) (top render.Rect) {
	if o.remark != nil {
		value = o.remark(c, value)
	}
	color := c.face(r, focused)
	r = inset(r, c.pad, c.px(4))
	top = cut(&r, whole(r.H/2))
	c.write(c.kit.Strong, top, 1, value, color)
	name := top
	name.W -= c.kit.Strong.Width(value) + c.pad
	c.write(c.kit.Strong, name, 0, c.line().s(o.name), color)
	if !focused {
		color = faint
	}
	c.write(c.kit.Body, r, 0, c.line().s(o.help), color)
	return top
}

// link leads to another page.
type link struct {
	option
	open func()
}

func (l *link) press(int) { l.open() }

func (l *link) draw(c *canvas, r render.Rect, _ int, focused bool) {
	l.drawWith(c, r, c.line().s("›"), focused)
}

type toggle struct {
	option
	value *bool
}

func (t *toggle) press(int)       { *t.value = !*t.value }
func (t *toggle) nudge(steps int) { *t.value = steps > 0 }

func (t *toggle) draw(c *canvas, r render.Rect, _ int, focused bool) {
	state := "Off"
	if *t.value {
		state = "On"
	}
	t.drawWith(c, r, c.line().s(state), focused)
}

// picker holds one of a few values. Left and Right step through them, and pressing lists them:
// a click that changed a size at once would move the row from under the pointer.
type picker[T comparable] struct {
	option
	ui     *UI
	value  *T
	values []T
	word   func(text, T) text
}

func (p *picker[T]) nudge(steps int) {
	at := slices.Index(p.values, *p.value) + steps
	*p.value = p.values[min(max(at, 0), len(p.values)-1)]
}

func (p *picker[T]) press(int) {
	p.ui.opens(func() *sheet {
		s := &sheet{title: p.name, width: 360}
		s.add(&list{
			count: len(p.values),
			word:  func(t text, item int) text { return p.word(t, p.values[item]) },
			choose: func(item int) {
				*p.value = p.values[item]
				s.escape()
			},
		})
		s.focusOn(slices.Index(p.values, *p.value))
		return s
	})()
}

func (p *picker[T]) draw(c *canvas, r render.Rect, _ int, focused bool) {
	p.drawWith(c, r, p.word(c.line(), *p.value), focused)
}

// scale is a slider's number, as a share of its range.
type scale interface {
	share() float64
	setShare(float64)
	steps() int
	word(text) text
}

// evenScale is a whole number, to which each step adds the same.
type evenScale struct {
	value             *int
	least, most, step int
	unit              string
}

func (s evenScale) share() float64   { return float64(*s.value-s.least) / float64(s.most-s.least) }
func (s evenScale) steps() int       { return (s.most - s.least) / s.step }
func (s evenScale) word(t text) text { return t.int(*s.value).s(s.unit) }

func (s evenScale) setShare(share float64) {
	*s.value = s.least + int(math.Round(share*float64(s.most-s.least)))
}

// ratioScale multiplies its value by the same factor at each step.
type ratioScale struct {
	value       *float64
	least, most float64
}

func (s ratioScale) share() float64   { return math.Log(*s.value/s.least) / math.Log(s.most/s.least) }
func (s ratioScale) steps() int       { return 40 }
func (s ratioScale) word(t text) text { return t.float(*s.value, 2) }

// setShare rounds to what is shown, which is also what the file gets.
func (s ratioScale) setShare(share float64) {
	*s.value = math.Round(s.least*math.Pow(s.most/s.least, share)*100) / 100
}

type slider struct {
	option
	scale scale
	track render.Rect // as last drawn
}

func (s *slider) moveTo(share float64) {
	steps := float64(s.scale.steps())
	s.scale.setShare(math.Round(min(max(share, 0), 1)*steps) / steps)
}

func (s *slider) press(int) {}

func (s *slider) nudge(steps int) {
	s.moveTo(s.scale.share() + float64(steps)/float64(s.scale.steps()))
}

func (s *slider) grabs(x float32) bool {
	return x >= s.track.X-s.track.H && x <= s.track.X+s.track.W+s.track.H
}

func (s *slider) dragTo(x float32) { s.moveTo(float64((x - s.track.X) / s.track.W)) }

func (s *slider) draw(c *canvas, r render.Rect, _ int, focused bool) {
	top := s.drawWith(c, r, s.scale.word(c.line()), focused)
	s.track = render.Rect{X: whole(r.X + r.W*0.42), Y: top.Y + whole(top.H/4), W: whole(r.W * 0.42), H: whole(top.H / 2)}
	c.bar(s.track, float32(s.scale.share()), paint.Hex(0x5aa9f0))
}
