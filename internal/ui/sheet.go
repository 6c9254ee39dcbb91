package ui

import (
	"slices"

	"tickmarch/internal/config"
	"tickmarch/platform"
	"tickmarch/render"
)

// sheet is a screen of widgets under a title, in the middle of the frame. It scrolls if they do not fit.
type sheet struct {
	title   string
	width   float32 // at 1280x720
	grand   bool    // its title is the game's name, and large
	widgets []widget
	escape  func() // nil leaves Escape to the game
	wary    wariness
	// fill makes the widgets of a sheet that shows saves, and is called again when their list has changed.
	fill     func()
	revision int

	held platform.Key // the last that was pressed here, and the only one whose repeats count

	focus   int  // among the stops
	first   int  // the first row in view
	reveal  bool // the focus has moved, and has to come into view
	blurred bool // it is a pane of a board, whose focus is elsewhere
	page    int  // rows in view
	shown   []shownRow
	dragged adjustable
}

// shownRow is a control's row as it was last drawn.
type shownRow struct {
	render.Rect
	stop int
}

func (s *sheet) add(widgets ...widget) { s.widgets = append(s.widgets, widgets...) }

func (s *sheet) addLabel(t text) { s.add(&label{text: t}) }

func (s *sheet) addButton(text string, action func()) { s.add(&button{text: text, action: action}) }

func (s *sheet) stops() (n int) {
	for _, w := range s.widgets {
		if c, ok := w.(control); ok {
			n += c.stops()
		}
	}
	return n
}

// focused is nil if there is no control.
func (s *sheet) focused() (_ control, row int) {
	row = s.focus
	for _, w := range s.widgets {
		c, ok := w.(control)
		if !ok {
			continue
		}
		if row < c.stops() {
			return c, row
		}
		row -= c.stops()
	}
	return nil, 0
}

func (s *sheet) handle(e platform.Event, action config.Action) bool {
	focused, _ := s.focused()
	if field, ok := focused.(*keyField); ok && field.listen(e) {
		return true
	}
	if s.wary.ignores(e) {
		return e.Kind != platform.KeyPress || !passesWariness(action)
	}
	switch e.Kind {
	case platform.KeyPress:
		return s.key(e)
	case platform.MousePress:
		s.click(e)
	case platform.MouseMove:
		if s.dragged != nil {
			s.dragged.dragTo(e.X)
		}
	case platform.MouseRelease, platform.FocusLost:
		s.dragged = nil
	case platform.Wheel:
		s.first -= 2 * int(e.DY)
	}
	return true
}

func (s *sheet) key(e platform.Event) (used bool) {
	if e.Repeat && e.Key != s.held {
		return true
	}
	s.held = e.Key
	last := s.stops() - 1
	switch e.Key {
	case platform.KeyUp:
		s.step(-1, e.Repeat)
	case platform.KeyDown:
		s.step(1, e.Repeat)
	case platform.KeyPageUp:
		s.focusOn(s.focus - max(s.page-1, 1))
	case platform.KeyPageDown:
		s.focusOn(s.focus + max(s.page-1, 1))
	case platform.KeyHome:
		s.focusOn(0)
	case platform.KeyEnd:
		s.focusOn(last)
	case platform.KeyLeft:
		s.nudge(-1)
	case platform.KeyRight:
		s.nudge(1)
	case platform.KeyEnter, platform.KeyKeypadEnter:
		if focused, row := s.focused(); focused != nil && !e.Repeat {
			focused.press(row)
		}
	case platform.KeyDelete:
		focused, row := s.focused()
		if list, ok := focused.(*saveList); ok && !e.Repeat {
			list.remove(row)
		}
	case platform.KeyEscape:
		if s.escape != nil && !e.Repeat {
			s.escape()
		}
		return s.escape != nil
	default:
		return false
	}
	return true
}

// step goes round the ends, but not while the key is held.
func (s *sheet) step(by int, held bool) {
	next := s.focus + by
	if n := s.stops(); !held && n > 0 {
		next = (next + n) % n
	}
	s.focusOn(next)
}

func (s *sheet) focusOn(stop int) {
	s.focus = max(min(stop, s.stops()-1), 0)
	s.reveal = true
}

func (s *sheet) nudge(steps int) {
	focused, _ := s.focused()
	if a, ok := focused.(adjustable); ok {
		a.nudge(steps)
	}
}

func (s *sheet) click(e platform.Event) {
	at := slices.IndexFunc(s.shown, func(r shownRow) bool { return r.Contains(e.X, e.Y) })
	if at < 0 || e.Button != platform.LeftButton {
		return
	}
	s.focus = s.shown[at].stop
	focused, row := s.focused()
	if a, ok := focused.(adjustable); ok {
		s.dragged = a
		a.dragTo(e.X)
	}
	if list, ok := focused.(*saveList); ok && onCross(s.shown[at].Rect, e.X) {
		list.remove(row)
		return
	}
	focused.press(row)
}
