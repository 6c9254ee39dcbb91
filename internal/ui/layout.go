package ui

import (
	"iter"

	"tickmarch/render"
)

// row is one of a widget's, among all of a sheet's.
type row struct {
	widget       widget
	own, index   int // among the widget's rows, and among the sheet's
	stop         int // -1 if it takes no focus
	height, step float32
}

func (s *sheet) rows(c *canvas, width float32) iter.Seq[row] {
	return func(yield func(row) bool) {
		index, stops := 0, 0
		for _, w := range s.widgets {
			_, isControl := w.(control)
			r := row{widget: w, stop: -1, height: w.rowHeight(c)}
			r.step = r.height + whole(r.height/6)
			for own := range w.rows(c, width) {
				r.own = own
				r.index = index
				index++
				if isControl {
					r.stop = stops
					stops++
				}
				if !yield(r) {
					return
				}
			}
		}
	}
}

// scroll keeps the view full, and brings the focus into it if that has moved. It returns the height of all the rows.
func (s *sheet) scroll(c *canvas, width, room float32) (total float32) {
	var focusEnd float32
	focusRow := 0
	for r := range s.rows(c, width) {
		total += r.step
		if r.stop == s.focus {
			focusRow = r.index
			focusEnd = total
		}
	}
	// firstFor is the first row from which a height is still in view.
	firstFor := func(end float32) (first int) {
		for r := range s.rows(c, width) {
			if end <= room {
				break
			}
			end -= r.step
			first++
		}
		return first
	}
	if s.reveal && s.focus == 0 {
		s.first = firstFor(focusEnd) // with the labels above it
	} else if s.reveal {
		s.first = max(min(s.first, focusRow), firstFor(focusEnd))
	}
	s.reveal = false
	s.first = max(min(s.first, firstFor(total)), 0)
	return total
}

func (s *sheet) draw(c *canvas) {
	margin := 2 * c.pad
	font := c.kit.Title
	if s.grand && c.height >= c.px(600) {
		font = c.kit.Logo()
	}
	head := font.Height() + 3*c.pad
	// A line is left free below, where a notice can go.
	free := c.kit.Body.Height() + 2*c.pad
	box := render.Rect{W: min(c.px(s.width), c.width)}
	inner := box.W - 2*margin
	room := c.floor - free - c.pad - head - c.pad
	total := s.scroll(c, inner, room)
	s.shown = s.shown[:0]
	if room <= 0 {
		return
	}
	box.H = head + min(total, room) + c.pad
	box.X = whole((c.width - box.W) / 2)
	if s.grand { // it leaves the debug HUD its corner
		box.X = whole(max(box.X, min(hudWidth(c)+2*c.pad, c.width-box.W)))
	}
	box.Y = whole(min((c.floor-box.H)/2, c.floor-free-box.H))
	c.screens = append(c.screens, box)
	c.frame.Fill(box, panelColor.Solid())
	c.frame.Fill(render.Rect{X: box.X, Y: box.Y, W: box.W, H: c.px(2)}, gold)
	body := inset(box, margin, 0)
	c.centred(font, cut(&body, head), c.line().s(s.title), gold)
	body.H -= c.pad

	s.drawBody(c, body, total, room)
}

// drawBody draws the rows, with a scroll bar beside them if their total height is more than the room.
func (s *sheet) drawBody(c *canvas, body render.Rect, total, room float32) {
	above := s.drawRows(c, body)
	if total > room {
		track := render.Rect{X: body.X + body.W + c.px(6), Y: body.Y, W: c.px(4), H: body.H}
		c.frame.Fill(track, buttonColor.Solid())
		thumb := max(track.H*room/total, 2*c.pad)
		track.Y += (track.H - thumb) * min(above/(total-room), 1)
		track.H = thumb
		c.frame.Fill(track, faint)
	}
}

// drawRows draws the whole rows that fit, and returns the height of those scrolled past.
func (s *sheet) drawRows(c *canvas, body render.Rect) (above float32) {
	s.page = 0
	for r := range s.rows(c, body.W) {
		if r.index < s.first {
			above += r.step
			continue
		}
		if r.step > body.H {
			break
		}
		box := cut(&body, r.step)
		box.H = r.height
		r.widget.draw(c, box, r.own, r.stop == s.focus && !s.blurred)
		s.page++
		if r.stop >= 0 {
			s.shown = append(s.shown, shownRow{box, r.stop})
		}
	}
	return above
}
