package ui

import (
	"math"

	"tickmarch/internal/art/icons"
	"tickmarch/internal/art/paint"
	"tickmarch/render"
)

// In pixels at 1280x720.
const (
	boardWidth, boardHeight = 980, 584
	// narrowBoard is the width under which there is one pane.
	narrowBoard = 820
	tabWidth    = 84
)

type boardFrame struct{ box, head, strip, left, right render.Rect }

// frame is of one size whatever the board holds, so that nothing moves under the pointer. A line is left free below, where a notice can go.
func (b *board) frame(c *canvas) (f boardFrame) {
	free := c.kit.Body.Height() + 2*c.pad
	f.box = render.Rect{W: min(c.px(boardWidth), c.width), H: min(c.px(boardHeight), c.floor-free)}
	f.box.X = whole((c.width - f.box.W) / 2)
	f.box.Y = whole(min((c.floor-f.box.H)/2, c.floor-free-f.box.H))
	body := inset(f.box, 2*c.pad, c.pad)
	f.head = cut(&body, c.px(40))
	cut(&body, c.px(4))
	f.strip = cut(&body, c.px(28))
	cut(&body, c.px(6))
	f.left = body
	if f.box.W >= c.px(narrowBoard) {
		f.left.W = whole(body.W*0.55) - c.px(10)
		f.right = body
		f.right.X += f.left.W + c.px(20)
		f.right.W -= f.left.W + c.px(20)
	}
	return f
}

func (b *board) draw(c *canvas) {
	f := b.frame(c)
	b.narrow = f.right.W == 0
	b.refresh()
	if f.left.H <= 0 || f.left.W < c.px(200) {
		return
	}
	c.screens = append(c.screens, f.box)
	c.frame.Fill(f.box, panelColor.Solid())
	c.outline(f.box, buttonColor.Times(1.4).Solid())
	c.frame.Fill(render.Rect{X: f.box.X, Y: f.box.Y, W: f.box.W, H: c.px(2)}, gold)
	b.drawHead(c, f.head)
	b.drawStrip(c, f.strip)
	if b.pane != onTabs {
		if e := b.focusedEntry(); e != nil {
			e.column = min(b.column, b.lastColumn())
		}
	}
	for i, body := range [...]render.Rect{f.left, f.right} {
		pane := &b.panes[i]
		pane.blurred = b.pane != i
		pane.shown = pane.shown[:0]
		pane.drawBody(c, body, pane.scroll(c, body.W, body.H), body.H)
	}
}

func (b *board) drawHead(c *canvas, r render.Rect) {
	gap := c.px(4)
	box := r
	box.W = c.px(tabWidth)
	for _, tab := range b.tabs {
		box.W = max(box.W, c.kit.Strong.Width(tab.name)+2*c.pad)
	}
	box.W = min(box.W, whole(r.W*0.6/float32(len(b.tabs))))
	r.W -= float32(len(b.tabs)) * (box.W + gap)
	c.write(c.kit.Title, r, 0, b.title, gold)
	box.X += r.W + gap
	for i := range b.tabs {
		tab := &b.tabs[i]
		tab.box = box
		tab.draw(c, b.pane == onTabs && b.column == i)
		if b.page != "" && i == b.ownTab() {
			c.frame.Fill(render.Rect{X: box.X, Y: box.Y + box.H - c.px(2), W: box.W, H: c.px(3)}, gold)
		}
		box.X += box.W + gap
	}
}

// drawStrip stands in for the panels that the board covers.
func (b *board) drawStrip(c *canvas, r render.Rect) {
	l := &b.shows.Ledger
	c.frame.Fill(r, paint.Hex(0x0b0f16).Solid())
	r = c.drawGoods(inset(r, c.pad, 0), l)
	r = c.stat(r, icons.Home, c.kit.Body, c.line().count(l.GranaryDays, "day").s(" of grain"), l.granaryColor())
	stamina := math.Ceil(points(int64(b.shows.player.Stamina)))
	now := c.line().float(stamina, 0).s(" stamina", dot).clock(l.Now).s(", ").day(l.Now)
	if c.kit.Body.Width(now) > r.W {
		now = c.line().clock(l.Now)
	}
	if c.kit.Body.Width(now) <= r.W {
		c.write(c.kit.Body, r, 1, now, faint)
	}
}
