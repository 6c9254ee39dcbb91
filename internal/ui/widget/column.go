package widget

import (
	"iter"
	"slices"

	"tickmarch/internal/ui/canvas"
	"tickmarch/internal/ui/text"
	"tickmarch/platform"
)

// Column stacks widgets, scrolls by their rows, and keeps the focus among their stops.
type Column struct {
	Widgets []Widget
	Focus   int        // among the stops
	Shown   []ShownRow // by the last Draw

	first  int  // the first row in view
	page   int  // how many rows are in view
	reveal bool // the focus has moved, and has to come into view
}

// ShownRow is where a stop was drawn.
type ShownRow struct {
	canvas.Rect
	Stop int
}

func (col *Column) Add(widgets ...Widget) { col.Widgets = append(col.Widgets, widgets...) }
func (col *Column) Scroll(rows int)       { col.first += rows }

// Refill replaces the widgets with those that fill adds. The focus and the scrolling stay.
func (col *Column) Refill(fill func()) {
	col.Widgets, col.Shown = nil, col.Shown[:0]
	fill()
	col.Focus = max(min(col.Focus, col.Stops()-1), 0)
}

// Stops counts the rows that can take the focus.
func (col *Column) Stops() (n int) {
	for _, w := range col.Widgets {
		if c, ok := w.(Control); ok {
			n += c.Stops()
		}
	}
	return n
}

// Focused is the control that has the focus and its own row, or nil.
func (col *Column) Focused() (_ Control, row int) {
	row = col.Focus
	for _, w := range col.Widgets {
		if c, ok := w.(Control); ok && row < c.Stops() {
			return c, row
		} else if ok {
			row -= c.Stops()
		}
	}
	return nil, 0
}

// FocusOn moves the focus to a stop, and brings it into view.
func (col *Column) FocusOn(stop int) {
	col.Focus = max(min(stop, col.Stops()-1), 0)
	col.reveal = true
}

// FocusAt moves the focus to the row under a pixel, if there is one.
func (col *Column) FocusAt(x, y float32) (row canvas.Rect, found bool) {
	at := slices.IndexFunc(col.Shown, func(r ShownRow) bool { return r.Contains(x, y) })
	if at < 0 {
		return row, false
	}
	col.Focus = col.Shown[at].Stop
	return col.Shown[at].Rect, true
}

// Move answers a key that moves the focus up or down, and reports whether it was one.
func (col *Column) Move(key platform.Key) bool {
	page := max(col.page-1, 1)
	to, moves := map[platform.Key]int{
		platform.KeyUp: col.Focus - 1, platform.KeyPageUp: col.Focus - page, platform.KeyHome: 0,
		platform.KeyDown: col.Focus + 1, platform.KeyPageDown: col.Focus + page, platform.KeyEnd: col.Stops(),
	}[key]
	if moves {
		col.FocusOn(to)
	}
	return moves
}

// row is one of a widget's, among all of a column's.
type row struct {
	widget       Widget
	own, index   int // among the widget's rows, and among the column's
	stop         int // -1 if it takes no focus
	height, step float32
}

func (col *Column) rows(c *canvas.Canvas, width float32) iter.Seq[row] {
	return func(yield func(row) bool) {
		index, stops := 0, 0
		for _, w := range col.Widgets {
			_, isControl := w.(Control)
			count := w.Rows(c, width) // This comes first, since the height may follow from the width.
			r := row{widget: w, stop: -1, height: w.RowHeight(c)}
			r.step = r.height + canvas.Whole(r.height/6)
			for own := range count {
				r.own, r.index = own, index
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

// Fit scrolls so that some room is full and a focus that has moved is in view. It returns the height of all the rows.
func (col *Column) Fit(c *canvas.Canvas, width, room float32) (total float32) {
	focusRow, focusEnd := 0, float32(0)
	for r := range col.rows(c, width) {
		total += r.step
		if r.stop == col.Focus {
			focusRow, focusEnd = r.index, total
		}
	}
	// firstFor is the first row from which a height is still in view.
	firstFor := func(end float32) (first int) {
		for r := range col.rows(c, width) {
			if end <= room {
				break
			}
			end -= r.step
			first++
		}
		return first
	}
	if col.reveal && col.Focus == 0 {
		col.first = firstFor(focusEnd) // with the labels above it
	} else if col.reveal {
		col.first = max(min(col.first, focusRow), firstFor(focusEnd))
	}
	col.reveal = false
	col.first = max(min(col.first, firstFor(total)), 0)
	col.Shown = col.Shown[:0]
	return total
}

// Draw draws the whole rows that fit a box, and a scroll bar if the total that Fit gave is more than its height.
func (col *Column) Draw(c *canvas.Canvas, box canvas.Rect, total float32, hasFocus bool) {
	col.page = 0
	rest, above := box, float32(0)
	for r := range col.rows(c, box.W) {
		if r.index < col.first {
			above += r.step
			continue
		}
		if r.step > rest.H {
			break
		}
		place := rest.CutTop(r.step).Top(r.height)
		r.widget.Draw(c, place, r.own, hasFocus && r.stop == col.Focus)
		col.page++
		if r.stop >= 0 {
			col.Shown = append(col.Shown, ShownRow{place, r.stop})
		}
	}
	if total > box.H {
		track := canvas.Rect{X: box.X + box.W + c.Px(6), Y: box.Y, W: c.Px(4), H: box.H}
		c.Fill(track, canvas.ButtonColor.Solid())
		thumb := max(track.H*box.H/total, 2*c.Pad)
		track.Y += (track.H - thumb) * min(above/(total-box.H), 1)
		c.Fill(track.Top(thumb), text.Faint)
	}
}
