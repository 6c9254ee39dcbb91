package widget

import (
	"math"
	"slices"

	"tickmarch/internal/art/paint"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
)

// Option is what the rows of the options share: a name, and under it a line that says what it does.
type Option struct {
	OneStop
	Name, Help string
	// Remark adds to the value what is in force, where that can differ. It may be nil.
	Remark func(c *canvas.Canvas, value text.Line) text.Line
}

func (o *Option) RowHeight(c *canvas.Canvas) float32 {
	return c.Strong.Height() + c.Body.Height() + c.Px(12)
}

// drawWith returns the upper line.
func (o *Option) drawWith(c *canvas.Canvas, r canvas.Rect, value text.Line, focused bool) (top canvas.Rect) {
	if o.Remark != nil {
		value = o.Remark(c, value)
	}
	tint := c.Face(r, focused)
	r = r.Inset(c.Pad, c.Px(4))
	top = r.CutTop(canvas.Whole(r.H / 2))
	name := c.Right(c.Strong, top, value, tint)
	c.Left(c.Strong, name, c.Line(o.Name), tint)
	if !focused {
		tint = text.Faint
	}
	c.Left(c.Body, r, c.Line(o.Help), tint)
	return top
}

// Link leads to another page.
type Link struct {
	Option
	Open func()
}

func (l *Link) Press(int) { l.Open() }

func (l *Link) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	l.drawWith(c, r, c.Line("›"), focused)
}

// Toggle is on or off.
type Toggle struct {
	Option
	Value *bool
}

var toggleWords = map[bool]string{false: "Off", true: "On"}

func (t *Toggle) Press(int)       { *t.Value = !*t.Value }
func (t *Toggle) nudge(steps int) { *t.Value = steps > 0 }

func (t *Toggle) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	t.drawWith(c, r, c.Line(toggleWords[*t.Value]), focused)
}

// Radio is one of several rows that share a value. Pressing it gives that its own.
type Radio[T comparable] struct {
	Option
	Value *T
	Own   T
}

func (o *Radio[T]) Press(int) { *o.Value = o.Own }

func (o *Radio[T]) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	if *o.Value != o.Own {
		o.drawWith(c, r, nil, focused)
		return
	}
	o.drawWith(c, r, c.Line("Chosen"), focused)
	c.Outline(r, text.Gold)
}

// Picker holds one of a few values. Left and Right step through them, and pressing lists them:
// a click that changed a size at once would move the row from under the pointer.
type Picker[T comparable] struct {
	Option
	Screens *screen.Stack
	Value   *T
	Values  []T
	Word    func(text.Line, T) text.Line
}

func (p *Picker[T]) nudge(steps int) {
	at := slices.Index(p.Values, *p.Value) + steps
	*p.Value = p.Values[min(max(at, 0), len(p.Values)-1)]
}

func (p *Picker[T]) Press(int) {
	s := &Sheet{Title: p.Name, Width: 360}
	s.Add(&List{
		Count: len(p.Values),
		Word:  func(t text.Line, item int) text.Line { return p.Word(t, p.Values[item]) },
		Choose: func(item int) {
			*p.Value = p.Values[item]
			s.Escape()
		},
	})
	s.AddBack()
	s.FocusOn(slices.Index(p.Values, *p.Value))
	s.Open(p.Screens)
}

func (p *Picker[T]) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	p.drawWith(c, r, p.Word(c.Line(), *p.Value), focused)
}

// Scale is a slider's number, seen as a share of its range from 0 to 1.
type Scale struct {
	steps float64
	get   func() float64
	set   func(share float64)
	word  func(text.Line) text.Line
}

// Linear is a whole number, to which each step adds the same.
func Linear(value *int, least, most, step int, unit string) Scale {
	span := float64(most - least)
	return Scale{
		steps: span / float64(step),
		get:   func() float64 { return float64(*value-least) / span },
		set:   func(share float64) { *value = least + int(math.Round(share*span)) },
		word:  func(t text.Line) text.Line { return t.Int(*value).S(unit) },
	}
}

// Logarithmic is multiplied by the same factor at each step, and rounded to the two places that are shown.
func Logarithmic(value *float64, least, most float64) Scale {
	return Scale{
		steps: 40,
		get:   func() float64 { return math.Log(*value/least) / math.Log(most/least) },
		set:   func(share float64) { *value = math.Round(least*math.Pow(most/least, share)*100) / 100 },
		word:  func(t text.Line) text.Line { return t.Float(*value, 2) },
	}
}

// Slider is a number that is dragged or stepped.
type Slider struct {
	Option
	Scale
	track canvas.Rect // as last drawn
}

func (s *Slider) moveTo(share float64) { s.set(math.Round(min(max(share, 0), 1)*s.steps) / s.steps) }
func (s *Slider) nudge(steps int)      { s.moveTo(s.get() + float64(steps)/s.steps) }
func (s *Slider) grabs(x float32) bool { return s.track.Inset(-s.track.H, 0).Contains(x, s.track.Y) }
func (s *Slider) dragTo(x float32)     { s.moveTo(float64((x - s.track.X) / s.track.W)) }

func (s *Slider) Draw(c *canvas.Canvas, r canvas.Rect, _ int, focused bool) {
	top := s.drawWith(c, r, s.word(c.Line()), focused)
	s.track.X, s.track.W = canvas.Whole(r.X+r.W*0.42), canvas.Whole(r.W*0.42)
	s.track.Y, s.track.H = top.Y+canvas.Whole(top.H/4), canvas.Whole(top.H/2)
	c.Bar(s.track, float32(s.get()), paint.Hex(0x5aa9f0))
}
