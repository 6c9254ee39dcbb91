package widget

import (
	"tickmarch/internal/config"
	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/screen"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
)

// Sheet is a screen that has a column of widgets under a title, in the middle of the frame.
type Sheet struct {
	Column
	Title   string
	Width   float32 // at 1280x720
	Logo    bool    // the title is the game's name, and large
	Escape  func()  // nil leaves Escape to the game
	Refresh func()  // if not nil, it is called once a turn, and may refill the sheet

	held    platform.Key // the last that was pressed here, and the only one whose repeats count
	dragged *Slider
}

// Open puts the sheet over the top screen, as a page that Escape closes.
func (s *Sheet) Open(screens *screen.Stack) {
	s.Escape = func() { screens.Remove(s) }
	screens.Push(s)
}

// Confirm returns a sheet that asks before an action. The focus begins on the harmless answer.
func Confirm(title string, why text.Line, no, yes string, action func()) *Sheet {
	s := &Sheet{Title: title, Width: 460}
	s.AddLabel(why)
	s.AddClosing(no, func() {})
	s.AddClosing(yes, action)
	return s
}

func (s *Sheet) AddLabel(t text.Line)                 { s.Add(&Label{Phrase: t.In(text.Faint), Centred: true}) }
func (s *Sheet) AddButton(name string, action func()) { s.Add(&Button{Name: name, Action: action}) }
func (s *Sheet) AddBack()                             { s.AddClosing("Back", func() {}) }

// AddClosing adds a button that closes the sheet and then acts.
func (s *Sheet) AddClosing(name string, action func()) {
	s.AddButton(name, func() {
		s.Escape()
		action()
	})
}

// Capturer is the control that is taking all input for itself, or nil.
func (s *Sheet) Capturer() Capturer {
	focused, _ := s.Focused()
	if c, ok := focused.(Capturer); ok && c.Capturing() {
		return c
	}
	return nil
}

func (s *Sheet) Turn() {
	if s.Refresh != nil {
		s.Refresh()
	}
}

func (s *Sheet) Handle(e platform.Event, _ config.Action) bool {
	switch capturer := s.Capturer(); {
	case capturer != nil:
		capturer.Capture(e)
	case e.Kind == platform.KeyPress:
		return s.key(e)
	case e.Kind == platform.MousePress && e.Button == platform.LeftButton:
		s.click(e.X, e.Y)
	case e.Kind == platform.MouseMove && s.dragged != nil:
		s.dragged.dragTo(e.X)
	case e.Kind == platform.MouseRelease || e.Kind == platform.FocusLost:
		s.dragged = nil
	case e.Kind == platform.Wheel:
		s.Scroll(-2 * int(e.DY))
	}
	return true
}

// Steps are the directions of the arrow keys.
var Steps = map[platform.Key]int{platform.KeyUp: -1, platform.KeyDown: 1, platform.KeyLeft: -1, platform.KeyRight: 1}

func (s *Sheet) key(e platform.Event) (used bool) {
	focused, row := s.Focused()
	if field, ok := focused.(*NumberField); ok && field.typeKey(e.Key) || e.Repeat && e.Key != s.held {
		return true
	}
	s.held = e.Key
	switch e.Key {
	case platform.KeyUp, platform.KeyDown:
		next := s.Focus + Steps[e.Key]
		if n := s.Stops(); !e.Repeat && n > 0 { // the focus wraps round, but not while the key is held
			next = (next + n) % n
		}
		s.FocusOn(next)
	case platform.KeyLeft, platform.KeyRight:
		if a, ok := focused.(adjustable); ok {
			a.nudge(Steps[e.Key])
		}
	case platform.KeyEnter, platform.KeyKeypadEnter:
		if focused != nil && !e.Repeat {
			focused.Press(row)
		}
	case platform.KeyDelete:
		if list, ok := focused.(*List); ok && list.Remove != nil && !e.Repeat {
			list.Remove(row)
		}
	case platform.KeyEscape:
		if s.Escape != nil && !e.Repeat {
			s.Escape()
		}
		return s.Escape != nil
	default:
		return s.Move(e.Key)
	}
	return true
}

func (s *Sheet) click(x, y float32) {
	box, found := s.FocusAt(x, y)
	if !found {
		return
	}
	focused, row := s.Focused()
	if slider, ok := focused.(*Slider); ok && slider.grabs(x) {
		s.dragged = slider
		slider.dragTo(x)
	} else if c, ok := focused.(clickable); ok {
		c.click(row, box, x)
	} else {
		focused.Press(row)
	}
}

func (s *Sheet) Draw(c *canvas.Canvas) {
	font := c.Title
	if s.Logo && c.H >= c.Px(600) {
		font = c.Logo()
	}
	width, head := min(c.Px(s.Width), c.W), font.Height()+3*c.Pad
	room := c.ScreenRoom() - head - 2*c.Pad
	total := s.Fit(c, width-4*c.Pad, room)
	if room <= 0 {
		return
	}
	box := c.ScreenBox(width, head+min(total, room)+c.Pad)
	c.Window(box)
	body := box.Inset(2*c.Pad, 0)
	c.Centre(font, body.CutTop(head), c.Line(s.Title), text.Gold)
	s.Column.Draw(c, body.Top(min(total, room)), total, true)
}
